/** Starts a triage or research run on remarks at most once, and keeps its record in the claim. */
import { readRunTitle, type RunKind } from '../../formats/run.js';
import { RUN_TIMEOUT, writeClaim, type Claim, type Trail } from '../../formats/trail.js';
import type { Dispatched } from '../../github/actions/workflows.js';
import { attempt, GitHubError } from '../../github/client/failure.js';
import { editComment, postComment } from '../../github/issues/comments.js';
import { createIssue, readIssue } from '../../github/issues/issues.js';
import { findOwnIssue } from '../../github/issues/lists.js';
import { sameAccount } from '../../model/account.js';
import type { Comment, Remark } from '../../model/issue.js';
import { itemRef, sameItem, type Item, type Repository } from '../../model/item.js';
import type { Run } from '../../model/run.js';
import { claim, type Hands, type RoundResult } from '../../runs/claim.js';
import { listRunsFrom } from '../../runs/find.js';
import type { Inbox } from './inbox.js';
import { claimName, keysOf, LOOKBACK, type RemarkRun, type ThreadFacts } from './rules/remarks.js';
import { trackingText, trackingTitle } from './rules/tasks.js';

export type Start = (item: Item) => Promise<Dispatched>;

export async function startRemarkRun(
  hands: Hands,
  dispatchRepo: Repository,
  facts: ThreadFacts,
  { step, remarks }: RemarkRun,
  start: Start,
): Promise<RoundResult> {
  const { thread, trail } = facts;
  const keys = keysOf(remarks);
  const from = claimName(remarks, facts);
  const starting = `Starting a ${step} run.`;
  const id = await claim(hands, thread, trail, { from, pending: keys }, starting);
  if (id === undefined) return { outcome: 'claimed-by-another' };

  let tracker: Item | undefined;
  const record = (data: Claim, text: string): Promise<void> =>
    editComment(
      hands.writer,
      thread.repository,
      id,
      writeClaim({ ...data, issue: tracker?.number }, text, hands.footer),
    );
  const result = await unlessUnprepared(async () => {
    // The dispatch workflow takes only review and fix runs on a pull request.
    if (!thread.pullRequest) return start(thread);
    tracker = await track(hands, dispatchRepo, facts, remarks);
    await record({ from, pending: keys }, starting);
    return start(tracker);
  });

  const recordResult = (): Promise<void> => {
    // GitHub's reason may be about a private dispatch repository, so it goes to the pass's report only.
    if (result.outcome === 'refused')
      return record({ from, refused: keys }, `The ${step} run could not start.`);
    // A rate limit is no refusal, so the claim gives its name back.
    if (result.outcome === 'limited')
      return record({ from: `comment:withdrawn-${id}` }, `The ${step} run is put off.`);
    const verb = result.outcome === 'started' ? 'Started' : 'Asked for';
    const tracked = tracker ? `, tracked in ${itemRef(tracker)}` : '';
    const link = result.outcome === 'started' && result.run ? `\n\nRun: ${result.run.url}` : '';
    return record({ from, comments: keys }, `${verb} a ${step} run${tracked}.${link}`);
  };
  const recorded = await attempt(() => hands.github.meter.overdrawing(recordResult));
  if (recorded.known) return result;
  // The claim still says `pending`, which the run timeout turns into a refusal.
  throw new GitHubError(
    'partial',
    `the ${step} run was ${result.outcome}, but that was not recorded: ${recorded.cause}`,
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
    issue &&
    issue.kind === 'issue' &&
    sameAccount(issue.author, bot) &&
    issue.title === trackingTitle(thread);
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

/** The trail, with `pending` turned into `comments` wherever it is about to be tried again and its run is found. */
export async function withFoundRuns({ github, settings }: Inbox, facts: ThreadFacts): Promise<Trail> {
  const { thread, trail, now } = facts;
  const isAnothers = ({ url }: Run): boolean =>
    [...trail.markers, ...trail.claims].some(({ comment }) => comment.body.includes(`Run: ${url}\n`));

  async function settled<Keys extends { pending?: string[] }>(
    keys: Keys,
    { createdAt }: Comment,
    target: Item,
    kinds: RunKind[],
  ): Promise<Keys> {
    const age = now - createdAt;
    if (!keys.pending || age < RUN_TIMEOUT || age > LOOKBACK) return keys;
    const wasStarted = (await listRunsFrom(github, settings.config, createdAt)).some((run) => {
      const title = readRunTitle(run.title);
      return title && kinds.includes(title.kind) && sameItem(title.item, target) && !isAnothers(run);
    });
    return wasStarted ? { ...keys, pending: undefined, comments: keys.pending } : keys;
  }

  const found: Trail = { ...trail, markers: [], claims: [] };
  for (const { comment, marker } of trail.markers) {
    found.markers.push({ comment, marker: await settled(marker, comment, thread, ['fix']) });
  }
  for (const { comment, claim } of trail.claims) {
    const target = claim.issue ? { repository: settings.config.dispatchRepo, number: claim.issue } : thread;
    found.claims.push({ comment, claim: await settled(claim, comment, target, ['triage', 'research']) });
  }
  return found;
}
