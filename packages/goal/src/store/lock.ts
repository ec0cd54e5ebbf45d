import { randomUUID } from 'node:crypto';
import { Mistake } from '@agent-board/core/model/mistake';
import { identify, isRunning } from '../process/table.js';
import { FILES, type Folder } from './folder.js';

/**
 * Each runner writes a lock file and then looks for another's, so two can never both go on. A lock file is void when its
 * process is gone: a killed runner needs no timeout, and one that slept through the night keeps its lock.
 */
export function lock(folder: Folder): { release(): void; renew(): void } {
  const name = `${process.pid}-${randomUUID()}`;
  const file = `${FILES.locks}/${name}`;
  const started = identify(process.pid)?.started ?? '';
  const release = (): void => folder.remove(file);
  const renew = (): void => {
    if (!folder.has(file)) folder.write(file, started);
  };
  renew();

  const others = folder.list(FILES.locks).filter((other) => other !== name);
  const rival = others.find((other) => isValid(folder, other));
  if (rival) {
    release();
    throw heldBy(parseInt(rival), folder);
  }
  folder.remove(...others.map((other) => `${FILES.locks}/${other}`));
  return { release, renew };
}

/** The process id of the runner that is at work in a folder. */
export function lockHolder(folder: Folder): number | undefined {
  const file = folder.list(FILES.locks).find((name) => isValid(folder, name));
  return file === undefined ? undefined : parseInt(file);
}

export function refuseIfLocked(folder: Folder): void {
  const holder = lockHolder(folder);
  if (holder !== undefined) throw heldBy(holder, folder);
}

function heldBy(runner: number, { workingDirectory }: Folder): Mistake {
  return new Mistake(
    `Another runner (process ${runner}) is at work in ${workingDirectory}. Give each goal a folder of its own.`,
  );
}

function isValid(folder: Folder, file: string): boolean {
  const started = folder.read(`${FILES.locks}/${file}`);
  return started !== undefined && isRunning({ pid: parseInt(file), started });
}
