/** Milliseconds since the epoch. A plain number, so facts compare with `<` and survive JSON. */
export type Instant = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  now(): Instant;
  sleep(milliseconds: number): Promise<void>;
}

/** RFC 3339 in whole seconds, as GitHub writes times. */
export function timestamp(at: Instant): string {
  return new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** A time that GitHub may leave out. */
export function optionalTime(text: string | null | undefined): Instant | null {
  return text ? Date.parse(text) : null;
}

/** Such as `2026-03-03T04:00Z`. It is rounded up, so that a wait is over at the time shown. */
export function minuteAfter(at: Instant): string {
  return timestamp(Math.ceil(at / MINUTE) * MINUTE).replace(/:00Z$/, 'Z');
}

/** A span for people, in its largest fitting unit: "40 seconds", "7 hours". */
export function duration(milliseconds: number): string {
  const [unit, name] =
    milliseconds >= 2 * DAY
      ? [DAY, 'day']
      : milliseconds >= HOUR
        ? [HOUR, 'hour']
        : milliseconds >= MINUTE
          ? [MINUTE, 'minute']
          : [SECOND, 'second'];
  const count = Math.max(0, Math.floor(milliseconds / unit));
  return `${count} ${name}${count === 1 ? '' : 's'}`;
}
