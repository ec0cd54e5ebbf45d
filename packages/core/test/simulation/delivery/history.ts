/** A history about one fix run and its delivery, with real git. */
import fc from 'fast-check';
import { OPERATOR, WRITER } from '../cast.js';
import { pick, record, some, weighted } from '../choices.js';
import { cued, faultOf, turns, type Cue, type Scene } from '../history.js';
import { SECTIONS, type Edit } from './edits.js';

// prettier-ignore
const MOVES = { commit: 3, merge: 3, rebase: 5, amend: 2, drop: 1, squash: 1, 'squash-onto-base': 1, 'merge-ignoring-base': 1 };
const EVENTS = { push: 6, 'force-push': 1, 'move-base': 3, hold: 1, close: 1 };

/** One thing that the agent does in its checkout. */
export interface Move {
  name: keyof typeof MOVES;
  /** Which side of a conflict it keeps. */
  keeps: 'both' | 'ours' | 'theirs';
  /** What it commits or amends. Its section also picks the commit that is dropped. */
  edit: Edit;
}

/** What a person does once the agent has ended. */
export interface DeliveryEvent {
  name: keyof typeof EVENTS;
  edit: Edit;
}

export interface DeliveryFleet {
  /** The pull request's commits after its first, which is the bot's. */
  commits: { by: 'bot' | typeof OPERATOR | typeof WRITER; edit: Edit }[];
  /** What people commit to the base before the run starts. */
  gains: Edit[];
  moves: Move[];
}

/** One attempt of the deliver job, or two at once. */
export interface DeliveryScene extends Pick<Scene, 'turns' | 'faults'> {
  jobs: number;
  before: DeliveryEvent[];
  during: (DeliveryEvent & Cue)[];
}

export interface DeliveryHistory {
  fleet: DeliveryFleet;
  scenes: DeliveryScene[];
}

const edit = record<Edit>({
  how: weighted({ 'new-file': 2, add: 3, rewrite: 3, remove: 1 }),
  section: fc.nat(SECTIONS - 1),
});
const move = (...favoured: Move['name'][]): fc.Arbitrary<Move> =>
  record<Move>({ name: weighted(MOVES, favoured), keeps: pick('both', 'ours', 'theirs'), edit });
const event = record<DeliveryEvent>({ name: weighted(EVENTS), edit });
const seldom = <T>(one: fc.Arbitrary<T>, times: number): fc.Arbitrary<T[]> =>
  fc.oneof({ arbitrary: fc.constant<T[]>([]), weight: times - 1 }, { arbitrary: some(one, 1, 1), weight: 1 });

/** The writes are the push's two requests, and then the comment. */
const cue = fc.oneof(
  record<Cue>({ at: pick('write'), nth: fc.nat(1) }),
  record<Cue>({ at: pick('write'), nth: fc.nat(2) }),
  record<Cue>({ at: pick('request'), nth: fc.nat(14) }),
);

const fault = fc.oneof(
  { arbitrary: cued(faultOf(), cue), weight: 2 },
  {
    arbitrary: cued(
      faultOf(['lost-reply', 'crash-after', 'bad-gateway']),
      fc.constant<Cue>({ at: 'write', nth: 1 }),
    ),
    weight: 1,
  },
);

export const deliveryHistories = record<DeliveryHistory>({
  fleet: record<DeliveryFleet>({
    commits: some(record({ by: pick(WRITER, OPERATOR, 'bot'), edit }), 1, 3),
    gains: some(edit, 1, 3),
    // It is hardest to tell an accident from the resolution of a conflict where an amendment follows a rebase.
    moves: fc.oneof(
      { arbitrary: some(move(), 1, 2), weight: 4 },
      { arbitrary: fc.tuple(move('rebase'), move('amend')), weight: 1 },
    ),
  }),
  scenes: some(
    record<DeliveryScene>({
      jobs: pick(1, 1, 1, 1, 1, 1, 1, 2),
      before: seldom(event, 8),
      during: seldom(cued(event, cue), 2),
      faults: some(fault, 0, 2),
      turns,
    }),
    1,
    2,
  ),
});
