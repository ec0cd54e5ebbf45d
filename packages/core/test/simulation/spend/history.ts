/** A history about dollars, as plain data. */
import fc from 'fast-check';
import { oneIn, pick, record, some, weighted } from '../choices.js';
import { cued, faultOf, turns, type Cue, type Scene } from '../history.js';

export const POOLS: Record<string, { agent: string; budgetUsd: number; flatRate?: true }> = {
  small: { agent: 'claude', budgetUsd: 2 },
  large: { agent: 'claude', budgetUsd: 5 },
  flat: { agent: 'codex', budgetUsd: 3, flatRate: true },
};

// prettier-ignore
const ENDINGS = { pushes: 4, wall: 4, 'gives-up': 1, undelivered: 2, 'note-lost': 2, 'note-late': 2, dies: 2, busy: 2 };
const EVENTS = {
  'by-hand': 6,
  'rerun-all': 4,
  'rerun-failed': 3,
  'agent-ends': 3,
  lift: 3,
  hold: 1,
  cancel: 1,
};

/** Each pool's `weeklyUsd` in a paced fleet, in budgets. */
export const PACED_BUDGETS = 2;

export interface SpendFleet {
  spend: { dailyUsd?: number; weeklyUsd?: number; perItemUsd?: number };
  fixPools: string[];
  /** The pool of the supervisor's agent. */
  agentPool: string;
  isPrivate: boolean;
  isPaced: boolean;
  /** Each is red. They are in two repositories by turns. */
  pullRequests: { closesIssue: boolean }[];
}

/** How an agent's job ends, and what it cost, in budgets. */
export interface Ending {
  how: keyof typeof ENDINGS;
  budgets: number;
  partial: boolean;
}

/** `on` picks an item or a run, counting round. `pool` is what a person types, if anything. */
export interface SpendEvent {
  name: keyof typeof EVENTS;
  on: number;
  pool?: string;
}

export type SpendPass = { is: 'poll'; shard?: number } | { is: 'supervisor' } | { is: 'execute'; on: number };

/** The agents end, time passes, people act, and then passes and the runs' first jobs all run at once. */
export interface SpendScene extends Pick<Scene, 'turns' | 'faults'> {
  /** One for each agent, read round and round. */
  endings: Ending[];
  /** Minutes, or until two seconds before the oldest run in that window leaves it. */
  later: number | 'day' | 'week';
  /** `backlog` leaves every other run in the queue until the next scene. `broken` fails each agent's set-up. */
  runners: 'prompt' | 'backlog' | 'broken';
  before: SpendEvent[];
  passes: SpendPass[];
  during: (SpendEvent & Cue)[];
}

export interface SpendHistory {
  fleet: SpendFleet;
  scenes: SpendScene[];
  /** Whether the poll then runs until it writes nothing. That takes as long as all the scenes. */
  rests: boolean;
}

const fleet = record<SpendFleet>({
  spend: record({
    dailyUsd: pick(undefined, 5, 6, 7, 10),
    weeklyUsd: pick(undefined, undefined, 8, 12),
    perItemUsd: pick(undefined, undefined, 5, 7),
  }).map((spend) => (Object.values(spend).some(Boolean) ? spend : { dailyUsd: 5 })),
  fixPools: pick(['small'], ['small', 'large'], ['large'], ['flat', 'small']),
  agentPool: pick('small', 'large'),
  isPrivate: oneIn(4),
  isPaced: oneIn(5),
  pullRequests: some(record({ closesIssue: oneIn(3) }), 1, 2),
});

/** Most histories dwell on one subject, where the things that it needs meet more often. */
interface Subject {
  endings?: Ending['how'][];
  events?: SpendEvent['name'][];
  later: SpendScene['later'][];
  runners?: SpendScene['runners'][];
  /** The fewest and the most in a scene. */
  passes: [number, number];
  acts: [number, number];
  scenes: [number, number];
  /** Of every ten passes. */
  polls: number;
  restsOneIn: number;
}

// prettier-ignore
const SUBJECTS: Record<string, Subject> = {
  anything: { later: [0, 10, 70, 8 * 60, 'day', 25 * 60, 'week'], passes: [1, 2], acts: [0, 2], scenes: [1, 3], polls: 7, restsOneIn: 6 },
  races: { later: [0], passes: [2, 3], acts: [0, 2], scenes: [1, 2], polls: 7, restsOneIn: 20, events: ['by-hand'] },
  rounds: { later: [0, 10, 70], passes: [1, 1], acts: [0, 0], scenes: [3, 4], polls: 10, restsOneIn: 6, endings: ['wall'] },
  reruns: { later: [0, 10], passes: [0, 1], acts: [1, 2], scenes: [2, 3], polls: 2, restsOneIn: 20, endings: ['dies', 'undelivered', 'note-lost'] },
  windows: { later: [0, 'day', 'week', 8 * 24 * 60], passes: [0, 1], acts: [1, 2], scenes: [2, 3], polls: 7, restsOneIn: 20, events: ['by-hand'] },
  outages: { later: [0, 10, 70], passes: [0, 1], acts: [2, 4], scenes: [2, 3], polls: 10, restsOneIn: 10, events: ['by-hand'], runners: ['broken'] },
};

const on = fc.nat(5);

function sceneFor({
  endings,
  events,
  later,
  runners,
  passes,
  acts,
  polls,
}: Subject): fc.Arbitrary<SpendScene> {
  const event = record<SpendEvent>({
    name: weighted(EVENTS, events),
    on,
    pool: pick('small', 'small', 'small', 'large', 'large', 'flat', undefined, 'gone'),
  });
  const pass = fc.oneof(
    { arbitrary: record({ is: pick('poll'), shard: pick(undefined, undefined, 1, 2) }), weight: 3 * polls },
    { arbitrary: record({ is: pick('supervisor') }), weight: 2 * (10 - polls) },
    { arbitrary: record({ is: pick('execute'), on }), weight: 10 - polls },
  );
  const ending = record({
    how: weighted(ENDINGS, endings),
    budgets: pick(0.2, 0.2, 0.9, 1.4, 3),
    partial: oneIn(4),
  });
  return record<SpendScene>({
    endings: some(ending, 1, 3),
    later: pick(...later),
    runners: weighted({ prompt: 8, backlog: 3, broken: 1 }, runners),
    before: some(event, ...acts),
    passes: some<SpendPass>(pass, ...passes),
    turns,
    during: some(cued(event), 0, 1),
    faults: fc.oneof(pick<Scene['faults']>([]), some(cued(faultOf(['lag'])), 0, 2)),
  });
}

export const spendHistories = fc.oneof(
  ...Object.values(SUBJECTS).map((subject) =>
    record<SpendHistory>({
      fleet,
      scenes: some(sceneFor(subject), ...subject.scenes),
      rests: oneIn(subject.restsOneIn),
    }),
  ),
);
