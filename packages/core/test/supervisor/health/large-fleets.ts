/** The fleets whose cost the tests pin and the benchmark measures. */
import type { SimulatorOptions } from '@agent-board/simulator';
import { Scene } from '../../scene.js';
import { probeRun, schedulerRun, withRelease, withUsage } from './builders.js';
import { TROUBLES } from './troubles.js';

/** Twenty followed repositories with fifteen pull requests each, beside the one that dispatches. */
export function healthyFleet(options?: SimulatorOptions): Scene {
  const scene = new Scene({}, options);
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
