import { listed, tail } from '@agent-board/core/text/line';

const MAX_NAMED = 10;

/** A path from the root, with one character for each byte: a file's name need not be UTF-8. */
export type GitPath = string;

export function readable(path: GitPath): string {
  return Buffer.from(path, 'latin1').toString();
}

export function gitPath(text: string): GitPath {
  return Buffer.from(text).toString('latin1');
}

/** The first few, each in quotation marks and on one line, and a count of the rest. */
export function named(paths: GitPath[]): string {
  const quoted = paths.map((path, at) => (at < MAX_NAMED ? JSON.stringify(tail(readable(path), 200)) : ''));
  return listed(quoted, MAX_NAMED);
}
