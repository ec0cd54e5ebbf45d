import type { Item } from '../world/item.js';
import { Refusal, unmodelled } from '../world/refusal.js';
import type { RestCall, Routes } from './call.js';
import { issueJson } from './issues.js';
import { namesKind, parseQuery } from './search-query.js';

/** Ways in which GitHub's search is known to fall short: `sim.part(SearchIndex).incomplete = true`. */
export class SearchIndex {
  /** It runs out of time, says so, and gives only the first half of its results. */
  incomplete = false;
  /** As for some tokens, a query must ask for issues or for pull requests. */
  needsKind = false;
}

const MOST_RESULTS = 1000;

function matching(call: RestCall): Item[] {
  const query = call.text('q');
  // Either value gets the one syntax that is left.
  call.param('advanced_search');
  if (call.world.part(SearchIndex).needsKind && !namesKind(query)) {
    throw new Refusal(422, "Query must include 'is:issue' or 'is:pull-request'");
  }
  return [...call.world.repositories.values()]
    .filter((repository) => call.token.sees(repository))
    .flatMap(({ items }) => [...items.values()])
    .filter(parseQuery(query));
}

export const searchRoutes: Routes = {
  'GET /search/issues': (call) => {
    call.lacksModelFor('search_type');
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
