/** A file's hunks, as the code that stood there before and the code that stands there after. */

/** No pattern sees more of a line or a path, which keeps the time linear whatever the patterns do. */
export const MAX_WIDTH = 400;

export interface CodeLine {
  /** Trimmed, and without its comment. */
  text: string;
  /** The same with its strings emptied, so that words in a string are not taken for code. */
  code: string;
  comment: string;
  indent: number;
  /** Removed or added, or a line that the change put into a comment or took out of one. */
  changed: boolean;
  /** Whether the other side has changed lines at this place too. */
  replaced: boolean;
}

export interface Hunk {
  /** The nearest line above that is not indented, where git gave one. */
  heading: string;
  before: CodeLine[];
  after: CodeLine[];
}

export interface CommentSyntax {
  /** Finds each string, and a comment to the end of the line. */
  tokens: RegExp;
  blocks: [open: string, close: string][];
}

const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\x60[^\x60]*\x60`;

/** `comment` finds what starts a comment outside a string. */
export function commentSyntax(comment: RegExp, ...blocks: CommentSyntax['blocks']): CommentSyntax {
  return { tokens: new RegExp(`${STRING}|(${comment.source})`, 'g'), blocks };
}

export function hunksOf(patch: string, syntax: CommentSyntax): Hunk[] {
  const hunks: Hunk[] = [];
  const shared: [before: CodeLine, after: CodeLine][] = [];
  let run: Record<'-' | '+', CodeLine[]> = { '-': [], '+': [] };
  const endRun = (): void => {
    if (Object.values(run).every((lines) => lines.some(({ text }) => text !== '')))
      for (const line of Object.values(run).flat()) line.replaced = true;
    run = { '-': [], '+': [] };
  };
  for (const raw of patch.split('\n')) {
    const [mark = ' '] = raw;
    const content = raw.slice(1, MAX_WIDTH);
    const hunk = hunks.at(-1);
    if (mark === '@') {
      endRun();
      hunks.push({ heading: content.replace(/^@ .*? @@ ?/, '').trim(), before: [], after: [] });
    } else if (hunk && (mark === '-' || mark === '+')) {
      const line = lineOf(content, true, syntax);
      run[mark].push(line);
      (mark === '-' ? hunk.before : hunk.after).push(line);
    } else if (hunk && mark === ' ') {
      endRun();
      const before = lineOf(content, false, syntax);
      const after = { ...before };
      shared.push([before, after]);
      hunk.before.push(before);
      hunk.after.push(after);
    }
  }
  endRun();
  for (const [open, close] of syntax.blocks) {
    for (const side of ['before', 'after'] as const)
      emptyBlockComments(
        hunks.flatMap((hunk) => hunk[side]),
        open,
        close,
      );
  }
  for (const [before, after] of shared) before.changed = after.changed = before.text !== after.text;
  return hunks;
}

function lineOf(content: string, changed: boolean, { tokens }: CommentSyntax): CodeLine {
  let comment = '';
  const text = content
    .replace(tokens, (token, found?: string) => {
      comment += found ?? '';
      return found ? '' : token;
    })
    .trim();
  const code = text.replace(tokens, '""');
  return {
    text,
    code,
    comment,
    indent: content.length - content.trimStart().length,
    changed,
    replaced: false,
  };
}

/** A hunk may start inside a comment or a string, so only a comment whose two ends were both changed is believed. */
function emptyBlockComments(lines: CodeLine[], open: string, close: string): void {
  let start: number | undefined;
  for (const [index, { text, comment, changed }] of lines.entries()) {
    const holds = (mark: string): boolean => (text + comment).split(mark).length % 2 === 0;
    if (start === undefined) {
      if (changed && holds(open) && (open === close || text.startsWith(open))) start = index;
    } else if (holds(close)) {
      if (changed && lines[start]?.text.startsWith(open))
        for (const line of lines.slice(start, index + 1)) line.text = line.code = '';
      start = undefined;
    }
  }
}

/** Equal for lines that differ only in how a formatter would write them. */
export function likenessOf(text: string): string {
  return text.replace(/[\s;,'"`]/g, '');
}
