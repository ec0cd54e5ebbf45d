import { HOUR, SearchIndex, Simulator } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { connect } from '../../src/github/client/client.js';
import { searchAll, searchPages } from '../../src/github/issues/search.js';
import { itemRef } from '../../src/model/item.js';

function scene() {
  const sim = new Simulator();
  return { sim, repo: sim.repository('acme/app'), ...connect(sim.connection('acme-bot')) };
}

test('a search covers any of its scopes, oldest update first', async () => {
  const { sim, repo, github } = scene();
  repo.pullRequest().merge();
  sim
    .repository('other/lib')
    .pullRequest({ at: sim.clock.ago(HOUR) })
    .merge('operator', { at: sim.clock.ago(HOUR) });
  sim.repository('other/tool').pullRequest().merge();
  repo.pullRequest();

  const hits = await searchAll(github, { scopes: ['acme/*', 'other/lib'], mergedFrom: sim.clock.ago(HOUR) });
  expect(hits.map((hit) => `${itemRef(hit)} ${hit.state}`)).toEqual([
    'other/lib#1 merged',
    'acme/app#1 merged',
  ]);
});

test('some of the results are never given as all of them', async () => {
  const { sim, repo, github } = scene();
  repo.issue();
  sim.part(SearchIndex).incomplete = true;
  await expect(searchAll(github, { scopes: ['acme/app'] })).rejects.toThrow('only some of its results');

  sim.part(SearchIndex).incomplete = false;
  for (let count = 0; count < 1000; count++) repo.issue();
  await expect(searchAll(github, { scopes: ['acme/app'] })).rejects.toThrow('more than 1000 results');
});

test('an update that shifts the pages while they are read makes the search incomplete', async () => {
  const { sim, repo, github } = scene();
  const [first] = [1, 2, 3, 4].map(() => repo.issue({ at: sim.clock.ago(HOUR) }));
  sim.afterRequest(() => first?.comment('someone', 'Bump.'));
  const found = await searchPages(github, { scopes: ['acme/app'] }, { first: 1, count: 3, size: 2 });
  expect(found.incomplete).toBe(true);
});

test('a token that must search issues and pull requests apart still finds both', async () => {
  const { sim, repo, github } = scene();
  repo.issue();
  repo.pullRequest({ at: sim.clock.ago(HOUR) });
  repo.issue();
  sim.part(SearchIndex).needsKind = true;
  const { hits, more } = await searchPages(github, { scopes: ['acme/app'] }, { first: 1, count: 1, size: 2 });
  expect([hits.map(itemRef), more]).toEqual([['acme/app#2', 'acme/app#1'], true]);
});
