import { DAY, HOUR } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { BOT, scene, times } from './scene.js';

const watched = ['other/lib'];

test("it prints the operator's and the bot's recent deeds once, oldest first, and writes nothing", async () => {
  const { sim, lib, pass } = scene();
  lib.issue({ at: sim.clock.ago(3 * DAY) }).comment('stranger', 'Hello.');
  const pr = lib.pullRequest({ author: BOT, branch: 'topic' });
  pr.review('operator', 'CHANGES_REQUESTED', { comments: ['Here.'] });

  expect(await pass({ watched: [...watched, 'Other/Lib'] })).toMatchObject({
    active: false,
    lines: { length: 4 },
  });
  expect((await pass({ watched, state: {} })).lines).toEqual([
    'other/lib#2 activity: acme-bot opened the pull request (state)',
    'other/lib activity: acme-bot pushed to topic (state)',
    'other/lib#2 activity: operator reviewed: changes requested (direction)',
    'other/lib#2 activity: operator commented on the diff (direction)',
  ]);
  expect((await pass({ watched })).lines).toEqual([]);
  expect(sim.requests.map(({ status }) => status)).toEqual([304]);
});

test('an event that arrives late is new, and makes the next pass due soon', async () => {
  const { sim, lib, pass } = scene();
  const issue = lib.issue();
  await pass({ watched });
  issue.comment('operator', 'Late.', { at: sim.clock.ago(HOUR) });
  expect(await pass({ watched })).toMatchObject({
    lines: ['other/lib#1 activity: operator commented (direction)'],
    active: true,
  });
});

test('more than a page between two passes is reported as a gap', async () => {
  const { lib, pass } = scene();
  const issue = lib.issue();
  await pass({ watched });
  times(101, () => issue.comment('stranger', 'Hello.'));
  expect((await pass({ watched })).lines).toEqual([expect.stringContaining('more happened')]);
  issue.comment('stranger', 'Hello.');
  expect((await pass({ watched })).lines).toEqual([]);
});

test('a repository that cannot be read stops no other, and keeps what was seen', async () => {
  const { sim, app, lib, pass } = scene();
  lib.issue();
  await pass({ watched });
  app.issue();
  sim.faults.status('GET', 403, { times: 1 });
  const both = { watched: [...watched, 'acme/app'] };
  expect(await pass(both)).toMatchObject({ errors: [{ repository: 'other/lib' }], lines: { length: 1 } });
  expect((await pass(both)).lines).toEqual([]);
});

test("public output does not name a private repository's branch", async () => {
  const { lib, pass } = scene();
  lib.configure({ private: true }).push({ branch: 'buy-a-rival', by: 'operator' });
  expect((await pass({ watched, seenPublicly: true })).lines).toEqual([
    'other/lib activity: operator acted (direction)',
  ]);
});
