import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** An id alone may have passed to another process. With the start time it names one. */
export interface Identity {
  pid: number;
  started: string;
}

interface Row extends Identity {
  group: number;
  /** Dead, but not yet collected. In a container with no init that lasts for ever. */
  zombie: boolean;
}

export function identify(pid: number): Identity | undefined {
  const [row] = rows(pid);
  return row && !row.zombie ? { pid, started: row.started } : undefined;
}

export function isRunning({ pid, started }: Identity): boolean {
  return identify(pid)?.started === started;
}

export function groupIsRunning(group: number): boolean {
  return signalGroup(group, 0) && rows().some((row) => row.group === group && !row.zombie);
}

/** False if there is no such group. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

function rows(pid?: number): Row[] {
  if (!existsSync('/proc/self/stat')) return rowsFromPs(pid);
  const pids = pid === undefined ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [pid];
  return pids.flatMap(rowFromProc);
}

function rowFromProc(pid: number): Row[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The fields of proc(5) from the third on. The second, the name, may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid, zombie: fields[0] === 'Z', group: Number(fields[2]), started: fields[19] ?? '' }];
  } catch {
    return [];
  }
}

/** For systems with no /proc, such as macOS. */
export function rowsFromPs(pid?: number): Row[] {
  const which = pid === undefined ? ['-A'] : ['-p', String(pid)];
  const columns = ['pid=', 'pgid=', 'stat=', 'lstart='].flatMap((column) => ['-o', column]);
  const env = { PATH: '/bin:/usr/bin', LC_ALL: 'C', TZ: 'UTC' };
  const { stdout } = spawnSync('ps', [...which, ...columns], { encoding: 'utf8', env });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\S+) +(.+?) *$/gm)].map(
    ([, id, group, stat = '', started = '']) => ({
      pid: Number(id),
      group: Number(group),
      zombie: stat.startsWith('Z'),
      started,
    }),
  );
}
