import * as z from 'zod';
import { jsonIn } from '../agents/adapter.js';
import type { Checkout } from '../git/checkout.js';
import { placesOf } from '../git/elsewhere.js';
import { gitPath } from '../git/paths.js';
import { movesOf, stashesOf } from '../git/position.js';
import { asForeign, uncommittedFiles, UNTRACKED, type ForeignFiles } from '../git/uncommitted.js';
import { FILES, type Folder } from './folder.js';
import type { State } from './state.js';

/** What in a checkout is not the agent's doing. It may list a great many files, so it is not part of the state. */
export interface Baseline {
  files: ForeignFiles;
  /** How often HEAD had moved. */
  moves?: number;
  stashes?: string[];
  /** The worktrees and branches that there were. */
  places?: string[];
}

const schema = z.object({
  // Checked by hand, as zod would copy each entry.
  files: z.custom<[string, string][]>((files) => Array.isArray(files) && files.every(Array.isArray)),
  moves: z.int().optional(),
  stashes: z.array(z.string()).optional(),
  places: z.array(z.string()).optional(),
});

export function takeBaseline(checkout: Checkout): Baseline {
  return {
    files: asForeign(checkout, uncommittedFiles(checkout)),
    moves: movesOf(checkout).length,
    stashes: stashesOf(checkout),
    places: placesOf(checkout),
  };
}

/** A folder of version 1.0 has none, and lists the untracked files in its state. */
export function readBaseline(folder: Folder, { strays }: Pick<State, 'strays'>): Baseline {
  const saved = schema.safeParse(jsonIn(folder.read(FILES.baseline, Infinity) ?? '')).data;
  return { ...saved, files: new Map(saved?.files ?? strays.map((path) => [gitPath(path), UNTRACKED])) };
}

export function writeBaseline(folder: Folder, baseline: Baseline): void {
  folder.write(FILES.baseline, JSON.stringify({ ...baseline, files: [...baseline.files] }));
}
