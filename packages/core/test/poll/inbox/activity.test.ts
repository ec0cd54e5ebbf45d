import { DAY, HOUR } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { BOT } from '../../cast.js';
import { times, withInbox } from './builders.js';

/** The followed repository is watched too. */
const watch = ['other/lib'];

test("it prints the operator's and the bot's recent deeds once, oldest first, and writes nothing", async () => {
  const { sim, lib, pass, requests } = withInbox();
  lib.issue({ at: sim.clock.ago(3 * DAY) }).comment('stranger', 'Hello.');
  const pr = lib.pullRequest({ author: BOT, branch: 'topic' });
  pr.review('operator', 'CHANGES_REQUESTED', { comments: ['Here.'] });

  expect(await pass({ watch: [...watch, 'Other/Lib'] })).toMatchObject({
    active: false,
    notes: { length: 4 },
  });
  expect((await pass({ watch, state: {} })).notes).toEqual([
    'other/lib#2 activity: acme-bot opened the pull request (state)',
    'other/lib activity: acme-bot pushed to topic (state)',
    'other/lib#2 activity: operator reviewed: changes requested (direction)',
    'other/lib#2 activity: operator commented on the diff (direction)',
  ]);
  expect((await pass({ watch })).notes).toEqual([]);
  expect(requests().map(({ status }) => status)).toEqual([304, 304]);
});

test('an event that arrives late is new, and makes the next pass due soon', async () => {
  const { sim, lib, pass } = withInbox();
  const issue = lib.issue();
  await pass({ watch });
  issue.comment('operator', 'Late.', { at: sim.clock.ago(HOUR) });
  expect(await pass({ watch })).toMatchObject({
    notes: ['other/lib#1 activity: operator commented (direction)'],
    active: true,
  });
});

test('more than a page between two passes is reported as a gap', async () => {
  const { lib, pass } = withInbox();
  const issue = lib.issue();
  await pass({ watch });
  times(101, () => issue.comment('stranger', 'Hello.'));
  expect((await pass({ watch })).notes).toEqual([expect.stringContaining('more happened')]);
  issue.comment('stranger', 'Hello.');
  expect((await pass({ watch })).notes).toEqual([]);
});

test('a repository that cannot be read stops no other, and keeps what was seen', async () => {
  const { sim, app, lib, pass } = withInbox();
  lib.issue();
  await pass({ watch });
  app.issue();
  sim.faults.status(/other\/lib\/events/, 403, { times: 1 });
  const both = { watch: [...watch, 'acme/app'] };
  expect(await pass(both)).toMatchObject({ errors: [{ repository: 'other/lib' }], notes: { length: 1 } });
  expect((await pass(both)).notes).toEqual([]);
});

test("public output does not name a private repository's branch", async () => {
  const { lib, pass } = withInbox();
  lib.configure({ private: true }).push({ branch: 'buy-a-rival', by: 'operator' });
  expect((await pass({ watch, run: {} })).notes).toEqual(['other/lib activity: operator acted (direction)']);
});
