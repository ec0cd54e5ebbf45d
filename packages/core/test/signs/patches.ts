import type { FilePatch } from '../../src/model/pull-request.js';
import { findSigns } from '../../src/signs/find.js';

/** A file of one hunk, as GitHub gives it. Each line starts with its `+`, `-` or blank. */
export function changed(path: string, lines: string[], more: Partial<FilePatch> = {}): FilePatch {
  const hunks = lines.length > 0 ? ['@@ -1 +1 @@', ...lines].join('\n') : '';
  return { path, oldPath: null, status: 'modified', hunks, blob: null, ...more };
}

export const minus = (lines: string[]): string[] => lines.map((line) => `-${line}`);
export const plus = (lines: string[]): string[] => lines.map((line) => `+${line}`);
export const same = (lines: string[]): string[] => lines.map((line) => ` ${line}`);

export function signsOf(...files: FilePatch[]): string[] {
  return findSigns(files).map(({ kind, path }) => `${kind} ${path}`);
}
