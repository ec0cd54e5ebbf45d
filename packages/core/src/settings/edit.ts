/** Changes one key of a settings file, and leaves its comments and layout as they are. */
import { createScanner, parseTree, type Node } from 'jsonc-parser';

/** `text` must be a valid settings file. A new key goes last, with `comment` beside it. */
export function withKey(text: string, key: string, value: unknown, comment: string): string {
  const root = parseTree(text, undefined, { allowTrailingComma: true });
  if (root?.type !== 'object') throw new Error('The settings are no object');
  const json = JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const properties = root.children ?? [];
  const [, earlier] = properties.find(({ children }) => children?.[0]?.value === key)?.children ?? [];
  if (earlier) return text.slice(0, earlier.offset) + json + text.slice(endOf(earlier));

  const last = properties.at(-1);
  const afterLast = last ? endOf(last) : root.offset + 1;
  const closing = endOf(root) - 1;
  const gap = text.slice(afterLast, closing);
  const comma = last && !startsWithComma(gap) ? ',' : '';
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const line = `${indent}${JSON.stringify(key)}: ${json} // ${comment}`;
  return [text.slice(0, afterLast) + comma + gap.trimEnd(), line, text.slice(closing)].join(newline);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** Spaces and comments apart. */
function startsWithComma(text: string): boolean {
  const scanner = createScanner(text, true);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',';
}
