/** Starts a triage or research run on remarks at most once, and keeps its record in the claim. */
import { claim } from '../dispatch/claim.js';
import type { Hands } from '../dispatch/hands.js';
import type { RoundResult } from '../dispatch/round.js';
import { writeClaim, type Claim } from '../formats/claim.js';
import { editComment } from '../github/comments.js';
import { attempt, GitHubError } from '../github/failure.js';
import type { Dispatched } from '../github/workflow-dispatch.js';
import { itemRef, type Item, type Repository } from '../model/item.js';
import type { RemarkRun, ThreadFacts } from './rules/plan.js';
import { claimName, keysOf } from './rules/remarks.js';
import { track } from './tracking-issue.js';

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
