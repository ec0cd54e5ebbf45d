/**
 * Edits of a YAML text that leave every other character as it was. The parser's own writer would lay out the whole
 * file anew.
 */
import { isCollection, isMap, isNode, isPair, isScalar, parseDocument, stringify, visit } from 'yaml';
import type { Node, YAMLMap, YAMLSeq } from 'yaml';
import type { Path } from './changes.js';

/** A key with its value, or an entry of a list. */
interface Member {
  name: string;
  start: number;
  /** Before any line break that ends it. */
  end: number;
}

/** Gives `text` at `path` what `source` has at `from`, after the same neighbour if it can, and with the comment above it. */
export function copyMember(text: string, path: Path, source: string, from: Path): string {
  const parent = collectionAt(text, path);
  const origin = collectionAt(source, from);
  const members = membersOf(text, parent);
  const originals = membersOf(source, origin);
  const index = originals.findIndex(({ name }) => name === from.at(-1));
  const [original, first] = [originals[index], members[0]];
  if (!original || !parent || !origin) return text;

  const named = (name: string): Member | undefined => members.find((member) => member.name === name);
  const old = named(original.name);
  const neighbour =
    originals
      .slice(0, index)
      .flatMap(({ name }) => named(name) ?? [])
      .at(-1) ?? members.at(-1);
  const written = parent.flow ? inFlow(origin, original.name) : source.slice(original.start, original.end);

  if (parent.flow) {
    if (old) return splice(text, old.start, old.end, written);
    const at = neighbour?.end ?? (parent.range?.[0] ?? 0) + 1;
    return splice(text, at, at, neighbour ? `, ${written}` : written);
  }
  if (!first || !neighbour) return text;

  // What stands before the first member is the indentation and, in a list, the dash.
  const lead = text.slice(lineStart(text, first.start), first.start);
  const indent = lead.replace(/-.*/, '');
  const depth = original.start - lineStart(source, original.start);
  const body = lead + written.replace(new RegExp(`\\n {0,${depth}}`, 'g'), `\n${indent}`);
  const comments = [
    ...commentsAbove(source, original.start).filter((comment) => !text.includes(comment)),
    ...(old ? commentsWithin(parent, old.name) : []),
  ];
  const lines = [...comments.map((comment) => indent + comment), body].join('\n');
  if (old) return splice(text, lineStart(text, old.start), lineEnd(text, old.end), lines);
  const at = lineEnd(text, neighbour.end);
  return splice(text, at, at, `\n${lines}`);
}

/** A comment beside it stays. */
export function removeMember(text: string, path: Path): string {
  const parent = collectionAt(text, path);
  const members = membersOf(text, parent);
  const index = members.findIndex(({ name }) => name === path.at(-1));
  const member = members[index];
  if (!parent || !member) return text;
  if (parent.flow) {
    const comma = /^\s*, */.exec(text.slice(member.end))?.[0];
    if (comma) return splice(text, member.start, member.end + comma.length, '');
    return splice(text, text.slice(0, member.start).replace(/, *$/, '').length, member.end, '');
  }
  const start = lineStart(text, member.start);
  const indent = /^ */.exec(text.slice(start))?.[0] ?? '';
  const comments = commentsWithin(parent, member.name).map((comment) => `${indent}${comment}\n`);
  return splice(text, start, lineEnd(text, member.end) + 1, comments.join(''));
}

type Collection = YAMLMap | YAMLSeq;

function collectionAt(text: string, path: Path): Collection | undefined {
  const document = parseDocument(text);
  const node = path.length > 1 ? document.getIn(path.slice(0, -1), true) : document.contents;
  return isCollection(node) ? node : undefined;
}

function nodesOf(item: unknown): Node[] {
  return (isPair(item) ? [item.key, item.value] : [item]).filter(isNode);
}

function nameOf(item: unknown): string {
  const [first] = nodesOf(item);
  return isScalar(first) ? String(first.value) : '';
}

function membersOf(text: string, collection: Collection | undefined): Member[] {
  return (collection?.items ?? []).map((item) => {
    const start = nodesOf(item)[0]?.range?.[0] ?? 0;
    return { name: nameOf(item), start, end: text.slice(0, endOf(item)).trimEnd().length };
  });
}

/** A block's own range takes in the comments after it, which belong to what comes next. */
function endOf(item: unknown): number {
  const last = nodesOf(item).at(-1);
  return isCollection(last) && !last.flow ? endOf(last.items.at(-1)) : (last?.range?.[1] ?? 0);
}

function inFlow(origin: Collection, name: string): string {
  const value: unknown = isMap(origin)
    ? { [name]: (origin.toJSON() as Record<string, unknown>)[name] }
    : [name];
  const options = { collectionStyle: 'flow', lineWidth: 0, doubleQuotedAsJSON: true } as const;
  return stringify(value, options).trim().slice(1, -1).trim();
}

function commentsAbove(text: string, at: number): string[] {
  const [above = ''] = /(?<=^|\n)(?: *#.*\n)*$/.exec(text.slice(0, lineStart(text, at))) ?? [];
  return above.match(/#.*/g) ?? [];
}

/** Those that would go with a member's lines. */
function commentsWithin(parent: Collection, name: string): string[] {
  const last = nodesOf(parent.items.find((item) => nameOf(item) === name)).at(-1) ?? null;
  const comments: string[] = [];
  visit(last, {
    Node(_key, { commentBefore, comment }) {
      comments.push(...[commentBefore, comment].flatMap((lines) => lines?.split('\n') ?? []));
    },
  });
  return comments.filter(Boolean).map((comment) => `#${comment}`);
}

function lineStart(text: string, at: number): number {
  return text.slice(0, at).lastIndexOf('\n') + 1;
}

function lineEnd(text: string, at: number): number {
  return `${text}\n`.indexOf('\n', at);
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
