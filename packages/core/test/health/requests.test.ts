import { expect, test } from '@jest/globals';
import { CHECK_IDS } from '../../src/config/supervisor.js';
import { TestFleet } from './fleet.js';
import { TROUBLES } from './troubles.js';

/** Twenty followed repositories with fifteen pull requests each, beside the one that dispatches. */
function largeFleet(): TestFleet {
  const fleet = new TestFleet();
  const others = Array.from({ length: 19 }, (_, index) => fleet.sim.repository(`acme/lib-${index}`));
  const repositories = [fleet.app, ...others];
  fleet.set({}, { follow: repositories.map(({ fullName }) => fullName), epics: { repository: 'acme/app' } });
  for (const repository of repositories) {
    for (let count = 0; count < 15; count++) {
      fleet.agentPullRequest({}, repository).check('ci', count % 5 === 0 ? 'failure' : 'success');
    }
  }
  fleet.pollRun();
  return fleet;
}

/** A log is downloaded from another host, which has no rate limit. */
function apiRequests({ sim }: TestFleet): number {
  return sim.requests.filter(({ resource }) => resource).length;
}

async function troubledChecks(fleet: TestFleet): Promise<string[]> {
  const { report } = await fleet.pass();
  expect(report.checks.filter(({ unavailable }) => unavailable)).toEqual([]);
  return report.checks.filter(({ status }) => status !== 'ok').map(({ id }) => id);
}

test('a healthy fleet of 20 repositories and 300 pull requests takes 45 requests, settings included', async () => {
  const fleet = largeFleet();
  expect(await troubledChecks(fleet)).toEqual(['unset']);
  expect(apiRequests(fleet)).toBe(45);
});

test('with a probe, a scheduler, a release and a usage snapshot it takes 51', async () => {
  const fleet = largeFleet();
  fleet.probeRun();
  fleet.schedulerRun('started acme/app#1');
  fleet.release();
  fleet.usage(50);
  expect(await troubledChecks(fleet)).toEqual(['unset']);
  expect(apiRequests(fleet)).toBe(51);
});

test('with every check failing it takes 69', async () => {
  const fleet = largeFleet();
  for (const trouble of Object.values(TROUBLES)) trouble.configure?.(fleet);
  const { poll, ...others } = TROUBLES;
  for (const trouble of Object.values(others)) trouble.cause(fleet);
  poll.cause(fleet);
  // The merge of `unclosed` moved the default branch.
  fleet.app.check('test', 'failure');
  expect(await troubledChecks(fleet)).toEqual(CHECK_IDS);
  expect(apiRequests(fleet)).toBe(69);
});

test('with every check off, only the settings are read', async () => {
  const fleet = largeFleet();
  for (const trouble of Object.values(TROUBLES)) trouble.configure?.(fleet);
  fleet.set({ checks: Object.fromEntries(CHECK_IDS.map((id) => [id, 'off'])) });
  const { report } = await fleet.pass();
  expect(fleet.sim.requests.map(({ name }) => name)).toEqual(['Files']);
  expect(report.checks.every(({ status, skipped }) => status === 'ok' && skipped)).toBe(true);
  expect(report.fleet?.gaps).toEqual([expect.stringContaining('every check that reads them is off')]);
});

test("other people's pull requests are not read in detail unless they are approved or held", async () => {
  const fleet = new TestFleet();
  for (let count = 0; count < 150; count++) fleet.app.pullRequest({ author: 'someone' });
  await fleet.pass();
  expect(fleet.sim.requestsTo('PullRequestSigns')).toHaveLength(2);
  expect(fleet.sim.requestsTo('PullRequestDetails')).toEqual([]);
});
