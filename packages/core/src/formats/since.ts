/** The start of a period, as people type it. */
import * as z from 'zod';
import { DAY, HOUR, type Instant } from '../model/time.js';
import { parsed } from './options.js';

/** So long before now, or a fixed time. */
export type Since = { ago: number } | { at: Instant };

// There is no `m`, which is minutes to some and months to others.
const SPAN = /^([1-9]\d{0,3}) ?(?:(h|hrs?|hours?)|(d|days?)|w|wks?|weeks?)(?: ago)?$/i;
const moment = z.iso
  .date()
  .or(z.iso.datetime({ offset: true }))
  .or(z.iso.datetime({ offset: true, precision: -1 }));

export const since = parsed<Since>(
  'a span such as 24h, 7d or 2w, a date such as 2026-03-01, or a time such as 2026-03-01T18:00Z',
  (given) => {
    const text = given.trim();
    const [, count, hours, days] = SPAN.exec(text) ?? [];
    if (count) return { ago: Number(count) * (hours ? HOUR : days ? DAY : 7 * DAY) };
    return { at: Date.parse(moment.parse(text)) };
  },
);

export function startOf(period: Since, now: Instant): Instant {
  return 'at' in period ? period.at : now - period.ago;
}
