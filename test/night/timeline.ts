/** Lets many things go on at once in simulated time, by running one step at a time. */
import type { Clock } from '@agent-board/simulator';

/** Something that goes on for a while. Each `yield` is the milliseconds until its next step. */
export type Process = AsyncGenerator<number, void> | Generator<number, void>;

export class Timeline {
  private readonly due: { at: number; process: Process }[] = [];

  constructor(private readonly clock: Clock) {}

  start(process: Process, delay = 0): void {
    const at = this.clock.now() + delay;
    const later = this.due.findIndex((other) => other.at > at);
    this.due.splice(later < 0 ? this.due.length : later, 0, { at, process });
  }

  /** Moves the clock to the next step that is due, and takes it. */
  async step(): Promise<void> {
    const next = this.due.shift();
    if (!next) throw new Error('Nothing is left to happen.');
    this.clock.advance(next.at - this.clock.now());
    const { done, value } = await next.process.next();
    if (!done) this.start(next.process, value);
  }
}
