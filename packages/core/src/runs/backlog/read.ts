/** Reads what an issue's standing and its blockers depend on. */
import type { Context } from '../../context.js';
import { dependenciesIn } from '../../formats/dependencies.js';
import { attempt, GitHubError } from '../../github/client/failure.js';
import { readBlockers, readIssueHistories } from '../../github/issues/backlog.js';
import type { Login } from '../../model/account.js';
import type { BacklogIssue, Blocker, IssueHistory } from '../../model/backlog.js';
import { itemKey, type Item, type Repository } from '../../model/item.js';
import { known, unknown, valueOf, type Known } from '../../model/known.js';
import { isPerson } from '../../model/people.js';
import { standingOf, type IsWriter, type Lineage, type Standing } from './standing.js';

export interface Vetted {
  lineage: Lineage;
  standing: Standing;
  /** Those whom its standing depends on. */
  writers: Login[];
}

/** An issue, with its parent where a listing has shown that. */
type ListedIssue = Item & Partial<Pick<BacklogIssue, 'parent'>>;

/** Each issue's history, with that of the issues above it, and its standing by them. */
export async function vetIssues<T extends ListedIssue>(
  context: Context,
  issues: readonly T[],
): Promise<Map<T, Known<Vetted>>> {
  const vetted = new Map<T, Known<Vetted>>();
  for (const [issue, read] of await readLineages(context, issues)) {
    const vet = (lineage: Lineage): Promise<Vetted> =>
      withWriters(context, (isWriter, writers) => ({
        lineage,
        standing: standingOf(lineage, context.settings, isWriter),
        writers,
      }));
    vetted.set(issue, read.known ? await attempt(() => vet(read.value)) : read);
  }
  return vetted;
}

/** GitHub nests sub-issues this deep. */
export const MAX_DEPTH = 8;

/** A request a level. The parents that are known already are read with their issues, which saves one. */
async function readLineages<T extends ListedIssue>(
  { github }: Context,
  issues: readonly T[],
): Promise<Map<T, Known<Lineage>>> {
  const histories = new Map<string, Known<IssueHistory>>();
  let level: Item[] = [...issues, ...issues.flatMap(({ parent }) => parent ?? [])];
  for (let depth = 1; depth <= MAX_DEPTH && level.length > 0; depth++) {
    const distinct = new Map(level.map((item) => [itemKey(item), item]));
    const reads = await readIssueHistories(github, [...distinct.values()]);
    for (const [item, read] of reads) histories.set(itemKey(item), read);
    level = [...reads.values()]
      .flatMap((read) => valueOf(read)?.parent ?? [])
      .filter((parent) => !histories.has(itemKey(parent)));
  }

  const lineageOf = (item: Item, depth: number): Known<Lineage> => {
    const read = histories.get(itemKey(item)) ?? unknown('it was not read');
    if (!read.known) return read;
    const { parent } = read.value;
    const above = parent && depth < MAX_DEPTH ? lineageOf(parent, depth + 1) : undefined;
    if (above && !above.known) return unknown(`its parent: ${above.cause}`);
    return known<Lineage>([read.value, ...(above?.value ?? [])]);
  };
  return new Map(issues.map((issue) => [issue, lineageOf(issue, 1)]));
}

/** Each costs a request. */
const MAX_ACCOUNTS = 120;

/** Runs a pure judgement, and asks GitHub only about the accounts that it turns out to depend on. */
export async function withWriters<T>(
  context: Context,
  judge: (isWriter: IsWriter, writers: Login[]) => T,
): Promise<T> {
  const answers = new Map<string, boolean>();
  const writers: Login[] = [];
  while (answers.size <= MAX_ACCOUNTS) {
    const unasked: [Repository, Login | null][] = [];
    const judgement = judge((...question) => {
      const answer = answers.get(question.join(' '));
      if (answer === undefined) unasked.push(question);
      return answer ?? false;
    }, writers);
    if (!unasked[0]) return judgement;
    const [repository, login] = unasked[0];
    const answer = await isPersonWhoCanPush(context, repository, login);
    answers.set(unasked[0].join(' '), answer);
    if (answer && login) writers.push(login);
  }
  throw new GitHubError('partial', `more than ${MAX_ACCOUNTS} accounts wrote in it`);
}

/** The bot's account can push, and so can an agent's. */
export async function isPersonWhoCanPush(
  { settings, collaborators }: Context,
  repository: Repository,
  login: Login | null,
): Promise<boolean> {
  const { config } = settings.for(repository);
  return isPerson(login, config) && collaborators.isWriter(repository, login);
}

/** Of a blocker that its issue's description names and that could not be read, only the name is known. */
export type NamedBlocker = Blocker | (Item & { state: 'unread'; cause: string });

/** Each issue's blockers: GitHub's own, and those of its description. Those in `open` need no read. */
export async function readBlockersOf<T extends BacklogIssue>(
  { github }: Context,
  issues: readonly T[],
  open: readonly BacklogIssue[] = [],
): Promise<Map<T, NamedBlocker[]>> {
  const found = new Map<string, NamedBlocker>();
  for (const { repository, number, isPrivate } of open)
    found.set(itemKey({ repository, number }), {
      repository,
      number,
      isPrivate,
      state: 'open',
      closedAt: null,
    });
  for (const blocker of issues.flatMap(({ blockedBy }) => blockedBy)) found.set(itemKey(blocker), blocker);

  const named = new Map(
    issues.map((issue) => [issue, [...issue.blockedBy, ...dependenciesIn(issue.body, issue.repository)]]),
  );
  const unread = new Map(
    [...named.values()].flat().flatMap((item) => (found.has(itemKey(item)) ? [] : [[itemKey(item), item]])),
  );
  for (const [item, read] of await readBlockers(github, [...unread.values()]))
    found.set(itemKey(item), read.known ? read.value : { ...item, state: 'unread', cause: read.cause });

  const blockersOf = (items: Item[]): NamedBlocker[] => [
    ...new Set(items.flatMap((item) => found.get(itemKey(item)) ?? [])),
  ];
  return new Map(Array.from(named, ([issue, items]) => [issue, blockersOf(items)]));
}
