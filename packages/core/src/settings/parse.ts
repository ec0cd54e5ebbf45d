/** Holds a file against its schema, and words each fault for the person who has to fix it. */
import editDistance from 'damerau-levenshtein';
import type * as z from 'zod';
import { Mistake } from '../model/mistake.js';
import { cut, oneLine } from '../text/line.js';
import { describeProblems, keyName, type KeyPath, type Problem, type SettingsFile } from './file.js';
import { allKeys, expectation, keysOf, shapeAt, shapeOf, type Shape } from './shape.js';

type Fault = z.core.$ZodIssue;

/** Keys that people reasonably look for in one place, and that are somewhere else by another name. */
const SET_ELSEWHERE = new Map([
  ['agent.dailyCaps.nudge', 'nudges.dailyCap'],
  ['agent.dailyCaps.dispatch', 'agent.maxDispatchesPerDay'],
]);

const UNEXPLAINED = 'unexplained';
const MAX_KEYS_LISTED = 10;

export interface ParseOptions {
  /** A null is an absent key, but for these, where it might be meant as "no limit". */
  neverNull?: readonly string[];
  /** Faults that the caller found, for the same message. */
  alsoSay?: readonly Problem[];
}

export function parseFile<T>(file: SettingsFile, schema: z.ZodType<T>, options: ParseOptions = {}): T {
  const { neverNull = [], alsoSay = [] } = options;
  const data = withoutNulls(file.data, neverNull);
  // Each file is parsed once, so compiling a fast parser for it would only delay the start.
  const result = schema.safeParse(data, { error: () => UNEXPLAINED, jitless: true });
  if (result.success) return result.data;

  const shape = shapeOf(schema);
  const problems = result.error.issues.flatMap(withinUnion).flatMap((issue) => explain(issue, shape, data));
  const lines = describeProblems(file, [...problems, ...alsoSay]);
  throw new Mistake([...new Set(lines)].join('\n'));
}

/** For objects whose unknown keys only warn. */
export function unknownKeys(data: unknown, schema: z.ZodObject, path: KeyPath = []): Problem[] {
  const strangers = Object.keys(isObject(data) ? data : {}).filter(
    (key) => !Object.hasOwn(schema.shape, key),
  );
  if (strangers.length === 0) return [];
  const shape = shapeOf(schema);
  return strangers.map((key) => ({ ...unknownKey(shape, [], key), path: [...path, key] }));
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

export function valueAt(data: unknown, path: KeyPath): unknown {
  const under = (value: unknown, key: string | number): unknown =>
    isObject(value) || Array.isArray(value) ? Reflect.get(value, key) : undefined;
  return path.reduce(under, data);
}

export function withoutNulls(data: unknown, kept: readonly string[] = []): unknown {
  if (Array.isArray(data)) return data.map((entry) => withoutNulls(entry));
  if (!isObject(data)) return data;
  const given = Object.entries(data).filter(([key, value]) => value != null || kept.includes(key));
  return Object.fromEntries(given.map(([key, value]) => [key, withoutNulls(value)]));
}

/** Of a value's several forms, only the faults of the one that was evidently meant. */
function withinUnion(issue: Fault): Fault[] {
  if (issue.code !== 'invalid_union') return [issue];
  const isOtherForm = ({ code, path }: Fault): boolean => code === 'invalid_type' && path.length === 0;
  const meant = issue.errors.find((faults) => !faults.some(isOtherForm));
  return (
    meant?.flatMap((fault) => withinUnion({ ...fault, path: [...issue.path, ...fault.path] })) ?? [issue]
  );
}

function explain(issue: Fault, root: Shape, data: unknown): Problem[] {
  const path = issue.path.map((key) => (typeof key === 'number' ? key : String(key)));
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(root, path, key));
  if (issue.code === 'invalid_key') {
    const names = shapeAt(root, path.slice(0, -1))?.propertyNames ?? {};
    return [{ path, message: `is not ${expectation(names)}` }];
  }
  if (issue.message !== UNEXPLAINED) return [{ path, message: issue.message }];
  return [{ path, message: wrongValue(shapeAt(root, path) ?? {}, valueAt(data, path)) }];
}

function wrongValue(shape: Shape, value: unknown): string {
  const expected = `expected ${expectation(shape)}`;
  if (value === undefined) return `is missing; ${expected}`;
  return `${expected}, not ${shown(value)}${typeof value === 'string' ? likelyFix(shape, value) : ''}`;
}

function likelyFix({ type, enum: choices = [] }: Shape, text: string): string {
  if (type === 'array') return '; put it in [ ]';
  if (type !== 'string' && /^(true|false|[\d.]+)$/.test(text)) return '; leave out the quotes';
  const meant = nearest(text, choices);
  return meant ? `; did you mean ${meant}?` : '';
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? `a list of ${value.length}` : 'an empty list';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? cut(oneLine(JSON.stringify(value)), 80) : String(value);
}

function unknownKey(root: Shape, parent: KeyPath, key: string): Problem {
  const path = [...parent, key];
  const siblings = keysOf(shapeAt(root, parent) ?? {});
  const misplaced = allKeys(root).find((other) => other.path.at(-1) === key);
  const meant =
    SET_ELSEWHERE.get(keyName(path)) ?? nearest(key, siblings) ?? (misplaced && keyName(misplaced.path));
  if (meant) return { path, message: `is not a known key; did you mean ${meant}?` };
  const choices = siblings.length <= MAX_KEYS_LISTED ? `; the keys here are ${siblings.join(', ')}` : '';
  return { path, message: `is not a known key${choices}` };
}

/** The candidate that a mistyped word most likely meant. Case and separators are ignored; a swap is one edit. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = bare(word);
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: editDistance(typed, bare(candidate)).steps }))
    .filter(({ edits }) => edits <= Math.max(1, typed.length / 3))
    .sort((a, b) => a.edits - b.edits);
  // Half a name, such as `repo` or `dispatchRepository`.
  const sharesStart = (name: string): boolean => name.startsWith(typed) || typed.startsWith(name);
  return best?.candidate ?? candidates.find((candidate) => typed.length > 2 && sharesStart(bare(candidate)));
}

function bare(word: string): string {
  return word
    .slice(0, 60)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}
