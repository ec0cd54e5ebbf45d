import { existsSync, readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import { decodeText } from '@agent-board/core/text/decode';
import type { Job } from './job.js';
import { digest } from './rules/stops.js';
import { FILES, FOLDER } from './store/folder.js';

export function readGoalFile(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Mistake(`There is no goal file at ${path}.`);
  const text = decodeText(readFileSync(path));
  if (text.trim() === '') throw new Mistake(`The goal file ${path} is empty.`);
  return text;
}

/** Tells one contract from another. Undefined if the agent has removed the goal file. */
export function contractDigest(job: Job): string | undefined {
  const text = contractText(job);
  return text === undefined ? undefined : digest(text);
}

/**
 * Puts the contract where the agent may read it, as most permission modes keep it to the working directory.
 * Returns its path from there.
 */
export function placeContract(job: Job): string {
  const { goal, workingDirectory, mode } = job.settings;
  const path = goal && relative(workingDirectory, goal);
  if (path && (mode === 'workflow' || !path.startsWith('../'))) return path;
  const text = contractText(job);
  if (text !== undefined) job.folder.write(FILES.contract, text);
  return `${FOLDER}/${FILES.contract}`;
}

export function contractText({ settings: { goal, task } }: Job): string | undefined {
  if (!goal) return task;
  return existsSync(goal) ? decodeText(readFileSync(goal)) : undefined;
}
