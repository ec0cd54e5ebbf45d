import type { Repository } from '../../model/item.js';

export interface Finding {
  /** `unknown` is what a read cannot tell, or could not this time. */
  status: 'ok' | 'warn' | 'fail' | 'unknown';
  message: string;
  /** Every status but `ok` has one. */
  fix?: string;
  repositories?: Repository[];
}

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const warn = (message: string, fix: string): Finding => ({ status: 'warn', message, fix });
export const fail = (message: string, fix: string): Finding => ({ status: 'fail', message, fix });

/** `what` goes on from "Could not tell". */
export function untold(what: string, fix = 'Mend that cause, and run this again.'): Finding {
  return { status: 'unknown', message: `Could not tell ${what}`, fix };
}

/** Judges each repository, and says once what holds for several. */
export function eachOf<T extends { repository: Repository }>(
  subjects: readonly T[],
  judge: (subject: T) => Finding[],
): Finding[] {
  const byMessage = new Map<string, Finding>();
  for (const subject of subjects) {
    for (const finding of judge(subject)) {
      const earlier = byMessage.get(finding.message)?.repositories ?? [];
      byMessage.set(finding.message, { ...finding, repositories: [...earlier, subject.repository] });
    }
  }
  return [...byMessage.values()];
}
