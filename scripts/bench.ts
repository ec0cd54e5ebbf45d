/**
 * npm run bench [-- name...]   measures the built bundles, and fails if a figure misses its target
 * npm run bench -- --write     measures everything but the night, and puts the figures into docs/performance.md
 * npm run bench -- night       leaves thirty issues to the workflows, which is slow. It takes --write too.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { archive } from './bench/archive.js';
import { backlog } from './bench/backlog.js';
import { checkDiff } from './bench/check-diff.js';
import type { Result } from './bench/figure.js';
import { goal } from './bench/goal.js';
import { health } from './bench/health.js';
import { night, nightTables } from './bench/night/figures.js';
import { machine, print, resultTable, writeSection } from './bench/page.js';
import { idle, others, preview } from './bench/poll.js';
import { shards } from './bench/shards.js';
import { spend } from './bench/spend.js';
import { startUp } from './bench/start-up.js';
import { allBundles } from './build/bundles.js';
import { build } from './build/output.js';
import { runScript } from './script.js';

const ROWS: Record<string, () => Promise<Result[]> | Result[]> = {
  idle,
  preview,
  others,
  backlog,
  spend,
  health,
  'start-up': startUp,
  goal,
  'check-diff': checkDiff,
  archive,
  shards,
  night,
};

await runScript(async () => {
  const { names, write } = readArguments();
  const measuredWith = machine();
  console.log(`${measuredWith}.`);
  // Another tree is measured as it is.
  if (!process.env.AGENT_BOARD_TEST_ROOT) await build(allBundles());

  const results = await inScratchFolder(() => measure(names));
  if (write && names.includes('night')) writeSection('night', nightTables(results));
  else if (write) writeSection('figures', `${resultTable(results)}\n\nMeasured with ${measuredWith}.`);
  const missed = results.flatMap(({ work, figures }) =>
    figures.filter(({ target }) => target?.holds === false).map(({ what }) => `  ${work}: ${what}`),
  );
  if (missed.length > 0) throw new Mistake(['\nThese missed their targets:', ...missed].join('\n'));
});

function readArguments(): { names: string[]; write: boolean } {
  const all = Object.keys(ROWS);
  const { values, positionals } = parseArgs({ strict: false });
  const { write, ...otherFlags } = values;
  const unknown = [...Object.keys(otherFlags), ...positionals.filter((name) => !all.includes(name))][0];
  if (unknown) throw new Mistake(`"${unknown}" is not known. Give --write, or any of: ${all.join(', ')}.`);
  if (write && positionals.some((name) => name !== 'night'))
    throw new Mistake('--write replaces a whole table, so name no row, or only night.');
  const names = positionals.length > 0 ? positionals : all.filter((name) => name !== 'night');
  return { names, write: write !== undefined };
}

async function measure(names: string[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const [, row] of Object.entries(ROWS).filter(([name]) => names.includes(name))) {
    const measured = await row();
    measured.forEach(print);
    results.push(...measured);
  }
  return results;
}

/** Each run of an action leaves a temporary folder behind. */
async function inScratchFolder<T>(work: () => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-bench-'));
  process.env.TMPDIR = folder;
  try {
    return await work();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
