import { printable } from './line.js';
import { redact } from './secrets.js';

/**
 * One line for a log, which neither a terminal nor the runner takes for a command. The runner obeys `::` at a
 * line's start and `##[` anywhere in it. Invisible characters go first: its comparison may skip them.
 */
export function inertLine(text: string, knownSecrets: readonly string[] = []): string {
  const visible = printable(redact(text, knownSecrets)).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return redact(visible, knownSecrets)
    .replaceAll('\n', ' ')
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replaceAll('##[', '## [');
}

/** Like `inertLine`, keeping the line breaks. */
export function inertLines(text: string, knownSecrets: readonly string[] = []): string {
  return printable(redact(text, knownSecrets))
    .split('\n')
    .map((line) => inertLine(line, knownSecrets))
    .join('\n');
}
