import { known, unknown, type Known } from '../model/known.js';

/** In valid JSON: a brace, or a string with the colon that makes it a key. */
const TOKEN = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

/**
 * JSON that has only one reading. Of a repeated key a person reads the first and `JSON.parse` keeps the last.
 * The cause completes "the text ...", and never quotes it.
 */
export function parseStrictJson(text: string): Known<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return unknown('is not JSON');
  }
  const openObjects: Set<string>[] = [];
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!string || !colon) continue;
    const key = JSON.parse(string) as string;
    // A schema skips this key instead of finding it unknown.
    if (key === '__proto__') return unknown('has an unknown field');
    if (openObjects.at(-1)?.has(key)) return unknown('repeats a key');
    openObjects.at(-1)?.add(key);
  }
  return known(value);
}
