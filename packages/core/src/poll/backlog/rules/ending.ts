/** What became of the run that an issue's marker names. */
import { readPlan } from '../../../formats/plan.js';
import { isQuotaWall, originOf, readNoteText, recordsIn, type NoteText } from '../../../formats/run.js';
import type { FreeRefusal } from '../../../formats/run-jobs.js';
import type { Trail } from '../../../formats/trail.js';
import type { Login } from '../../../model/account.js';
import type { BacklogIssue, LinkedPullRequest } from '../../../model/backlog.js';
import type { Comment, IssueSummary } from '../../../model/issue.js';
import { sameItem, type Item } from '../../../model/item.js';
import { isFinished, type Run } from '../../../model/run.js';
import { MINUTE, type Instant } from '../../../model/time.js';
import { need } from '../../../pulls/plan.js';
import type { IssueFacts, IssueNeed } from './facts.js';

/** Longer than a pass lasts. A start that shows no run by then has died, and a late run would find the hold. */
export const START_TIMEOUT = 30 * MINUTE;

/** `at` is when it came to that. */
export type Ending = { at: Instant } & (
  | { is: 'running'; run: Run | null }
  | { is: 'open' | 'merged' | 'closed'; pr: IssueSummary }
  | { is: 'planned'; url: string }
  | { is: 'wall'; run: Run }
  | { is: 'refused'; run: Run; rule: FreeRefusal }
  | { is: 'question' | 'nothing'; run: Run | null; note?: NoteText }
);

export function endingOf(
  facts: IssueFacts,
  { state, markers }: Trail,
  bot: Login,
  now: Instant,
): Ending | IssueNeed | undefined {
  const { issue, comments, run } = facts;
  const own = ownPullRequests(issue, bot);
  // An issue that shows no sign of a run may still have had one. That comes out when it is about to start.
  if (!comments) return facts.runs.length > 0 || own.length > 0 ? need('comments') : undefined;
  const at = markers.at(-1)?.comment.createdAt;
  if (!at || !state.admission || !state.at || state.stopped) return undefined;
  if (run === undefined) return need('run');

  const id = run?.id ?? state.run;
  const posted = noteCommentOf(comments, bot, id);
  if (posted && readPlan(posted, bot)) return { is: 'planned', url: posted.url, at: posted.createdAt };
  const note = noteOf(comments, bot, id);
  const pr = note?.opened
    ? (own.find(({ number }) => number === note.opened) ?? facts.opened)
    : (own.findLast(({ createdAt }) => createdAt >= at) ?? null);
  if (pr === undefined) return need('opened');
  if (pr) return { is: pr.state, pr, at: pr.closedAt ?? pr.createdAt };

  if (!run)
    return !id && now - at < START_TIMEOUT ? { is: 'running', run, at } : { is: 'nothing', run, note, at };
  if (!isFinished(run)) return { is: 'running', run, at };
  const ended = { run, at: run.updatedAt };
  const records = recordsIn(comments, bot).filter((record) => record.run === id);
  if (records.some(isQuotaWall)) return { ...ended, is: 'wall' };
  if (note || run.conclusion === 'success')
    return { ...ended, is: note?.question ? 'question' : 'nothing', note };
  if (facts.refusal === undefined) return need('refusal');
  return facts.refusal ? { ...ended, is: 'refused', rule: facts.refusal } : { ...ended, is: 'nothing' };
}

/** Those that the bot opened for it, oldest first. */
export function ownPullRequests(issue: BacklogIssue, bot: Login): LinkedPullRequest[] {
  const isFor = (origin: Item | undefined): boolean => origin !== undefined && sameItem(origin, issue);
  return issue.closers.filter((pr) => isFor(originOf(pr, bot))).sort((a, b) => a.number - b.number);
}

function noteCommentOf(
  comments: readonly Comment[],
  bot: Login,
  run: number | undefined,
): Comment | undefined {
  return comments.findLast((comment) => recordsIn([comment], bot).some((record) => record.run === run));
}

/** The newest note of a run. */
export function noteOf(
  comments: readonly Comment[],
  bot: Login,
  run: number | undefined,
): NoteText | undefined {
  const note = noteCommentOf(comments, bot, run);
  return note && readNoteText(note.body);
}
