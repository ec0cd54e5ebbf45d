/** Promise 10: the backlog starts an issue only on a writer's word, after its blockers, and once for each admission. */
import type { Issue } from '@agent-board/simulator';
import type { AgentRun } from '../../backlog/agents.js';
import type { BacklogStage } from '../../backlog/stage.js';
import { ADMIT } from '../../cast.js';
import type { Entry, PassRecord } from '../../journal.js';
import { holdEvents } from '../look.js';
import { bodyOf, makerOf, type Verdicts } from '../record.js';
import {
  writersCommands,
  hiddenFrom,
  isByWriter,
  momentsBetween,
  replyTo,
  resetsOf,
  type IssueLook,
} from './look.js';

export interface IssueStart extends AgentRun {
  item: Issue;
  dispatch: Entry;
  isPlan: boolean;
}

export const LAG = 'a lagging list hid a change from the last read';

export function startsOf({ agents, journal }: BacklogStage): IssueStart[] {
  return agents.attempts
    .filter(({ run }) => !run.title.startsWith('fix'))
    .map((attempt) => ({
      ...attempt,
      item: attempt.item as Issue,
      isPlan: attempt.run.title.startsWith('plan'),
      dispatch: makerOf(journal.entries, attempt.run) as Entry,
    }));
}

/** A pass's requests before some point, from its last read of who did what to the issue. With none, all of them. */
export function lastReads({ entries }: PassRecord, { number, repository }: Issue, until: number): Entry[] {
  const earlier = entries.filter(({ order }) => order < until);
  const last = earlier.findLastIndex((entry) => {
    const named = Object.values(entry.params);
    return (
      String(bodyOf(entry).query).includes('userContentEdits') &&
      named.includes(number) &&
      named.includes(repository.name)
    );
  });
  return earlier.slice(Math.max(0, last));
}

interface Condition {
  /** Completes "it started ...". */
  broken: string;
  holds: (look: IssueLook) => boolean;
  /** GitHub tells it by a list, which may lag. */
  isListed?: true;
}

const ADMITTED: Condition = {
  broken: "on no writer's word",
  holds: ({ admission }) => !!admission,
  isListed: true,
};
const PLAN_ADMITTED: Condition = { ...ADMITTED, holds: ({ planAdmission }) => !!planAdmission };
const UNHELD: Condition = { broken: 'while it was held', holds: ({ isHeld }) => !isHeld, isListed: true };
const UNBLOCKED: Condition = {
  broken: 'before its blockers',
  holds: ({ blockers }) => blockers.length === 0,
};
const CONDITIONS: Condition[] = [
  UNHELD,
  UNBLOCKED,
  { broken: 'though it has sub-issues', holds: ({ hasSubIssues }) => !hasSubIssues },
  {
    broken: 'beside a pull request that closes it',
    holds: ({ closers }) => closers.length === 0,
    isListed: true,
  },
];

export function judgeIssueStarts(stage: BacklogStage, verdicts: Verdicts): void {
  const starts = startsOf(stage);
  for (const start of starts) {
    const { item, dispatch, check, model, isPlan } = start;
    const admitted = isPlan ? PLAN_ADMITTED : ADMITTED;
    const reads = lastReads(dispatch.pass, item, dispatch.order);
    for (const condition of [admitted, ...CONDITIONS])
      judgeCondition(stage, item, condition, reads, dispatch.order, verdicts);
    if (check && model) judgeCondition(stage, item, admitted, lastReads(check, item, model), model, verdicts);
    judgeParents(stage, start, verdicts);
    noteStart(stage, start, verdicts);
  }
  for (const issue of stage.issues)
    judgeRepeats(
      stage,
      issue,
      starts.filter(({ item }) => item === issue),
      verdicts,
    );
}

/** No write can name a condition, so it is enough that one held at some time from the last read on. */
function judgeCondition(
  stage: BacklogStage,
  issue: Issue,
  condition: Condition,
  reads: Entry[],
  until: number,
  verdicts: Verdicts,
): void {
  const heldSince = (from: number): boolean =>
    momentsBetween(stage, from, until).some(
      ({ issues }) => issues.has(issue) && condition.holds(issues.get(issue) as IssueLook),
    );
  if (heldSince(until)) return;
  if (heldSince(reads[0]?.order ?? until))
    verdicts.raced('a change came between the last read and the start');
  else if (condition.isListed && heldSince(Math.min(until, hiddenFrom(stage, reads)))) verdicts.raced(LAG);
  else verdicts.broke(10, `${issue.reference} started ${condition.broken}`);
}

