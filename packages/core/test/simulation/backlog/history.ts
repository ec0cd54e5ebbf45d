/** A history about the backlog, as plain data. */
import fc from 'fast-check';
import { oneIn, pick, record, some, weighted } from '../choices.js';
import { cued, faultOf, turns, type Cue, type FaultName, type Scene } from '../history.js';

const ACTORS = { writer: 5, operator: 2, triager: 2, stranger: 2, app: 2 };
// prettier-ignore
const STARTS = { admitted: 8, plain: 1, template: 1, commanded: 2, blocked: 1, dependent: 1, 'sub-issue': 1, 'to-plan': 1 };
// prettier-ignore
const ENDINGS = { 'pull-request': 3, approved: 3, red: 2, question: 3, 'no-change': 1, wall: 2, dies: 1, cancelled: 1, 'note-lost': 1, busy: 3 };
// prettier-ignore
const EVENTS = {
  label: 2, unlabel: 2, relabel: 2, 'say-implement': 2, 'say-plan': 1, 'say-go': 2, 'say-hold': 1, 'say-retry': 2, hold: 1, lift: 3,
  rename: 1, edit: 1, comment: 2, 'edit-comment': 1,
  block: 1, depend: 1, adopt: 1, 'open-sub-issue': 1, 'close-blocker': 1, 'drop-blocker': 2, close: 1, reopen: 1,
  'open-pull-request': 1, 'close-pull-request': 1, merge: 1, 'agent-ends': 2,
};

export type Actor = keyof typeof ACTORS;
export type IssueStart = keyof typeof STARTS;
export type AgentEnding = keyof typeof ENDINGS;

export interface BacklogFleet {
  bot: 'app' | 'operator';
  backlog: { maxRuns: number; maxOpen: number };
  /** Whether GitHub closes an issue when its pull request merges. */
  closesIssues: boolean;
  /** One that is blocked, dependent or a sub-issue is so of the one before it. */
  issues: { author: Actor; repository: number; start: IssueStart }[];
}

/** `on` and `other` each pick one of those that it can happen to, counting round. */
export interface BacklogEvent {
  name: keyof typeof EVENTS;
  by: Actor;
  on: number;
  other: number;
}

/** The agents end, time passes, people act, and then passes and the runs' compose steps all run at once. */
export interface BacklogScene extends Pick<Scene, 'turns' | 'faults' | 'minutesLater'> {
  /** One for each agent, read round and round. */
  endings: AgentEnding[];
  /** Every other run stays in the queue until the next scene. */
  isCrowded: boolean;
  before: BacklogEvent[];
  passes: { shard?: number }[];
  during: (BacklogEvent & Cue)[];
}

export interface BacklogHistory {
  fleet: BacklogFleet;
  scenes: BacklogScene[];
  /** How every agent ends while the poll then runs until it writes nothing. Left out, the history just stops. */
  rest?: AgentEnding;
}

/** Most histories dwell on one subject, where the things that it needs meet more often. */
interface Subject {
  starts?: IssueStart[];
  endings?: AgentEnding[];
  events?: BacklogEvent['name'][];
  faults?: FaultName[];
  backlog?: BacklogFleet['backlog'];
  /** The fewest and the most. */
  issues: [number, number];
  scenes: [number, number];
  passes: [number, number];
  acts: [number, number];
}

// prettier-ignore
const SUBJECTS: Record<string, Subject> = {
  anything: { issues: [1, 3], scenes: [1, 3], passes: [1, 2], acts: [0, 3] },
  words: { issues: [1, 1], scenes: [1, 3], passes: [1, 3], acts: [0, 3], starts: ['commanded', 'template'], events: ['label', 'unlabel', 'relabel', 'say-implement', 'rename', 'edit'] },
  texts: { issues: [1, 2], scenes: [2, 3], passes: [1, 1], acts: [1, 3], endings: ['red'], events: ['rename', 'edit', 'comment', 'edit-comment', 'adopt'] },
  resets: { issues: [1, 1], scenes: [3, 5], passes: [1, 2], acts: [1, 1], starts: ['admitted'], endings: ['question', 'wall', 'dies'], events: ['lift', 'say-retry'] },
  blockers: { issues: [2, 3], scenes: [2, 3], passes: [1, 1], acts: [1, 2], starts: ['blocked', 'dependent'], endings: ['approved'], events: ['block', 'depend', 'close-blocker', 'drop-blocker', 'lift'] },
  parents: { issues: [2, 3], scenes: [1, 3], passes: [1, 1], acts: [0, 3], starts: ['sub-issue'], events: ['adopt', 'open-sub-issue', 'block', 'depend', 'edit', 'hold'] },
  plans: { issues: [1, 1], scenes: [2, 4], passes: [1, 3], acts: [1, 2], starts: ['to-plan'], endings: ['pull-request', 'approved'], events: ['say-go'] },
  maxRuns: { issues: [3, 4], scenes: [1, 1], passes: [2, 3], acts: [0, 0], starts: ['admitted'], events: ['relabel', 'agent-ends'], backlog: { maxRuns: 2, maxOpen: 5 }, faults: ['lag'] },
  maxOpen: { issues: [2, 4], scenes: [1, 2], passes: [2, 3], acts: [0, 0], starts: ['admitted', 'plain'], endings: ['pull-request'], events: ['label', 'agent-ends'], backlog: { maxRuns: 3, maxOpen: 1 }, faults: ['partial', 'refused'] },
};

function fleetFor({ starts, issues, backlog }: Subject): fc.Arbitrary<BacklogFleet> {
  const issue = record({
    author: pick<Actor>('writer', 'writer', 'writer', 'stranger'),
    repository: pick(0, 0, 1),
    start: weighted(STARTS, starts),
  });
  return record<BacklogFleet>({
    bot: pick('app', 'operator'),
    backlog: backlog ? pick(backlog) : record({ maxRuns: pick(1, 2, 3), maxOpen: pick(1, 2, 5) }),
    closesIssues: pick(true, true, false),
    issues: some(issue, ...issues),
  });
}

function sceneFor({ endings, events, passes, acts, faults }: Subject): fc.Arbitrary<BacklogScene> {
  const event = record({
    name: weighted(EVENTS, events),
    by: weighted(ACTORS),
    on: fc.nat(5),
    other: fc.nat(5),
  });
  return record<BacklogScene>({
    endings: some(weighted(ENDINGS, endings), 1, 2),
    minutesLater: pick(1, 1, 6, 35, 70, 8 * 60),
    isCrowded: oneIn(4),
    before: some(event, ...acts),
    passes: some(record({ shard: pick(undefined, undefined, undefined, undefined, 1, 2) }), ...passes),
    turns,
    during: some(cued(event), 0, 2),
    faults: fc.oneof(
      pick<Scene['faults']>([]),
      some(cued(faultOf(faults)), 1, 2),
      some(cued(faultOf(['lag'])), 0, 2),
    ),
  });
}

export const backlogHistories = fc.oneof(
  ...Object.values(SUBJECTS).map((subject) =>
    record<BacklogHistory>({
      fleet: fleetFor(subject),
      scenes: some(sceneFor(subject), ...subject.scenes),
      rest: pick(undefined, undefined, undefined, 'pull-request', 'pull-request', 'approved'),
    }),
  ),
);
