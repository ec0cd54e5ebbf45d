/** Lists that GitHub gives a page at a time. Part of a list never passes for the list. */
import { GitHubError, present } from './failure.js';

export interface Page<T, Position = string> {
  entries: T[];
  /** Where the next page starts. `null` if there is none, or the reader has what it needs. */
  next: Position | null;
}

export interface PageLimit {
  pages: number;
  /** The error's message for a longer list. */
  exceeded: string;
}

/** The entries of every page of a GraphQL connection. The first page has no cursor. */
export function readPages<T>(
  read: (cursor: string | null) => Promise<Page<T>>,
  limit?: PageLimit,
): Promise<T[]> {
  return collect<T, string | null>(null, read, limit);
}

/** The entries of every page of a REST list. */
export function readNumberedPages<T>(
  read: (page: number) => Promise<{ entries: T[]; more: boolean }>,
  limit?: PageLimit,
): Promise<T[]> {
  const readOne = async (page: number): Promise<Page<T, number>> => {
    const { entries, more } = await read(page);
    return { entries, next: more ? page + 1 : null };
  };
  return collect(1, readOne, limit);
}

async function collect<T, Position>(
  position: Position,
  read: (position: Position) => Promise<Page<T, Position>>,
  limit?: PageLimit,
): Promise<T[]> {
  const all: T[] = [];
  for (let pages = 1; ; pages++) {
    const { entries, next } = await read(position);
    all.push(...entries);
    if (next === null) return all;
    if (limit && pages >= limit.pages) throw new GitHubError('partial', limit.exceeded);
    position = next;
  }
}

interface Nodes<T> {
  nodes?: (T | null)[] | null;
}

interface Forward {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** A connection's nodes, all of them present. */
export function nodesOf<T>(connection: Nodes<T> | null | undefined, what: string): T[] {
  return present(connection?.nodes, what).map((node) => present(node, `one of ${what}`));
}

/** The nodes that came of a connection that is read only once, and whether they are all that it has. */
export function countedNodesOf<T>(connection: (Nodes<T> & { totalCount: number }) | null): {
  nodes: T[];
  isWhole: boolean;
} {
  const nodes = connection?.nodes?.filter((node) => node !== null) ?? [];
  return { nodes, isWhole: connection !== null && nodes.length >= connection.totalCount };
}

export function nextCursor({ pageInfo }: Forward): string | null {
  return pageInfo.hasNextPage ? present(pageInfo.endCursor, 'the next page') : null;
}

export function pageOf<T>(connection: Nodes<T> & Forward, what: string): Page<T> {
  return { entries: nodesOf(connection, what), next: nextCursor(connection) };
}

/** A page of a connection that is read from its end. */
export interface Backward extends Nodes<unknown> {
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

const MAX_BACKWARD_PAGES = 10;

/** The newest page with the earlier ones joined to it, up to ten in all. Its `pageInfo` says whether more remain. */
export async function withEarlierPages<Page extends Backward>(
  newest: Page,
  read: (before: string) => Promise<Page>,
): Promise<Page> {
  let all = newest;
  for (let pages = 1; all.pageInfo.hasPreviousPage && pages < MAX_BACKWARD_PAGES; pages++) {
    const earlier = await read(present(all.pageInfo.startCursor, 'the previous page'));
    const nodes = [...nodesOf(earlier, 'the entries'), ...nodesOf(all, 'the entries')];
    all = { ...all, pageInfo: earlier.pageInfo, nodes };
  }
  return all;
}
