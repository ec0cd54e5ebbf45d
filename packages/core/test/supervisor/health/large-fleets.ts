/** The fleets whose cost the tests pin and the benchmark measures. */
import type { SimulatorOptions } from '@agent-board/simulator';
import { admitted, ends, opens, started, WRITER } from '../../poll/backlog/builders.js';
import { PRICED } from '../../runs/spend/builders.js';
import { Scene } from '../../scene.js';
import { probeRun, schedulerRun, withRelease, withUsage } from './builders.js';
import { TROUBLES } from './troubles.js';

/** Twenty followed repositories with fifteen pull requests each, beside the one that dispatches. */
export function healthyFleet(options?: SimulatorOptions): Scene {
  return withPullRequests(new Scene({}, options));
}

function withPullRequests(scene: Scene): Scene {
  const others = Array.from({ length: 19 }, (_, index) => scene.sim.repository(`acme/lib-${index}`));
  const repositories = [scene.app, ...others];
  scene.configure({
    follow: repositories.map(({ fullName }) => fullName),
    epics: { repository: 'acme/app' },
  });
  for (const repository of repositories) {
    for (let count = 0; count < 15; count++) {
      scene.open({}, repository).check('ci', count % 5 === 0 ? 'failure' : 'success');
    }
  }
  scene.pollRun();
  return scene.commitSettings();
}

/**
 * The same in daily use. Each repository also has a merge queue, two pull requests of other people and one that
 * merged today, and every other one has a scheduled workflow.
 */
export function livedInFleet(options?: SimulatorOptions): Scene {
  const scene = healthyFleet(options);
  for (const [index, name] of (scene.config.follow as string[]).entries()) {
    const repository = scene.sim.repository(name).file('.github/workflows/ci.yml', 'on: pull_request');
    if (index % 2 === 0) {
      repository.file('.github/workflows/nightly.yml', "on: { schedule: [{ cron: '0 3 * * *' }] }");
      repository.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'success' });
    }
    repository.mergeQueue();
    for (const author of ['someone', 'dependabot[bot]']) repository.pullRequest({ author }).check('ci');
    scene.open({}, repository).check('ci').approve('operator').enqueue().merge();
  }
  return scene;
}

/**
 * The healthy fleet with a backlog at work, under `spend` and `pace`. One issue is stopped, one has a pull request, two
 * have a run, an epic has two steps, and five more wait in each repository.
 */
export async function backlogFleet(options?: SimulatorOptions): Promise<Scene> {
  const pools = { fixPools: ['small'], kindPools: { implement: 'small' } };
  const limits = { spend: { dailyUsd: 100 }, maxRunsPerDay: 30, pace: {} };
  const scene = new Scene({ backlog: {}, ...pools, ...limits }, options);
  scene.pools = { small: { ...PRICED.small, weeklyUsd: 500 } };
  ends(scene, await started(scene));
  opens(scene, await started(scene)).check('ci');
  await started(scene);
  await started(scene);

  const epic = admitted(scene);
  for (const title of ['Store it', 'Serve it']) scene.app.issue({ author: WRITER, title, parent: epic });
  for (const name of withPullRequests(scene).config.follow as string[]) {
    for (let count = 0; count < 5; count++) admitted(scene, {}, scene.sim.repository(name));
  }
  scene.pollRun();
  return scene;
}

export function configuredFleet(options?: SimulatorOptions): Scene {
  const scene = healthyFleet(options);
  probeRun(scene);
  schedulerRun(scene, 'started acme/app#1');
  withRelease(scene);
  withUsage(scene, 50);
  return scene.commitSettings();
}

export function failingFleet(options?: SimulatorOptions): Scene {
  const scene = healthyFleet(options);
  for (const trouble of Object.values(TROUBLES)) trouble.configure?.(scene);
  const { poll, ...others } = TROUBLES;
  for (const trouble of Object.values(others)) trouble.cause(scene);
  poll.cause(scene);
  // The merge of `unclosed` moved the default branch.
  scene.app.check('test', 'failure');
  return scene.commitSettings();
}
