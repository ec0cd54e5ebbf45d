import type { CheckResult } from '../../formats/health-report.js';
import { timestamp } from '../../model/time.js';
import { cut, listed } from '../../text/line.js';
import { code, inline } from '../../text/markdown.js';
import { bullets, evidenceLink, MAX_CAUSE, offenderLine } from './parts.js';

const MAX_OFFENDERS = 10;

const SIGNS = { fail: '❌', warn: '⚠️' };
type Trouble = keyof typeof SIGNS;

/** Each check that fails or warns, with its cause and the next step. The others get one line. */
export function checkSections(checks: readonly CheckResult[], maxLines: number): string[] {
  const most = Math.min(maxLines, MAX_OFFENDERS);
  const troubled = (['fail', 'warn'] as const).flatMap((status) => {
    const these = checks.filter((check) => check.status === status);
    const seeing = these.filter((check) => !isOnlyBlind(check));
    return [
      ...seeing.map((check) => offence(status, check, most)),
      ...blindness(status, these.filter(isOnlyBlind), most),
    ];
  });
  const quiet = checks.filter(({ status }) => status === 'ok');
  const passing = quiet.filter(({ skipped }) => !skipped);
  const off = quiet.filter(({ skipped }) => skipped);
  return ['### Checks', ...troubled, ...names('✅ Passing', passing), ...names('Off or not configured', off)];
}

function isOnlyBlind({ unavailable, offenders, evidence }: CheckResult): boolean {
  return unavailable !== undefined && offenders.length + evidence.length === 0;
}

function offence(status: Trouble, check: CheckResult, maxLines: number): string {
  const causes = bullets([...unreadLines(check), ...offenderLines(check)], maxLines);
  return `${title(status, [check])} ${inline(check.suggestedAction)}\n${causes}`.trimEnd();
}

/** One unreadable repository blinds many checks, and is told once. */
function blindness(status: Trouble, checks: readonly CheckResult[], maxLines: number): string[] {
  if (checks.length === 0) return [];
  const causes = bullets([...new Set(checks.flatMap(unreadLines))], maxLines);
  return [
    `${title(status, checks)} Not everything could be read. Remove the cause, to see the rest.\n${causes}`,
  ];
}

function title(status: Trouble, checks: readonly CheckResult[]): string {
  return `${SIGNS[status]} **${listed(checks.map(({ id }) => code(id)))} ${status}${checks.length > 1 ? '' : 's'}.**`;
}

function unreadLines({ unavailable }: CheckResult): string[] {
  if (!unavailable) return [];
  return [`Unread since ${timestamp(unavailable.since)}: ${inline(cut(unavailable.cause, MAX_CAUSE))}`];
}

function offenderLines({ id, offenders, evidence }: CheckResult): string[] {
  // Dozens of bare names would push the fleet off the screen.
  if (id === 'unset' && evidence.length > 0) return [evidence.map(code).join(', ')];
  return offenders.length > 0 ? offenders.map(offenderLine) : evidence.map(evidenceLink);
}

function names(heading: string, checks: readonly CheckResult[]): string[] {
  return checks.length > 0 ? [`${heading}: ${checks.map(({ id }) => code(id)).join(', ')}`] : [];
}
