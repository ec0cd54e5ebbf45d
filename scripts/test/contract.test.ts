import { afterEach, expect, test } from 'vitest';
import { AsyncMerges, DAY, type Repository, type Simulator } from '@agent-board/simulator';
import { PROBES } from '../contract/probes/table.js';
import { runProbes } from '../contract/run.js';
import type { Target } from '../contract/scratch.js';
import { simulatedScratch } from '../contract/simulated.js';

let listening: Simulator | undefined;
afterEach(() => listening?.close());

type Run = (
  names: string[],
  changes?: Partial<Target>,
) => Promise<{ results: string[]; leftovers: string[] }>;

async function scene(): Promise<{ sim: Simulator; repo: Repository; run: Run }> {
  const { sim, repo, target } = await simulatedScratch();
  listening = sim;
  const run: Run = async (names, changes) => {
    const probes = PROBES.filter(({ name }) => names.includes(name));
    const { findings, leftovers } = await runProbes({ ...target, ...changes }, probes);
    return {
      results: findings.map(({ result, detail }) => (detail ? `${result}: ${detail}` : result)),
      leftovers,
    };
  };
  return { sim, repo, run };
}

function remains(repo: Repository): { branches: string[]; rules: number; open: string[] } {
  const open = [...repo.items.values()].filter(({ state }) => state === 'open');
  return {
    branches: [...repo.branches.keys()],
    rules: repo.rules.length,
    open: open.map(({ title }) => title),
  };
}

const NOTHING = { branches: ['main'], rules: 0, open: [] };

test('every belief holds on the simulator, and only what was there before remains', async () => {
  const { repo, run } = await scene();
  const { tip } = repo;
  repo.ruleset({ branch: 'release', approvals: 1 }).pullRequest({ title: 'Mine', branch: 'contract-probes' });

  const { results, leftovers } = await run(PROBES.map(({ name }) => name));

  expect([results, leftovers]).toEqual([PROBES.map(() => 'held'), []]);
  expect(remains(repo)).toEqual({ branches: ['main', 'contract-probes'], rules: 1, open: ['Mine'] });
  expect(repo.tip).toBe(tip);
});

test('a repository that is not marked as scratch is refused after one read', async () => {
  const { sim, repo, run } = await scene();
  repo.configure({ topics: ['scratch'] });

  await expect(run(['red-merges'])).rejects.toThrow('not marked as scratch');

  expect(sim.requests.map(({ name }) => name)).toEqual(['repos/get']);
});

test.each<[string, string, (sim: Simulator, repo: Repository) => void]>([
  [
    'moved-head',
    '{"status":200,"merged":true}',
    (sim) =>
      sim.beforeRequest(({ name, body }) => name === 'pulls/merge' && delete (body as { sha?: string }).sha),
  ],
  [
    'async-no-bypass',
    '"merged"',
    (sim) =>
      sim.beforeRequest(
        ({ name, body }) =>
          name === 'pulls/merge-async' && Object.assign(body as object, { bypass_rules: true }),
      ),
  ],
  [
    'manual-run',
    '{"rollup":true,"suites":true}',
    (sim, repo) =>
      sim.afterRequest(() =>
        repo.runs.map((run) => Object.defineProperty(run, 'isInRollup', { value: true })),
      ),
  ],
  [
    'approval-stays',
    'true',
    (sim, repo) =>
      sim.afterRequest(() =>
        repo.pullRequests.map(({ reviews, head }) => reviews.map((review) => (review.commit = head))),
      ),
  ],
])('%s does not hold on a GitHub that behaves otherwise', async (name, seen, makeWrong) => {
  const { sim, repo, run } = await scene();
  makeWrong(sim, repo);

  const { results } = await run([name]);

  expect(results).toEqual([expect.stringMatching(/^did not hold: expected /)]);
  expect(results[0]).toContain(`saw ${seen}`);
  expect(remains(repo)).toEqual(NOTHING);
});

test('what the plan, the tokens or the repository cannot show is not tried, with the reason', async () => {
  const { repo, run } = await scene();
  repo.configure({ private: true, plan: 'free' }).workflows.clear();

  expect(await run(['required-check', 'approval-moves', 'rerun'], { reviewerToken: undefined })).toEqual({
    results: [
      /^not tried: .*Upgrade/,
      /^not tried: .*CONTRACT_REVIEWER_TOKEN/,
      /^not tried: .*contract.yml/,
    ].map((text): unknown => expect.stringMatching(text)),
    leftovers: [],
  });
});

test('a lost reply or a wait with no end breaks one probe, and all is cleaned up', async () => {
  const { sim, repo, run } = await scene();
  sim.part(AsyncMerges).takes = DAY;
  sim.faults.loseReply('repos/create-repo-ruleset', { as: 502 });

  const { results } = await run(['async-head', 'required-check', 'inline-comment']);

  expect(results).toEqual([
    'broke: waited 60 seconds for the merge',
    expect.stringMatching(/^broke: .*502/),
    'held',
  ]);
  expect(remains(repo)).toEqual(NOTHING);
});

test('an interruption ends the probes, and all is cleaned up', async () => {
  const { sim, repo, run } = await scene();
  const interruption = new AbortController();
  sim.afterRequest(({ name }) => name === 'pulls/create' && interruption.abort());

  const { results } = await run(['required-check', 'inline-comment'], { signal: interruption.signal });

  expect(results).toEqual(['not tried: interrupted', 'not tried: interrupted']);
  expect(remains(repo)).toEqual(NOTHING);
});

test('what cannot be cleaned up is named, and the rest still is', async () => {
  const { sim, repo, run } = await scene();
  sim.faults.status('git/delete-ref', 500, { times: 1 });

  const { leftovers } = await run(['inline-comment']);

  expect(leftovers).toEqual([expect.stringMatching(/^DELETE .*contract-probe.* answered 500/)]);
  expect(remains(repo).branches).toHaveLength(2);
});
