/** What is read for the requests that name an item. A part that cannot be read throws, and so refuses. */
import { listRuns, readRun, readRunPage } from '../../github/actions/runs.js';
import { whole } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { readIssueEvents } from '../../github/issues/issues.js';
import { readLabelEvents } from '../../github/issues/labels.js';
import { readConversation } from '../../github/issues/threads.js';
import { rereadPullRequest } from '../../github/pulls/details.js';
import { readBranchRules } from '../../github/repositories/branches.js';
import { reviewEvidenceReader } from '../../github/review-evidence.js';
import { NEEDS_HUMAN, type Comment, type Issue } from '../../model/issue.js';
import { isFinished, type Run } from '../../model/run.js';
import { verdictOf } from '../../pulls/verdict.js';
import type { Desk } from './kind.js';
import type { RequestInHand } from './rows.js';
import { triageRunId, type CloseFacts, type CloseFields } from './validators/close.js';
import type { DispatchFacts } from './validators/dispatch.js';
import type { HeldFacts, StoppedFacts } from './validators/holds.js';
import type { CommentFacts } from './validators/posts.js';

const MAX_COMMENT_PAGES = 10;
/** In the order that a run passes through them, so that one that moves on between two reads is met again. */
const UNFINISHED = ['requested', 'pending', 'waiting', 'queued', 'in_progress'] as const;

export async function readDispatchFacts(
  issue: Issue,
  { desk, ahead }: RequestInHand<unknown>,
): Promise<DispatchFacts> {
  const facts = {
    issue,
    comments: await readThread(desk, issue),
    unfinishedRuns: await readUnfinishedRuns(desk),
  };
  if (desk.setup.config.maxRunsPerDay === undefined) return facts;
  const aboutToStart = ahead.filter(({ action }) => action === 'dispatch').length;
  return { ...facts, runsToday: (await desk.dispatcher.runsToday()) + aboutToStart };
}

export async function readCommentFacts(
  issue: Issue,
  { desk }: RequestInHand<unknown>,
): Promise<CommentFacts> {
  return { issue, unfinishedRuns: await readUnfinishedRuns(desk) };
}

export async function readCloseFacts(
  issue: Issue,
  { desk, fields }: RequestInHand<CloseFields>,
): Promise<CloseFacts> {
  const { github, setup } = desk;
  if (issue.kind === 'pull-request') return { issue, run: null, comments: [], contributors: [], events: [] };
  return {
    run: await readRun(github, setup.config.dispatchRepo, triageRunId(fields)),
    ...(await readConversation(github, issue)),
    events: await readIssueEvents(github, issue),
  };
}

export async function readStoppedFacts(
  issue: Issue,
  { desk }: RequestInHand<unknown>,
): Promise<StoppedFacts | null> {
  if (issue.kind === 'issue') return null;
  const { github, setup } = desk;
  const pr = await rereadPullRequest(github, issue);
  const evidence = await reviewEvidenceReader(github, setup.config)(pr);
  const rules = await readBranchRules(github, pr.repository, pr.baseBranch);
  return { pr, verdict: verdictOf(pr, setup.config, evidence), rules };
}

export async function readHeldFacts(issue: Issue, { desk }: RequestInHand<unknown>): Promise<HeldFacts> {
  const { github } = desk;
  return {
    issue,
    comments: issue.kind === 'pull-request' ? [] : await readThread(desk, issue),
    events: issue.state === 'closed' ? await readIssueEvents(github, issue) : [],
    // Last, so that as little time as can be lies between this read and the removal.
    labelEvents: whole((await readLabelEvents(github, [issue], NEEDS_HUMAN)).get(issue)),
  };
}

function readThread({ github }: Desk, issue: Issue): Promise<Comment[]> {
  return readComments(github, issue, { maxPages: MAX_COMMENT_PAGES });
}

async function readUnfinishedRuns({ github, setup }: Desk): Promise<Run[]> {
  const { dispatchRepo, dispatchWorkflow: workflow } = setup.config;
  if (!workflow) return [];
  const { runs, more } = await readRunPage(github, dispatchRepo, { workflow });
  // A run that waits long can be older than the newest hundred.
  for (const status of more ? UNFINISHED : []) {
    runs.push(...(await listRuns(github, dispatchRepo, { workflow, status })));
  }
  return runs.filter((run) => !isFinished(run));
}
