import type { Instant } from '@agent-board/core/model/time';
import type { Job } from '../job.js';
import { startGroup, type Exit, type Program, type Stream } from './group.js';

const MAX_TAIL_CHARACTERS = 8000;

export interface Watcher<Cause> {
  onLine?(line: string, stream: Stream): void;
  /** A cause to end the program now. Asked after each line and at each tick. */
  interrupt?(): Cause | undefined;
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
  let output = '';
  let endedBy: Watched<Cause>['endedBy'];
  let watching = true;
  const verdict = settlement();

  const silentSince = (since: Instant): boolean => stallMs > 0 && Date.now() - since > stallMs;
  const look = (): void => {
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
          output = `${output}${job.scrub(line.slice(-2 * MAX_TAIL_CHARACTERS))}\n`.slice(
            -MAX_TAIL_CHARACTERS,
          );
          watcher.onLine?.(line, stream);
          look();
        }),
    },
  );
  const tick = (): void => {
    if (watching) job.restoreState();
    look();
  };
  // Timers run before pipes are read. Were the runner itself held up, output that is waiting would look like silence.
  const ticker = setInterval(() => setImmediate(() => verdict.guard(tick)), timings.tick);
  try {
    job.update({ group: group.leader });
    await Promise.race([group.exit, verdict.promise]);
  } finally {
    watching = false;
    clearInterval(ticker);
    await group.end(job.halted() ? timings.pauseGrace : timings.killGrace);
  }
  job.update({ group: undefined });
  return { exit: await group.exit, endedBy, output };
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
