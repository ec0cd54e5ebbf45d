/** How the backlog's issues hang together: which goes first, and which wait for each other. */
import type { BacklogIssue } from '../../../model/backlog.js';
import { hasLabel } from '../../../model/issue.js';
import { itemKey, type Item } from '../../../model/item.js';
import { MAX_DEPTH } from '../../../runs/backlog/read.js';
import { byItem } from '../../schedule.js';
import type { ListedFacts } from './facts.js';

/** The backlog's issues, by `itemKey`. */
export type Listing = ReadonlyMap<string, ListedFacts>;

/** The issues of the backlog above this one, its parent first. */
export function ancestorsOf({ parent }: BacklogIssue, listing: Listing, depth = 1): ListedFacts[] {
  const above = parent && depth < MAX_DEPTH ? listing.get(itemKey(parent)) : undefined;
  return above ? [above, ...ancestorsOf(above.issue, listing, depth + 1)] : [];
}

/** By `priorities`, then oldest first. A sub-issue with no such label has its parent's. */
export function inOrder(listing: Listing): ListedFacts[] {
  const priorityOf = (facts: ListedFacts): number =>
    [facts, ...ancestorsOf(facts.issue, listing)]
      .map(({ issue, backlog }) => backlog.priorities.findIndex((label) => hasLabel(issue.labels, label)))
      .find((index) => index >= 0) ?? Number.MAX_SAFE_INTEGER;
  return [...listing.values()]
    .map((facts) => ({ facts, issue: facts.issue, priority: priorityOf(facts) }))
    .sort(
      (a, b) => a.priority - b.priority || a.issue.createdAt - b.issue.createdAt || byItem(a.issue, b.issue),
    )
    .map(({ facts }) => facts);
}

/** A parent that names its own sub-issues as blockers says nothing new, and must not hold them back. */
export function isBelow(item: Item, issue: Item, listing: Listing): boolean {
  const below = listing.get(itemKey(item))?.issue;
  return (
    below !== undefined &&
    ancestorsOf(below, listing).some((above) => itemKey(above.issue) === itemKey(issue))
  );
}

/** For each issue that waits for itself, the shortest way round. It begins with a blocker and ends with the issue. */
export function circlesIn(listing: Listing): Map<ListedFacts, BacklogIssue[]> {
  const among = (items: readonly Item[]): ListedFacts[] =>
    items.flatMap((item) => listing.get(itemKey(item)) ?? []);
  const waitsFor = new Map(
    Array.from(listing.values(), (facts) => [
      facts,
      among([
        ...facts.blockers,
        ...facts.subIssues,
        ...ancestorsOf(facts.issue, listing).flatMap(({ blockers }) => blockers),
      ]),
    ]),
  );
  dropThoseThatCanEnd(waitsFor);

  const circles = new Map<ListedFacts, BacklogIssue[]>();
  for (const start of waitsFor.keys()) {
    const cameFrom = new Map<ListedFacts, ListedFacts | undefined>(
      among(start.blockers).map((one) => [one, undefined]),
    );
    for (const reached of cameFrom.keys()) {
      if (reached === start) break;
      for (const next of waitsFor.get(reached) ?? []) if (!cameFrom.has(next)) cameFrom.set(next, reached);
    }
    const way: BacklogIssue[] = [];
    for (let at = cameFrom.has(start) ? start : undefined; at; at = cameFrom.get(at)) way.push(at.issue);
    if (way.length > 0) circles.set(start, way.reverse());
  }
  return circles;
}

/** What is left is in a circle, or waits for one. Usually that is nothing, so no search follows. */
function dropThoseThatCanEnd<T>(waitsFor: Map<T, T[]>): void {
  const awaitedBy = new Map(Array.from(waitsFor.keys(), (one): [T, T[]] => [one, []]));
  for (const [one, awaited] of waitsFor) for (const other of awaited) awaitedBy.get(other)?.push(one);
  const left = new Map(Array.from(waitsFor, ([one, awaited]) => [one, awaited.length]));
  const ending = [...waitsFor.keys()].filter((one) => left.get(one) === 0);
  for (const one of ending) {
    waitsFor.delete(one);
    for (const other of awaitedBy.get(one) ?? []) {
      left.set(other, (left.get(other) ?? 0) - 1);
      if (left.get(other) === 0) ending.push(other);
    }
  }
}
