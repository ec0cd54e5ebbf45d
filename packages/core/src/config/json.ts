/** JSON with comments and trailing commas. */
import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { Mistake } from '../model/mistake.js';
import { cut, oneLine } from '../text/line.js';
import { decode, type KeyPath, lineAt, MAX_DEPTH, placeIn, type SettingsFile } from './file.js';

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
