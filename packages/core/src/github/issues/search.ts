import { restLoginOf, type Login } from '../../model/account.js';
import type { IssueSummary } from '../../model/issue.js';
import { ownerAndRepo } from '../../model/item.js';
import { optionalTime, timestamp, type Instant } from '../../model/time.js';
import type { GitHub, ResponseData } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';
import { readNumberedPages } from '../client/paging.js';

/** GitHub serves no result past this one. */
const MAX_SEARCH_RESULTS = 1000;

/** Every part is a name or a time, so no text can add a qualifier. */
export interface Search {
  /** Each `OWNER/NAME` or `OWNER/*`; a hit is in any one of them. Left out, all of GitHub. */
  scopes?: readonly string[];
  kind?: IssueSummary['kind'];
  /** A hit has a comment by any one of them. */
  commenters?: readonly Login[];
  createdFrom?: Instant;
  updatedFrom?: Instant;
  mergedFrom?: Instant;
}

export type SearchHit = Omit<IssueSummary, 'isPrivate'>;

export interface SearchPages {
  /** Oldest update first. */
  hits: SearchHit[];
  more: boolean;
  /** GitHub gave up early, or the results moved between two pages, so hits may be missing. */
  incomplete: boolean;
}

export interface PageRange {
  first: number;
  count: number;
  size: number;
}

/** The most that one query may have. */
const MAX_ORS = 5;

/** Some pages of issues and pull requests. A search that GitHub does not take whole is made in parts. */
export async function searchPages(github: GitHub, search: Search, range: PageRange): Promise<SearchPages> {
  const { scopes = [], commenters = [] } = search;
  const orsLeft = MAX_ORS - Math.max(0, scopes.length - 1);
  if (orsLeft < 0) return readParts(github, split(search, 'scopes', MAX_ORS + 1), range);
  if (commenters.length > orsLeft + 1)
    return readParts(github, split(search, 'commenters', orsLeft + 1), range);
  try {
    return await readRange(github, search, range);
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 422)) throw thrown;
    // Some tokens may search only issues or only pull requests.
    if (!search.kind && thrown.message.includes('is:issue')) {
      const kinds = ['issue', 'pull-request'] as const;
      return readParts(
        github,
        kinds.map((kind) => ({ ...search, kind })),
        range,
      );
    }
    // A server that has only the old syntax takes no OR between qualifiers.
    const several = scopes.length > 1 ? 'scopes' : commenters.length > 1 && 'commenters';
    if (several && /logical operators/i.test(thrown.message))
      return readParts(github, split(search, several, 1), range);
    throw thrown;
  }
}

function split(search: Search, by: 'scopes' | 'commenters', size: number): Search[] {
  const parts: Search[] = [];
  for (const rest = [...(search[by] ?? [])]; rest.length > 0;)
    parts.push({ ...search, [by]: rest.splice(0, size) });
  return parts;
}

/** Any one part may hold all the hits up to the end of the range, so each is read from its first page. */
async function readParts(
  github: GitHub,
  parts: Search[],
  { first, count, size }: PageRange,
): Promise<SearchPages> {
  const pages = first + count - 1;
  const reads: SearchPages[] = [];
  for (const part of parts) reads.push(await searchPages(github, part, { first: 1, count: pages, size }));
  const hits = distinctHits(reads.flatMap((read) => read.hits)).sort((a, b) => a.updatedAt - b.updatedAt);
  const end = Math.min(pages * size, MAX_SEARCH_RESULTS);
  return {
    hits: hits.slice((first - 1) * size, end),
    more: hits.length > end || reads.some(({ more }) => more),
    incomplete: reads.some(({ incomplete }) => incomplete),
  };
}

function distinctHits(hits: SearchHit[]): SearchHit[] {
  return [...new Map(hits.map((hit) => [hit.url, hit])).values()];
}

/** Every hit, oldest update first. It throws rather than give some of them. */
export async function searchAll(github: GitHub, search: Search): Promise<SearchHit[]> {
  const range = { first: 1, count: MAX_SEARCH_RESULTS / 100, size: 100 };
  const { hits, more, incomplete } = await searchPages(github, search, range);
  if (more) throw new GitHubError('partial', `the search has more than ${MAX_SEARCH_RESULTS} results`);
  if (incomplete) throw new GitHubError('partial', "GitHub's search gave only some of its results");
  return hits;
}

async function readRange(
  github: GitHub,
  search: Search,
  { first, count, size }: PageRange,
): Promise<SearchPages> {
  const parameters = {
    q: queryOf(search),
    advanced_search: 'true',
    sort: 'updated',
    order: 'asc',
    per_page: size,
  } as const;
  const last = Math.min(first + count - 1, Math.floor(MAX_SEARCH_RESULTS / size));
  if (first > last) return { hits: [], more: true, incomplete: false };
  const pages = await readNumberedPages(async (nth) => {
    const page = first + nth - 1;
    const data = await github.get('GET /search/issues', { ...parameters, page });
    const more = data.total_count > page * size;
    return { entries: [{ ...data, more }], more: more && page < last };
  });
  const all = pages.flatMap(({ items }) => items.map(hitOf));
  const hits = distinctHits(all);
  // A hit that comes twice was updated meanwhile, which moved another onto a page already read.
  const incomplete = hits.length < all.length || pages.some((page) => page.incomplete_results);
  return { hits, more: pages.every(({ more }) => more), incomplete };
}

function queryOf({
  scopes = [],
  kind,
  commenters = [],
  createdFrom,
  updatedFrom,
  mergedFrom,
}: Search): string {
  const from = (name: string, at?: Instant): string | false =>
    at !== undefined && `${name}:>=${timestamp(at)}`;
  const places = scopes.map((scope) => {
    const { owner, repo } = ownerAndRepo(scope);
    return repo === '*' ? `org:${owner}` : `repo:${scope}`;
  });
  return [
    kind && `is:${kind === 'issue' ? 'issue' : 'pr'}`,
    anyOf(commenters.map((login) => `commenter:${login}`)),
    from('created', createdFrom),
    from('updated', updatedFrom),
    from('merged', mergedFrom),
    anyOf(places),
  ]
    .filter(Boolean)
    .join(' ');
}

function anyOf(qualifiers: string[]): string | undefined {
  return qualifiers.length > 1 ? `(${qualifiers.join(' OR ')})` : qualifiers[0];
}

function hitOf(item: ResponseData<'GET /search/issues'>['items'][number]): SearchHit {
  const mergedAt = item.pull_request?.merged_at;
  return {
    repository: item.repository_url.split('/').slice(-2).join('/'),
    number: item.number,
    kind: item.pull_request ? 'pull-request' : 'issue',
    title: item.title,
    url: item.html_url,
    author: restLoginOf(item.user),
    state: mergedAt ? 'merged' : item.state === 'open' ? 'open' : 'closed',
    createdAt: Date.parse(item.created_at),
    updatedAt: Date.parse(item.updated_at),
    closedAt: optionalTime(item.closed_at),
  };
}
