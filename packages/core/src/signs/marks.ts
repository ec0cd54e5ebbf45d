/** What a changed line of test code does to the strength of the tests. */
import type { Language } from './languages.js';
import type { PlacedLine } from './outline.js';

export type Role = 'assertion' | 'weak-assertion' | 'case' | 'skip' | 'focus' | 'catch';

/** Holds whatever the code does. */
const TAUTOLOGY =
  /^(\w+\.)*(expect|assert\w*|ok|True)!?[( ](t, )?(true|True|1)(\)|$|, (true|True|1)\)| == 1$)|( or True|\|\| true)\b/;
/** A further link of a fluent assertion. Where lines are replaced, it may be one assertion in a new layout. */
const CHAINED = /^\.((is|has|doesNot)[A-Z]|contains|startsWith|endsWith|matches|and\b)/;
/** A row of a table of cases, or the line that names one. */
const CASE =
  /^([({[].*\w.*[)}\]],|(name|desc|description|title): +".*|(pytest\.param|Arguments\.of|arguments)\(.*|#\[(test_)?case.*)$/;
const NEVER = /^if \(?(false|False|0)\b/;
const RETURN = /^(if .*[ )])?(\{ )?(return|next)( Ok\(\(\)\)| None| (if|unless) .*)?;?( \})?$/;
const PASSES_ON = /\b(throw|raise|done|reject|fail)\b/;

export function rolesOf(lines: PlacedLine[], index: number, language: Language): Role[] {
  const line = lines[index];
  if (!line?.changed) return [];
  const { code, text, replaced } = line;
  const asserts =
    (language.assertion.test(code) || (!replaced && CHAINED.test(code))) && !TAUTOLOGY.test(code);
  const roles: (Role | false | undefined)[] = [
    asserts && (language.weak.test(code) ? 'weak-assertion' : 'assertion'),
    !asserts && CASE.test(text) && 'case',
    (language.skip.test(code) || NEVER.test(code) || returnsEarly(lines, index)) && 'skip',
    language.focus?.test(code) && 'focus',
    language.catchAll?.test(code) && hidesFailure(lines, index, language) && 'catch',
  ];
  return roles.filter((role) => typeof role === 'string');
}

/** A `return` with code right after it, or at the start of a test, where an `if` may guard it. */
function returnsEarly(lines: PlacedLine[], index: number): boolean {
  const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || !RETURN.test(line.code)) return false;
  if (below?.indent === line.indent && /^(?!end\b|case\b)\w/.test(below.code)) return true;
  const isGuarded = /^if\b/.test(above?.code ?? '') && !line.code.startsWith('if');
  const opening = isGuarded ? lines[index - 2] : above;
  return opening?.within?.isTest === true && opening.within.indent === opening.indent;
}

/** A handler just after an assertion, which neither asserts nor passes the failure on. */
function hidesFailure(lines: PlacedLine[], index: number, { assertion }: Language): boolean {
  const [line, ...below] = lines.slice(index, index + 4);
  const end = below.findIndex(({ indent }) => indent <= (line?.indent ?? 0));
  const handler = lines.slice(index, index + 1 + (end < 0 ? below.length : end));
  return (
    lines.slice(Math.max(0, index - 5), index).some(({ code }) => assertion.test(code)) &&
    !handler.some(({ code }) => assertion.test(code) || PASSES_ON.test(code))
  );
}
