/** Starts a triage or research run on remarks at most once, and keeps its record in the claim. */
import type { Applying, Context } from '../../context.js';
import { RUN_TIMEOUT, writeClaim, type Claim, type Trail } from '../../formats/trail.js';
import type { Dispatched } from '../../github/actions/workflows.js';
import { GitHubError } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { createIssue, readIssue } from '../../github/issues/issues.js';
import { findOwnIssue } from '../../github/issues/lists.js';
import { sameAccount } from '../../model/account.js';
import type { Comment, Remark } from '../../model/issue.js';
import { itemRef, type Item } from '../../model/item.js';
import type { RunKind } from '../../model/run.js';
import { startOnce, type RunComment, type StartResult } from '../../runs/claim.js';
import { findRun } from '../../runs/find.js';
import { trackerNumber } from './rules/plans.js';
import { claimName, keysOf, LOOKBACK, type RemarkRun, type ThreadFacts } from './rules/remarks.js';
import { trackingText, trackingTitle } from './rules/tasks.js';

export type Start = (item: Item) => Promise<Dispatched>;

export async function startRemarkRun(
  context: Applying,
  facts: ThreadFacts,
  { step, remarks }: RemarkRun,
  start: Start,
): Promise<StartResult> {
  const { thread, trail } = facts;
  const keys = keysOf(remarks);
  const from = claimName(remarks, facts);
  let tracker: Item | undefined;
  const body = (claim: Claim, text: string): string =>
    writeClaim({ ...claim, issue: tracker?.number }, text, context.settings.config.generatedBy);

  const comment: RunComment = {
    claim: { from, pending: keys },
    claiming: `Starting a ${step} run.`,
    ended(result, id) {
      // GitHub's reason may be about a private dispatch repository, so it goes to the pass's report only.
      if (result.outcome === 'refused')
        return body({ from, refused: keys }, `The ${step} run could not start.`);
      // A rate limit is no refusal, so the claim gives its name back.
      if (result.outcome === 'limited')
        return body({ from: `comment:withdrawn-${id}` }, `The ${step} run is put off.`);
      const verb = result.outcome === 'started' ? 'Started' : 'Asked for';
      const tracked = tracker ? `, tracked in ${itemRef(tracker)}` : '';
      const link = result.outcome === 'started' && result.run ? `\n\nRun: ${result.run.url}` : '';
      return body({ from, comments: keys }, `${verb} a ${step} run${tracked}.${link}`);
    },
  };
  const result = await startOnce(context, thread, trail, comment, (rewrite) =>
    unlessUnprepared(async () => {
      // The dispatch workflow takes only review and fix runs on a pull request.
      if (!thread.pullRequest) return start(thread);
      tracker = await track(context, facts, remarks);
      await rewrite(body(comment.claim, comment.claiming));
      return start(tracker);
    }),
  );
  if (!('unrecorded' in result)) return result;
  // The claim still says `pending`, which the run timeout turns into a refusal.
  throw new GitHubError(
    'partial',
    `the ${step} run was ${result.outcome}, but that was not recorded: ${result.unrecorded ?? ''}`,
  );
}

/** A dispatch gives its own failure as a value. So whatever is thrown came before it, and no run exists. */
async function unlessUnprepared(work: () => Promise<Dispatched>): Promise<Dispatched> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof GitHubError)) throw thrown;
    return {
      outcome: thrown.kind === 'limited' ? 'limited' : 'refused',
      cause: `its tracking issue: ${thrown.message}`,
    };
  }
}

/** Quotes remarks on the issue that stands for their pull request in the dispatch repository, opening one if need be. */
async function track(context: Applying, facts: ThreadFacts, remarks: readonly Remark[]): Promise<Item> {
  const writer = context.writers.bot;
  const { dispatchRepo, generatedBy: footer } = context.settings.config;
  const { thread, trail } = facts;
  const recorded = await openTracker(context, facts);
  const issue = recorded ?? (await unrecordedTracker(context, facts));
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
  { github, settings }: Context,
  { thread, trail }: ThreadFacts,
): Promise<Item | undefined> {
  const { bot, dispatchRepo: repository } = settings.config;
  const number = trackerNumber(trail);
  const issue = number === undefined ? null : await readIssue(github, { repository, number });
  const isOurs =
    issue &&
    issue.kind === 'issue' &&
    sameAccount(issue.author, bot) &&
    issue.title === trackingTitle(thread);
  return isOurs && issue.state === 'open' ? issue : undefined;
}

/** A try that names no issue may have opened one, and died or lost the reply before it could say so. */
async function unrecordedTracker(
  { github, settings }: Context,
  { thread, trail }: ThreadFacts,
): Promise<Item | undefined> {
  const { bot, dispatchRepo: repository } = settings.config;
  const since = trail.claims.find(({ claim }) => !claim.issue && (claim.pending ?? claim.refused))?.comment
    .createdAt;
  return since === undefined
    ? undefined
    : findOwnIssue(github, repository, { author: bot, title: trackingTitle(thread), since });
}

/**
 * A pass that died at its dispatch left its remarks `pending`, and only the runs can say whether one started. This
 * gives the trail with `comments` in place of `pending` wherever that run is found.
 */
export async function withFoundRuns(context: Context, facts: ThreadFacts): Promise<Trail> {
  const { thread, trail, now } = facts;

  async function settled<Keys extends { pending?: string[] }>(
    keys: Keys,
    { createdAt }: Comment,
    target: Item,
    kinds: RunKind[],
  ): Promise<Keys> {
    const age = now - createdAt;
    if (!keys.pending || age < RUN_TIMEOUT || age > LOOKBACK) return keys;
    const wasStarted = await findRun(context, trail, { kinds, item: target, at: createdAt });
    return wasStarted ? { ...keys, pending: undefined, comments: keys.pending } : keys;
  }

  const found: Trail = { ...trail, markers: [], claims: [] };
  for (const { comment, marker } of trail.markers) {
    found.markers.push({ comment, marker: await settled(marker, comment, thread, ['fix']) });
  }
  for (const { comment, claim } of trail.claims) {
    const target = claim.issue
      ? { repository: context.settings.config.dispatchRepo, number: claim.issue }
      : thread;
    found.claims.push({ comment, claim: await settled(claim, comment, target, ['triage', 'research']) });
  }
  return found;
}
