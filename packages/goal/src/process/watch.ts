import type { Instant } from '@agent-board/core/model/time';
import type { Job } from '../job.js';
import { startGroup, type Exit, type Program, type Stream } from './group.js';
import { Tail } from './tail.js';

const MAX_TAIL_CHARACTERS = 8000;
/** A look reads and writes files, so one serves for all the lines of so many milliseconds. */
const LOOK_DELAY_MS = 20;
/** After so many lines in one tick, the next look waits for the tick. */
const FLOOD_LINES = 500;

export interface Watcher<Cause> {
  /** True if `interrupt` must be asked before the next line. */
  onLine?(line: string, stream: Stream): boolean;
  /** A cause to end the program now. Asked soon after any line, and at each tick. */
  interrupt?(): Cause | undefined;
  /** Awaited before the runner ends a program that is still at work. */
  beforeEnd?(): Promise<void>;
  /** The last sign of life other than output. It may lie ahead, when a wait was announced. */
  activeAt?(): Instant;
}

export interface Watched<Cause> {
  exit: Exit;
  /** Why the runner ended it, if it did. */
  endedBy?: Cause | 'halt' | 'stall';
  /** The end of its output. */
  output: string;
}

/** Runs an agent or a gate until it exits, stalls, is interrupted or the job halts. None of its group outlives this. */
export async function watch<Cause extends string = never>(
  job: Job,
  program: Pick<Program, 'file' | 'args' | 'input'> & Partial<Pick<Program, 'env'>>,
  watcher: Watcher<Cause> = {},
): Promise<Watched<Cause>> {
  const { stallMs, timings, workingDirectory } = job.settings;
  let heardAt = Date.now();
  // Twice as long as what is kept, so that no secret is cut in two before it is scrubbed.
  const tail = new Tail(2 * MAX_TAIL_CHARACTERS);
  let linesThisTick = 0;
  let nextLook: NodeJS.Timeout | undefined;
  let endedBy: Watched<Cause>['endedBy'];
  let watching = true;
  const verdict = settlement();

  const silentSince = (since: Instant): boolean => stallMs > 0 && Date.now() - since > stallMs;
  const look = (): void => {
    clearTimeout(nextLook);
    nextLook = undefined;
    if (!watching || endedBy) return;
    endedBy = job.halted() ? 'halt' : watcher.interrupt?.();
    if (!endedBy && silentSince(heardAt) && silentSince(watcher.activeAt?.() ?? 0)) endedBy = 'stall';
    if (endedBy) verdict.resolve();
  };
  const group = startGroup(
    { ...program, cwd: workingDirectory, env: { ...job.env, ...program.env } },
    {
      onOutput: () => (heardAt = Date.now()),
      onLine: (line, stream) =>
        verdict.guard(() => {
          tail.addLine(line);
          if (watcher.onLine?.(line, stream)) look();
          else if (++linesThisTick < FLOOD_LINES)
            nextLook ??= setTimeout(() => verdict.guard(look), LOOK_DELAY_MS);
        }),
    },
  );
  const tick = (): void => {
    linesThisTick = 0;
    if (watching) job.restoreState();
    look();
  };
  // Timers run before pipes are read. Were the runner itself held up, output that is waiting would look like silence.
  const ticker = setInterval(() => setImmediate(() => verdict.guard(tick)), timings.tick);
  try {
    job.update({ group: group.leader });
    await Promise.race([group.exit, verdict.promise]);
    if (endedBy) await watcher.beforeEnd?.();
  } finally {
    watching = false;
    clearInterval(ticker);
    await group.end(job.halted() ? timings.pauseGrace : timings.killGrace);
  }
  job.update({ group: undefined });
  return { exit: await group.exit, endedBy, output: job.scrub(String(tail)).slice(-MAX_TAIL_CHARACTERS) };
}

/** A promise that callbacks settle. What they throw rejects it, so that the group is still ended. */
function settlement(): { promise: Promise<void>; resolve(): void; guard(callback: () => void): void } {
  let resolve: () => void;
  let reject: (thrown: unknown) => void;
  const promise = new Promise<void>((...settlers) => ([resolve, reject] = settlers));
  return {
    promise,
    resolve: () => resolve(),
    guard(callback) {
      try {
        callback();
      } catch (thrown) {
        reject(thrown);
      }
    },
  };
}
