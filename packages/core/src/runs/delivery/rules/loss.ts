/** Whose a commit is, and whether a file has lost a change. */
import { isAmong, isApp, type Login } from '../../../model/account.js';

export interface Identity {
  name: string;
  email: string;
}

/** What the goal runner commits as where nothing is configured. */
const RUNNER_EMAIL = 'agent-board@noreply.invalid';

/** `own` is who committed this run's work, and so the author that is configured for agents. */
export function isPerson({ name, email }: Identity, machines: readonly Login[], own?: Identity): boolean {
  if (email === RUNNER_EMAIL || (name === own?.name && email === own.email)) return false;
  const login = /^(?:\d+\+)?([^@]+)@users\.noreply\./.exec(email)?.[1] ?? name;
  return !isApp(login) && !isAmong(login, machines);
}

/** Without their indents, and without those that say nothing, such as a lone bracket. */
export function tellingLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\w\x80-\xff]/.test(line));
}

/** The lines of a patch that have this sign. */
export function signedLines(patch: string, sign: '+' | '-'): string[] {
  return tellingLines(
    patch
      .split('\n')
      .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
      .join('\n'),
  );
}

/** The versions of one file: around a change, on the other side of a merge or rebase, and as it came out. */
export type Versions = Record<'before' | 'after' | 'other' | 'result', string>;

export interface Excuses {
  /** Lines that may go or come back, as they were moved, or the other side had written them itself. */
  mayGo: ReadonlySet<string>;
  mayReturn: ReadonlySet<string>;
  /** New text in a change's place counts as a resolution of both sides. */
  mayRework: boolean;
}

/** Whether the result takes back some of the change. `patch` leads from `after` to `result`, with no context. */
export function takesBack(
  versions: Versions,
  patch: string,
  { mayGo, mayReturn, mayRework }: Excuses,
): boolean {
  const [before, after, result] = [
    counter(versions.before),
    counter(versions.after),
    counter(versions.result),
  ];
  const others = new Set(tellingLines(versions.other));
  const isGone = (line: string): boolean =>
    after(line) > before(line) && result(line) < after(line) && !mayGo.has(line);
  const isBack = (line: string): boolean =>
    after(line) < before(line) && result(line) > after(line) && !mayReturn.has(line);
  return patch
    .split(/\n@@ .*/)
    .slice(1)
    .some((hunk) => {
      const added = signedLines(hunk, '+');
      if (mayRework && added.some((line) => !others.has(line))) return false;
      return added.some(isBack) || signedLines(hunk, '-').some(isGone);
    });
}

function counter(text: string): (line: string) => number {
  const counts = new Map<string, number>();
  for (const line of tellingLines(text)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return (line) => counts.get(line) ?? 0;
}
