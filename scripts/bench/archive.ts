import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { allBundles } from '../build/bundles.js';
import { BUILD } from '../build/output.js';
import { atMost, type Result } from './figure.js';

export function archive(): Result[] {
  const figures = [
    atMost(5, 'tar.gz, on Linux and macOS', megabytes('tar.gz'), 'MB'),
    atMost(5, 'zip, on Windows', megabytes('zip'), 'MB'),
  ];
  return [{ work: 'The archive that a runner downloads', figures }];
}

/** Of the last commit, with the bundles just built in place of its own. */
function megabytes(format: string): number {
  const folders = allBundles().map(({ dist }) => dist);
  const built = folders.flatMap((dist) => [
    `--prefix=${dist}/`,
    ...readdirSync(join(BUILD, dist)).map((name) => `--add-file=${join(BUILD, dist, name)}`),
  ]);
  const committed = ['HEAD', '--', '.', ...folders.map((dist) => `:!${dist}`)];
  const args = ['archive', `--format=${format}`, ...built, '--prefix=', ...committed];
  return execFileSync('git', args, { maxBuffer: Infinity }).length / 1e6;
}
