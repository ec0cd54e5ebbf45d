/**
 * npm run release -- 1.2.3             stamps the version on package.json and on every reference to this repository
 * npm run release -- --owner NAME      puts this repository's real owner in those references
 * npm run release -- --runtime node24  makes every action declare that runtime
 *
 * Each then rebuilds what is generated and the bundles. It commits nothing; the Release workflow does the tagging.
 */
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { identityOf, stampOwner, stampRuntime, stampVersion } from './release/stamp.js';
import { runScript } from './script.js';

await runScript(() => {
  const changed = stampAsAsked();
  for (const path of changed) console.log(`stamped ${path}`);

  // A name of another length can move a line break.
  if (changed.length > 0)
    run('node_modules/prettier/bin/prettier.cjs', '-wu', '--log-level=warn', ...changed);
  run('--import=tsx', 'scripts/generate.ts');
  run('--import=tsx', 'scripts/dist.ts');
  const stamped = identityOf('.');
  console.log(
    `This is ${stamped.owner}/agent-board ${stamped.version}. Commit and merge it, then run the Release workflow.`,
  );
});

function stampAsAsked(): string[] {
  const { values, positionals } = parseArgs({
    options: { owner: { type: 'string' }, runtime: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length + Object.keys(values).length !== 1) {
    throw new Mistake('After "npm run release --", give one of: 1.2.3, --owner NAME, --runtime node24.');
  }
  if (values.owner !== undefined) return stampOwner('.', values.owner);
  if (values.runtime !== undefined) return stampRuntime('.', values.runtime);
  return stampVersion('.', positionals[0] ?? '');
}

function run(...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) throw new Mistake('That step failed. Mend it, and run the same command again.');
}
