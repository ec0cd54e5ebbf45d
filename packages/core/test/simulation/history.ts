/** A history as plain data, and how fast-check makes one. */
import fc from 'fast-check';
import { oneIn, pick, record, some, weighted } from './choices.js';
import type { LaneEventName } from './lanes/history.js';
import type { Act, People } from './people/history.js';

// prettier-ignore
const STARTS = { ready: 5, red: 4, 'red-again': 2, spent: 2, stopped: 3, 'stopped-conflict': 2, conflict: 1, checkpoint: 1, flaky: 1, unreviewed: 1, running: 1 };
// prettier-ignore
const EVENTS = {
  approve: 5, 'approve-old-commit': 1, 'approve-as-reviewer': 1, 'approve-as-stranger': 1, 'request-changes': 2, dismiss: 2,
  push: 2, 'push-green': 2, 'push-red': 2, 'force-push': 2, 'pass-checks': 3, 'fail-check': 2, 'queue-run': 1,
  hold: 3, lift: 5, 'lift-as-app': 2, 'ask-for-operator': 1, answer: 4, forge: 1, 'comment-outside': 2,
  'move-base': 1, 'break-base': 1, conflict: 1, retarget: 1, draft: 1, close: 1, land: 1, eject: 1, 'agent-pushes': 1,
};
// prettier-ignore
const FAULTS = { 'crash-before': 3, 'crash-after': 3, 'lost-reply': 3, 'bad-gateway': 2, 'cut-off': 1, hang: 1, refused: 1, 'secondary-limit': 2, 'primary-limit': 1, partial: 3, lag: 3 };
// prettier-ignore
const REQUESTS = { file_bug: 3, comment: 2, dispatch: 3, remove_needs_human: 3, clear_needs_human: 2, nudge: 1, create_issue: 1, invalid: 1 };

export type Start = keyof typeof STARTS | 'behind' | 'commented' | 'documented';
export type EventName = keyof typeof EVENTS | LaneEventName;
export type FaultName = keyof typeof FAULTS;
export type RequestName = keyof typeof REQUESTS;

export interface Fleet {
  /** `signed` is strict too, and makes the poll update a branch by a merge. */
  rules: 'none' | 'required' | 'strict' | 'signed' | 'queue';
  isPrivate: boolean;
  /** A followed repository that does not exist. */
  followsMissing: boolean;
  /** Keys of agent-board.json. */
  options: {
    operatorAnswers?: boolean;
    allowNoChecks?: boolean;
    waitForBase?: boolean;
    rebaseRounds?: number;
    rerunFlaky?: number;
    maxRunsPerDay?: number;
    approvers?: readonly string[];
    diagnosticPool?: string;
    operatorComments?: { repositories: readonly string[] };
    commands?: boolean;
    feedback?: { from: string[]; rounds: number };
    keepApprovals?: boolean;
    receipts?: boolean;
    requestReviews?: boolean;
    review?: { rounds: number };
  };
  /** Of each kind of supervisor request. */
  dailyCap: number;
  pullRequests: { author: 'bot' | 'agent' | 'merge-only' | 'stranger'; start: Start }[];
  /** Only in the family `people`, whose fleets also have a page. */
  people?: People;
  /** Only in the family `lanes`: keys of its one lane, for `docs/**`. */
  lane?: { perDay: number; apply: boolean };
}

/** `on` picks a pull request or an issue, counting round. */
export interface Event {
  name: EventName;
  on: number;
}

/** The nth request of a scene, the nth write, or the nth read of a pull request or an issue in detail. */
export interface Cue {
  at: 'request' | 'write' | 'details';
  nth: number;
}

export interface Fault extends Cue {
  name: FaultName;
  /** How many requests of its kind it strikes. */
  lasts: number;
  /** Picks the field that is left out, or how far the lists lag. */
  variant: number;
}

export type Pass =
  | { is: 'poll'; stateLost?: boolean; maxRequests?: number }
  /** With `replay`, it is handed the answer that the last executor had. */
  | { is: 'execute'; requests: { name: RequestName; on: number }[]; replay?: boolean };

/** Time passes, the agents end their runs, people act, and then some passes run at once. */
export interface Scene {
  minutesLater: number;
  agents: 'push-red' | 'push-green' | 'busy' | 'fail' | 'give-up';
  before: (Event | Act)[];
  passes: Pass[];
  /** Whose request is next, and how many in a row: read round and round. */
  turns: { pass: number; requests: number }[];
  /** What people do between two requests. */
  during: ((Event | Act) & Cue)[];
  faults: Fault[];
}

export interface History {
  fleet: Fleet;
  scenes: Scene[];
}

/** A race needs several rare things to meet. So most histories dwell on one subject, where they meet more often. */
interface Subject {
  starts?: (keyof typeof STARTS)[];
  events?: (keyof typeof EVENTS)[];
  requests?: RequestName[];
  /** Of every six passes. */
  executors: number;
  mostPullRequests: number;
  mostScenes: number;
}

