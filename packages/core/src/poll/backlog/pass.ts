/** One pass over the backlog: list it, see to the runs that have ended, then start those whose turn it is. */
import { attempt } from '../../github/client/failure.js';
import type { PassError } from '../../model/decision.js';
import { itemKey, sameItem, sameRepository, type Item, type Repository } from '../../model/item.js';
import { isFinished } from '../../model/run.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import type { Gate, Pass } from '../../runs/gate.js';
import { WriteBudget, type PollPass } from '../source.js';
import { readFact } from './facts.js';
import { Line } from './line.js';
import { backlogRuns, readListing, readWithdrawn } from './listing.js';
import type { IssueOutcome } from './outcome.js';
import { Room } from './room.js';
import type { IssueFacts } from './rules/facts.js';
import { inOrder } from './rules/order.js';

/** What a pass would do, for the steps that only show it. */
export function previewBacklog(
  pass: Pass,
  followed: readonly Repository[],
  named?: Item,
): ReturnType<typeof pollBacklog> {
  const report = { decisions: [], entries: [], errors: [], notes: [], active: false };
  return pollBacklog({ ...pass, writers: undefined, budget: new WriteBudget(), report }, followed, named);
}

/** Gives an outcome for each issue, in the backlog's order. `named` is read whole, whatever it waits for. */
export async function pollBacklog(
  pass: PollPass,
  followed: readonly Repository[],
  named?: Item,
): Promise<{ outcomes: IssueOutcome[]; errors: PassError[] }> {
  const repositories = followed.filter((repository) => backlogOf(pass.settings, repository));
  if (repositories.length === 0) return { outcomes: [], errors: [] };
  const listed = await attempt(() => pass.gate.runs());
  if (!listed.known) {
    const message = `its backlog was not read, as the runs could not be listed: ${listed.cause}`;
    return { outcomes: [], errors: repositories.map((repository) => ({ repository, message })) };
  }
  const runs = backlogRuns(listed.value);
  const { listing, errors } = await readListing(pass, repositories, runs);
  // A pass that writes may have commented since the gate read them.
  if (!pass.writers) reuseComments(listing, pass.gate);
  const own = named && listing.get(itemKey(named));
  if (own) await readFact(pass, 'vetted', [own]);

  // An issue that is closed or has lost its label is in no listing, and its run is to be cancelled.
  const inFlight = runs.filter(({ run }) => !isFinished(run)).map(({ item }) => item);
  const unlisted = [...inFlight, ...(named ? [named] : [])].filter(
    (item) => !listing.has(itemKey(item)) && repositories.some((one) => sameRepository(one, item.repository)),
  );
  const withdrawn = await readWithdrawn(pass, unlisted, runs);

  const outcomes = await new Line(
    pass,
    listing,
    [...withdrawn.issues, ...inOrder(listing)],
    new Room(runs),
  ).walk();
  const isReported = ({ facts: { issue }, plan }: IssueOutcome): boolean =>
    listing.has(itemKey(issue)) || plan.step !== 'skip' || (named !== undefined && sameItem(issue, named));
  return { outcomes: outcomes.filter(isReported), errors: [...errors, ...withdrawn.errors] };
}

/** The rules ask for the comments of each issue that has had a run, and the gate may have read those for its charges. */
function reuseComments(listing: ReadonlyMap<string, IssueFacts>, gate: Gate): void {
  for (const facts of listing.values())
    if (facts.runs.length > 0) facts.comments = gate.commentsIfRead(facts.issue);
}
