import type { Hands } from '../dispatch/hands.js';
import { postComment } from '../github/comments.js';
import { createIssue, readIssue } from '../github/issues.js';
import { findOwnIssue } from '../github/own-issues.js';
import { sameAccount } from '../model/account.js';
import type { Item, Repository } from '../model/item.js';
import type { Remark } from '../model/remark.js';
import type { ThreadFacts } from './rules/plan.js';
import { trackingText, trackingTitle } from './rules/tasks.js';

/** Quotes remarks on the issue that stands for their pull request in the dispatch repository, opening one if need be. */
export async function track(
  hands: Hands,
  dispatchRepo: Repository,
  facts: ThreadFacts,
  remarks: readonly Remark[],
): Promise<Item> {
  const { writer, footer } = hands;
  const { thread, trail } = facts;
  const recorded = await openTracker(hands, dispatchRepo, facts);
  const issue = recorded ?? (await unrecordedTracker(hands, dispatchRepo, facts));
  if (!issue) {
    return createIssue(writer, dispatchRepo, {
      title: trackingTitle(thread),
      body: trackingText(thread, remarks, footer),
    });
  }
  // A try that got as far as this issue has already quoted its remarks.
  const quoted = trail.claims.flatMap(({ claim }) =>
    claim.issue === recorded?.number ? (claim.refused ?? claim.pending ?? []) : [],
  );
  const fresh = remarks.filter(({ key }) => !quoted.includes(key));
  if (fresh.length > 0) await postComment(writer, issue, trackingText(thread, fresh, footer));
  return issue;
}

/** The issue that the newest claim names, if it is open and the bot opened it for this pull request. */
async function openTracker(
  { github, bot }: Hands,
  repository: Repository,
  { thread, trail }: ThreadFacts,
): Promise<Item | undefined> {
  const number = trail.claims.findLast(({ claim }) => claim.issue !== undefined)?.claim.issue;
  const issue = number === undefined ? null : await readIssue(github, { repository, number });
  const isOurs =
    issue && !issue.isPullRequest && sameAccount(issue.author, bot) && issue.title === trackingTitle(thread);
  return isOurs && issue.state === 'open' ? issue : undefined;
}

/** A try that names no issue may have opened one, and died or lost the reply before it could say so. */
async function unrecordedTracker(
  { github, bot }: Hands,
  repository: Repository,
  { thread, trail }: ThreadFacts,
): Promise<Item | undefined> {
  const since = trail.claims.find(({ claim }) => !claim.issue && (claim.pending ?? claim.refused))?.comment
    .createdAt;
  return since === undefined
    ? undefined
    : findOwnIssue(github, repository, { author: bot, title: trackingTitle(thread), since });
}
