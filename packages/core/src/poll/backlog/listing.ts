/** Lists the backlog: the labelled issues, the sub-issues below them, and what each waits for. */
import type { Context } from '../../context.js';
import { readRunTitle } from '../../formats/run.js';
import { listBacklog, readSubIssues } from '../../github/issues/backlog.js';
import type { BacklogIssue } from '../../model/backlog.js';
import type { PassError } from '../../model/decision.js';
import { itemKey, sameItem, sameRepository, type Item, type Repository } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { isBacklogKind, type BacklogKind, type Run } from '../../model/run.js';
import { MAX_DEPTH, readBlockersOf, vetIssues } from '../../runs/backlog/read.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import type { IssueFacts, ListedFacts } from './rules/facts.js';
import { circlesIn, isBelow, type Listing } from './rules/order.js';

export interface BacklogRun {
  kind: BacklogKind;
  run: Run;
  item: Item;
}

export function backlogRuns(runs: readonly Run[]): BacklogRun[] {
  return runs.flatMap((run) => {
    const title = readRunTitle(run.title);
    return title && isBacklogKind(title.kind) ? { kind: title.kind, run, item: title.item } : [];
  });
}

export async function readListing(
  context: Context,
  repositories: readonly Repository[],
  runs: readonly BacklogRun[],
): Promise<{ listing: Listing; errors: PassError[] }> {
  const { github, settings } = context;
  const listing = new Map<string, ListedFacts>();
  const errors: PassError[] = [];
  const add = (issue: BacklogIssue): ListedFacts[] => {
    const backlog = backlogOf(settings, issue.repository);
    if (!backlog || issue.state !== 'open' || listing.has(itemKey(issue))) return [];
    const facts = { issue, backlog, blockers: [], subIssues: [], runs: [] };
    listing.set(itemKey(issue), facts);
    return [facts];
  };

  let level: ListedFacts[] = [];
  const labelOf = (repository: Repository): string => backlogOf(settings, repository)?.label ?? '';
  for (const [repository, read] of await listBacklog(github, repositories, labelOf)) {
    const name = valueOf(read)?.[0]?.repository ?? repository;
    if (!read.known) errors.push({ repository, message: `its backlog could not be listed: ${read.cause}` });
    else if (sameRepository(name, repository)) level.push(...read.value.flatMap(add));
    else
      errors.push({ repository, message: `its backlog waits, as it is now named ${name}: follow that name` });
  }
  for (let depth = 1; depth < MAX_DEPTH && level.length > 0; depth++) {
    const parents = new Map(
      level.filter(({ issue }) => issue.subIssues.total > 0).map((facts) => [facts.issue, facts]),
    );
    level = [];
    for (const [parent, read] of await readSubIssues(github, [...parents.keys()])) {
      const { repository, number } = parent;
      if (read.known) parents.get(parent)?.subIssues.push(...read.value);
      if (read.known) level.push(...read.value.flatMap(add));
      else errors.push({ repository, number, message: `its sub-issues could not be listed: ${read.cause}` });
    }
  }

  const issues = Array.from(listing.values(), ({ issue }) => issue);
  const blockers = await readBlockersOf(context, issues, issues);
  for (const facts of listing.values())
    facts.blockers = (blockers.get(facts.issue) ?? []).filter(
      (blocker) => !isBelow(blocker, facts.issue, listing),
    );
  for (const [facts, circle] of circlesIn(listing)) facts.circle = circle;
  for (const { run, item } of runs) listing.get(itemKey(item))?.runs.push(run);
  return { listing, errors };
}

/** Of these, the ones that are indeed out of the backlog. Any other belongs to a listing that failed, or to another shard's. */
export async function readWithdrawn(
  context: Context,
  items: readonly Item[],
  runs: readonly BacklogRun[],
): Promise<{ issues: IssueFacts[]; errors: PassError[] }> {
  const issues: IssueFacts[] = [];
  const errors: PassError[] = [];
  const distinct = new Map(items.map((item) => [itemKey(item), item]));
  for (const [item, read] of await vetIssues(context, [...distinct.values()])) {
    const backlog = backlogOf(context.settings, item.repository);
    if (!read.known) errors.push({ ...item, message: `it could not be read: ${read.cause}` });
    if (!read.known || !backlog) continue;
    const [issue] = read.value.lineage;
    if (issue.state === 'open' && read.value.standing.is !== 'withdrawn') continue;
    const own = runs.filter((one) => sameItem(one.item, item)).map(({ run }) => run);
    issues.push({
      issue,
      backlog,
      blockers: [],
      subIssues: [],
      runs: own,
      comments: issue.comments,
      vetted: read.value,
    });
  }
  return { issues, errors };
}
