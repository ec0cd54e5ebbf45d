/** The writes that take accepted commits to a pull request. After a crash, each can be made again. */
import type { Applying } from '../../context.js';
import { CHANGED_NOTHING } from '../../formats/run.js';
import { findPullRequestFrom } from '../../github/pulls/lists.js';
import { editPullRequest, markDraft, markReady, openPullRequest } from '../../github/pulls/writes.js';
import { sameAccount } from '../../model/account.js';
import { shortSha } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';
import { readAdmitted, screenText } from '../backlog/screen.js';
import type { RunRefusal, Target } from '../rules/assignment.js';
import type { Accepted } from './commits.js';
import { describeAgain, describeNew, isDone, wasUnfinished, type Handover } from './rules/wording.js';

/** Commits that may be pushed, and the way to push them. */
export interface Push {
  work: Handover;
  commits: Accepted;
  /** Where the run started. */
  head: string;
  push: (lease?: string) => Promise<RunRefusal | undefined>;
}

export interface Publication {
  outcome: 'pushed' | 'opened' | 'answered' | 'unchanged';
  /** Our own words, for the comment and the log. */
  sentence?: string;
  url?: string;
  /** For the comment alone, as they name files. */
  signs?: Accepted['signs'];
}

const UNCHANGED: Publication = { outcome: 'unchanged', sentence: CHANGED_NOTHING };

export async function publishFix(
  { writers, settings: { config } }: Applying,
  { work, commits, head, push }: Push,
  pr: PullRequest,
): Promise<Publication | RunRefusal> {
  const writer = writers.bot;
  const finished = isDone(work);
  const changed = commits.tip !== head;
  if (!changed && !finished) return UNCHANGED;

  // A draft first, so that unfinished work is never on a pull request that could merge.
  const becomesDraft = !finished && !pr.draft;
  if (becomesDraft) await markDraft(writer, pr);
  const refusal = changed ? await push(head) : undefined;
  if (refusal && becomesDraft) await markReady(writer, pr);
  if (refusal) return refusal;

  // Ready before the checkpoint goes, as the poll stops a draft that has none. Another's own draft stays theirs.
  const becomesReady = finished && pr.draft && (wasUnfinished(pr) || sameAccount(pr.author, config.bot));
  if (becomesReady) await markReady(writer, pr);
  const { title, body } = describeAgain(pr, work, commits.subject, config.generatedBy);
  if (title !== pr.title || body !== pr.body) await editPullRequest(writer, pr, { title, body });

  const state = becomesReady
    ? ' It is ready for review.'
    : finished
      ? ''
      : ' It is a draft until the work is continued.';
  const done = changed ? `Pushed ${shortSha(commits.tip)} in place of ${shortSha(head)}.` : CHANGED_NOTHING;
  return { outcome: changed ? 'pushed' : 'unchanged', sentence: `${done}${state}`, url: pr.url };
}

export async function publishImplementation(
  context: Applying,
  { work, commits, head, push }: Push,
  target: Target,
): Promise<Publication | RunRefusal> {
  const { github, writers, settings } = context;
  const { issue, place } = target;
  if (commits.tip === head) return UNCHANGED;
  const draft = !isDone(work);
  let pr = await findPullRequestFrom(github, issue.repository, place.branch);
  if (!pr) {
    const admitted = await readAdmitted(context, target);
    const { title = '' } = admitted ? await screenText(admitted, admitted.lineage[0]) : issue;
    const refusal = await push();
    if (refusal) return refusal;
    const description = describeNew({ ...issue, title }, work, settings.config.generatedBy, admitted?.by);
    pr = await openPullRequest(writers.bot, issue.repository, {
      ...description,
      head: place.branch,
      base: place.base,
      draft,
    });
  }
  return { outcome: 'opened', sentence: `Opened ${pr.url}${draft ? ' as a draft' : ''}.`, url: pr.url };
}
