import type { CheckResult } from '../../formats/health-report.js';
import { timestamp } from '../../model/time.js';
import { cut } from '../../text/line.js';
import { code, inline } from '../../text/markdown.js';
import { bullets, evidenceLink, offenderLine } from './parts.js';

const MAX_CAUSE = 500;
const MAX_OFFENDERS = 10;

/** Each check that fails or warns, with its cause and the next step. The others get one line. */
export function checkSections(checks: readonly CheckResult[], maxLines: number): string[] {
  const troubled = [
    ...checks.filter(({ status }) => status === 'fail'),
    ...checks.filter(({ status }) => status === 'warn'),
  ];
  const quiet = checks.filter(({ status }) => status === 'ok');
  const passing = quiet.filter(({ skipped }) => !skipped);
  const off = quiet.filter(({ skipped }) => skipped);
  return [
    '### Checks',
    ...troubled.map((check) => troubleOf(check, Math.min(maxLines, MAX_OFFENDERS))),
    ...names('✅ Passing', passing),
    ...names('Off or not configured', off),
  ];
}

function troubleOf(check: CheckResult, maxLines: number): string {
  const { id, status, unavailable, suggestedAction } = check;
  const title = status === 'fail' ? `❌ **${code(id)} fails.**` : `⚠️ **${code(id)} warns.**`;
  const unread = unavailable
    ? [`Not read whole since ${timestamp(unavailable.since)}: ${inline(cut(unavailable.cause, MAX_CAUSE))}`]
    : [];
  const causes = bullets([...unread, ...offenderLines(check)], maxLines);
  return `${title} ${inline(suggestedAction)}\n${causes}`.trimEnd();
}

function offenderLines({ id, offenders, evidence }: CheckResult): string[] {
  // Dozens of bare names would push the fleet off the screen.
  if (id === 'unset' && evidence.length > 0) return [evidence.map(code).join(', ')];
  return offenders.length > 0 ? offenders.map(offenderLine) : evidence.map(evidenceLink);
}

function names(title: string, checks: readonly CheckResult[]): string[] {
  return checks.length > 0 ? [`${title}: ${checks.map(({ id }) => code(id)).join(', ')}`] : [];
}
