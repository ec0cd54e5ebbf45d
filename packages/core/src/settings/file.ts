/** The one reader of settings files: bytes as people and their editors save them in, plain data and lines out. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import { parse, TomlError } from 'smol-toml';
import { Mistake } from '../model/mistake.js';
import { decodeText, encodingOf } from '../text/decode.js';
import { cut, oneLine } from '../text/line.js';

export const MAX_FILE_BYTES = 262_144;
const MAX_DEPTH = 32;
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

function placeIn(file: string, line: number, path: KeyPath = []): string {
  return path.length > 0 ? `${file}:${line}: ${keyName(path)}` : `${file}:${line}`;
}

function lineAt(text: string, offset: number): number {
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
function decode(name: string, content: Uint8Array | string): string {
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

const DIALECT = { allowTrailingComma: true };

const SYNTAX_FAULTS: Partial<Record<string, string>> = {
  InvalidSymbol: 'keys and text go in straight double quotes, and true, false and null in lower case',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'a { is never closed',
  CloseBracketExpected: 'a [ is never closed',
  EndOfFileExpected: 'there is text after the end of the settings',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a string is not closed on its line',
  InvalidEscapeCharacter: 'a backslash in a string is written twice',
  InvalidCharacter: 'a string holds a tab or another control character',
};

export function jsonFile(name: string, content: Uint8Array | string): SettingsFile {
  const text = decode(name, content);
  checkSyntax(name, text);
  const root = parseTree(text, undefined, DIALECT);
  if (!root) throw new Mistake(`${name}: is empty; a file with no settings is written {}`);

  return {
    data: valueOf(root),
    locate: (path) => placeIn(name, lineAt(text, nearestNode(root, path).offset), path),
  };
}

/** Ends at the first fault, as later ones mostly follow from it, and before deep nesting can overflow the stack. */
function checkSyntax(name: string, text: string): void {
  const refuse = (offset: number, message: string, path?: KeyPath): never => {
    throw new Mistake(`${placeIn(name, lineAt(text, offset), path)}: ${message}`);
  };
  /** For each open object or list, where its keys were first seen. */
  const open: Map<string, number>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Map()) > MAX_DEPTH) refuse(offset, `is nested more than ${MAX_DEPTH} deep`);
  };
  const leave = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, offset, _length, _line, _column, parents) {
        const first = open.at(-1)?.get(key);
        if (first !== undefined) {
          refuse(offset, `is given twice, first on line ${lineAt(text, first)}; keep one`, [
            ...parents(),
            key,
          ]);
        }
        if (key === '__proto__') refuse(offset, 'cannot be a key', [...parents(), key]);
        open.at(-1)?.set(key, offset);
      },
      onError(code, offset, length) {
        const fault = SYNTAX_FAULTS[printParseErrorCode(code)] ?? 'this cannot be read';
        const found = cut(oneLine(text.slice(offset, offset + length)), 40);
        refuse(offset, `is not JSON${found ? ` at ${found}` : ''}: ${fault}`);
      },
    },
    { ...DIALECT, allowEmptyContent: true },
  );
}

function valueOf({ type, value, children = [] }: Node): unknown {
  if (type === 'array' || type === 'property') return children.map(valueOf);
  return type === 'object' ? Object.fromEntries(children.map(valueOf) as [string, unknown][]) : value;
}

/** The key's own node, or else that of the nearest thing around it. */
function nearestNode(root: Node, path: KeyPath): Node {
  const node = findNodeAtLocation(root, [...path]);
  if (!node) return nearestNode(root, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent : node;
}

export function tomlFile(name: string, content: Uint8Array | string): SettingsFile {
  const text = decode(name, content);
  try {
    const data = parse(text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
    return { data, locate: (path) => placeIn(name, lineOf(text, path), path) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [fault = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw new Mistake(`${placeIn(name, error.line)}: is not TOML: ${fault}`);
  }
}

/** The parser keeps no positions, so this looks for each part of the key in turn, outside comments. */
function lineOf(text: string, path: KeyPath): number {
  const lines = text.split('\n').map((line) => line.replace(/#.*/, '').split(/[^\w/*-]+/));
  let found = 0;
  for (const key of path) {
    const next = lines.findIndex((words, index) => index >= found && words.includes(String(key)));
    if (typeof key === 'string' && next >= 0) found = next;
  }
  return found + 1;
}
