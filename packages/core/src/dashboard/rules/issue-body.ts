/** The page as the dashboard issue holds it. */
import type { HealthReport } from '../../formats/health-report.js';
import { timestamp, type Instant } from '../../model/time.js';
import { unixLines } from '../../text/line.js';
import type { Escalation } from './needs-operator.js';
import { MAX_LINES, renderPage } from './page.js';

/** GitHub answers 200 to a longer body, and stores nothing. */
const MAX_BODY = 65_000;

const AS_OF = /^_As of (\S+)\. .*$/m;
const AGE = /\b\d+ (?:second|minute|hour|day)s?\b/g;

export function issueBody(
  report: HealthReport,
  escalated: readonly Escalation[],
  { asOf, footer }: { asOf: Instant; footer: string },
): string {
  const dated = `_As of ${timestamp(asOf)}. The supervisor rewrites this page when the fleet changes._`;
  for (let maxLines = MAX_LINES; ; maxLines = Math.floor(maxLines / 2)) {
    const body = `${renderPage(report, { escalated, maxLines })}\n\n${dated}\n\n${footer}`;
    if (body.length <= MAX_BODY || maxLines === 0) return body;
  }
}

/** Growing older is no change. Nor does a run that waited for its agent put back an older page. */
export function replaces(body: string, current: string, now: Instant): boolean {
  const isOlder = dateOf(body) < dateOf(current) && dateOf(current) <= now;
  return !isOlder && timeless(body) !== timeless(current);
}

function dateOf(body: string): Instant {
  return Date.parse(AS_OF.exec(unixLines(body))?.[1] ?? '');
}

function timeless(body: string): string {
  return unixLines(body).replace(AS_OF, '').replace(AGE, '').trim();
}
