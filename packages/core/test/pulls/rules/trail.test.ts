import { describe, expect, test } from 'vitest';
import { progressOf, readTrail } from '../../../src/formats/trail.js';
import type { Comment } from '../../../src/model/issue.js';
import { HOUR } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import { BOT } from '../builders.js';
import { claim, comment, marker, queueRecord } from './builders.js';

/** Numbers the comments from 1, and reads them newest first. */
const trailOf = (...comments: Comment[]) =>
  readTrail(comments.map((one, index) => ({ ...one, id: index + 1 })).reverse(), BOT);

const updated = { sha: 'head', at: NOW };
const note = (fields = {}) => marker({ queue_only: true, updated, ...fields });

describe('the current state', () => {
  test('is no rounds where the bot has recorded nothing', () => {
    expect(trailOf(comment('Hello.'), marker({ rounds: 2 }, { author: 'eve' }))).toEqual({
      from: 'none',
      state: { rounds: 0 },
      markers: [],
      claims: [],
    });
  });

  test("is the newest marker's, with the notes that follow it", () => {
    const trail = trailOf(marker({ rounds: 1 }), marker({ rounds: 2, base_wait: updated }), note());
    expect([trail.from, trail.state]).toEqual(['2', { rounds: 2, base_wait: updated, updated }]);
  });

  test('stays a round that began after a late stop was decided', () => {
    const afterRound = (decided: number) =>
      trailOf(marker({ rounds: 1, at: NOW }), marker({ stopped: true, decided })).from;
    expect([afterRound(NOW - HOUR), afterRound(NOW)]).toEqual(['1', '2']);
  });

  test('stays a stop until a note names that stop', () => {
    const stop = marker({ rounds: 2, stopped: true, queue: queueRecord({ seen: 'removal', tries: 3 }) });
    expect(trailOf(stop, note(), note({ queue_reset_from: 9 })).state).toMatchObject({
      rounds: 2,
      stopped: true,
    });
    expect(trailOf(stop, note({ queue_reset_from: 1 })).state).toEqual({
      rounds: 0,
      queue: queueRecord({ seen: 'removal' }),
      updated,
    });
  });
});

describe('the progress of a remark', () => {
  const keys = ['remark'];
  const on = (fields: object, age = HOUR, from = 'comment:remark') =>
    claim({ from, ...fields }, { createdAt: NOW - age });
  const refused = marker({ refused: keys });

  test.each<[string, Comment[], boolean, number]>([
    [
      'named by nothing',
      [marker({}), marker({ comments: ['other'], pending: ['other'], refused: ['other'] })],
      false,
      0,
    ],
    ['acted on in a round', [marker({ comments: keys })], true, 0],
    ['acted on long ago', [on({ comments: keys }, 8 * HOUR)], true, 0],
    ['being dispatched', [on({ pending: keys })], true, 0],
    ['claimed seven hours ago, and never recorded', [on({ pending: keys }, 7 * HOUR)], false, 1],
    ['claimed by a pass that lost the race', [on({ refused: keys }), on({ pending: keys })], false, 1],
    ['named by a claim on a marker', [on({ pending: keys }, HOUR, 'none')], false, 0],
    ['refused twice', [refused, refused], false, 2],
    ['refused three times', [refused, refused, refused], true, 3],
  ])('%s', (_, comments, handled, refusals) => {
    expect(progressOf(trailOf(...comments), 'remark', NOW)).toEqual({ handled, refusals });
  });
});
