/**
 * npm run release -- 1.2.3         stamps the version on package.json and on every reference to this repository
 * npm run release -- --owner NAME  puts this repository's real owner in those references
 *
 * Either then rebuilds what is generated and the bundles. It commits nothing; the Release workflow does the tagging.
 */
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { identityOf, stampOwner, stampVersion } from './release/stamp.js';
import { runScript } from './script.js';

await runScript(() => {
  const { values, positionals } = parseArgs({
    options: { owner: { type: 'string' } },
    allowPositionals: true,
  });
  const [version, ...extra] = positionals;
  if (extra.length > 0 || (version === undefined) === (values.owner === undefined)) {
    throw new Mistake(
      'Give a version or an owner: "npm run release -- 1.2.3", or "npm run release -- --owner NAME".',
    );
  }
  const changed = version === undefined ? stampOwner('.', values.owner ?? '') : stampVersion('.', version);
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

function run(...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) throw new Mistake('That step failed. Mend it, and run the same command again.');
}
