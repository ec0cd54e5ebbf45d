import { disarm } from './disarm.js';
import { CUT, cut, printable, tail } from './line.js';
import { webAddress } from './markdown.js';
import { redact } from './secrets.js';

const TAGS = ['review', 'log', 'checkpoint', 'comment', 'issue', 'evidence', 'patch'] as const;
export type QuoteTag = (typeof TAGS)[number];

export const MAX_QUOTED_CHARACTERS = 6000;

const ANY_TAG = new RegExp(`<(?=[\\s/\\p{Default_Ignorable_Code_Point}]*(?:${TAGS.join('|')})\\b)`, 'giu');

export interface QuoteOptions {
  /** How many of the text's characters to keep. */
  max?: number;
  /** Where the whole text is, named if it is cut. */
  url?: string;
}

/**
 * Foreign text in an agent's task, between tags that the task declares to be data. The text can open or close none
 * of them. A log keeps its end; anything else keeps its start, and loses what GitHub hides from people.
 */
export function quote(tag: QuoteTag, text: string, options: QuoteOptions = {}): string {
  const { max = MAX_QUOTED_CHARACTERS, url } = options;
  const shown = tag === 'log' ? text : withoutHtmlComments(printable(text));
  const whole = disarm(shown).replace(ANY_TAG, '&lt;').trim();
  const shorten = tag === 'log' ? tail : cut;
  const kept = shorten(whole, max + ` ${CUT}`.length);
  const address = kept === whole ? undefined : webAddress(url);
  return `<${tag}>\n${kept}\n</${tag}>${address ? `\nThe whole text: ${address}` : ''}`;
}

/** All but a tab, a line feed, and the carriage return before one. */
const INVISIBLE = /(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** No other tag is escaped, as a reviewer would take `List&lt;Issue>` for a fault. */
const PATCH_END = /<(?=\s{0,20}\/\s{0,20}patch\b)/gi;

/** Code to be reviewed, which `quote` would alter. It is never posted, so it keeps all but its secrets, and hides nothing. */
export function quotePatch(diff: string): string {
  const visible = redact(diff).replace(INVISIBLE, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  return `<patch>\n${visible.replace(PATCH_END, '&lt;')}\n</patch>`;
}

/** An unclosed comment stays: `disarm` shows it. */
export function withoutHtmlComments(text: string): string {
  let kept = '';
  let from = 0;
  for (;;) {
    const opening = text.indexOf('<!--', from);
    const closing = opening < 0 ? -1 : text.indexOf('-->', opening + 2);
    if (closing < 0) return kept + text.slice(from);
    kept += text.slice(from, opening);
    from = closing + '-->'.length;
  }
}
