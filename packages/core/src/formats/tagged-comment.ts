import { sameAccount, type Login } from '../model/account.js';
import type { Comment, Remark } from '../model/issue.js';
import { isOperator, type HasOperators } from '../model/operators.js';

export const MARKER_TAG = 'tracker-poll';
export const CLAIM_TAG = 'agent-board-fix-claim';

/** A comment that holds one line of JSON for us, then text for people, then the attribution. */
export function writeTagged(tag: string, data: object, text: string, footer: string): string {
  // Escaped so that no value can end the HTML comment.
  const json = JSON.stringify(data).replaceAll('>', '\\u003e');
  return `<!-- ${tag}: ${json} -->\n${text}\n\n${footer}`;
}

/** Only the bot's comments count, and only from their first byte: agents post as the bot too, and may quote one. */
export function readTagged(
  tag: string,
  { author, body }: Pick<Comment, 'author' | 'body'>,
  bot: Login,
): unknown {
  const opening = `<!-- ${tag}: `;
  if (!sameAccount(author, bot) || !body.startsWith(`${opening}{`)) return undefined;
  const [line = ''] = body.split('\n', 1);
  const end = line.indexOf('} -->');
  try {
    return end < 0 ? undefined : JSON.parse(line.slice(opening.length, end + 1));
  } catch {
    return undefined;
  }
}

export function isMarkerOrClaim(body: string): boolean {
  return [MARKER_TAG, CLAIM_TAG].some((tag) => body.startsWith(`<!-- ${tag}: `));
}

/** Foreign text, such as a job's name, as it may be stored in a marker. */
export function storable(text: string): string {
  return text.replace(/[^A-Za-z0-9 _.,:/()#@=+-]/g, '').slice(0, 200);
}

/**
 * Whether its author really said this. Where the bot or a mention is posted under a person's account, our marker or
 * footer tells its text from theirs.
 */
export function isAuthorsWord(
  { body, editedByOther }: Pick<Remark, 'body' | 'editedByOther'>,
  { generatedBy }: { generatedBy: string },
): boolean {
  return !editedByOther && body.trim() !== '' && !isOurText(body, generatedBy);
}

export function isOperatorsWord(
  remark: Pick<Remark, 'author' | 'body' | 'editedByOther'>,
  config: HasOperators & { generatedBy: string },
): boolean {
  return isOperator(remark.author, config) && isAuthorsWord(remark, config);
}

/** Whether a text has our marker or footer. Quoting us with "> " does not make a reply ours. */
export function isOurText(body: string, generatedBy: string): boolean {
  const isOurs = (line: string): boolean =>
    line.trim() === generatedBy ||
    line.startsWith(`<!-- ${MARKER_TAG}`) ||
    line.startsWith('<!-- agent-board');
  return body.split('\n').some(isOurs);
}
