import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import type { Environment } from '../environment.js';
import { readRange } from '../store/folder.js';

const TAIL_BYTES = 256 * 1024;

/** A session's transcript as it is carried to another job. */
export interface SavedTranscript {
  /** Where it goes, in the store's own terms. */
  path: string;
  text: string;
}

/** Where an agent keeps its sessions. */
export interface TranscriptStore {
  /** The file that grows as the session goes on, if there is one. */
  find(env: Environment, session: string): string | undefined;
  /** `fits` is asked before the transcript is read. */
  save(env: Environment, session: string, fits: (bytes: number) => boolean): SavedTranscript | undefined;
  /** False if the agent cannot resume from it. */
  restore(env: Environment, transcript: SavedTranscript): boolean;
}

export function homeOf(env: Environment): string {
  return env.HOME ?? homedir();
}

/** At any depth, and relative to the folder. */
export function pathsIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
}

export function lastLinesOf(path: string): string[] {
  return readRange(path, -TAIL_BYTES).toString().split('\n');
}

/** A file for each session. It is found by the end of its path, as each agent names the folders above it in its own way. */
export function transcriptFolder(
  folderOf: (env: Environment) => string,
  endOfPath = (session: string): string => `${session}.jsonl`,
): TranscriptStore {
  const find: TranscriptStore['find'] = (env, session) => {
    const folder = folderOf(env);
    const path = pathsIn(folder).find((one) => one.endsWith(endOfPath(session)));
    return path && join(folder, path);
  };
  return {
    find,
    save(env, session, fits) {
      const path = find(env, session);
      if (!path || !fits(statSync(path).size)) return undefined;
      return { path: relative(folderOf(env), path), text: readFileSync(path, 'utf8') };
    },
    restore(env, { path, text }) {
      const file = join(folderOf(env), path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      return true;
    },
  };
}
