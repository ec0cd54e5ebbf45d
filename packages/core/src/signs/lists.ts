/** The lists in settings: what a check leaves out, and what it takes in. One reading serves YAML, JSON, TOML, INI and XML. */
import { pairUp } from './bag.js';
import { EXCLUSIONS, INCLUSIONS, MATRICES } from './check-words.js';
import type { CodeLine, Hunk } from './hunks.js';

/** A key, and what follows it on its line. */
const KEYED = /^(?:- )?(?:<([\w.-]+)>|['"]?([\w./*@-]+|task :?default)['"]?\s*(?::(?=\s|$|\[)|\+?=>?))(.*)/;
const ENTRY = /^(- [^:]+|(["']).*\2,?)$/;
/** A dependency may be called `ignore`. */
const VERSION = /^\s*("[~^]?\d+\.[\d.]+",?$|\{ (version|git|workspace)\b)/;

interface Entry {
  /** Of the list that it is in. Empty where the hunk does not show that. */
  key: string;
  value: string;
}

/** `isOnlyChecks` says that the file has no other lists, so one whose key is out of sight is suspect too. */
export function loosensList(hunks: Hunk[], isOnlyChecks: boolean): boolean {
  const entries = (side: 'before' | 'after'): Entry[] =>
    hunks.flatMap((hunk) => entriesOf(hunk[side], hunk.heading));
  const roleOf = ({ key }: Entry): string =>
    EXCLUSIONS.test(key) ? 'out' : INCLUSIONS.test(key) ? 'in' : key;
  const { before: removed, after: added } = pairUp(
    entries('before'),
    entries('after'),
    (entry) => `${roleOf(entry)} ${entry.value}`,
    ({ key, value }) => (MATRICES.test(key) ? key : `${key} ${value}`),
  );
  const isSuspect = ({ key }: Entry): boolean => isOnlyChecks && key === '';
  return (
    added.some((entry) => roleOf(entry) === 'out' || isSuspect(entry)) ||
    removed.some((entry) => roleOf(entry) === 'in' || MATRICES.test(entry.key) || isSuspect(entry))
  );
}

function entriesOf(lines: CodeLine[], heading: string): Entry[] {
  // In TOML and INI, the line that git names above a hunk is the key of its list.
  const above = /^([\w-]+) *= *\[?$/.exec(heading)?.[1];
  const open = above ? [{ key: above, indent: 0 }] : [];
  return lines.flatMap(({ text, indent, changed }) => {
    if (text === '') return [];
    // YAML lets a list's dashes stand under its key.
    const depth = indent + Number(text.startsWith('- '));
    while ((open.at(-1)?.indent ?? -1) >= depth) open.pop();
    const outer = open.at(-1)?.key ?? '';
    const [, tag, name, rest = text] = KEYED.exec(text) ?? [];
    const own = (tag ?? name)?.replace(' ', '');
    const key = own === undefined || EXCLUSIONS.test(outer) ? outer : own;
    if (own !== undefined) open.push({ key, indent: depth });
    if (!changed || (EXCLUSIONS.test(own ?? '') && VERSION.test(rest)) || (key === '' && !ENTRY.test(text)))
      return [];
    const values = rest.replace(/<\/.*|%[iw]\[/, '').match(/[\w*][\w./*-]*/g) ?? [];
    return values.filter((value) => value !== 'false').map((value) => ({ key, value }));
  });
}
