import { printable } from './line.js';
import { redact } from './secrets.js';

/** A zero-width space: people read past it, and no pattern matches across it. */
const BREAK = '\u200b';

/** After a letter or digit, as in an address or `action@v1`, an `@` mentions nobody. */
const MENTION = /(?<![A-Za-z0-9])@(?=[^\s\u200b])/g;
const BOT_COMMAND = /(?<![\w/.])\/(?=bot)/gi;
/** `#1`, `GH-1`, `owner/name#1`, an address or a link. */
const REFERENCE = String.raw`#\d|gh-\d|[\w.-]{1,100}/[\w.-]{1,100}#\d|https?:|\[`;
const CLOSING_KEYWORD = new RegExp(
  String.raw`(?<![a-z])(clos(?=e)|fi(?=x)|resolv(?=e))(?=(?:x|x?e[sd]?)(?![a-z0-9])[^a-z0-9]{0,20}(?:${REFERENCE}))`,
  'gi',
);
/** The info strings that our own readers, and the original's, act on. */
const PROTOCOL_FENCE = /(```|~~~)[ \t]*(?:agent-board|supervisor-|schedule-|checkpoint)[\w-]*/gi;

function breakMentions(text: string): string {
  return text.replace(MENTION, `@${BREAK}`);
}

/**
 * What every posted form of foreign text shares. It holds no secret or hidden character, forges no marker or
 * protocol block, calls no person or bot, and closes no issue.
 */
export function disarm(text: string): string {
  return breakMentions(redact(printable(text)))
    .replaceAll('<!--', '<!- -')
    .replace(PROTOCOL_FENCE, '$1text')
    .replace(BOT_COMMAND, `/${BREAK}`)
    .replace(CLOSING_KEYWORD, `$1${BREAK}`);
}
