import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mistake } from '@agent-board/core/model/mistake';
import { TIMINGS } from './settings.js';
import { readStatus, type GoalStatus } from './status.js';
import { FILES, Folder, readRange } from './store/folder.js';
import { lockHolder } from './store/lock.js';
import { post } from './store/mailbox.js';

// What a person does to a runner from outside. All of it goes through files, so no signal can reach a wrong process.

/** The goal in a folder, or its advisors: all of them unless one is named. */
export function goalsIn(workingDirectory: string, advisor?: string): GoalStatus[] {
  const { goals } = readStatus(workingDirectory);
  const chosen = goals.filter((goal) => advisor === undefined || goal.advisor === advisor);
  if (chosen.length > 0) return chosen;
  const names = goals.flatMap((goal) => goal.advisor ?? []).join(', ');
  throw new Mistake(
    `There is no advisor "${advisor ?? ''}" in ${workingDirectory}. It has ${names || 'none'}.`,
  );
}

export function cast(goals: GoalStatus[], instruction: string): void {
  if (instruction.trim() === '') throw new Mistake('The instruction is empty.');
  for (const goal of goals) post(new Folder(goal.workingDirectory), instruction);
}

/** Pauses the run, or one advisor, and waits until it has. False if no runner is at work. */
export async function stop(workingDirectory: string, advisor?: string): Promise<boolean> {
  const folder = new Folder(workingDirectory);
  const [goal] = goalsIn(workingDirectory, advisor);
  if (lockHolder(folder) === undefined) return false;
  (advisor && goal ? new Folder(goal.workingDirectory) : folder).write(FILES.stop, '');
  const advisorStopped = (): boolean => Boolean(advisor && goalsIn(workingDirectory, advisor)[0]?.outcome);
  while (lockHolder(folder) !== undefined && !advisorStopped()) await sleep(TIMINGS.tick);
  return true;
}

const BACKLOG_BYTES = 4 * 1024 * 1024;

/** Returns a function that gives the lines which the logs have gained since its last call, in order of time. */
export function logReader(goals: GoalStatus[]): () => string[] {
  const logs = goals.flatMap(({ workingDirectory, advisor }) =>
    [FILES.runnerLog, FILES.agentLog].map((name) => ({
      path: new Folder(workingDirectory).path(name),
      label: advisor ? ` [${advisor}] ` : ' ',
      offset: 0,
    })),
  );
  const gained = (log: (typeof logs)[number]): string[] => {
    const size = statSync(log.path, { throwIfNoEntry: false })?.size ?? 0;
    if (size < log.offset) log.offset = 0;
    if (size === log.offset) return [];
    const start = Math.max(log.offset, size - BACKLOG_BYTES);
    const lines = readRange(log.path, start, size - start)
      .toString()
      .trimEnd()
      .split('\n');
    const whole = start > log.offset ? lines.slice(1) : lines;
    log.offset = size;
    return whole.map((line) => line.replace(' ', log.label));
  };
  const time = (line: string): number => Date.parse(line.slice(0, line.indexOf(' '))) || 0;
  return () => logs.flatMap(gained).sort((a, b) => time(a) - time(b));
}
