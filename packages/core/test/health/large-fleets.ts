/** The fleets whose cost the tests pin and the benchmark measures. */
import type { SimulatorOptions } from '@agent-board/simulator';
import { TestFleet } from './fleet.js';
import { TROUBLES } from './troubles.js';

/** Twenty followed repositories with fifteen pull requests each, beside the one that dispatches. */
export function healthyFleet(options?: SimulatorOptions): TestFleet {
  const fleet = new TestFleet(options);
  const others = Array.from({ length: 19 }, (_, index) => fleet.sim.repository(`acme/lib-${index}`));
  const repositories = [fleet.app, ...others];
  fleet.set({}, { follow: repositories.map(({ fullName }) => fullName), epics: { repository: 'acme/app' } });
  for (const repository of repositories) {
    for (let count = 0; count < 15; count++) {
      fleet.agentPullRequest({}, repository).check('ci', count % 5 === 0 ? 'failure' : 'success');
    }
  }
  fleet.pollRun();
  return fleet.save();
}

/**
 * The same in daily use. Each repository also has a merge queue, two pull requests of other people and one that
 * merged today, and every other one has a scheduled workflow.
 */
export function livedInFleet(options?: SimulatorOptions): TestFleet {
  const fleet = healthyFleet(options);
  for (const [index, name] of (fleet.config.follow as string[]).entries()) {
    const repository = fleet.sim.repository(name).file('.github/workflows/ci.yml', 'on: pull_request');
    if (index % 2 === 0) {
      repository.file('.github/workflows/nightly.yml', "on: { schedule: [{ cron: '0 3 * * *' }] }");
      repository.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'success' });
    }
    repository.mergeQueue();
    for (const author of ['someone', 'dependabot[bot]']) repository.pullRequest({ author }).check('ci');
    fleet.agentPullRequest({}, repository).check('ci').approve('operator').enqueue().merge();
  }
  return fleet;
}

export function configuredFleet(options?: SimulatorOptions): TestFleet {
  const fleet = healthyFleet(options);
  fleet.probeRun();
  fleet.schedulerRun('started acme/app#1');
  fleet.release();
  fleet.usage(50);
  return fleet.save();
}

export function failingFleet(options?: SimulatorOptions): TestFleet {
  const fleet = healthyFleet(options);
  for (const trouble of Object.values(TROUBLES)) trouble.configure?.(fleet);
  const { poll, ...others } = TROUBLES;
  for (const trouble of Object.values(others)) trouble.cause(fleet);
  poll.cause(fleet);
  // The merge of `unclosed` moved the default branch.
  fleet.app.check('test', 'failure');
  return fleet.save();
}
