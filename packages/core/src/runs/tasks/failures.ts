/** Failed checks in a task: each distinct failure once, under the names of all that failed so. */
import { wantsAPerson, type Check } from '../../model/check.js';
import { placeName, type CheckFailure } from '../../model/failure.js';
import { checkAddress } from '../../pulls/checks.js';
import { groupAlike } from '../../pulls/error-text.js';
import { excerpt } from '../../text/excerpt.js';
import { cut, listed, oneLine, printable } from '../../text/line.js';
import { code } from '../../text/markdown.js';
import { quote } from '../../text/quote.js';
import { redact } from '../../text/secrets.js';
import type { Quotes } from './frame.js';

const MAX_NAMED_ALIKE = 30;
const LEAVE_IT = "That wants a person's action and no commit, so leave it.";

export function failureQuotes(failures: readonly CheckFailure[], pr: { url: string }): Quotes {
  const named = ({ check }: CheckFailure): string => checkLink(check, pr);
  return groupAlike(failures).map((alike) => {
    const [failure] = alike;
    const steps = failure.steps.map((step) => code(cut(step, 200)));
    const how = `${alike.length > 1 ? ' alike' : ''}${steps.length > 0 ? ` at the step ${listed(steps, 3)}` : ''}`;
    const heading = `${listed(alike.map(named), MAX_NAMED_ALIKE)} failed${how}.${wantsAPerson(failure.check) ? ` ${LEAVE_IT}` : ''}`;
    return { link: named(failure), show: (max) => [heading, ...saidBy(failure, max)].join('\n') };
  });
}

export function checkLink(check: Check, pr: { url: string }): string {
  return `${code(cut(check.name, 200))} (${shortAddress(check, pr)})`;
}

export function shortAddress(check: Check | undefined, pr: { url: string }): string {
  return cut(checkAddress(check, pr), 500);
}

function saidBy({ summary, annotations, log, unread }: CheckFailure, max: number): string[] {
  const annotated = annotations.map(({ place, text }) => (place ? `${placeName(place)}: ${text}` : text));
  const parts: [string, string][] = [
    ['Its summary', excerpt(summary, max)],
    ['Its annotations', cut(redact(printable(annotated.join('\n'))), max)],
    ['From its log', excerpt(log, max)],
  ];
  return [
    // Each is short enough already, and making it inert adds characters.
    ...parts.flatMap(([name, text]) => (text ? `${name}:\n${quote('log', text, { max: 4 * max })}` : [])),
    ...unread.map(({ part, cause }) => `Its ${part} could not be read: ${cut(oneLine(cause), 200)}`),
  ];
}
