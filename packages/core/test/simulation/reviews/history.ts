/** The family `reviews`: green changes that nobody has approved, in a fleet with `review`. */
import fc from 'fast-check';
import { oneIn, pick, record, some, weighted } from '../choices.js';
import { sceneFor, type Event, type Fleet, type History } from '../history.js';

// prettier-ignore
const EVENTS = { 'push-green': 3, 'push-code': 3, 'force-push': 1, 'fail-check': 1, approve: 1, hold: 1, lift: 3, 'move-base': 1, draft: 1 };

const fleet = record<Fleet>({
  rules: weighted({ none: 3, strict: 1 }),
  isPrivate: oneIn(4),
  followsMissing: pick(false),
  options: record<Fleet['options']>({
    review: record({ rounds: pick(1, 2, 2, 3) }),
    requestReviews: oneIn(2),
  }),
  dailyCap: pick(1),
  pullRequests: some(
    record({ author: weighted({ bot: 8, agent: 2, 'merge-only': 1 }), start: pick('unreviewed') }),
    1,
    2,
  ),
});

const scene = sceneFor({ executors: 0 }, record<Event>({ name: weighted(EVENTS), on: fc.nat(3) }));

export const reviewHistories = record<History>({ fleet, scenes: some(scene, 2, 4) });