// prettier-ignore
const SUBJECTS: Record<string, Subject> = {
  anything: { executors: 2, mostPullRequests: 3, mostScenes: 4 },
  merges: { executors: 0, mostPullRequests: 2, mostScenes: 2, starts: ['ready'], events: ['push', 'push-green', 'force-push', 'dismiss', 'request-changes', 'fail-check', 'queue-run', 'retarget', 'eject'] },
  rounds: { executors: 0, mostPullRequests: 1, mostScenes: 4, starts: ['red', 'red-again', 'checkpoint'], events: ['push-red', 'agent-pushes', 'forge'] },
  stops: { executors: 0, mostPullRequests: 1, mostScenes: 4, starts: ['spent', 'stopped'], events: ['lift', 'answer', 'hold', 'lift-as-app'] },
  releases: { executors: 4, mostPullRequests: 1, mostScenes: 2, starts: ['stopped-conflict'], events: ['hold', 'lift-as-app'], requests: ['remove_needs_human', 'clear_needs_human'] },
  caps: { executors: 6, mostPullRequests: 1, mostScenes: 2, requests: ['file_bug', 'dispatch', 'nudge'] },
};

const options = record<Fleet['options']>({
  operatorAnswers: oneIn(2),
  allowNoChecks: oneIn(4),
  waitForBase: oneIn(4),
  rebaseRounds: pick(0, 1),
  rerunFlaky: pick(undefined, undefined, 1),
  maxRunsPerDay: pick(undefined, undefined, undefined, 1, 2),
  approvers: pick(undefined, ['reviewer']),
  diagnosticPool: pick(undefined, undefined, undefined, 'large'),
  operatorComments: oneIn(8).map((isOn) => (isOn ? { repositories: ['other/lib'] } : undefined)),
});

function fleetFor({ starts, mostPullRequests }: Subject): fc.Arbitrary<Fleet> {
  const author = weighted({ bot: 12, agent: 2, 'merge-only': 1, stranger: 1 });
  return record<Fleet>({
    rules: weighted({ none: 3, required: 1, strict: 1, queue: 2 }),
    isPrivate: oneIn(4),
    followsMissing: oneIn(8),
    options,
    dailyCap: pick(1, 2),
    pullRequests: some(record({ author, start: weighted(STARTS, starts) }), 1, mostPullRequests),
  });
}

const on = fc.nat(5);
const cue = fc.oneof(
  record<Cue>({ at: pick('write'), nth: fc.nat(6) }),
  record<Cue>({ at: pick('write'), nth: fc.nat(2) }),
  record<Cue>({ at: pick('details'), nth: fc.nat(3) }),
  record<Cue>({ at: pick('request'), nth: fc.nat(20) }),
);
export const cued = <T>(what: fc.Arbitrary<T>, at = cue): fc.Arbitrary<T & Cue> =>
  fc.tuple(what, at).map(([one, when]) => ({ ...one, ...when }));

export const turns = some(record({ pass: fc.nat(5), requests: pick(1, 1, 2, 3, 5, 9) }), 1, 7);
export const faultOf = (favoured?: FaultName[]): fc.Arbitrary<Omit<Fault, keyof Cue>> =>
  record({ name: weighted(FAULTS, favoured), lasts: pick(1, 1, 3, 20), variant: fc.nat(5) });

export function sceneFor(
  { requests, executors }: Pick<Subject, 'requests' | 'executors'>,
  event: fc.Arbitrary<Event | Act>,
  when = cue,
): fc.Arbitrary<Scene> {
  const poll = record({
    is: pick('poll'),
    stateLost: oneIn(3),
    maxRequests: pick(...Array<undefined>(11), 16),
  });
  const execute = record({
    is: pick('execute'),
    requests: some(record({ name: weighted(REQUESTS, requests), on }), 1, 2),
    replay: oneIn(4),
  });
  const pass = fc.oneof(
    { arbitrary: poll, weight: 6 - executors },
    { arbitrary: execute, weight: executors },
  );
  return record<Scene>({
    minutesLater: pick(1, 1, 6, 15, 70, 8 * 60, 25 * 60),
    agents: weighted({ 'push-red': 5, 'push-green': 2, busy: 2, fail: 1, 'give-up': 1 }),
    before: some(event, 0, 2),
    passes: some<Pass>(pass, 1, 3),
    turns,
    during: some(cued(event, when), 0, 3),
    faults: some(cued(faultOf()), 0, 2),
  });
}

export const histories = fc.oneof(
  ...Object.values(SUBJECTS).map((subject) => {
    const scene = sceneFor(subject, record({ name: weighted(EVENTS, subject.events), on }));
    return record<History>({ fleet: fleetFor(subject), scenes: some(scene, 1, subject.mostScenes) });
  }),
);
