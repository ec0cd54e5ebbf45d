import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allBundles } from '../build/bundles.js';
import { build, BUILD } from '../build/output.js';

/**
 * Hands `use` what a runner would download if a fresh build were committed: the unpacked `git archive`, in a place
 * that has no node_modules above it. `scratch` is a folder that goes with it.
 */
export async function withArchive(use: (archive: string, scratch: string) => void): Promise<void> {
  const bundles = allBundles();
  await build(bundles);
  const scratch = mkdtempSync(join(tmpdir(), 'agent-board-'));
  const archive = join(scratch, 'archive');
  // A repository of its own, so that the checkout's index and objects stay as they are.
  const git = (args: string[], input?: string): string =>
    execFileSync('git', [`--git-dir=${join(scratch, 'git')}`, ...args], { input, encoding: 'utf8' }).trim();
  try {
    const tracked = execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0');
    const dists = bundles.map(({ dist }) => dist);
    const sources = tracked.filter(
      (path) => existsSync(path) && !dists.some((dist) => path.startsWith(dist)),
    );
    git(['init', '--quiet']);
    git(['--work-tree=.', 'update-index', '--add', '-z', '--stdin'], sources.join('\0') + '\0');
    git([`--work-tree=${BUILD}`, 'add', '--', ...dists]);
    git(['archive', `--output=${archive}.tar`, git(['write-tree'])]);
    mkdirSync(archive);
    execFileSync('tar', ['-xf', `${archive}.tar`, '-C', archive]);
    use(archive, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
