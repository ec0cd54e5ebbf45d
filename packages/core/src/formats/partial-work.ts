/** The titles and descriptions by which an agent harness says that its work is not finished. */
import { unixLines } from '../text/line.js';

/** What the harness writes where the agent gave no message. */
export const PLACEHOLDER = /^Agent run \d+$/;
const PARTIAL_TITLE = '[partial:';
const PARTIAL_BODY = '**Partial work.**';

export function saysPartial({ title, body }: { title: string; body: string }): boolean {
  return PLACEHOLDER.test(title) || title.startsWith(PARTIAL_TITLE) || body.startsWith(PARTIAL_BODY);
}

/** Empty where nothing else is in it. */
export function finishedTitle(title: string): string {
  const rest = title.replace(/^(?:\[partial:[^\]]*\]?\s*)+/, '');
  return PLACEHOLDER.test(rest) ? '' : rest;
}

/** Only the notice's own line goes: the next may be the one that closes an issue. */
export function finishedBody(body: string): string {
  return unixLines(body).replace(/^(?:\*\*Partial work\.\*\*.*\s*)+/, '');
}
