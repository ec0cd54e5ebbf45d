import type { Account } from '../world/account.js';
import { sameName } from '../world/entity.js';
import type { Item } from '../world/item.js';
import { PullRequest } from '../world/pull-request.js';
import { Refusal, unmodelled } from '../world/refusal.js';
import type { RestCall, Routes } from './call.js';
import { issueJson } from './issues.js';

/** Ways in which GitHub's search is known to fall short: `sim.part(SearchIndex).incomplete = true`. */
export class SearchIndex {
  /** It runs out of time, says so, and gives only the first half of its results. */
  incomplete = false;
  /** As for some tokens, a query must ask for issues or for pull requests. */
  needsKind = false;
}

type Qualifier = (item: Item, value: string) => boolean;

const MOST_RESULTS = 1000;

function commenters(item: Item): Account[] {
  const reviews = item instanceof PullRequest ? item.reviews.filter(({ state }) => state !== 'PENDING') : [];
  return [...item.comments, ...reviews].map(({ author }) => author);
}

function isNamed({ login }: Account, value: string): boolean {
  return sameName(login, value.replace(/^app\/(.+)$/, '$1[bot]'));
}

function from(time: number | null | undefined, value: string): boolean {
  const start = value.startsWith('>=') ? Date.parse(value.slice(2)) : NaN;
  if (Number.isNaN(start)) throw unmodelled(`the search range ${value}`);
  return (time ?? -Infinity) >= start;
}

const KINDS: Record<string, string> = { issue: 'Issue', pr: 'PullRequest', 'pull-request': 'PullRequest' };

const FILTERS: Record<string, Qualifier> = {
  is: (item, value) => {
    if (value === 'open' || value === 'closed') return item.state === value;
    if (!KINDS[value]) throw unmodelled(`the search qualifier is:${value}`);
    return item.typename === KINDS[value];
  },
  author: (item, value) => isNamed(item.author, value),
  commenter: (item, value) => commenters(item).some((account) => isNamed(account, value)),
  created: (item, value) => from(item.createdAt, value),
  updated: (item, value) => from(item.updatedAt, value),
  merged: (item, value) => from(item instanceof PullRequest ? item.mergeRecord?.at : null, value),
};

/** Unlike the other qualifiers, these widen each other. */
const PLACES: Record<string, Qualifier> = {
  repo: ({ repository }, value) => sameName(repository.fullName, value),
  org: ({ repository }, value) => sameName(repository.owner.login, value),
  user: ({ repository }, value) => sameName(repository.owner.login, value),
};

function matching(call: RestCall): Item[] {
  const terms = call
    .text('q')
    .split(' ')
    .map((term) => {
      const [, name = '', value = ''] = /^(\w+):(.+)$/.exec(term) ?? [];
      const test = FILTERS[name] ?? PLACES[name];
      if (!test) throw unmodelled(`the search term ${term}`);
      return { name, value, passes: (item: Item) => test(item, value) };
    });
  if (
    call.world.part(SearchIndex).needsKind &&
    !terms.some(({ name, value }) => name === 'is' && KINDS[value])
  ) {
    throw new Refusal(422, "Query must include 'is:issue' or 'is:pull-request'");
  }
  const places = terms.filter(({ name }) => name in PLACES);
  const filters = terms.filter(({ name }) => name in FILTERS);
  return [...call.world.repositories.values()]
    .filter((repository) => call.token.sees(repository))
    .flatMap(({ items }) => [...items.values()])
    .filter((item) => places.length === 0 || places.some(({ passes }) => passes(item)))
    .filter((item) => filters.every(({ passes }) => passes(item)));
}

export const searchRoutes: Routes = {
  'GET /search/issues': (call) => {
    call.lacksModelFor('advanced_search', 'search_type');
    const sort = call.param('sort') ?? 'created';
    if (sort !== 'created' && sort !== 'updated') throw unmodelled(`a search sorted by ${sort}`);
    if ((Number(call.param('page') ?? 1) - 1) * Number(call.param('per_page') ?? 30) >= MOST_RESULTS) {
      throw new Refusal(422, `Only the first ${MOST_RESULTS} search results are available`);
    }
    const ascending = call.sorted(call.listed(matching(call)), 'asc');
    const all = call.param('order') === 'asc' ? ascending : ascending.reverse();
    const { incomplete } = call.world.part(SearchIndex);
    const hits = incomplete ? all.slice(0, Math.ceil(all.length / 2)) : all;
    return {
      total_count: hits.length,
      incomplete_results: incomplete,
      search_type: 'lexical',
      items: call.page(hits.slice(0, MOST_RESULTS)).map((item) => ({ ...issueJson(item, call), score: 1 })),
    };
  },
};
