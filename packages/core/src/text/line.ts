/* eslint-disable no-control-regex -- finding control characters is this file's job */

export const CUT = '[cut]';

/** A terminal's control sequences (colour, cursor) and its commands (titles, links). */
const ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const LINE_BREAKS = /\r\n?|[\v\f\x85\u2028\u2029]/g;
/** Controls but tab and line feed, marks that reorder text, and tag characters, which a model reads unseen. */
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\p{Bidi_Control}\u{e0000}-\u{e007f}]/gu;
const LONE_SURROGATE = /\p{Surrogate}/gu;

export function unixLines(text: string): string {
  return text.replace(/\r\n/g, '\n');
}

export function stripColour(text: string): string {
  return text.replace(ESCAPES, '');
}

/** What a reader would see: lines end in a line feed, and nothing is hidden or reordered. */
export function printable(text: string): string {
  return stripColour(text)
    .replace(LONE_SURROGATE, '\ufffd')
    .replace(LINE_BREAKS, '\n')
    .replace(UNPRINTABLE, '');
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** The start of a text, in at most `max` characters, the closing `[cut]` included. */
export function cut(text: string, max: number): string {
  // A character is at most two code units, so a huge text is never walked.
  const characters = Array.from(text.slice(0, 2 * max + 1));
  if (characters.length <= max) return text;
  const kept = max - CUT.length - 1;
  return kept > 0 ? `${characters.slice(0, kept).join('')} ${CUT}` : CUT.slice(0, max);
}

/** The end of a text, in at most `max` characters, the opening `[cut]` included. */
export function tail(text: string, max: number): string {
  const characters = Array.from(text.slice(-2 * max - 1));
  if (characters.length <= max) return text;
  const kept = max - CUT.length - 1;
  return kept > 0 ? `${CUT} ${characters.slice(-kept).join('')}` : CUT.slice(0, max);
}

/** "1 check", "2 checks", "3 repositories", "4 branches". */
export function plural(count: number, word: string, words = pluralOf(word)): string {
  return `${count} ${count === 1 ? word : words}`;
}

function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

/** "a", "a and b", "a, b and c", and past `max` items "a, b and 3 more". */
export function listed(items: readonly string[], max = Infinity): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : [...items];
  const last = shown.pop() ?? '';
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
}

/** An unknown cost is never shown as zero. */
export function costInWords(cost: { usd: number; partial?: boolean } | undefined): string {
  if (!cost || (cost.partial && cost.usd === 0)) return 'not known';
  return `${cost.partial ? 'at least ' : ''}${dollars(cost.usd)}`;
}
