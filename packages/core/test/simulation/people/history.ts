/** Histories in which people steer the poll: by commands, the pause and review threads, and around its updates. */
import fc from 'fast-check';
import { BOT_APP, OPERATOR, REVIEW_APP, REVIEWER, STRANGER, WRITER } from '../cast.js';
import { oneIn, pick, record, some, weighted } from '../choices.js';
import {
  sceneFor,
  type Cue,
  type Event,
  type EventName,
  type Fleet,
  type History,
  type Start,
} from '../history.js';

// prettier-ignore
const ACTS = {
  '/fix': 4, '/retry': 3, '/hold': 2, '/stop': 2, '/why': 2, '/pause': 2, '/resume': 3, '/unknown': 1, 'edit-command': 1, 'forge-reply': 1,
  pause: 1, unpause: 2, thread: 4, 'answer-thread': 2, 'edit-thread': 1, resolve: 1,
  'move-base-under': 2, rebase: 1, 'update-branch': 1, commit: 1,
};
// prettier-ignore
const EVENTS = {
  approve: 6, 'approve-as-reviewer': 2, 'approve-old-commit': 1, 'request-changes': 1, dismiss: 1, 'push-green': 1, 'push-red': 1, 'fail-check': 1,
  hold: 2, lift: 4, 'lift-as-app': 1, answer: 1, 'move-base': 2, conflict: 1, close: 1, land: 1, 'agent-pushes': 1,
} satisfies Partial<Record<EventName, number>>;
// prettier-ignore
const STARTS = { ready: 5, behind: 2, commented: 2, unreviewed: 2, red: 2, spent: 1, stopped: 2, running: 1, checkpoint: 1 } satisfies Partial<Record<Start, number>>;

export type ActName = keyof typeof ACTS;

/** What one person does. `on` picks a pull request, a thread or a command, counting round. */
export interface Act {
  name: ActName;
  on: number;
  by: string;
  /**
   * How a command is written. `quoted` and `marked` make it none, `misplaced` is on the wrong kind of item, and another
   * person changes one that is `edited` at once.
   */
  form: 'comment' | 'phone' | 'review' | 'misplaced' | 'quoted' | 'marked' | 'edited';
}

export interface People {
  bot: string;
  startsPaused: boolean;
  /** How long `freezeUntil` lasts. */
  frozenHours: number;
  /** The review App opens a thread on every head. */
  reviewsEveryHead: boolean;
}

interface Subject {
  starts?: (keyof typeof STARTS)[];
  acts?: ActName[];
  events?: (keyof typeof EVENTS)[];
  isStrict?: boolean;
  oftenPaused?: boolean;
  /** Of every six passes. */
  executors?: number;
  /** People act only when a merge is near, and no freeze is in its way. */
  isLate?: boolean;
  mostPullRequests: number;
  mostScenes: number;
}

/** After the commands are listed, and up to the last read before a merge. */
const LATE = record<Cue>({ at: pick('details'), nth: pick(1, 2) });

// prettier-ignore
const SUBJECTS: Record<string, Subject> = {
  anything: { mostPullRequests: 3, mostScenes: 3, executors: 1 },
  signs: { mostPullRequests: 1, mostScenes: 2, isLate: true, starts: ['ready'], acts: ['/hold', '/stop', '/fix', '/pause', 'thread'], events: ['lift'] },
  lifts: { mostPullRequests: 1, mostScenes: 3, starts: ['stopped', 'spent'], acts: ['/fix', '/retry', '/hold', '/why'], events: ['hold', 'answer'] },
  pause: { mostPullRequests: 1, mostScenes: 3, oftenPaused: true, executors: 1, starts: ['ready', 'red'], acts: ['/pause', '/resume', 'pause', 'unpause'] },
  feedback: { mostPullRequests: 1, mostScenes: 4, starts: ['commented', 'unreviewed'], acts: ['thread', 'answer-thread'], events: ['approve'] },
  updates: { mostPullRequests: 2, mostScenes: 2, isStrict: true, starts: ['behind'], acts: ['move-base-under', 'rebase', 'update-branch', 'commit'], events: ['move-base', 'dismiss'] },
};

const options = record<Fleet['options']>({
  approvers: pick([REVIEWER]),
  commands: pick(true),
  feedback: pick(1, 1, 2, 3).map((rounds) => ({ from: ['writers', REVIEW_APP], rounds })),
  keepApprovals: pick(true),
  receipts: oneIn(2),
  requestReviews: oneIn(2),
  operatorAnswers: oneIn(3),
});

function fleetFor({ starts, isStrict, isLate, oftenPaused, mostPullRequests }: Subject): fc.Arbitrary<Fleet> {
  const author = weighted({ bot: 12, agent: 2, 'merge-only': 1, stranger: 1 });
  return record<Fleet>({
    rules: isStrict ? pick('strict', 'strict', 'signed') : weighted({ none: 3, strict: 1, queue: 1 }),
    isPrivate: oneIn(4),
    followsMissing: pick(false),
    options,
    dailyCap: pick(2),
    pullRequests: some(record({ author, start: weighted(STARTS, starts) }), 1, mostPullRequests),
    people: record<People>({
      bot: pick(BOT_APP, OPERATOR),
      startsPaused: oneIn(oftenPaused ? 2 : 20),
      frozenHours: isLate ? pick(0) : pick(0, 0, 0, 0, 0, 0, 2, 12),
      reviewsEveryHead: oneIn(4),
    }),
  });
}

function happening({ acts, events }: Subject): fc.Arbitrary<Event | Act> {
  const on = fc.nat(3);
  const act = record<Act>({
    name: weighted(ACTS, acts),
    on,
    by: weighted({ [OPERATOR]: 6, [REVIEWER]: 3, [WRITER]: 3, [STRANGER]: 2, [REVIEW_APP]: 1 }),
    form: weighted({ comment: 9, phone: 3, review: 3, misplaced: 1, quoted: 1, marked: 1, edited: 1 }),
  });
  return fc.oneof(
    { arbitrary: record<Event>({ name: weighted(EVENTS, events), on }), weight: 1 },
    { arbitrary: act, weight: 3 },
  );
}

export const peopleHistories = fc.oneof(
  ...Object.values(SUBJECTS).map((subject) => {
    const scene = sceneFor(
      { executors: subject.executors ?? 0, requests: ['dispatch'] },
      happening(subject),
      subject.isLate ? LATE : undefined,
    );
    const played = subject.isLate ? scene.map((one) => ({ ...one, before: [] })) : scene;
    return record<History>({ fleet: fleetFor(subject), scenes: some(played, 1, subject.mostScenes) });
  }),
);
