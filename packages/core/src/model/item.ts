/** `OWNER/NAME`. GitHub ignores its letter case, so compare with `sameRepository`. */
export type Repository = string;

/** An issue or a pull request. */
export interface Item {
  repository: Repository;
  number: number;
}

export function sameRepository(a: Repository | null | undefined, b: Repository | null | undefined): boolean {
  return a != null && b != null && a.toLowerCase() === b.toLowerCase();
}

export function sameItem(a: Item, b: Item): boolean {
  return a.number === b.number && sameRepository(a.repository, b.repository);
}

export function ownerAndRepo(repository: Repository): { owner: string; repo: string } {
  const [owner = '', repo = ''] = repository.split('/');
  return { owner, repo };
}

/** Whether a repository is one of `scopes`, each `OWNER/NAME` or `OWNER/*`. `!OWNER/NAME` leaves it out, wherever it stands. */
export function inScope(repository: Repository, scopes: readonly string[]): boolean {
  const everyRepository = `${ownerAndRepo(repository).owner}/*`;
  const has = (name: string): boolean => scopes.some((scope) => sameRepository(scope, name));
  return (has(repository) || has(everyRepository)) && !isLeftOut(repository, scopes);
}

export function isLeftOut(repository: Repository, scopes: readonly string[]): boolean {
  return scopes.some((scope) => sameRepository(scope, `!${repository}`));
}

export function isExclusion(scope: string): boolean {
  return scope.startsWith('!');
}

/** The first repository that `scopes` names one by one. */
export function firstNamed(scopes: readonly string[]): Repository | undefined {
  return scopes.find((scope) => !isExclusion(scope) && !scope.endsWith('/*') && !isLeftOut(scope, scopes));
}

/** `OWNER/NAME#N` */
export function itemRef({ repository, number }: Item): string {
  return `${repository}#${number}`;
}

/** The same for every spelling of one item. */
export function itemKey(item: Item): string {
  return itemRef(item).toLowerCase();
}

export function readItemRef(ref: string): Item | undefined {
  const [, repository, number] = /^([\w-]{1,100}\/[\w.-]{1,100})#([1-9]\d{0,9})$/.exec(ref) ?? [];
  return repository ? { repository, number: Number(number) } : undefined;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 12);
}
