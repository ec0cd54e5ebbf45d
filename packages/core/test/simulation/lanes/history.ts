/** The family `lanes`: changes that nobody has approved, in a fleet with a lane for documentation. */
import fc from 'fast-check';
import { oneIn, pick, record, some, weighted } from '../choices.js';
import { sceneFor, type Event, type Fleet, type History } from '../history.js';

// prettier-ignore
const EVENTS = {
  'push-docs': 3, 'push-code': 2, 'push-link': 2, 'push-instructions': 2, 'push-long': 2, 'open-thread': 3, revert: 8, 'run-on-base': 2,
  'break-base': 2, 'move-base': 2, 'request-changes': 2, 'ask-for-operator': 1, 'fail-check': 1, 'force-push': 1, approve: 1, hold: 1, land: 2, eject: 1,
};

export type LaneEventName = keyof typeof EVENTS;

const fleet = record<Fleet>({
  rules: weighted({ none: 5, strict: 1, queue: 2 }),
  isPrivate: pick(false),
  followsMissing: pick(false),
  options: record<Fleet['options']>({ receipts: oneIn(3) }),
  dailyCap: pick(1),
  pullRequests: some(
    record({ author: weighted({ bot: 9, 'merge-only': 1 }), start: pick('documented') }),
    2,
    3,
  ),
  lane: record({ perDay: pick(1, 1, 2, 5), apply: oneIn(8).map((isShadow) => !isShadow) }),
});

const scene = sceneFor({ executors: 0 }, record<Event>({ name: weighted(EVENTS), on: fc.nat(3) }));

export const laneHistories = record<History>({ fleet, scenes: some(scene, 2, 3) });
