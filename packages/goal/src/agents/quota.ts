import { DAY, HOUR, MINUTE, SECOND, type Instant } from '@agent-board/core/model/time';
import type { Wall } from './adapter.js';

const WORDINGS = [
  /usage limit reached/i,
  /credit balance is too low/i,
  /(hit|reached) your ([\w.-]+ ){0,3}limit/i,
  /insufficient_quota|exceeded your current quota|quota exceeded/i,
];

const UNITS: Record<string, number> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };

/** Only for an error's text: an agent that works on rate limits says these things all day. */
export function quotaWallIn(error: string, now: Instant): Wall | undefined {
  if (!WORDINGS.some((wording) => wording.test(error))) return undefined;
  return { kind: 'quota', evidence: error.trim(), resetsAt: resetIn(error, now) };
}

/** A time of day, such as "resets 3pm", names no date and often no zone. It is quoted, not guessed at. */
function resetIn(text: string, now: Instant): Instant | undefined {
  const epoch = /\|(\d{10})\b/.exec(text)?.[1];
  if (epoch) return Number(epoch) * SECOND;

  const stamp = /(?:resets?|again) (?:at )?(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d))/i.exec(text)?.[1];
  if (stamp) return Date.parse(stamp) || undefined;

  const span = /(?:resets?|again) in ((?:\d{1,5} ?[dhms][a-z]*,? ?(?:and )?)+)/i.exec(text)?.[1];
  if (!span) return undefined;
  const parts = [...span.toLowerCase().matchAll(/(\d+) ?([dhms])/g)];
  return parts.reduce((at, [, count, unit = '']) => at + Number(count) * (UNITS[unit] ?? 0), now);
}
