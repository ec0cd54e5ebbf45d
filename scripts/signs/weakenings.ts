/** Applies each recipe to a clone's own files, and has git make the diff. */
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { git } from './clone.js';
import type { Choose, SourceFile } from './edits.js';
import { RECIPES } from './recipes.js';

/** How many files of one kind are read from a clone. */
const FILES = 40;

export interface Weakening {
  group: string;
  recipe: string;
  diff: string;
}

/** One for each recipe that fits. The same clone always gives the same ones. */
export function* weakeningsOf(clone: string): Generator<Weakening> {
  const paths = git(clone, 'ls-tree', '-r', '--name-only', 'HEAD').split('\n');
  for (const { name, files, edits } of RECIPES) {
    const sources = shuffled(
      paths.filter((path) => files.test(path)),
      (path) => path,
    )
      .slice(0, FILES)
      .map((path) => ({ path, text: git(clone, 'show', `HEAD:${path}`) }));
    for (const [recipe, edit] of Object.entries(edits)) {
      for (const file of shuffled(sources, ({ path }) => recipe + path)) {
        const choose: Choose = (places) => places[hashOf(recipe + file.path) % places.length];
        const { path = file.path, text = file.text } = edit(file, choose) ?? {};
        if (path === file.path && text === file.text) continue;
        yield { group: name, recipe, diff: diffOf(file, path === null ? undefined : { path, text }) };
        break;
      }
    }
  }
}

function hashOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE();
}

function shuffled<T>(items: T[], seedOf: (item: T) => string): T[] {
  return items.toSorted((a, b) => hashOf(seedOf(a)) - hashOf(seedOf(b)));
}

function diffOf(before: SourceFile, after: SourceFile | undefined): string {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-signs-'));
  const stage = ({ path, text }: SourceFile): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    git(folder, 'add', '--all', '--force');
  };
  try {
    git(folder, 'init', '--quiet', '--template=');
    stage(before);
    const tree = git(folder, 'write-tree').trim();
    rmSync(join(folder, before.path));
    if (after) stage(after);
    return git(folder, 'diff', '--find-renames', tree);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
