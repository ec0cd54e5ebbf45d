import { spawnSync } from 'node:child_process';
import { readUnifiedDiff } from '@agent-board/core/formats/unified-diff';
import { Mistake } from '@agent-board/core/model/mistake';
import type { FilePatch } from '@agent-board/core/model/pull-request';

/** `git diff` exits with 1 where files differ. */
export function git(folder: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync('git', ['-C', folder, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (status !== 0 && status !== 1) throw new Mistake(`git ${args[0] ?? ''} failed in ${folder}: ${stderr}`);
  return stdout;
}

export function filesOf(diff: string): FilePatch[] {
  const files = readUnifiedDiff(diff);
  if (!files.known) throw new Error(`A diff of git's was refused: ${files.cause}`);
  return files.value;
}
