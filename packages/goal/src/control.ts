import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mistake } from '@agent-board/core/model/mistake';
import { TIMINGS } from './settings.js';
import { readStatus, statusOf, type GoalStatus } from './status.js';
import { FILES, Folder, readRange } from './store/folder.js';
import { lockHolder } from './store/lock.js';
import { discard, post, postCall, replyFile } from './store/mailbox.js';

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

export function isAtWork(workingDirectory: string): boolean {
  return lockHolder(new Folder(workingDirectory)) !== undefined;
}

/** Asks one agent, and waits for its reply. A question that gets none is taken back. */
export async function call(
  workingDirectory: string,
  advisor: string | undefined,
  question: string,
  { until, signal }: { until: number; signal: AbortSignal },
): Promise<string> {
  if (question.trim() === '') throw new Mistake('The question is empty.');
  const [goal, another] = goalsIn(workingDirectory, advisor);
  if (!goal || another) throw new Mistake('A call goes to one agent. Name it with --advisor.');
  const folder = new Folder(goal.workingDirectory);
  const whyNot = (): string | undefined => {
    const { outcome } = statusOf(folder);
    if (outcome) return `the goal is ${outcome}`;
    if (!isAtWork(workingDirectory)) return 'no runner is at work';
    if (signal.aborted) return 'the call was cancelled';
    return Date.now() > until ? 'the time is up' : undefined;
  };
  const obstacle = whyNot();
  if (obstacle) throw new Mistake(`Nobody can reply: ${obstacle}. "cast" leaves an instruction for later.`);

  const instruction = postCall(folder, question);
  try {
    let seen: string | undefined;
    for (;;) {
      const [cause, reply] = [whyNot(), folder.read(replyFile(instruction))];
      // The agent may be in the middle of writing, so a reply counts once it has stood still.
      if (reply && (cause !== undefined || reply === seen)) return reply.trim();
      if (cause) throw new Mistake(`There is no reply: ${cause}.`);
      seen = reply;
      await sleep(TIMINGS.tick);
    }
  } finally {
    discard(folder, [instruction]);
    folder.remove(replyFile(instruction));
  }
}

/** Pauses the run, or one advisor, and waits until it has. False if no runner is at work. */
export async function stop(workingDirectory: string, advisor?: string): Promise<boolean> {
  const folder = new Folder(workingDirectory);
  const [goal] = goalsIn(workingDirectory, advisor);
  const wasAtWork = isAtWork(workingDirectory);
  // Even with no runner, as a detached one that has died may be about to start again.
  (advisor && goal ? new Folder(goal.workingDirectory) : folder).write(FILES.stop, '');
  const advisorStopped = (): boolean => Boolean(advisor && goalsIn(workingDirectory, advisor)[0]?.outcome);
  while (isAtWork(workingDirectory) && !advisorStopped()) await sleep(TIMINGS.tick);
  return wasAtWork;
}

const BACKLOG_BYTES = 4 * 1024 * 1024;

/** Returns a function that gives the lines which the logs have gained since its last call, in order of time. */
export function logReader(goals: { workingDirectory: string; label?: string }[]): () => string[] {
  const logs = goals.flatMap(({ workingDirectory, label }) =>
    [FILES.runnerLog, FILES.agentLog].map((name) => ({
      path: new Folder(workingDirectory).path(name),
      label: label ? ` [${label}] ` : ' ',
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
