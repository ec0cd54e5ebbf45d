import { HOUR, SearchIndex, Simulator } from '@agent-board/simulator';
import { expect, test } from 'vitest';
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

test('more scopes than one query takes are paged as one list', async () => {
  const { sim, github } = scene();
  const scopes = Array.from({ length: 10 }, (_, n) => `acme/r${n}`);
  for (const [n, name] of scopes.entries()) sim.repository(name).issue({ at: sim.clock.ago(n * HOUR) });

  const { hits, more } = await searchPages(github, { scopes }, { first: 2, count: 1, size: 3 });
  expect([hits.map(itemRef), more]).toEqual([['acme/r6#1', 'acme/r5#1', 'acme/r4#1'], true]);
  expect(await searchAll(github, { scopes: [...scopes, 'acme/*'] })).toHaveLength(10);
});

test('a server that takes no OR is searched one scope at a time', async () => {
  const { sim, repo, github } = scene();
  repo.issue();
  sim.repository('other/lib').issue();
  const message = 'Logical operators only apply to text, not to qualifiers.';
  sim.faults.status('GET /search/issues', 422, { message, times: 1 });
  expect(await searchAll(github, { scopes: ['acme/app', 'other/lib'] })).toHaveLength(2);
});
