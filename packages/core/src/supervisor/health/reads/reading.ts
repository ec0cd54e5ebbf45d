/** One pass's reads: each is made at most once, when first asked for, and one that fails spoils no other. */
import type { Context } from '../../../context.js';
import type { GitHub } from '../../../github/client/client.js';
import { attempt, whole } from '../../../github/client/failure.js';
import { readDefaultBranches, type DefaultBranch } from '../../../github/repositories/branches.js';
import {
  expandScopes,
  readRepositories,
  type RepositoryFacts,
} from '../../../github/repositories/repositories.js';
import { mayShow, type Visibility } from '../../../model/audience.js';
import type { Repository } from '../../../model/item.js';
import { valueOf, type Known } from '../../../model/known.js';
import type { View } from '../checks/check.js';
import type { HealthFacts } from '../checks/facts.js';

/** What was read whole, and why the rest was not. */
export interface Seen<T> {
  found: T[];
  gaps: string[];
}

export const NOTHING: Seen<never> = { found: [], gaps: [] };

export type Reader<T> = (reading: Reading) => Promise<Seen<T>>;

export class Reading {
  private readonly made = new Map<unknown, Promise<unknown>>();

  readonly github: GitHub;

  constructor(
    readonly context: Context,
    readonly view: View,
  ) {
    this.github = context.github;
  }

  once<T>(read: (reading: Reading) => Promise<T>): Promise<T> {
    const result = this.made.get(read) ?? read(this);
    this.made.set(read, result);
    return result as Promise<T>;
  }

  /** What a reader gave, if anything asked for it. */
  ifRead<T>(read: Reader<T>): Promise<Seen<T>> | undefined {
    return this.made.has(read) ? this.once(read) : undefined;
  }
}

export function joined<T>(parts: readonly Seen<T>[]): Seen<T> {
  return { found: parts.flatMap(({ found }) => found), gaps: parts.flatMap(({ gaps }) => gaps) };
}

/** What was read on the strength of earlier reads is no more whole than they were. */
export function after<T>(earlier: readonly Pick<Seen<unknown>, 'gaps'>[], seen: Seen<T>): Seen<T> {
  return { found: seen.found, gaps: [...earlier.flatMap(({ gaps }) => gaps), ...seen.gaps] };
}

/** One read, whose failure is a gap that names its subject. */
export async function see<T>(subject: string, read: () => Promise<T[]>): Promise<Seen<T>> {
  const result = await attempt(read);
  return result.known
    ? { found: result.value, gaps: [] }
    : { found: [], gaps: [`${subject}: ${result.cause}`] };
}

export async function seeEach<Key, T>(
  keys: readonly Key[],
  subjectOf: (key: Key) => string,
  read: (key: Key) => Promise<T[]>,
): Promise<Seen<T>> {
  return joined(await Promise.all(keys.map((key) => see(subjectOf(key), () => read(key)))));
}

/** The outcome of a batched read. */
export function seenIn<Key, Value, T>(
  reads: Map<Key, Known<Value>>,
  subjectOf: (key: Key) => string,
  factsOf: (value: Value, key: Key) => T[],
): Seen<T> {
  return joined(
    [...reads].map(([key, read]) =>
      read.known
        ? { found: factsOf(read.value, key), gaps: [] }
        : { found: [], gaps: [`${subjectOf(key)}: ${read.cause}`] },
    ),
  );
}

/** The first `maxItems` of things that cost requests each. */
export function firstItems<T>(all: readonly T[], what: string, { supervisor: { maxItems } }: View): Seen<T> {
  const gaps = all.length > maxItems ? [`there are ${all.length} ${what}, and maxItems is ${maxItems}`] : [];
  return { found: all.slice(0, maxItems), gaps };
}

export const followed: Reader<Repository> = async ({ github, view }) => {
  const { repositories, unread } = await expandScopes(github, view.config.follow);
  return { found: repositories, gaps: unread.map(({ scope, cause }) => `${scope}: ${cause}`) };
};

/** Every repository that the settings name, by its name in lower case. */
async function namedRepositories(reading: Reading): Promise<Map<Repository, Known<RepositoryFacts>>> {
  const { config, supervisor, usage, reportedIn } = reading.view;
  const names = [
    ...(await reading.once(followed)).found,
    ...supervisor.loops.map(({ repository }) => repository),
    ...[
      config.dispatchRepo,
      config.epics.repository,
      supervisor.agent?.tracker,
      supervisor.wrapperRepository,
    ],
    ...[usage?.repository, reportedIn],
  ];
  return readRepositories(reading.github, [...new Set(names.flatMap((name) => name?.toLowerCase() ?? []))]);
}

export async function defaultBranchOf(reading: Reading, repository: Repository): Promise<string> {
  return whole((await reading.once(namedRepositories)).get(repository.toLowerCase())).defaultBranch;
}

export async function visibilityOf(reading: Reading, repository: Repository): Promise<Visibility> {
  return valueOf((await reading.once(namedRepositories)).get(repository.toLowerCase()));
}

export async function mayQuote(reading: Reading, repository: Repository): Promise<boolean> {
  return mayShow(
    await visibilityOf(reading, repository),
    await visibilityOf(reading, reading.view.reportedIn),
  );
}

export async function defaultBranches(reading: Reading): Promise<Map<Repository, Known<DefaultBranch>>> {
  return readDefaultBranches(reading.github, (await reading.once(followed)).found);
}

export const tips: Reader<HealthFacts['tips'][number]> = async (reading) => {
  const repositories = await reading.once(followed);
  const reads = await reading.once(defaultBranches);
  return after(
    [repositories],
    seenIn(reads, String, ({ unpassedHead }) => (unpassedHead ? [unpassedHead] : [])),
  );
};
