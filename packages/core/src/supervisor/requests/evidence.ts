/** What is read for a request. A part that cannot be read throws, and so refuses. */
import { readRun } from '../../github/actions/runs.js';
import { whole } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { readIssueEvents } from '../../github/issues/issues.js';
import { readLabelEvents } from '../../github/issues/labels.js';
import { findOwnIssue } from '../../github/issues/lists.js';
import { readConversation } from '../../github/issues/threads.js';
import { rereadPullRequest } from '../../github/pulls/details.js';
import { readBranchRules } from '../../github/repositories/rules.js';
import { NEEDS_HUMAN, type Comment, type Issue } from '../../model/issue.js';
import { reviewEvidenceReader } from '../../poll/pull-requests/facts.js';
import { verdictOf } from '../../pulls/verdict.js';
import { RunHistory } from '../../runs/history.js';
import { postable, type Executor } from './kind.js';
import type { RequestInHand } from './rows.js';
import { triageRunId, type CloseFacts, type CloseFields } from './validators/close.js';
import { poolIn, runRequestOf, type DispatchFacts, type DispatchFields } from './validators/dispatch.js';
import type { HeldFacts, StoppedFacts } from './validators/holds.js';
import { postedTitle, type CommentFacts, type TrackerFacts } from './validators/posts.js';

const MAX_COMMENT_PAGES = 10;

export async function readDispatchFacts(
  issue: Issue,
  { executor, ahead, fields }: RequestInHand<DispatchFields>,
): Promise<DispatchFacts> {
  const comments = await readThread(executor, issue);
  const reserved = ahead.filter(({ action }) => action === 'dispatch').map(poolIn);
  const admitted = await executor.gate.admit(runRequestOf(fields, issue), { afresh: true, reserved });
  return {
    issue,
    comments,
    refusal: 'rule' in admitted ? postable(admitted.reason, executor.log) : undefined,
  };
}

export async function readCommentFacts(
  issue: Issue,
  { executor }: RequestInHand<unknown>,
): Promise<CommentFacts> {
  return { issue, unfinishedRuns: await new RunHistory(executor).unfinished() };
}

export async function readTrackerFacts({
  executor: { github },
  fields,
  settings,
}: RequestInHand<{ title: string }>): Promise<TrackerFacts> {
  const { tracker } = settings.agent;
  const own = { author: settings.config.bot, title: postedTitle(fields.title) };
  const open = tracker && (await findOwnIssue(github, tracker, own));
  return open ? { openAlready: `${github.serverUrl}/${open.repository}/issues/${open.number}` } : {};
}

export async function readCloseFacts(
  issue: Issue,
  { executor, fields }: RequestInHand<CloseFields>,
): Promise<CloseFacts> {
  const { github, settings } = executor;
  if (issue.kind === 'pull-request') return { issue, run: null, comments: [], contributors: [], events: [] };
  return {
    run: await readRun(github, settings.config.dispatchRepo, triageRunId(fields)),
    ...(await readConversation(github, issue)),
    events: await readIssueEvents(github, issue),
  };
}

export async function readStoppedFacts(
  issue: Issue,
  { executor }: RequestInHand<unknown>,
): Promise<StoppedFacts | null> {
  if (issue.kind === 'issue') return null;
  const { github, settings } = executor;
  const pr = await rereadPullRequest(github, issue);
  const evidence = await reviewEvidenceReader(github, settings)(pr);
  const rules = await readBranchRules(github, pr.repository, pr.baseBranch);
  return { pr, verdict: verdictOf(pr, settings.for(pr.repository).config, evidence), rules };
}

export async function readHeldFacts(issue: Issue, { executor }: RequestInHand<unknown>): Promise<HeldFacts> {
  const { github, settings } = executor;
  return {
    issue,
    comments: issue.kind === 'issue' || settings.config.commands ? await readThread(executor, issue) : [],
    events: issue.state === 'closed' ? await readIssueEvents(github, issue) : [],
    // Last, so that as little time as can be lies between this read and the removal.
    labelEvents: whole((await readLabelEvents(github, [issue], NEEDS_HUMAN)).get(issue)),
  };
}

function readThread({ github }: Executor, issue: Issue): Promise<Comment[]> {
  return readComments(github, issue, { maxPages: MAX_COMMENT_PAGES });
}
