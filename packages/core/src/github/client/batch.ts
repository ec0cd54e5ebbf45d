import { ownerAndRepo, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import type { GitHub, Variables } from './client.js';
import { GitHubError, graphqlFailure, present } from './failure.js';
import { Outages } from './outages.js';
import type { Page } from './paging.js';
import { READS_IN_FLIGHT } from './transport.js';

/** Declares a variable and gives its name. Values never enter the query's text, so they stay data. */
export type Declare = (type: string, value: unknown) => string;

export interface BatchedRead<Key, Node, Fact> {
  /** The operation's name. */
  name: string;
  /** The most keys in one query. */
  size: number;
  /** One key's root field, with its selection. */
  field: (key: Key, declare: Declare) => string;
  fragments: string;
  /** Turns the answer into a fact. It may read on, or throw a `GitHubError` to leave this key unknown. */
  fact: (node: Node, key: Key) => Fact | Promise<Fact>;
}

/** The most pull requests whose reviews, commits or timelines one query asks for, so that it does not time out. */
export const DETAILS_PER_QUERY = 25;

export function repositoryField(repository: Repository, declare: Declare): string {
  const { owner, repo } = ownerAndRepo(repository);
  return `repository(owner: ${declare('String!', owner)}, name: ${declare('String!', repo)})`;
}

/** The root field for one issue or pull request. Its answer is an `ItemNode`. */
export function itemField(
  kind: 'issue' | 'pullRequest' | 'issueOrPullRequest',
  fragment: string,
): (item: Item, declare: Declare) => string {
  return ({ repository, number }, declare) =>
    `${repositoryField(repository, declare)} { item: ${kind}(number: ${declare('Int!', number)}) { ...${fragment} } }`;
}

/** The root field for anything whose node id is known. */
export function nodeField(fragment: string): (key: { id: string }, declare: Declare) => string {
  return ({ id }, declare) => `node(id: ${declare('ID!', id)}) { ...${fragment} }`;
}

export interface ItemNode<Fragment> {
  item: Fragment | null;
}

/** The variables of a query for one issue or pull request. */
export function itemVariables({ repository, number }: Item): Variables {
  return { ...ownerAndRepo(repository), number };
}

/** Reads one fact a key, in few queries. A key that cannot be read is unknown and spoils no other. */
export async function readBatched<Key, Node, Fact>(
  github: GitHub,
  keys: readonly Key[],
  batch: BatchedRead<Key, Node, Fact>,
): Promise<Map<Key, Known<Fact>>> {
  const facts = new Map<Key, Known<Fact>>(keys.map((key) => [key, unknown('GitHub is not answering')]));
  const size = (): number => github.batchSizes.get(batch.name) ?? batch.size;
  const outages = new Outages(github);

  /** Reads a chunk, halving it while GitHub finds it too heavy. Says whether one query was enough. */
  async function read(asked: Key[]): Promise<boolean> {
    const chunk = asked.filter((key) => !outages.covers(key));
    if (chunk.length === 0) return false;
    if (chunk.length > size()) {
      for (const rest = [...chunk]; rest.length > 0;) await read(rest.splice(0, size()));
      return false;
    }
    try {
      await ask(github, chunk, batch, facts);
      outages.answered(chunk);
      return chunk.length === asked.length;
    } catch (thrown) {
      if (!(thrown instanceof GitHubError)) throw thrown;
      for (const key of chunk) facts.set(key, unknown(thrown.message));
      if (thrown.kind !== 'lost') return false;
      if (chunk.length > 1) await halve(chunk);
      else await outages.failed(chunk[0]);
      return false;
    }
  }

  async function halve(chunk: Key[]): Promise<void> {
    const half = Math.ceil(chunk.length / 2);
    const answered = [await read(chunk.slice(0, half)), await read(chunk.slice(half))];
    // Both halves answering shows that the size was the trouble, not one bad key.
    if (answered.every(Boolean)) github.batchSizes.set(batch.name, Math.min(size(), half));
  }

  const waiting = [...facts.keys()];
  const work = async (): Promise<void> => {
    while (waiting.length > 0) await read(waiting.splice(0, size()));
  };
  await Promise.all(Array.from({ length: READS_IN_FLIGHT }, work));
  return facts;
}

async function ask<Key, Node, Fact>(
  github: GitHub,
  chunk: Key[],
  batch: BatchedRead<Key, Node, Fact>,
  facts: Map<Key, Known<Fact>>,
): Promise<void> {
  const variables: Variables = {};
  const declarations: string[] = [];
  const declare: Declare = (type, value) => {
    const name = `v${declarations.length}`;
    variables[name] = value;
    declarations.push(`$${name}: ${type}`);
    return `$${name}`;
  };
  const fields = chunk.map((key, index) => `n${index}: ${batch.field(key, declare)}`);
  const document = `query ${batch.name}(${declarations.join(', ')}) {\n${fields.join('\n')}\n}\n${batch.fragments}`;
  // A chunk that fails is halved, which is its retry.
  const { data, problems } = await github.queryInPart(document, variables, chunk.length > 1 ? 0 : 2);

  for (const [index, key] of chunk.entries()) {
    const problem = problems.find(({ path }) => path?.[0] === `n${index}`);
    const node = data[`n${index}`] as Node | null | undefined;
    try {
      if (problem) throw graphqlFailure(problem);
      facts.set(key, known(await batch.fact(present(node, 'it'), key)));
    } catch (thrown) {
      if (!(thrown instanceof GitHubError)) throw thrown;
      facts.set(key, unknown(thrown.message));
    }
  }
}

export interface BatchedList<Node, Entry, Key> extends Pick<
  BatchedRead<never, never, never>,
  'name' | 'size' | 'fragments'
> {
  /** A repository's connection, with its selection. `count` entries came before the cursor `after`. */
  field: (
    position: { key: Key; repository: Repository; after: string | null; count: number },
    declare: Declare,
  ) => string;
  page: (node: Node, key: Key, count: number) => Page<Entry>;
  /** A list that goes on past this many entries is unknown, with `exceeded` as its cause. */
  most: number;
  exceeded: string;
}

/** Reads one whole list a key, which is or names a repository. Each query asks for the next page of many. */
export async function readBatchedLists<Node, Entry, Key extends Repository | { repository: Repository }>(
  github: GitHub,
  keys: readonly Key[],
  { field, page, most, exceeded, ...batch }: BatchedList<Node, Entry, Key>,
): Promise<Map<Key, Known<Entry[]>>> {
  const lists = new Map<Key, Known<Entry[]>>(keys.map((key) => [key, unknown(exceeded)]));
  let unfinished = keys.map((key) => ({
    key,
    repository: typeof key === 'string' ? key : key.repository,
    after: null as string | null,
    found: [] as Entry[],
  }));
  while (unfinished.length > 0) {
    const pages = await readBatched(github, unfinished, {
      ...batch,
      field: ({ key, repository, after, found }, declare) =>
        `${repositoryField(repository, declare)} { ${field({ key, repository, after, count: found.length }, declare)} }`,
      fact: (node: Node, { key, found }) => page(node, key, found.length),
    });
    unfinished = [];
    for (const [{ key, repository, found }, read] of pages) {
      if (read.known) found.push(...read.value.entries);
      if (!read.known) lists.set(key, read);
      else if (read.value.next === null) lists.set(key, known(found));
      else if (found.length < most) unfinished.push({ key, repository, after: read.value.next, found });
    }
  }
  return lists;
}
