/**
 * npm run dist             builds afresh, and copies the bundles into the committed dist/ folders
 * npm run dist -- --check  copies nothing, and fails if a dist/ folder differs from its sources' build
 */
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { allBundles } from './build/bundles.js';
import { build, BUILD } from './build/output.js';
import { runScript } from './script.js';

await runScript(async () => {
  const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
  const bundles = allBundles();
  await build(bundles, { force: !check });

  const stale = bundles
    .map(({ dist }) => dist)
    .filter((dist) => !isDeepStrictEqual(contents(dist), contents(join(BUILD, dist))));
  if (check && stale.length > 0) throw new Mistake(`Stale, so run "npm run dist": ${stale.join(', ')}`);
  for (const dist of stale) {
    rmSync(dist, { recursive: true, force: true });
    cpSync(join(BUILD, dist), dist, { recursive: true });
    console.log(`wrote ${dist}`);
  }
  console.log(`${bundles.length} bundles are current`);
});

function contents(folder: string): Map<string, Buffer> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}
