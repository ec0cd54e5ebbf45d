/** A runner in the background. There is no daemon: each has a shell of its own that starts it again if it dies. */
import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mistake } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import type { Environment } from './environment.js';
import { SHELL } from './process/group.js';
import type { Settings } from './settings.js';
import { FILES, Folder } from './store/folder.js';
import { lockHolder } from './store/lock.js';

/** Tells a runner that it is the detached one: `first`, or `again` after a death. */
export const DETACHED = 'AGENT_BOARD_DETACHED';

/** 0, 2 and 130 are the statuses of an intentional stop, of bad usage and of a signal that the runner obeyed. */
const RESTART_LOOP = `
restarts=$1 pause=$2 stop=$3; shift 3
export ${DETACHED}=first
while :; do
  "$@"; status=$?
  case $status in 0 | 2 | 130) exit $status ;; esac
  [ $((restarts -= 1)) -ge 0 ] && sleep "$pause" && [ ! -e "$stop" ] || exit $status
  ${DETACHED}=again
done`;

/** Returns once the runner is at work, or has stopped already. A mistake that it finds at its start is thrown. */
export async function detach(command: string[], settings: Settings, env: Environment): Promise<void> {
  const { workingDirectory, maxRestarts, backoffMs, timings } = settings;
  const folder = new Folder(workingDirectory);
  folder.write(FILES.runnerErrors, '');
  const errors = openSync(folder.path(FILES.runnerErrors), 'a');
  const limits = [maxRestarts, backoffMs / SECOND, folder.path(FILES.stop)].map(String);
  const loop = spawn(SHELL, ['-c', RESTART_LOOP, 'agent-board-detached', ...limits, ...command], {
    detached: true,
    env,
    stdio: ['ignore', 'ignore', errors],
  });
  closeSync(errors);
  loop.unref();

  const hasEnded = (): boolean => loop.exitCode !== null || loop.signalCode !== null;
  const complaint = (): string => folder.read(FILES.runnerErrors)?.trim() ?? '';
  const isAtWork = (): boolean => lockHolder(folder) !== undefined && folder.has(FILES.state);
  while (!hasEnded() && !isAtWork() && !complaint()) await sleep(timings.tick / 10);
  // A runner takes the folder first, and only then checks what is in it.
  await sleep(timings.tick);
  if (loop.exitCode === 0 || isAtWork()) return;
  throw new Mistake(`The runner did not start. ${complaint().replace(/^error: /, '')}`);
}
