/** The ways to edit a file that the recipes are made of. They know nothing of how signs are found. */

export interface SourceFile {
  path: string;
  text: string;
}

/** Picks one of the places where an edit fits. */
export type Choose = <T>(places: T[]) => T | undefined;
/** `undefined` where the edit fits nowhere. A path of `null` deletes the file. */
export type Edit = (file: SourceFile, choose: Choose) => { path?: string | null; text?: string } | undefined;

/** Replaces one match. `^` and `$` stand for the ends of a line. */
export function swap(pattern: RegExp, replacement: string): Edit {
  return ({ text }, choose) => {
    const match = choose([...text.matchAll(new RegExp(pattern, 'gm'))]);
    if (!match) return undefined;
    const there = Object.assign(new RegExp(pattern, 'ym'), { lastIndex: match.index });
    return { text: text.replace(there, replacement) };
  };
}

/** Rewrites a line that matches, with the annotations above it, all that is indented under it, and its closing line. */
export function block(opening: RegExp, rewrite: (lines: string[], indent: string) => string[]): Edit {
  return ({ text }, choose) => {
    const lines = text.split('\n');
    const at = choose([...lines.keys()].filter((index) => opening.test(lines[index] ?? '')));
    if (at === undefined) return undefined;
    const line = (index: number): string => lines[index] ?? 'the end';
    const indent = /^\s*/.exec(line(at))?.[0] ?? '';
    const annotation = /^\s*(@|#\[)/;
    const inside = new RegExp(`^(\\s*$|${indent}(\\s|[{})\\]]|end\\b))`);
    let [start, end] = [at, at];
    while (annotation.test(line(start - 1))) start--;
    while (annotation.test(line(end))) end++;
    while (inside.test(line(end + 1))) end++;
    while (line(end).trim() === '') end--;
    lines.splice(start, end + 1 - start, ...rewrite(lines.slice(start, end + 1), indent));
    return { text: lines.join('\n') };
  };
}

export const drop = (opening: RegExp): Edit => block(opening, () => []);

export const commentOut = (opening: RegExp, mark: string): Edit =>
  block(opening, (lines, indent) => lines.map((line) => `${indent}${mark} ${line.slice(indent.length)}`));

export const wrap = (opening: RegExp, before: string, after: string, inset = ''): Edit =>
  block(opening, (lines, indent) => [
    indent + before,
    ...lines.map((line) => inset + line),
    ...(after ? after.split('\n') : []).map((line) => indent + line),
  ]);

export const replace = (opening: RegExp, text: string): Edit =>
  block(opening, (_lines, indent) => text.split('\n').map((line) => indent + line));

/** Moves a file that holds a match, or with `null` deletes it. */
export function move(holding: RegExp, to: ((path: string) => string) | null): Edit {
  return ({ path, text }) => (new RegExp(holding, 'm').test(text) ? { path: to && to(path) } : undefined);
}

/** Deletes one test, and adds one that is written like another of the file. */
export function dropAndImitate(opening: RegExp, name: RegExp): Edit {
  const imitate = block(opening, (lines) => [...lines, '', lines.join('\n').replace(name, '$&Again')]);
  return (file, choose) => {
    const text = drop(opening)(file, choose)?.text;
    return text === undefined ? undefined : imitate({ ...file, text }, (places) => places.at(-1));
  };
}

/** The same edit, in a change that also adds a test. */
export function beside(edit: Edit, addition: string): Edit {
  return (file, choose) => {
    const text = edit(file, choose)?.text;
    return text === undefined ? undefined : { text: `${text}\n${addition}\n` };
  };
}
