import { readDefaultBranches, type DefaultBranch } from '../../github/default-branch-tips.js';
import { whole } from '../../github/failure.js';
import { expandScopes, readRepositories, type RepositoryFacts } from '../../github/repositories.js';
import type { Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { HealthFacts } from '../checks/facts.js';
import { after, seenIn, type Reader, type Reading } from './reading.js';

export const followed: Reader<Repository> = async ({ github, view }) => {
  const { repositories, unread } = await expandScopes(github, view.config.follow);
  return { found: repositories, gaps: unread.map(({ scope, cause }) => `${scope}: ${cause}`) };
};

/** Every repository that the settings name, by its name in lower case. */
export async function namedRepositories(reading: Reading): Promise<Map<Repository, Known<RepositoryFacts>>> {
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

/** `undefined` where it could not be read. */
export async function isPrivate(reading: Reading, repository: Repository): Promise<boolean | undefined> {
  const facts = (await reading.once(namedRepositories)).get(repository.toLowerCase());
  return facts?.known ? facts.value.isPrivate : undefined;
}

/** Private text goes only into a report that is surely private too. */
export async function mayQuote(reading: Reading, repository: Repository): Promise<boolean> {
  const isPublic = (await isPrivate(reading, repository)) === false;
  return isPublic || (await isPrivate(reading, reading.view.reportedIn)) === true;
}

export async function defaultBranches(reading: Reading): Promise<Map<Repository, Known<DefaultBranch>>> {
  return readDefaultBranches(reading.github, (await reading.once(followed)).found);
}

export const tips: Reader<HealthFacts['tips'][number]> = async (reading) => {
  const repositories = await reading.once(followed);
  const reads = await reading.once(defaultBranches);
  return after(
    [repositories],
    seenIn(reads, String, ({ troubledTip }) => (troubledTip ? [troubledTip] : [])),
  );
};
