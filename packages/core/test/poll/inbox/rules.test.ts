import { describe, expect, test } from 'vitest';
import type { Remark } from '../../../src/model/issue.js';
import { DAY, HOUR, MINUTE, SECOND, timestamp } from '../../../src/model/time.js';
import {
  nextNotifyState,
  nextPosition,
  notifyWindow,
  searchPosition,
  searchState,
} from '../../../src/poll/inbox/rules/cursors.js';
import { linesToBot } from '../../../src/poll/inbox/rules/remarks.js';
import { NOW } from '../../settings/builders.js';

const done = (ago: number) => ({ updatedAt: NOW - ago, done: true });
const unfinished = (ago: number) => ({ updatedAt: NOW - ago, done: false });

test.each([
  ['  /bot fix it', true],
  ['/BOT', true],
  ['thanks, @ACME-BOT!', true],
  ['see /bot', false],
  ['/bottle', false],
  ['/bot-x', false],
  ['@acme-bot2', false],
  ['@acme-bot-two', false],
  ['me@acme-bot', false],
  ['> @acme-bot do it', false],
])('whether %j calls on the bot: %s', (body, calls) => {
  for (const bot of ['acme-bot', 'acme-bot[bot]']) {
    expect(linesToBot([{ body } as Remark], bot).length > 0).toBe(calls);
  }
});

describe("the search's position", () => {
  const start = { from: NOW - DAY, page: 1 };
  const paging = { from: NOW - DAY, page: 4, pagedAt: NOW - HOUR };

  test('survives the state file, and reaches back two days at most', () => {
    expect(searchPosition(searchState(paging), NOW)).toEqual(paging);
    expect(searchPosition(searchState(paging), NOW + 2 * DAY)).toEqual({ from: NOW, page: 1 });
    expect(searchPosition({ operator_cursor: timestamp(NOW + DAY) }, NOW).from).toBe(NOW - 10 * MINUTE);
  });

  test.each([
    ['all is done: to now, less the overlap', [done(HOUR)], false, { from: NOW - 10 * MINUTE, page: 1 }],
    [
      'one is unfinished: to that one',
      [done(3 * HOUR), unfinished(2 * HOUR), done(HOUR)],
      true,
      { from: NOW - 2 * HOUR, page: 1 },
    ],
    [
      'more are left: to the last one read',
      [done(2 * HOUR), done(HOUR)],
      true,
      { from: NOW - HOUR, page: 1 },
    ],
    [
      'all are of one second: by page',
      [done(HOUR), done(HOUR)],
      true,
      { from: NOW - HOUR, page: 4, pagedAt: NOW },
    ],
    [
      'the first is stuck: by page, to come back',
      [unfinished(2 * HOUR), done(HOUR)],
      true,
      { from: NOW - 2 * HOUR, page: 4 },
    ],
  ])('moves where %s', (_title, threads, more, next) => {
    expect(nextPosition(start, { threads, more, started: false }, NOW)).toEqual(next);
  });

  test.each([
    ['goes on while pages are left', paging, [done(DAY)], true, { ...paging, page: 7 }],
    [
      'ends if nothing was updated meanwhile',
      paging,
      [done(DAY)],
      false,
      { from: NOW - 10 * MINUTE, page: 1 },
    ],
    ['starts again if a thread was', paging, [done(HOUR + MINUTE)], false, start],
    ['starts again if one is unfinished', paging, [unfinished(DAY)], false, start],
    ['starts again if its beginning is unknown', { ...start, page: 4 }, [done(DAY)], false, start],
    ['starts again if the page is empty', paging, [], false, start],
    ["starts again at GitHub's last page", { ...paging, page: 49 }, [done(DAY)], true, start],
  ])('paging %s', (_title, position, threads, more, next) => {
    expect(nextPosition(position, { threads, more, started: false }, NOW)).toEqual(next);
  });

  test('stays on its pages while they start runs', () => {
    const searched = { threads: [done(DAY), unfinished(DAY)], started: true };
    expect(nextPosition(start, { ...searched, more: true }, NOW)).toEqual(start);
    expect(nextPosition(paging, { ...searched, more: false }, NOW)).toEqual({ ...start, page: 4 });
  });
});

describe("the notifications' cursor", () => {
  const window = { since: NOW - DAY };
  const lastModified = new Date(NOW - SECOND).toUTCString();
  const next = (listed: object) =>
    nextNotifyState(window, { threads: [], more: false, lastModified, ...listed }, NOW);

  test('stays while older pages are left, and goes on from the oldest second listed', () => {
    const state = next({ threads: [done(MINUTE), done(HOUR)], more: true });
    expect(notifyWindow(state, NOW)).toEqual({ ...window, before: NOW - HOUR + SECOND });
    expect(notifyWindow(state, NOW + 2 * DAY)).toEqual({ since: NOW });
  });

  test('stops before an unfinished thread, and before what was skipped, with no validator', () => {
    expect(next({ threads: [unfinished(HOUR), done(DAY)] })).toEqual({
      notify_since: timestamp(NOW - 50 * MINUTE),
    });
    expect(next({ skippedFrom: NOW - HOUR })).toEqual({ notify_since: timestamp(NOW - 50 * MINUTE) });
  });

  test('keeps a validator only once its second is over', () => {
    expect(next({})).toEqual({ notify_since: timestamp(NOW), notify_modified: lastModified });
    expect(next({ lastModified: new Date(NOW).toUTCString() }).notify_modified).toBeUndefined();
  });
});
