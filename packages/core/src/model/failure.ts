import type { Check } from './check.js';

/** Lines of a file, from `line` to `endLine`. Without them, the whole file. */
export interface FilePlace {
  path: string;
  line: number | null;
  endLine: number | null;
}

/** Such as `src/a.ts:3` or `src/a.ts:3-5`. */
export function placeName({ path, line, endLine }: FilePlace): string {
  if (line === null) return path;
  return endLine === null || endLine === line ? `${path}:${line}` : `${path}:${line}-${endLine}`;
}

export interface Annotation {
  level: 'failure' | 'warning';
  /** `null` for what the runner says of the job itself. */
  place: FilePlace | null;
  text: string;
}

/** All that a failed check says of why. A part that it does not offer is empty. */
export interface CheckFailure {
  check: Check;
  /** The names of a job's failed steps. */
  steps: string[];
  /** A check run's title, summary and text, or a status's description. */
  summary: string;
  /** Failures first. */
  annotations: Annotation[];
  /** Of the failed steps, and of a long one the parts around its errors. */
  log: string;
  unread: { part: 'summary' | 'annotations' | 'log'; cause: string }[];
}