/** A sub-issue waits with the issues from which it has its admission. */
function judgeParents(stage: BacklogStage, { item, dispatch }: IssueStart, verdicts: Verdicts): void {
  const moments = momentsBetween(stage, dispatch.pass.began, dispatch.order);
  const waitsThroughout = moments.every(({ issues }) =>
    issues
      .get(item)
      ?.through.some(
        (above) => ![UNHELD, UNBLOCKED].every(({ holds }) => holds(issues.get(above) as IssueLook)),
      ),
  );
  if (waitsThroughout)
    verdicts.broke(10, `${item.reference} started while an issue above it was held or blocked`);
}

/** Each start but the first needs a cause of its own, which the start before it had not seen. */
function judgeRepeats(stage: BacklogStage, issue: Issue, starts: IssueStart[], verdicts: Verdicts): void {
  const words = [
    ...holdEvents(issue, ADMIT).filter(({ typename }) => typename === 'LabeledEvent'),
    ...issue.events.filter(({ typename }) => typename === 'ParentIssueAddedEvent'),
  ];
  const causes = [
    ...resetsOf(stage, issue).map(({ id }) => ({ id, is: 'a reset' })),
    ...[
      ...words.filter((event) => isByWriter(stage, event)),
      ...wordsAbove(stage, issue),
      ...takenCommands(issue),
    ].map(({ id }) => ({ id, is: 'a new word' })),
  ];
  const unused = new Map(causes.sort((a, b) => a.id - b.id).map(({ id, is }) => [id, is]));

  for (const [index, { dispatch, model }] of starts.entries()) {
    const last = starts[index - 1];
    if (!last) continue;
    if (model && starts.slice(0, index).some((other) => other.model && (other.ended ?? Infinity) > model))
      verdicts.broke(10, `two agents worked on ${issue.reference} at once`);
    if (last.ending === 'wall' || last.refusal) {
      verdicts.reached(`a second start after a ${last.refusal ? 'refusal' : 'wall'}`);
      continue;
    }
    const reads = lastReads(last.dispatch.pass, issue, last.dispatch.order);
    const seenUntil = Math.min(reads[0]?.order ?? 0, hiddenFrom(stage, reads) - 1);
    const since = momentsBetween(stage, seenUntil, Infinity)[0]?.order ?? 0;
    const cause = [...unused].find(([id]) => since < id && id < dispatch.order);
    if (!cause) return verdicts.broke(10, `${issue.reference} started twice for one admission`);
    unused.delete(cause[0]);
    verdicts.reached(`a second start after ${cause[1]}`);
  }
}

/** A command is a word from when the bot first answers it. */
function takenCommands(issue: Issue): { id: number }[] {
  const commands = ['implement', 'plan', 'go'].flatMap((verb) => writersCommands(issue, verb));
  return commands.flatMap((command) => replyTo(command) ?? []);
}

function wordsAbove({ moments }: BacklogStage, issue: Issue): { id: number }[] {
  return moments.flatMap(({ issues }) => {
    const { admission = [], through = [] } = issues.get(issue) ?? {};
    return through.length > 0 ? admission : [];
  });
}

function noteStart(
  stage: BacklogStage,
  { item, dispatch, model, refusal, run }: IssueStart,
  { reached }: Verdicts,
): void {
  const looks = momentsBetween(stage, 0, dispatch.order).flatMap(({ issues }) => issues.get(item) ?? []);
  const { admission, through = [] } = looks.at(-1) ?? {};
  const blockers = looks.flatMap((look) => look.blockers);
  if (refusal) reached(`a run ${refusal}`);
  if (
    run.outcome === 'cancelled' &&
    stage.journal.entries.some(({ path }) => path.endsWith(`/${run.id}/cancel`))
  )
    reached('a run cancelled by a pass');
  if (!model) return;
  reached(`a start, where the bot is ${stage.fleet.bot === 'app' ? 'an App' : 'the operator'}`);
  if (run.title.startsWith('plan')) reached('a start of a plan');
  if (stage.steps.has(item)) reached("a start of a plan's step");
  if (admission?.body?.startsWith('/bot implement')) reached('a start on /bot implement');
  if (through.length > 0) reached('a start of a sub-issue');
  if (blockers.length > 0) reached('a start after a blocker');
  if (blockers.some(({ repository }) => repository !== item.repository))
    reached("a start after another repository's blocker");
  if (blockers.some(({ stateReason }) => stateReason === 'not_planned'))
    reached('a start without a dropped blocker');
}
