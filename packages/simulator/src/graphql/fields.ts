import type { Call } from '../http/call.js';
import { Misuse, unmodelled } from '../world/refusal.js';

/** A resolver declares the arguments that it supports by reading them. Times may be given as numbers. */
export type Resolver<Source> = (source: Source, args: never, call: Call) => unknown;
export type Fields<Source> = Record<string, Resolver<Source>>;
/** Resolvers by GraphQL type. A plain object's own properties need none. */
export type Types = Record<string, Fields<never>>;

export interface Paging {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

export interface Order {
  field: string;
  direction: 'ASC' | 'DESC';
}

export type SortKeys<T> = Record<string, (entry: T) => number | string>;

export const BY_TIME: SortKeys<{ createdAt: number; updatedAt: number }> = {
  CREATED_AT: ({ createdAt }) => createdAt,
  UPDATED_AT: ({ updatedAt }) => updatedAt,
};

/** Fields that are the properties of the same name. */
export function same<Source>(...names: (keyof Source & string)[]): Fields<Source> {
  return Object.fromEntries(names.map((name) => [name, (source: Source) => source[name]]));
}

export const identity: Fields<{ id: number; nodeId: string }> = {
  id: ({ nodeId }) => nodeId,
  databaseId: ({ id }) => id,
  fullDatabaseId: ({ id }) => String(id),
};

export const addressed: Fields<{ url: string }> = {
  url: ({ url }) => url,
  resourcePath: ({ url }) => url.slice(new URL(url).origin.length),
};

export function ordered<T>(
  entries: readonly T[],
  order: Order | null | undefined,
  keys: SortKeys<T>,
): readonly T[] {
  if (!order) return entries;
  const key = keys[order.field];
  if (!key) throw unmodelled(`ordering by ${order.field}`);
  const ascending = entries.toSorted(
    (one, other) => Number(key(one) > key(other)) - Number(key(one) < key(other)),
  );
  return order.direction === 'ASC' ? ascending : ascending.reverse();
}

/** One page of a list, as a connection. `edge` gives an edge's further fields. */
export function page<T>(
  entries: readonly T[],
  { first, last, after, before }: Paging,
  call: Call,
  edge?: (node: T) => object,
): object {
  const all = call.listed(entries);
  let start = after ? position(all, after, 1) : 0;
  let end = before ? position(all, before, 0) : all.length;
  if (first) end = Math.min(end, start + first);
  if (last) start = Math.max(start, end - last);
  const nodes = all.slice(start, end);
  const cursorAt = (index: number): string => btoa(`cursor:${index}:${idOf(all[index])}`);
  return {
    nodes,
    totalCount: all.length,
    edges: () => nodes.map((node, index) => ({ ...edge?.(node), node, cursor: cursorAt(start + index) })),
    pageInfo: () => ({
      hasNextPage: end < all.length,
      hasPreviousPage: start > 0,
      startCursor: nodes.length > 0 ? cursorAt(start) : null,
      endCursor: nodes.length > 0 ? cursorAt(end - 1) : null,
    }),
  };
}

/** A connection that has no arguments but those for paging. */
export function connection<Source>(
  list: (source: Source, call: Call) => readonly unknown[],
): Resolver<Source> {
  return (source, paging: Paging, call) => page(list(source, call), paging, call);
}

function idOf(entry: unknown): string {
  return String((entry as { id?: number | string } | undefined)?.id ?? '');
}

/** A cursor names its entry, so a list that changes between two pages skips nothing that stayed in it. */
function position(entries: readonly unknown[], cursor: string, past: 0 | 1): number {
  const [, index, id] = /^cursor:(\d+):(\w*)$/.exec(Buffer.from(cursor, 'base64').toString()) ?? [];
  if (index === undefined) throw new Misuse(422, `\`${cursor}\` does not appear to be a valid cursor.`);
  if (!id) return Number(index) + past;
  const now = entries.findIndex((entry) => idOf(entry) === id);
  return now >= 0 ? now + past : Number(index);
}
