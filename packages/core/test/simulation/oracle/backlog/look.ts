/** How the backlog's issues really stand, by the simulator and by the record of who wrote what. */
import type { Comment, Issue, Item } from '@agent-board/simulator';
import type { BacklogStage } from '../../backlog/stage.js';
import { ADMIT, HOLD, WRITERS } from '../../cast.js';
import type { Entry } from '../../journal.js';
import { holdEvents } from '../look.js';
import { makerOf } from '../record.js';

/** A writer's label, or their `/bot implement`, `go` or `plan`. */
export interface Word {
  id: number;
  createdAt: number;
  /** Of a command. */
  body?: string;
}

export interface IssueLook {
  /** It is open, and it or an issue above it has the label. */
  isListed: boolean;
  /** The newest word that stands for building it, and the newest that stands for planning it. */
  admission?: Word;
  planAdmission?: Word;
  /** The issues above it from which it has that word, its parent first. */
  through: Issue[];
  isHeld: boolean;
  /** Those that are open, and those that were dropped and that no stop has named. */
  blockers: Issue[];
  hasSubIssues: boolean;
  /** The authors of the open pull requests that close it. */
  closers: string[];
}

export interface Moment {
  order: number;
  at: number;
  issues: Map<Issue, IssueLook>;
}

type TimelineEvent = Item['events'][number];

export function lookAtIssues(stage: BacklogStage): Moment['issues'] {
  const lookAt = (issue: Issue): IssueLook => ({
    isListed: isListed(issue),
    ...admissionOf(stage, issue),
    planAdmission: ownWord(stage, issue, ['implement', 'go', 'plan']) ?? admissionOf(stage, issue).admission,
    isHeld: isHeld(stage, issue),
    blockers: blockersOf(stage, issue),
    hasSubIssues: issue.subIssues.length > 0,
    closers: [...stage.origins].flatMap(([pr, origin]) =>
      origin === issue && pr.state === 'open' ? pr.author.login : [],
    ),
  });
  return new Map(stage.issues.map((issue) => [issue, lookAt(issue)]));
}

/** Each way that things stood between two points of the simulator's sequence. */
export function momentsBetween({ moments }: BacklogStage, from: number, until: number): Moment[] {
  const first = Math.max(
    0,
    moments.findLastIndex(({ order }) => order < from),
  );
  return moments.slice(first).filter(({ order }) => order < until);
}

/** The point from which the lists may have hidden changes from these reads. */
export function hiddenFrom({ moments }: BacklogStage, reads: Entry[]): number {
  const horizon = Math.min(...reads.map((read) => read.horizon));
  return moments.find(({ at }) => at > horizon)?.order ?? Infinity;
}

export function isWriter(login: string): boolean {
  return WRITERS.includes(login);
}

/** What a pass does is no person's act, even where the bot is the operator. */
function isByPerson({ journal }: BacklogStage, event: TimelineEvent): boolean {
  return event.actor.type === 'User' && !makerOf(journal.entries, event);
}

export function isByWriter(stage: BacklogStage, event: TimelineEvent): boolean {
  return isWriter(event.actor.login) && isByPerson(stage, event);
}

export function writersCommands({ comments }: Issue, verb: string): Comment[] {
  return comments.filter(({ author, body }) => isWriter(author.login) && body.startsWith(`/bot ${verb}`));
}

/** The times that a person lifted a hold, or the bot did after a writer's `/bot retry`. */
export function resetsOf(stage: BacklogStage, issue: Issue): TimelineEvent[] {
  const isAskedFor = ({ actor, id }: TimelineEvent): boolean =>
    actor.login === stage.bot && writersCommands(issue, 'retry').some((command) => command.id < id);
  return holdEvents(issue).filter(
    (event) => event.typename === 'UnlabeledEvent' && (isByPerson(stage, event) || isAskedFor(event)),
  );
}

