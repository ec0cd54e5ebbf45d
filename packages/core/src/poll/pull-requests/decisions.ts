/** Lists the followed pull requests, then reads and decides by turns until each has its step. */
import type { Context } from '../../context.js';
import type { GitHub } from '../../github/client/client.js';
import { GitHubError, whole } from '../../github/client/failure.js';
import { readPullRequests, rereadPullRequest } from '../../github/pulls/details.js';
import { listOpenPullRequests } from '../../github/pulls/lists.js';
import { readBranchRules } from '../../github/repositories/rules.js';
import type { PassError } from '../../model/decision.js';
import type { Item, Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import { messageOf } from '../../model/mistake.js';
import type { ListedPullRequest, PullRequest } from '../../model/pull-request.js';
import { SECOND } from '../../model/time.js';
import { authorshipOf, doubtOfAuthorship, restsOnAccess } from '../../pulls/authorship.js';
import { decide, type Decided } from '../../pulls/decide.js';
import { writes } from '../../pulls/plan.js';
import { pullOf, type FactName, type PullFacts } from '../../pulls/pull.js';
import type { Settings } from '../../settings/settings.js';
import { factReaders, type FactReaders } from './facts.js';

export interface PullListing {
  followed: ListedPullRequest[];
  /** Other people's. No detail of these is read. */
  others: ListedPullRequest[];
  errors: PassError[];
}

export async function listFollowed(
  github: GitHub,
  repositories: readonly Repository[],
  settings: Settings,
): Promise<PullListing> {
  const listing: PullListing = { followed: [], others: [], errors: [] };
  for (const [repository, read] of await listOpenPullRequests(github, repositories)) {
    if (!read.known)
      listing.errors.push({ repository, message: `its pull requests could not be listed: ${read.cause}` });
    const { config } = settings.for(repository);
    for (const pr of read.known ? read.value : [])
      listing[(authorshipOf(pr, config) ?? doubtOfAuthorship(pr, config)) ? 'followed' : 'others'].push(pr);
  }
  return listing;
}

/** A guess at what reading and deciding these will take. Too low a guess would let the last ones starve. */
export function requestsToDecide(followed: readonly ListedPullRequest[]): number {
  const bases = new Set(followed.map(({ repository }) => repository)).size;
  return followed.length === 0 ? 0 : 20 + 2 * bases + 4 * followed.length;
}

/** Asking for `mergeable` starts GitHub working it out, which takes a moment. */
const MERGEABLE_READS = 2;
const MERGEABLE_PAUSE = 2 * SECOND;
/** Every push to a base makes the answer unknown again, so before a stop for that GitHub gets much longer. */
const LAST_MERGEABLE_PAUSE = 30 * SECOND;
/** How old a read may be when a merge is decided on it. */
export const FRESH_FOR = 30 * SECOND;
/** About the most that one pull request's costly facts take. */
const REQUESTS_FOR_FACTS = 5;
/** One request reads each for a hundred pull requests. They go first and alone, so that no other batch is split. */
const BY_THE_HUNDRED: FactName[] = ['reviewThreads', 'changeSummary'];

/** Each listed pull request's decision, in their order. */
export async function decideListed(
  context: Context,
  listed: readonly ListedPullRequest[],
  readers: FactReaders,
  readsLeft = MERGEABLE_READS,
): Promise<Known<Decided>[]> {
  const reads = await readPullRequests(context.github, listed);
  const prs = listed.map((one) => reads.get(one) ?? unknown('it was not read'));
  const decided = await decideAll(context, prs, readers);

  const undetermined = listed.filter((_, index) => isUndetermined(decided[index], context));
  if (undetermined.length === 0 || readsLeft === 0) return decided;
  await context.clock.sleep(MERGEABLE_PAUSE);
  const again = await decideListed(context, undetermined, readers, readsLeft - 1);
  return listed.map(
    (one, index) => again[undetermined.indexOf(one)] ?? decided[index] ?? unknown('it was not read'),
  );
}

/** The decision from a fresh read of one pull request. It throws where that cannot be had. */
export async function decideAfresh(
  context: Context,
  item: Item,
  earlier?: PullFacts,
  readsLeft = MERGEABLE_READS,
): Promise<Decided> {
  const { github, clock } = context;
  // Rules that will be asked for are read first, so that the pull request is the last thing read before a merge.
  const base = earlier?.branchRules && earlier.pr.baseBranch;
  const branchRules = base ? await readBranchRules(github, item.repository, base) : undefined;
  const readAt = clock.now();
  context.page?.refresh();
  const pr = await rereadPullRequest(github, item);
  const facts: PullFacts = pr.baseBranch === base ? { pr, branchRules } : { pr };
  if (restsOnAccess(pr, context.settings.for(pr.repository).config))
    facts.authorIsWriter = await context.collaborators.isWriter(pr.repository, pr.author);
  const [decided] = await decideWithFacts(context, [facts], factReaders(context));
  // A read that had to wait, as at a rate limit, leaves the ones before it too old to merge on.
  const isStale = whole(decided).plan.step === 'merge' && clock.now() - readAt > FRESH_FOR;
  if (isStale && readsLeft === 0)
    throw new GitHubError('partial', 'GitHub answers too slowly for a fresh read');
  if (!isStale && (!isUndetermined(decided, context) || readsLeft === 0)) return whole(decided);
  const { rule, plan } = whole(decided);
  const isLastChance = context.writers && rule === 'mergeable' && plan.step === 'needs-human';
  await clock.sleep(isLastChance ? LAST_MERGEABLE_PAUSE : MERGEABLE_PAUSE);
  return decideAfresh(context, item, facts, readsLeft - 1);
}

/** Whether GitHub has yet to say if it conflicts, and the answer could change what is written. */
function isUndetermined(decided: Known<Decided> | undefined, { settings }: Context): boolean {
  if (!decided?.known || decided.value.pull.pr.mergeable !== 'UNKNOWN') return false;
  const { pull, plan, rule } = decided.value;
  if (rule === 'mergeable') return true;
  const conflicting = decide(
    { ...pull.facts, pr: { ...pull.pr, mergeable: 'CONFLICTING' } },
    settings,
    pull.now,
  );
  if ('needs' in conflicting) return true;
  return (writes(plan) || writes(conflicting.plan)) && conflicting.plan.reason !== plan.reason;
}

export async function decideAll(
  context: Context,
  prs: Known<PullRequest>[],
  readers: FactReaders,
): Promise<Known<Decided>[]> {
  const all = prs.flatMap((read) => (read.known ? { pr: read.value } : []));
  const decided = await decideWithFacts(context, all, readers);
  return prs.map((read) => (read.known ? (decided.shift() ?? unknown('it was not decided')) : read));
}

/** With few requests left it reads for few at a time, so that some get all of their facts instead of all getting some. */
async function decideWithFacts(
  context: Context,
  all: PullFacts[],
  readers: FactReaders,
): Promise<Known<Decided>[]> {
  const { settings, clock } = context;
  const decided = new Map<PullFacts, Known<Decided>>();
  while (decided.size < all.length) {
    const wanting = new Map<FactName, PullFacts[]>();
    let affordable = Math.max(1, Math.floor(context.github.meter.spendable / REQUESTS_FOR_FACTS));
    for (const facts of all.filter((one) => !decided.has(one))) {
      try {
        const outcome = decide(facts, settings, clock.now());
        if ('needs' in outcome) wanting.set(outcome.needs, [...(wanting.get(outcome.needs) ?? []), facts]);
        else decided.set(facts, known(outcome));
      } catch (thrown) {
        decided.set(facts, unknown(`deciding it failed: ${messageOf(thrown)}`));
      }
      const isCostly =
        !decided.has(facts) && !BY_THE_HUNDRED.some((name) => wanting.get(name)?.at(-1) === facts);
      if (isCostly && (affordable -= 1) === 0) break;
    }
    const first = BY_THE_HUNDRED.find((name) => wanting.has(name));
    for (const [name, group] of [...wanting].filter(([one]) => one === (first ?? one))) {
      const reads = await readers[name](group.map((facts) => pullOf(facts, settings, clock.now())));
      for (const [index, facts] of group.entries()) {
        const read = reads[index] ?? unknown('it was not read');
        if (read.known) Object.assign(facts, { [name]: read.value });
        else decided.set(facts, unknown(`${inWords(name)}: ${read.cause}`));
      }
    }
  }
  return all.map((facts) => decided.get(facts) ?? unknown('it was not decided'));
}

function inWords(name: FactName): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
