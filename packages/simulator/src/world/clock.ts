import { setTimeout as wait } from 'node:timers/promises';

/** A time as a test may write it: epoch milliseconds, an ISO string or a date. */
export type Time = number | string | Date;

/** Backdates what a builder makes. */
export interface When {
  at?: Time;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DEFAULT_START = '2026-03-02T09:00:00Z';

/** Virtual time, which only `sleep` and `advance` move, or real time plus an offset. */
export class Clock {
  private offset: number;

  constructor(
    start: Time | undefined,
    readonly real: boolean,
  ) {
    this.offset = real && start === undefined ? 0 : toMilliseconds(start ?? DEFAULT_START) - this.base();
  }

  readonly now = (): number => this.base() + this.offset;

  readonly sleep = async (milliseconds: number): Promise<void> => {
    if (this.real) await wait(milliseconds);
    else this.advance(Math.max(0, milliseconds));
  };

  advance(milliseconds: number): void {
    this.offset += milliseconds;
  }

  ago(milliseconds: number): number {
    return this.now() - milliseconds;
  }

  /** The time that GitHub would record: it keeps whole seconds. */
  stamp(at: Time = this.now()): number {
    return Math.floor(toMilliseconds(at) / SECOND) * SECOND;
  }

  private base(): number {
    return this.real ? Date.now() : 0;
  }
}

export function toMilliseconds(time: Time): number {
  const milliseconds = new Date(time).getTime();
  if (Number.isNaN(milliseconds)) throw new Error(`${String(time)} is not a time`);
  return milliseconds;
}

export function iso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}
