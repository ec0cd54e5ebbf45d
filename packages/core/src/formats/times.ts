/** times.json: when the supervisor's agent last swept. */
import * as z from 'zod';
import type { Instant } from '../model/time.js';

export const TIMES_FILE = 'times.json';

const timesSchema = z.object({ sweep: z.iso.datetime({ offset: true }) });

/** A file that is missing or unreadable, or whose time lies ahead, records no sweep. */
export function readSweepTime(text: string | undefined, now: Instant): Instant | undefined {
  try {
    const at = Date.parse(timesSchema.parse(JSON.parse(text ?? '')).sweep);
    return at <= now ? at : undefined;
  } catch {
    return undefined;
  }
}

export function writeSweepTime(at: Instant | undefined): string {
  return `${JSON.stringify({ sweep: at === undefined ? null : new Date(at).toISOString() })}\n`;
}
