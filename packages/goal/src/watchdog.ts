import { spawn } from 'node:child_process';
import { SECOND } from '@agent-board/core/model/time';
import { FILES, type Folder } from './store/folder.js';

const BEATS = 10;

/**
 * It counts its own ticks and not the time, so a machine that slept is no hang. It shares the runner's process group, so
 * Ctrl-Z stops both. It ends when the pipe closes, so it cannot kill a later process that has the runner's id.
 */
const WATCHDOG = `
const [runner, tick, beats, log, message] = process.argv.slice(1);
let missed = 0;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.stdin.on('data', () => (missed = 0)).on('close', () => process.exit());
setInterval(() => {
  if (++missed <= Number(beats)) return;
  process.kill(Number(runner), 'SIGKILL');
  require('node:fs').appendFileSync(log, new Date().toISOString() + ' ' + message + '\\n');
  process.exit();
}, Number(tick));`;

/** Starts a process that kills this one once it has hung for `seconds`, so that its service starts it again. */
export function startWatchdog(folder: Folder, seconds: number): void {
  const tick = Math.min((seconds * SECOND) / BEATS, 60 * SECOND);
  const message = `The watchdog ended the runner, which had not stirred for ${seconds} seconds.`;
  const args = [process.pid, tick, (seconds * SECOND) / tick, folder.path(FILES.runnerLog), message].map(
    String,
  );
  const watchdog = spawn(process.execPath, ['-e', WATCHDOG, ...args], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const pipe = watchdog.stdin.on('error', () => undefined);
  // Neither keeps a runner that has finished from exiting.
  watchdog.unref();
  setInterval(() => pipe.write('.'), tick).unref();
}
