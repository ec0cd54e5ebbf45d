/** The scripted agent. It uses git as carelessly as its moves say. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Clone } from '../../../../simulator/test/clone.js';
import { among } from '../choices.js';
import { change, SHARED, type Change } from './edits.js';
import type { Move } from './history.js';

const BASE = 'origin/main';

/** Gives what it wrote itself, if anything. */
export async function makeMove(clone: Clone, move: Move, name: string): Promise<Change | undefined> {
  const { keeps, edit } = move;
  writeFileSync(join(clone.folder, '.git/info/attributes'), keeps === 'both' ? '* merge=union\n' : '');
  const side = keeps === 'both' ? [] : [`-X${keeps}`];
  const own = change(edit, name, readFileSync(join(clone.folder, SHARED), 'utf8'));

  const squashOnto = async (commit: string): Promise<unknown> => {
    await clone.git('reset', '--soft', commit);
    return clone.commit({}, name);
  };
  const moves: Record<Move['name'], () => Promise<unknown>> = {
    commit: () => clone.commit(own.files, name),
    amend: async () => clone.commit(own.files, await clone.git('log', '-1', '--format=%s'), '--amend'),
    merge: () => clone.git('merge', '--no-edit', ...side, BASE),
    'merge-ignoring-base': () => clone.git('merge', '--no-edit', '-sours', BASE),
    rebase: () => clone.git('rebase', ...side, BASE),
    squash: async () => squashOnto(await clone.git('merge-base', 'HEAD', BASE)),
    'squash-onto-base': () => squashOnto(BASE),
    drop: async () => {
      const commits = await clone.git('rev-list', '--no-merges', `${BASE}..HEAD`);
      const dropped = among(commits.split('\n'), edit.section);
      return dropped && clone.git('rebase', ...side, '--onto', `${dropped}^`, dropped);
    },
  };
  await moves[move.name]();
  return move.name === 'commit' || move.name === 'amend' ? own : undefined;
}