function isHeld(stage: BacklogStage, issue: Issue): boolean {
  return issue.hasLabel(HOLD) || holdEvents(issue).at(-1) !== resetsOf(stage, issue).at(-1);
}

function isListed(issue: Issue | null): boolean {
  return issue?.state === 'open' && (issue.hasLabel(ADMIT) || isListed(issue.parent));
}

export function firstTitleOf({ events, title }: Issue): string {
  return String(
    events.find(({ typename }) => typename === 'RenamedTitleEvent')?.fields.previousTitle ?? title,
  );
}

export function isBelow(issue: Issue, upper: Issue): boolean {
  return issue.parent !== null && (issue.parent === upper || isBelow(issue.parent, upper));
}

/** The bot's first comment on a command. */
export function replyTo({ item, url }: Comment): Comment | undefined {
  return item.comments.find(({ body }) => body.includes(`${url})`));
}

/** When a non-writer last changed its title or description. */
function spoiledAt({ texts }: BacklogStage, issue: Issue): number {
  return texts.findLast(({ changed, by }) => changed === issue && !isWriter(by))?.order ?? 0;
}

/** The newest word that the label now on it stands for. GitHub does not order what falls in one second. */
function ownWord(stage: BacklogStage, issue: Issue, verbs: string[]): Word | undefined {
  if (issue.state !== 'open' || !issue.hasLabel(ADMIT)) return undefined;
  const events = holdEvents(issue, ADMIT);
  const takenOffAt = events.at(-2)?.createdAt ?? 0;
  const stands = (command: Comment): boolean =>
    command.createdAt >= takenOffAt && !replyTo(command)?.body.includes('Did not take');
  return [
    ...events.slice(-1).filter((event) => isByWriter(stage, event)),
    ...verbs.flatMap((verb) => writersCommands(issue, verb)).filter(stands),
  ]
    .sort((a, b) => a.id - b.id)
    .findLast(({ id }) => id > spoiledAt(stage, issue));
}

function admissionOf(stage: BacklogStage, issue: Issue): Pick<IssueLook, 'admission' | 'through'> {
  const { parent, author, events, state } = issue;
  const own = ownWord(stage, issue, ['implement', 'go']);
  if (own || !parent || state !== 'open') return { admission: own, through: [] };

  // A writer read a step in its plan. Whether they accepted that is judged apart.
  const isStep = stage.steps.get(issue) === parent;
  const link = events.findLast(({ typename }) => typename === 'ParentIssueAddedEvent') as TimelineEvent;
  const isAttached = isByWriter(stage, link) || (isStep && !!makerOf(stage.journal.entries, link));
  if (!isAttached || !(isStep || isWriter(author.login)) || spoiledAt(stage, issue) > 0)
    return { through: [] };
  const { admission, through } = admissionOf(stage, parent);
  const takenOff = holdEvents(issue, ADMIT).findLast(({ typename }) => typename === 'UnlabeledEvent');
  return admission && admission.id > (takenOff?.id ?? 0)
    ? { admission, through: [parent, ...through] }
    : { through: [] };
}

function blockersOf(stage: BacklogStage, issue: Issue): Issue[] {
  const lastReset = resetsOf(stage, issue).at(-1)?.id ?? 0;
  const isWaived = ({ reference }: Issue): boolean =>
    issue.comments.some(
      ({ id, body }) =>
        id < lastReset &&
        body.includes('without being done') &&
        body.replaceAll(/\\|\u200b|`/g, '').includes(reference),
    );
  const earlierStep = /^Step 2( of \d+)$/.exec(firstTitleOf(issue))?.[1];
  const planned = [...stage.steps.keys()].filter((step) => firstTitleOf(step) === `Step 1${earlierStep}`);
  return [...issue.blockers, ...planned, ...(stage.dependencies.get(issue) ?? [])].filter((blocker) =>
    blocker.state === 'open'
      ? !isBelow(blocker, issue)
      : blocker.stateReason === 'not_planned' && !isWaived(blocker),
  );
}
