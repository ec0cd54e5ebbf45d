/** How two workflows differ, as parsed values. */
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';

/** Its last step is a key of a map, or an entry of a list of words. */
export type Path = string[];

/** Something that came, went, or has another value. */
export interface Change {
  path: Path;
  isEntry?: boolean;
  was?: unknown;
  now?: unknown;
}

export function changes(was: unknown, now: unknown, path: Path = []): Change[] {
  if (isDeepStrictEqual(was, now)) return [];
  if (isWords(was) && isWords(now)) {
    const entry = (word: string): Change => ({ path: [...path, word], isEntry: true });
    return [
      ...now.filter((word) => !was.includes(word)).map((word) => ({ ...entry(word), now: word })),
      ...was.filter((word) => !now.includes(word)).map((word) => ({ ...entry(word), was: word })),
    ];
  }
  const [before, after] = [mapOf(was), mapOf(now)];
  if (!before || !after) return [{ path, was, now }];
  return Object.keys({ ...after, ...before }).flatMap((key) =>
    changes(before[key], after[key], [...path, key]),
  );
}

export function parsed(text: string): unknown {
  return parse(text, { logLevel: 'error' });
}

export function at(value: unknown, ...path: Path): unknown {
  return path.reduce((parent, key) => mapOf(parent)?.[key], value);
}

export function mapOf(value: unknown): Record<string, unknown> | undefined {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isMap ? (value as Record<string, unknown>) : undefined;
}

/** Text whose line breaks and spaces may have been laid out another way. */
export function squeezed(value: unknown): string {
  return (typeof value === 'string' ? value : JSON.stringify(value ?? null)).replace(/\s+/g, ' ').trim();
}

function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((entry) => typeof entry === 'string');
}
