/** Whether an error on one pull request is evidence about another. */
import { createHash } from 'node:crypto';
import { readMarker } from '../formats/marker.js';
import type { Check } from '../model/check.js';
import type { CheckFailure } from '../model/failure.js';
import type { PullRequest } from '../model/pull-request.js';
import { DAY } from '../model/time.js';
import { errorTextOf } from './error-text.js';
import type { Pull } from './pull.js';

/** The words of lines that say only that something failed, such as "Your tests failed on CircleCI!". */
const GENERIC = new Set(
  `a above all an and are at be been below build building built cannot check checks ci code command commit completed
  deploy deployment details did error errors exit exited fail failed failing fails failure failures for found gate has
  have hours in information is job jobs lint log logs minutes more not of on one or output pass passed pipeline please
  problems process quality ran run running seconds see some status step successful suites test tests the there this to
  unsuccessful was were with workflow your`.split(/\s+/),
);

/** The runner's echo of a step's command. */
const ECHO = /^(?:\[group\]|shell: )/;

/** Whether some line says more than that the check failed, with two words of its own or more. */
export function saysWhy(lines: readonly string[], { name }: Pick<Check, 'name'>): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const named = wordsOf(name);
  const isTelling = (word: string): boolean => !GENERIC.has(word) && !named.includes(word);
  return lines.some((line) => !ECHO.test(line) && wordsOf(line).filter(isTelling).length >= 2);
}

/** The same on two pull requests only where both failed with the very same error. */
export function errorDigestOf(failure: CheckFailure, pr: PullRequest): string | undefined {
  const text = errorTextOf(failure);
  if (!text || !saysWhy(text.split('\n'), failure.check)) return undefined;
  const anonymous = text
    .replaceAll(pr.head.slice(0, 7), '')
    .replace(new RegExp(`(?<=#|\\bpull/|\\bpr[-_ ]?)${pr.number}\\b`, 'gi'), '');
  return createHash('sha256').update(anonymous).digest('hex').slice(0, 12);
}

const REMEMBERED_FOR = 7 * DAY;

/** The bot's records of errors that it paid a round for, or found on another pull request too, in the last week. */
export function errorRecords({ pr, config, now }: Pull): { errors: string[]; wasPaid: boolean }[] {
  return pr.comments.flatMap((comment) => {
    const { errors, at, sha } = readMarker(comment, config.bot) ?? {};
    const holds = sha === pr.head || now - comment.createdAt <= REMEMBERED_FOR;
    return errors && holds ? { errors, wasPaid: at !== undefined } : [];
  });
}

/** Whether two are of one stack, or one is a copy of the other. `all` are the repository's open pull requests. */
export function areStacked(a: PullRequest, b: PullRequest, all: readonly PullRequest[]): boolean {
  const bottomOf = (top: PullRequest): number => {
    const seen = new Set([top]);
    for (const { baseBranch, defaultBranch } of seen) {
      const below = all.find(({ headBranch, fromFork }) => !fromFork && headBranch === baseBranch);
      if (below && baseBranch !== defaultBranch) seen.add(below);
    }
    return ([...seen].at(-1) ?? top).number;
  };
  return a.head === b.head || bottomOf(a) === bottomOf(b);
}

/** Two that change one file may well have made one mistake. Notes such as a changelog relate nothing. */
export function shareCode(a: readonly string[] | null, b: readonly string[] | null): boolean {
  return !a || !b || a.some((path) => !path.endsWith('.md') && b.includes(path));
}
