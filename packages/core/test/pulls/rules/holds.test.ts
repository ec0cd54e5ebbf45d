import { describe, expect, test } from 'vitest';
import { stopSentence, type Marker } from '../../../src/formats/marker.js';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import { BOT, OPERATOR, run } from '../builders.js';
import {
  comment,
  FIRST_FIX,
  holdEvent,
  marked,
  marker,
  MERGE_ONLY,
  MERGES,
  NO_ROUNDS,
  planOf,
  queueRecord,
  RED,
  said,
  type Example,
  type Story,
} from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const HELD = 'held: skip on operator: it is labelled needs-human';
const heldBy = (actor: string, age = HOUR) => ({
  labels: ['needs-human'],
  labelEvents: [holdEvent('added', actor, age)],
});
const stop = marker({ rounds: 2, stopped: true });

describe('a hold', () => {
  const used = { ...RED, ...marked({ rounds: 2 }) };
  const explained = (fields: Partial<Marker>) => ({
    ...heldBy(BOT),
    comments: [marker(fields, {}, stopSentence('it is stuck'))],
  });

  test.each<Story>([
    ['keeps a ready pull request', heldBy(OPERATOR), HELD],
    ["keeps a ready one under the bot's label", heldBy(BOT), HELD],
    ["keeps a red one under the bot's label", { ...heldBy(BOT), ...RED }, HELD],
    ['keeps one whose event is out of sight', { labels: ['needs-human'] }, HELD],
    ["repeats its stop's reason", explained({ stopped: true }), `${HELD}: it is stuck`],
    ['takes no reason from a round', explained({ rounds: 1 }), HELD],
    [
      'that a dead pass left unexplained is stopped again',
      { ...used, ...heldBy(BOT, 5 * MINUTE) },
      'rounds-used: needs-human: check ci failed, and its 2 fix rounds are used',
    ],
    [
      'asks for the facts of that stop',
      { ...heldBy(BOT), facts: { branchRules: undefined } },
      'needs branchRules',
    ],
    ['is left to a pass that may be alive', { ...used, ...heldBy(BOT, MINUTE) }, HELD],
    ['by a person gets no stop', { ...used, ...heldBy(OPERATOR) }, HELD],
    ['is explained once', { ...heldBy(BOT), draft: true, comments: [stop] }, HELD],
    [
      'on a closed pull request gets no stop',
      { ...used, ...heldBy(BOT), state: 'closed' },
      'closed: skip on nobody: it is closed',
    ],
  ])('%s', tells);
});

describe('taking the label off', () => {
  const removedBy = (actor: string | null) => ({ labelEvents: [holdEvent('removed', actor)] });
  const byApp = 'stale[bot] took needs-human off, which only a person may';
  const otherLabel = { ...holdEvent('removed', OPERATOR), label: 'bug' };

  test.each<Story>([
    ['by a person gives fresh rounds', { ...removedBy(OPERATOR), ...RED, comments: [stop] }, FIRST_FIX],
    ['by a deleted account counts', removedBy(null), MERGES],
    [
      "by an App is not hidden by another label's event",
      { labelEvents: [holdEvent('removed', 'stale[bot]'), otherLabel] },
      `hold-lifted-by-app: needs-human: ${byApp}`,
    ],
    [
      "by an App leaves a merge author's waiting",
      { ...removedBy('stale[bot]'), ...MERGE_ONLY },
      `hold-lifted-by-app: wait on a person: ${byApp}: put it on and take it off yourself`,
    ],
    [
      'waits for its event',
      { labelEvents: [holdEvent('added', BOT, MINUTE)] },
      'hold-lifted-by-app: wait on GitHub: GitHub does not yet say who took needs-human off',
    ],
    ['by deleting the label leaves no event', { labelEvents: [holdEvent('added', BOT, 5 * MINUTE)] }, MERGES],
  ])('%s', tells);

  test("an App's removal is undone with no second stop", () => {
    expect(planOf(removedBy('stale[bot]'))).toMatchObject({ labelOnly: true });
  });
});

