import { unixLines } from './line.js';

export interface Fence {
  content: string;
  closed: boolean;
}

export type FoundFence =
  { found: 'one'; content: string } | { found: 'none' } | { found: 'unclosed' } | { found: 'several' };

/**
 * Every block with exactly this info string. Its fences start in column zero and may have trailing blanks. What
 * other fences surround it makes no difference, so that every reader of a text finds the same blocks.
 */
export function findFences(text: string, info: string): Fence[] {
  return scan(text, info).blocks.map(({ lines, closed }) => ({ content: lines.join('\n'), closed }));
}

/** The only block with this info string, or why there is no such block. */
export function findFence(text: string, info: string): FoundFence {
  const [first, second] = findFences(text, info);
  if (!first) return { found: 'none' };
  if (second) return { found: 'several' };
  return first.closed ? { found: 'one', content: first.content } : { found: 'unclosed' };
}

/** The text around the blocks with this info string. */
export function withoutFences(text: string, info: string): string {
  return scan(text, info).outside.join('\n');
}

interface Block {
  lines: string[];
  closed: boolean;
}

function scan(text: string, info: string): { blocks: Block[]; outside: string[] } {
  const blocks: Block[] = [];
  const outside: string[] = [];
  for (const line of unixLines(text).split('\n')) {
    const last = blocks.at(-1);
    if (isFence(line, info)) blocks.push({ lines: [], closed: false });
    else if (!last || last.closed) outside.push(line);
    else if (isFence(line, '')) last.closed = true;
    else last.lines.push(line);
  }
  return { blocks, outside };
}

function isFence(line: string, info: string): boolean {
  const fence = '```' + info;
  return line.startsWith(fence) && /^[ \t]*$/.test(line.slice(fence.length));
}
