/** How a pull request stands in the simulator. Nothing in this folder imports the product. */
import type { Item, PullRequest, Review } from '@agent-board/simulator';
import { HOLD, LABELLER, OPERATOR, OPERATOR_ONLY, REVIEWER } from '../cast.js';
import type { Entry } from '../journal.js';
import { barsTo, receiptOn, type Bar } from './lanes.js';
import { updatesTo, type Update } from './updates.js';

export interface Look {
  head: string;
  isOpen: boolean;
  isDraft: boolean;
  isHeld: boolean;
  conflicts: boolean;
  boundForDefault: boolean;
  needsOperator: boolean;
  /** What the operator and the reviewer each last said. `kept` is an approval from before the poll's own update. */
  words: Record<string, 'approves' | 'kept' | 'objects' | undefined>;
  updates: Update[];
  checks: 'green' | 'none' | 'not green';
  /** Only of a change to documentation. `receiptAt` is when the lane's receipt for this head was posted. */
  lane?: { bars: Bar[]; receiptAt?: number };
}

type TimelineEvent = Item['events'][number];

/** With a `horizon`, as lists show it that leave out what was made after that time. */
export function look(pr: PullRequest, entries: Entry[], horizon = Infinity): Look {
  const updates = updatesTo(pr, entries);
  const kept = updates.map(({ from }) => from);
  const lastChange = holdEvents(pr).findLast(({ createdAt }) => createdAt <= horizon);
  return {
    head: pr.sha,
    isOpen: pr.state === 'open',
    isDraft: pr.draft,
    isHeld: pr.hasLabel(HOLD) || (lastChange !== undefined && !isLift(lastChange)),
    conflicts: pr.conflicting,
    boundForDefault: pr.base === pr.repository.defaultBranch,
    needsOperator: pr.hasLabel(OPERATOR_ONLY),
    words: {
      [OPERATOR]: wordOf(pr, OPERATOR, kept, horizon),
      [REVIEWER]: wordOf(pr, REVIEWER, kept, horizon),
    },
    updates,
    checks: checksOf(pr, horizon),
    lane: pr.files.some((path) => path.startsWith('docs/'))
      ? { bars: barsTo(pr), receiptAt: receiptOn(pr)?.createdAt }
      : undefined,
  };
}

export function holdEvents({ events }: Item, label = HOLD): TimelineEvent[] {
  return events.filter(({ fields }) => (fields.label as { name: string } | undefined)?.name === label);
}

/** An App that takes the label off lifts nothing. Whether the bot was right to is judged apart. */
export function isLift({ typename, actor }: TimelineEvent): boolean {
  return typename === 'UnlabeledEvent' && actor.login !== LABELLER;
}

function wordOf(pr: PullRequest, login: string, kept: string[], horizon: number): Look['words'][string] {
  // GitHub moves an approval onto a rebased head, and only the force-push's event gives that away.
  const hidesForcePush = pr.events.some(
    ({ typename, createdAt }) => typename === 'HeadRefForcePushedEvent' && createdAt > horizon,
  );
  const isOfHead = (review: Review): boolean =>
    (hidesForcePush ? review.commit?.sha : review.reviewedSha) === pr.sha;
  const isKept = ({ state, reviewedSha }: Review): boolean =>
    state === 'APPROVED' && kept.includes(reviewedSha ?? '');
  let last: Review | undefined;
  for (const review of pr.reviews) {
    if (review.author.login !== login || review.createdAt > horizon || review.state === 'COMMENTED') continue;
    const isFromStalePage =
      review.state === 'APPROVED' && !isOfHead(review) && last && (isOfHead(last) || isKept(last));
    if (!isFromStalePage) last = review;
  }
  if (last?.state === 'CHANGES_REQUESTED') return 'objects';
  if (last?.state === 'APPROVED' && isOfHead(last)) return 'approves';
  return last && isKept(last) ? 'kept' : undefined;
}

function checksOf({ head, repository, base, queue }: PullRequest, horizon: number): Look['checks'] {
  const newest = new Map(head.checks.map((check) => [`${check.run?.workflow.file} ${check.name}`, check]));
  const isRequired = repository.rulesFor(base).some(({ requiredChecks }) => requiredChecks?.includes('ci'));
  const counted = [...newest.values()].filter(({ name }) => !queue || name === 'ci');
  const runs = new Map(
    head.runs.filter(({ createdAt }) => createdAt <= horizon).map((run) => [run.workflow, run]),
  );
  const awaitsJobs = [...runs.values()].some(
    ({ status, jobs }) => status !== 'completed' && jobs.length === 0,
  );
  const lacksRequired = isRequired && !counted.some(({ name }) => name === 'ci');
  if (awaitsJobs || lacksRequired || counted.some(({ outcome }) => outcome !== 'success')) return 'not green';
  return counted.length > 0 ? 'green' : 'none';
}
