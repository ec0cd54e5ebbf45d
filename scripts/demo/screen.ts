/** The demo's lines, within 100 columns. */
import { isDecorated } from '../../packages/cli/src/terminal.js';

const COLUMNS = 100;
const MARGIN = '  ';

export function heading(title: string): void {
  console.log(`\n${isDecorated(process.stdout) ? `\x1b[1m${title}\x1b[0m` : title}`);
}

/** `lead` begins the first line, and `hanging` each further line that a long text needs. */
export function say(text: string, lead = '', hanging = ' '.repeat(lead.length)): void {
  const room = COLUMNS - MARGIN.length - Math.max(lead.length, hanging.length);
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g')) ?? [''];
  for (const [index, line] of lines.entries())
    console.log(`${MARGIN}${index === 0 ? lead : hanging}${line}`.trimEnd());
}

export function sayAt(time: number, text: string): void {
  say(text, `${timeOfDay(time)}  `);
}

export function timeOfDay(time: number): string {
  return new Date(time).toISOString().slice(11, 16);
}
