/** The rules that keep an issue from starting: holds, its admission, its blockers, its sub-issues, and room. */
import { stopReasonIn } from '../../../formats/marker.js';
import { shortDigest } from '../../../formats/page.js';
import type { Blocker } from '../../../model/backlog.js';
import { holdOn } from '../../../model/hold.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { itemKey, sameItem } from '../../../model/item.js';
import { need, ON, skip, stop, wait } from '../../../pulls/plan.js';
import { holdLabelOn } from '../../../pulls/stop-signs.js';
import { listed, plural } from '../../../text/line.js';
import { wasReopened, type Candidate, type IssuePlan, type IssueRule } from './candidate.js';
import type { IssueNeed } from './facts.js';
import { nameFor } from './names.js';

const MAX_NAMED = 10;

export const tooLarge: IssueRule = ({ issue }) =>
  issue.cut && wait(`its ${issue.cut} are too many to read whole`, ON.person);

export const held: IssueRule = ({ issue, comments, trail, vetted, config, now }) => {
  if (!hasLabel(issue.labels, NEEDS_HUMAN)) {
    const hold = vetted && holdOn(vetted.lineage[0], config.bot, now);
    return hold && wait(hold.reason, hold.state === 'unexplained' ? ON.github : ON.person);
  }
  if (!comments) return need('comments');
  const stopComment = trail.state.stopped ? trail.markers.at(-1)?.comment : undefined;
  const why = stopComment && stopReasonIn(stopComment);
  return skip(`it is labelled ${NEEDS_HUMAN}${why ? `: ${why}` : ''}`, ON.person);
};

export const holdLabel: IssueRule = ({ issue, config }) => {
  const sign = holdLabelOn(issue, config.holdLabels);
  return sign ? wait(sign, ON.person) : undefined;
};

export const notAdmitted: IssueRule = ({ vetted }) =>
  vetted?.standing.is === 'not-admitted' ? skip(vetted.standing.reason, ON.writer) : undefined;

export const voided: IssueRule = ({ vetted }) =>
  vetted?.standing.is === 'voided' ? skip(vetted.standing.reason, ON.writer) : undefined;

export const circle: IssueRule = ({ issue, blockers, circle: through = [] }) => {
  const [first] = through;
  if (!first || !blockers.some((blocker) => blocker.state === 'open' && sameItem(blocker, first)))
    return undefined;
  const others = through.slice(0, -1).map((item) => nameFor(item, issue));
  return stop(
    `its blockers form a circle: it waits for itself${others.length > 0 ? `, through ${listed(others, MAX_NAMED)}` : ''}`,
  );
};

/** A digest, as the blocker's name may be private. */
function dropOf(blocker: Blocker): string {
  return shortDigest(`${itemKey(blocker)} ${blocker.closedAt}`);
}

/** The reset of this stop says that the issue can do without them. */
export const blockerDropped: IssueRule = ({ issue, blockers, comments, trail }) => {
  const told = trail.markers.flatMap(({ marker }) => marker.dropped ?? []);
  const dropped = blockers.flatMap((blocker) =>
    blocker.state === 'dropped' && !told.includes(dropOf(blocker)) ? blocker : [],
  );
  if (dropped.length === 0) return undefined;
  if (!comments) return need('comments');
  const names = listed(
    dropped.map((blocker) => nameFor(blocker, issue)),
    MAX_NAMED,
  );
  const reason = `it is blocked by ${names}, which ${dropped.length > 1 ? 'were' : 'was'} closed without being done`;
  return { ...stop(reason), about: 'dropped-blocker', dropped: dropped.map(dropOf) };
};

export const blocked: IssueRule = ({ issue, blockers }) => {
  const names = blockers.flatMap((blocker) => {
    if (blocker.state === 'unread')
      return `${nameFor(blocker, issue)} (which cannot be read, and so counts as open)`;
    return blocker.state === 'open' ? nameFor(blocker, issue) : [];
  });
  if (issue.unseenBlockers > 0)
    names.push(`${plural(issue.unseenBlockers, 'issue')} that the token cannot see`);
  return names.length > 0 ? wait(`it is blocked by ${listed(names, MAX_NAMED)}`, 'its blockers') : undefined;
};

export const subIssuesOpen: IssueRule = ({ issue: { subIssues } }) =>
  subIssues.open > 0
    ? wait(
        `${subIssues.total - subIssues.open} of its ${plural(subIssues.total, 'sub-issue')} done`,
        'its sub-issues',
      )
    : undefined;

function lastSubIssueClosedAt({ subIssues }: Candidate): number {
  return Math.max(0, ...subIssues.map(({ closedAt }) => closedAt ?? 0));
}

export const parentReopened: IssueRule = (candidate) =>
  candidate.issue.subIssues.total > 0 && wasReopened(candidate, lastSubIssueClosedAt(candidate))
    ? wait('it was reopened after its sub-issues were done', ON.person)
    : undefined;

export const subIssuesDone: IssueRule = ({ issue }) =>
  issue.subIssues.total > 0 ? { step: 'close', reason: 'all of its sub-issues are closed' } : undefined;

export const parentWaits: IssueRule = ({ turn }) => {
  if (!turn) return need('turn');
  return turn.parentWaits ? wait(`an issue above it waits (${turn.parentWaits})`, 'its parent') : undefined;
};

export const maxOpen: IssueRule = ({ turn, backlog }) =>
  turn && turn.counted.issues.length >= backlog.maxOpen
    ? wait(
        `its repository has as many pull requests and runs as backlog.maxOpen (${backlog.maxOpen}) allows`,
        'a review',
      )
    : undefined;

export const maxRuns: IssueRule = ({ turn, backlog }) =>
  turn && turn.runsInFlight >= backlog.maxRuns
    ? wait(`as many runs are in flight as backlog.maxRuns (${backlog.maxRuns}) allows`, 'a run to end')
    : undefined;

export function admitted({ vetted }: Candidate): IssuePlan | IssueNeed {
  const admission = vetted?.standing.admission;
  if (!admission) return need('vetted');
  return {
    step: 'implement',
    reason: `${admission.by} admitted ${admission.inherited ? 'its parent' : 'it'}`,
    admission,
  };
}