describe("the operator's answer", () => {
  const answer = (changes = {}) => comment('Try again.', { id: 9, author: OPERATOR, ...changes });
  const answered: Example = { ...heldBy(BOT), config: { operatorAnswers: true }, comments: [stop, answer()] };
  const ROUND = 'answered: answer: the operator answered in 1 comment';
  const edited = (id: number) =>
    marker({ stopped: true }, { id, createdAt: NOW, edit: { by: BOT, at: NOW } });
  const putBack = (first: string, remover = 'stale[bot]', second = BOT) => [
    holdEvent('added', first),
    holdEvent('removed', remover),
    holdEvent('added', second),
  ];
  const early = answer({ createdAt: NOW - HOUR - 1 });

  test.each<Story>([
    ['starts a round', answered, ROUND],
    ['only with operatorAnswers', { ...answered, config: {} }, HELD],
    ["never under a person's hold", { ...answered, ...heldBy(OPERATOR) }, HELD],
    [
      'never under a hold whose event is not there yet',
      { ...answered, labelEvents: [holdEvent('removed', BOT)] },
      HELD,
    ],
    ['never where there are no rounds', { ...answered, ...NO_ROUNDS }, HELD],
    ['not once the label is gone', { ...answered, labels: [] }, MERGES],
    ['not without a stop', { ...answered, comments: [marker({ rounds: 1 }), answer()] }, HELD],
    ['not from before the stop', { ...answered, comments: [stop, early] }, HELD],
    [
      'not from before the latest stop',
      { ...answered, comments: [stop, answer(), marker({ stopped: true }, { id: 10, createdAt: NOW })] },
      HELD,
    ],
    [
      'not from before a stop that an edit wrote',
      {
        ...answered,
        comments: [marker({ rounds: 1 }), marker({ rounds: 2 }, { id: 2 }), answer(), edited(10)],
      },
      HELD,
    ],
    [
      'from after a stop that an edit wrote',
      { ...answered, comments: [edited(1), answer({ createdAt: NOW })] },
      ROUND,
    ],
    [
      'from before a stop that was only restated',
      { ...answered, comments: [stop, answer(), edited(10)] },
      ROUND,
    ],
    ['not from before the hold', { ...answered, ...heldBy(BOT, MINUTE) }, HELD],
    [
      "never under a person's hold that the bot put back",
      { ...answered, labelEvents: putBack(OPERATOR) },
      HELD,
    ],
    ["under the bot's hold that it put back", { ...answered, labelEvents: putBack(BOT) }, ROUND],
    [
      "under the bot's hold after a person lifted their own",
      { ...answered, labelEvents: putBack(OPERATOR, OPERATOR) },
      ROUND,
    ],
    [
      "never under a person's hold after an App lifted the bot's",
      { ...answered, labelEvents: putBack(BOT, 'stale[bot]', OPERATOR) },
      HELD,
    ],
    [
      "never under a person's hold, though the bot added another label",
      {
        ...answered,
        labelEvents: [holdEvent('added', OPERATOR), { ...holdEvent('added', BOT), label: 'bug' }],
      },
      HELD,
    ],
    [
      "not from just before the stop, in the stop's second",
      { ...answered, comments: [answer(), { ...stop, id: 10 }] },
      HELD,
    ],
    ['not from anyone else', { ...answered, comments: [stop, answer({ author: 'ann' })] }, HELD],
    [
      'may be in a review, which is read first',
      { ...answered, facts: { reviewRemarks: undefined } },
      'needs reviewRemarks',
    ],
  ])('%s', tells);

  test.each(['comments', 'pending', 'refused', 'recover_answer'])(
    'starts none once a marker has it in %s',
    (field) => {
      expect(
        said({ ...answered, comments: [marker({ stopped: true, [field]: ['issuecomment-9'] }), answer()] }),
      ).toBe(HELD);
    },
  );

  test('is the first of fresh rounds, and carries the answers oldest first', () => {
    const queue = queueRecord({ seen: 'removal' });
    const comments = [
      marker({ rounds: 2, stopped: true, queue }),
      answer({ createdAt: NOW }),
      answer({ id: 10 }),
    ];
    expect(planOf({ ...answered, comments })).toMatchObject({
      name: 'fix round 1',
      want: { kind: 'answer', round: 1 },
      marker: { rounds: 1, answering: true, queue },
      answers: [{ key: 'issuecomment-10' }, { key: 'issuecomment-9' }],
    });
  });

  describe('whose pass died before it took the label off', () => {
    const at = NOW - 5 * MINUTE;
    const left = (changes: Partial<Marker> = {}) => ({
      ...answered,
      ...marked({ rounds: 1, answering: true, comments: ['issuecomment-9'], at, ...changes }),
    });

    test('has the label taken off, and needs no means to start a round', () => {
      expect(
        planOf({ ...left(), config: { operatorAnswers: true, dispatchWorkflow: undefined } }),
      ).toMatchObject({
        step: 'answer',
        reason: "the round on the operator's answer has started",
        labelOnly: true,
      });
    });

    const pending = { comments: undefined, pending: ['issuecomment-9'] };

    test('at its dispatch, has the label taken off once the run is found', () => {
      expect(said({ ...left(pending), facts: { roundRuns: undefined } })).toBe('needs roundRuns');
      expect(planOf({ ...left(pending), facts: { roundRuns: { 1: run() } } })).toMatchObject({
        step: 'answer',
        labelOnly: true,
      });
    });

    test.each<[string, Example]>([
      ["the hold is a person's", { ...left(), ...heldBy(OPERATOR) }],
      ['its run is not found', left(pending)],
      [
        'a mention may not have been posted',
        { ...left({ ...pending, mention: '@helper' }), facts: { roundRuns: undefined } },
      ],
      ['the round was no answer', left({ answering: false })],
      ['the round never started', left({ comments: undefined })],
      ['the round has no time', left({ at: undefined })],
      ['the pass may be alive', left({ at: NOW - MINUTE })],
      ['the hold is as new as the round', { ...left(), ...heldBy(BOT, 5 * MINUTE) }],
    ])('keeps the label where %s', (_, scene) => expect(said(scene)).toBe(HELD));
  });
});
