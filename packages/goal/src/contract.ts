import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import type { Job } from './job.js';
import { digest } from './rules/stops.js';
import { FILES, FOLDER } from './store/folder.js';

export interface Contract {
  /** From the working directory. */
  path: string;
  digest: string;
}

export function readGoalFile(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Mistake(`There is no goal file at ${path}.`);
  const text = readFileSync(path, 'utf8');
  if (text.trim() === '') throw new Mistake(`The goal file ${path} is empty.`);
  return text;
}

/** Puts the contract where the agent may read it: most permission modes keep it to the working directory. */
export function placeContract({ settings, folder }: Job): Contract {
  const { goal, task = '', workingDirectory, mode } = settings;
  const text = goal ? readGoalFile(goal) : task;
  const path = goal && relative(workingDirectory, goal);
  if (path && (mode === 'workflow' || !path.startsWith('../'))) return { path, digest: digest(text) };
  folder.write(FILES.contract, text);
  return { path: `${FOLDER}/${FILES.contract}`, digest: digest(text) };
}
