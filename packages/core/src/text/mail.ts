/** What a mail client adds to a comment that is sent as a reply to GitHub's notification. */
import { printable } from './line.js';
import { fenceAfter } from './markdown.js';

const MOST_IN_A_HEADING = 300;

/** A signature's opening, or the rule that a client draws above a message that it copies with no `>`. */
const DIVIDER = /^(?:--|-{2,} ?(?:original|forwarded) message ?-{2,})$/i;
const SIGN_OFF =
  /^(?:sent (?:from|with|via) (?:my |\w+ ?mail|outlook|mail for)|get outlook for )[\w ]{0,30}(?:<\S*>)?\.?$/i;
/** "From: a" above "To: b" is also how people ask for a change, so there it takes an address. */
const HEADERS = /^(?:_{10,}\n+)?\**from:(?:.*\n\**(?:sent|date)|.*\S@\S.*\n\**to):/i;
/** "On 2 Oct 2026, Ann wrote:" in English, and in any language a line that has a year and an address and ends so. */
const ATTRIBUTION = /^(?:on\s(?=.*(?:20\d\d|\d[:/.]\d)).*\swrote|(?=.*\d{4}).*\S@\S+\.\S.*):$/i;

/** The text without the signature and the copied message below it. What was typed under a quoted reply stays. */
export function withoutMail(text: string): string {
  const lines = printable(text).split('\n');
  const plain = lines.map((line) => line.trim().slice(0, MOST_IN_A_HEADING));
  const kept: string[] = [];
  let fence: string | undefined;
  for (let index = 0; index < lines.length;) {
    const line = plain[index] ?? '';
    // What was pasted as code may look like anything.
    fence = fenceAfter(fence, lines[index] ?? '');
    if (fence !== undefined) {
      kept.push(lines[index++] ?? '');
      continue;
    }
    if (DIVIDER.test(line) || HEADERS.test(plain.slice(index, index + 4).join('\n'))) break;
    const replyEnd = endOfReply(plain, index);
    if (replyEnd === undefined && !SIGN_OFF.test(line)) kept.push(lines[index] ?? '');
    index = replyEnd ?? index + 1;
  }
  return kept.join('\n').trimEnd();
}

/** The line after the quoted reply that begins at this one, if one does. Some clients wrap or quote its attribution. */
function endOfReply(lines: readonly string[], start: number): number | undefined {
  const [first = '', second = '', third = ''] = lines.slice(start, start + 3);
  const isWrapped = /^on\s.*\d/i.test(first) && ATTRIBUTION.test(`${first} ${second}`);
  if (!isWrapped && !ATTRIBUTION.test(first.replace(/^>\s*/, ''))) return undefined;
  let end = start + (isWrapped ? 2 : 1);
  if (![lines[end], isWrapped ? lines[end + 1] : third].some((line) => line?.startsWith('>')))
    return undefined;
  while (lines[end] === '' || lines[end]?.startsWith('>')) end += 1;
  return end;
}
