/** The one reader of settings files: bytes as people and their editors save them in, plain data and lines out. */
import { Mistake } from '../model/mistake.js';
import { decodeText, encodingOf } from '../text/decode.js';
import { cut, oneLine } from '../text/line.js';

export const MAX_FILE_BYTES = 262_144;
export const MAX_DEPTH = 32;
const MAX_PROBLEMS_SHOWN = 20;

export type KeyPath = readonly (string | number)[];

export interface Problem {
  path: KeyPath;
  /** Reads on from the key's name. */
  message: string;
}

export interface SettingsFile {
  data: unknown;
  /** Where a key is, as `FILE:LINE: KEY`. For a key that is absent, the line is that of what should hold it. */
  locate(path: KeyPath): string;
}

/** Such as `pace.overrides[0].until`. */
export function keyName(path: KeyPath): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${cut(oneLine(key), 60)}`));
  return parts.join('').replace(/^\./, '');
}

export function placeIn(file: string, line: number, path: KeyPath = []): string {
  return path.length > 0 ? `${file}:${line}: ${keyName(path)}` : `${file}:${line}`;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** One line a problem. Past the first twenty they are only counted. */
export function describeProblems(file: SettingsFile, problems: readonly Problem[]): string[] {
  const lines = problems
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${file.locate(path)}: ${message}`);
  const more = problems.length - lines.length;
  return more > 0 ? [...lines, `and ${more} more`] : lines;
}

export function refuseIfAny(file: SettingsFile, problems: readonly Problem[]): void {
  if (problems.length > 0) throw new Mistake(describeProblems(file, problems).join('\n'));
}

/** The file's text, with no byte-order mark and with line feeds. */
export function decode(name: string, content: Uint8Array | string): string {
  if (content.length > MAX_FILE_BYTES) {
    throw new Mistake(`${name}: is over ${MAX_FILE_BYTES / 1024} KiB, the most that a settings file may be`);
  }
  const text = typeof content === 'string' ? content : decodeBytes(name, content);
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

function decodeBytes(name: string, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const unreadable = text.search(/[\ufffd\0]/);
  if (unreadable < 0) return text;
  const place = placeIn(name, lineAt(text, unreadable));
  throw new Mistake(`${place}: is not ${encodingOf(bytes).toUpperCase()} text; save the file as UTF-8`);
}
