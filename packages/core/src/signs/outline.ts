/** Finds the tests and groups in one side of a hunk, by indentation, as a hunk is too little to parse. */
import { likenessOf, type CodeLine } from './hunks.js';
import type { Language } from './languages.js';

/** A test, a group of tests, or a function beside them. */
export interface Declaration {
  /** The file's path after the change. */
  path: string;
  /** Stands for the hunk that it is in. */
  place: string;
  name: string;
  isTest: boolean;
  /** It is a test by its annotation. */
  isAnnotated: boolean;
  /** Whether the change touches the lines that declare it. */
  changed: boolean;
  indent: number;
  /** The likeness of each line of its body that the hunk shows, and the names of what it declares. */
  body: string[];
}

export interface PlacedLine extends CodeLine {
  /** The innermost declaration that it is part of, where the hunk shows one. */
  within?: Declaration;
}

export interface Outline {
  declarations: Declaration[];
  lines: PlacedLine[];
}

/** Goes on with the line above, though it is not indented under it. */
const CONTINUATION = /^([{})\]]|end\b)/;
/** These run for the tests around them, so what is put in a new one is put in those. */
const HOOK = /^(set_?up|before|init$|TestMain|pytest_)/i;

export function outlineOf(
  side: CodeLine[],
  language: Language,
  where: Pick<Declaration, 'path' | 'place'>,
): Outline {
  const lines: PlacedLine[] = side.filter(({ text }) => text !== '');
  const declarations: Declaration[] = [];
  const open: Declaration[] = [];
  let annotations: PlacedLine[] = [];

  const declare = (heading: PlacedLine[], name: string, isTest: boolean): void => {
    const isAnnotated = heading.some(({ code }) => language.testAnnotation?.test(code));
    const [indent, changed] = [heading[0]?.indent ?? 0, heading.some((line) => line.changed)];
    const declaration = {
      ...where,
      name,
      isTest: isTest || isAnnotated,
      isAnnotated,
      changed,
      indent,
      body: [],
    };
    open.at(-1)?.body.push(name);
    for (const line of heading) line.within = declaration;
    declarations.push(declaration);
    open.push(declaration);
  };

  for (const [index, line] of lines.entries()) {
    const { code, indent } = line;
    const continues = CONTINUATION.test(code);
    while ((open.at(-1)?.indent ?? -1) >= indent + Number(continues)) open.pop();
    const outer = open.at(-1);
    line.within = outer;

    const [first] = annotations;
    if (language.annotation?.test(code) || (first && (continues || indent > first.indent))) {
      annotations.push(line);
      continue;
    }
    const test = language.test.exec(code);
    const opening = test ?? (outer?.isTest ? null : language.scope.exec(code));
    const name = opening ? nameOf(opening, line, lines[index + 1]) : '';
    if (opening && (test || !HOOK.test(name))) declare([...annotations, line], name, test !== null);
    if (opening ? language.assertion.test(code) : /\w/.test(line.text) && code !== 'end')
      line.within?.body.push(likenessOf(line.text));
    annotations = [];
  }
  // The hunk ends before it names what these belong to.
  if (annotations.some(({ code }) => language.testAnnotation?.test(code)))
    declare(annotations, where.place, true);
  return { declarations, lines };
}

/** A formatter moves a long title to the next line. */
function nameOf(opening: RegExpExecArray, line: CodeLine, next: CodeLine | undefined): string {
  const text = line.text.endsWith('(') ? line.text + (next?.text ?? '') : line.text;
  return opening.groups?.name ?? likenessOf(/(["'`])(?:\\.|(?!\1).)+\1/.exec(text)?.[0] ?? text);
}
