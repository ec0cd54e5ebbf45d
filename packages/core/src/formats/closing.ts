/** The words with which a description or a commit message closes an issue. */
import { itemKey, type Item, type Repository } from '../model/item.js';
import { unixLines } from '../text/line.js';

export interface Closing {
  issue: Item;
  /** The keyword and its reference, such as `Fixes #9`, with nothing else of the text around them. */
  line: string;
}

const KEYWORD = String.raw`(?<![a-z\d-])(?<keyword>close[sd]?|fix(?:e[sd])?|resolve[sd]?)[:*_ \t\u00a0]{1,20}`;
const NAME = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const SHORT = String.raw`gh-|(?<named>${NAME})?#`;
const ADDRESS = String.raw`https?://[\w.:-]{1,100}/(?<linked>${NAME})/(?:issues|pull)/`;
const LINK_OPENING = String.raw`\[[^\]\n]{0,200}\]\((?=http)|[<[]`;
const CLOSING = new RegExp(
  String.raw`${KEYWORD}(?:${LINK_OPENING})?(?<reference>(?:${SHORT}|${ADDRESS})(?<number>[1-9]\d{0,8}))(?![a-z\d])`,
  'gi',
);

/** GitHub reads no keyword in a fenced block, a code span or an HTML comment, where templates keep their examples. */
const UNREAD =
  /^ {0,3}(`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^ {0,3}\1|(?![^]))|`[^`\n]+`|<!--[^]*?(?:-->|(?![^]))/gm;

/** One for each issue, in the order of the texts. A bare number is an issue of `home`. */
export function closingsIn(texts: string | readonly string[], home: Repository): Closing[] {
  const closings = new Map<string, Closing>();
  for (const text of [texts].flat()) {
    for (const { groups = {} } of unixLines(text).replace(UNREAD, '\n').matchAll(CLOSING)) {
      const { keyword = '', reference = '', named, linked, number } = groups;
      const issue = { repository: named ?? linked ?? home, number: Number(number) };
      const key = itemKey(issue);
      if (!closings.has(key)) closings.set(key, { issue, line: `${keyword} ${reference}` });
    }
  }
  return [...closings.values()];
}

/** The text, and then a line for each of the closings. */
export function withClosings(text: string, closings: readonly Closing[]): string {
  return [text.trim(), closings.map(({ line }) => line).join('\n')].filter(Boolean).join('\n\n');
}
