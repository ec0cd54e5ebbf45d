/** Whose a commit is, and whether a file has lost a change. */
import { isAmong, isApp, type Login } from '../../../model/account.js';

export interface Identity {
  name: string;
  email: string;
}

/** What the goal runner commits as where nothing is configured. */
const RUNNER_EMAIL = 'agent-board@noreply.invalid';

/** `own` is who committed this run's work, and so the author that is configured for agents. */
export function isPersonsIdentity(
  { name, email }: Identity,
  machines: readonly Login[],
  own?: Identity,
): boolean {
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
  /** Where new text in a change's place counts as a resolution of both sides. */
  mayRework: 'anywhere' | 'in a conflict' | 'nowhere';
  /** Where both sides rewrote the same lines, the other side's may stand alone. */
  mayChoose?: boolean;
}

/**
 * The new lines of a change that only replace what the other side replaced too. Both patches start from one version.
 * Lines that both sides add at one place are not among them: there, to keep one side is to lose the other.
 */
export function rivalledLines(patch: string, othersPatch: string): string[] {
  const rivals = hunksOf(othersPatch);
  return hunksOf(patch).flatMap(({ start, end, added }) => {
    const isRivalled = rivals.some(
      (rival) =>
        Math.max(start, rival.start) < Math.min(end, rival.end) &&
        added.length <= Math.max(end - start, rival.added.length),
    );
    return isRivalled ? added : [];
  });
}

/** Git shows this many lines around a change, and joins conflicts that are no further apart. */
const NEAR = 3;

/** The lines that a change adds or removes near a change of the other side's. Both patches start from one version. */
export function conflictingLines(patch: string, othersPatch: string): string[] {
  const rivals = hunksOf(othersPatch);
  return hunksOf(patch)
    .filter(({ start, end }) =>
      rivals.some((rival) => start <= rival.end + NEAR && rival.start <= end + NEAR),
    )
    .flatMap(({ added, removed }) => [...added, ...removed]);
}

/** It replaces the old lines from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  added: string[];
  removed: string[];
}

function hunksOf(patch: string): Hunk[] {
  return patch
    .split('\n@@ -')
    .slice(1)
    .map((hunk) => {
      const [, line, length = 1] = /^(\d+)(?:,(\d+))?/.exec(hunk) ?? [];
      // A hunk that only adds names the line before it.
      const start = Number(line) + (length === '0' ? 1 : 0);
      const lines = { added: signedLines(hunk, '+'), removed: signedLines(hunk, '-') };
      return { start, end: start + Number(length), ...lines };
    });
}

/** Whether the result takes back some of the change. `patch` leads from `after` to `result`, with no context. */
export function takesBack(
  versions: Versions,
  patch: string,
  { mayGo, mayReturn, mayRework }: Excuses,
  conflicting: ReadonlySet<string>,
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
  const mayBeReworked = (line: string): boolean =>
    mayRework === 'anywhere' || (mayRework === 'in a conflict' && conflicting.has(line));
  return hunksOf(patch).some(({ added, removed }) => {
    const lost = [...added.filter(isBack), ...removed.filter(isGone)];
    const isNewText = added.some((line) => !others.has(line));
    return lost.some((line) => !(isNewText && mayBeReworked(line)));
  });
}

function counter(text: string): (line: string) => number {
  const counts = new Map<string, number>();
  for (const line of tellingLines(text)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return (line) => counts.get(line) ?? 0;
}
