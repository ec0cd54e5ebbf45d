import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RESULT_FILES, type AgentResult } from '@agent-board/core/formats/result';
import type { Log } from '@agent-board/core/model/log';
import { Mistake } from '@agent-board/core/model/mistake';
import { MINUTE } from '@agent-board/core/model/time';
import { advisorJobs } from './advisors.js';
import { ADAPTERS, checkAgent } from './agents/adapters.js';
import { keysFor } from './agents/keys.js';
import { carriedFileName, pack, unpack, type CarryOptions } from './carry.js';
import { readGoalFile } from './contract.js';
import { childEnvironment, secretsIn, type Environment } from './environment.js';
import { deliver } from './escalation.js';
import { Checkout } from './git/checkout.js';
import { Job, type Run } from './job.js';
import { collectResult, combine, reserveRoom, writeResultFolder, type ResultFolder } from './result.js';
import { byPriority } from './rules/priority.js';
import type { Halt } from './rules/stops.js';
import { resolveSettings, type GoalOptions, type Settings } from './settings.js';
import { statusOf, type GoalStatus } from './status.js';
import { FILES, Folder } from './store/folder.js';
import { lock } from './store/lock.js';
import type { Stop } from './store/state.js';
import { supervise } from './supervise.js';
import { restoreOwnConfig, trustedCommit, useTrustedConfig } from './trusted-config.js';

/** What the action or the terminal supplies. */
export interface Host {
  env: Environment;
  log: Log;
  /** Aborts when the run is cancelled. */
  signal?: AbortSignal;
  /** Where the operator can look at this run. */
  url?: string;
  /** Where to write the result, if anywhere. */
  resultDir?: string;
  /** The files that an earlier job left. Absent if nothing is carried. */
  carried?: { files: Record<string, string> } & CarryOptions;
}

export interface GoalReport {
  result: AgentResult;
  /** One goal, or the advisors with the most urgent first. */
  goals: GoalStatus[];
  /** The files for a later job. */
  carried?: Record<string, string>;
}

type Stopped = ResultFolder & { job: Job; name: string };

/** Runs a goal, or its advisors, to an intentional stop. It throws only on a mistake or a fault of its own. */
export async function runGoal(options: GoalOptions, host: Host): Promise<GoalReport> {
  const settings = checkedSettings(options, host.env);
  if (settings.budgetUsd !== undefined && !settings.prices && ADAPTERS[settings.agent].costless) {
    host.log.warn(
      `The agent "${settings.agent}" reports no cost, so the budget cannot stop it. Set "prices" or a deadline.`,
    );
  }
  const folder = new Folder(settings.workingDirectory);
  const held = lock(folder);
  // An agent's `git clean` takes the lock away with the rest of the folder.
  const renewal = setInterval(() => folder.has(FILES.state) && held.renew(), settings.timings.tick);
  // Commits that are only carried need a folder for their bundle too.
  const scratch = host.carried && !host.resultDir ? mkdtempSync(join(tmpdir(), 'agent-board-')) : undefined;
  const resultDir = host.resultDir ?? scratch;
  try {
    folder.remove(FILES.stop);
    const parent = new Job(settings, runOf(settings, host, folder));
    const jobs = settings.advisors.length > 0 ? advisorJobs(parent) : [parent];
    for (const job of jobs) {
      job.folder.remove(FILES.stop);
      const carriedGoal = host.carried?.files[carriedFileName(job)];
      if (carriedGoal !== undefined) unpack(job, carriedGoal);
    }
    return await report(await aboveAdvisors(parent, () => superviseAll(jobs, resultDir)), host);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
    clearInterval(renewal);
    held.release();
  }
}

/** The settings, or the mistake that would stop the run. Writes nothing. */
export function checkedSettings(options: GoalOptions, env: Environment): Settings {
  if (process.platform === 'win32')
    throw new Mistake('The goal runner needs process groups: use Linux or macOS.');
  const settings = resolveSettings(options);
  const { workingDirectory, goal, advisors } = settings;
  if (!statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Mistake(`The working directory ${workingDirectory} does not exist.`);
  }
  for (const file of goal ? [goal] : advisors) readGoalFile(file);
  checkAgent(settings, env);
  return settings;
}

function runOf(settings: Settings, host: Host, folder: Folder): Run {
  const { deadlineMinutes, slackWebhook, trustedRef, workingDirectory } = settings;
  const deadline = Date.now() + (deadlineMinutes ?? Infinity) * MINUTE;
  const halted = (): Halt | undefined => {
    if (host.signal?.aborted) return 'cancelled';
    if (Date.now() >= deadline) return 'deadline';
    return folder.has(FILES.stop) ? 'stopped' : undefined;
  };
  const { env, log, url } = host;
  return {
    env: childEnvironment(env, slackWebhook),
    keys: keysFor(settings, env),
    secrets: secretsIn(env, slackWebhook),
    log,
    url,
    halted,
    trustedCommit: trustedRef && trustedCommit(Checkout.open(workingDirectory, env), trustedRef),
    handsOn: host.resultDir !== undefined || host.carried !== undefined,
  };
}

/** An agent also reads the folders above its own, and an advisor's worktree is inside the parent's checkout. */
async function aboveAdvisors<T>(parent: Job, work: () => Promise<T>): Promise<T> {
  if (parent.settings.advisors.length === 0) return work();
  restoreOwnConfig(parent);
  useTrustedConfig(parent);
  return work().finally(() => restoreOwnConfig(parent));
}

/** A fault in one job is thrown only when the others have stopped, so that none runs on without the lock. */
async function superviseAll(jobs: Job[], resultDir: string | undefined): Promise<Stopped[]> {
  const freeRoom = resultDir === undefined ? undefined : reserveRoom(resultDir);
  let running = jobs.length;
  const run = async (job: Job): Promise<{ job: Job; stop: Stop }> => {
    const stop = await supervise(job);
    // The operator need not wait for the other advisors. The last one's escalations go out with the report.
    if (--running > 0) await deliver(job);
    return { job, stop };
  };
  const runs = jobs.map(run);
  await Promise.allSettled(runs);
  freeRoom?.();
  return (await Promise.all(runs))
    .sort((a, b) => byPriority(statusOf(a.job.folder), statusOf(b.job.folder)))
    .map(({ job, stop }) => ({
      ...collectResult(job, stop, resultDir && folderOf(job, resultDir)),
      job,
      name: job.advisor?.name ?? '',
    }));
}

function folderOf({ advisor }: Job, resultDir: string): string {
  return advisor ? join(resultDir, RESULT_FILES.advisors, advisor.name) : resultDir;
}

async function report(stopped: Stopped[], { resultDir, carried }: Host): Promise<GoalReport> {
  const advisors = stopped.filter(({ job }) => job.advisor);
  const whole = stopped.find(({ job }) => !job.advisor) ?? combine(advisors);
  if (resultDir) {
    for (const advisor of advisors) writeResultFolder(folderOf(advisor.job, resultDir), advisor);
    writeResultFolder(resultDir, whole);
  }
  for (const { job } of stopped) {
    await deliver(job);
    for (const { summary, undelivered } of job.state.escalations) {
      if (undelivered) job.warn(`Not delivered to Slack (${undelivered}): ${summary}`);
    }
  }
  return {
    result: whole.result,
    goals: stopped.map(({ job, result: { outcome, reason } }) => ({
      ...statusOf(job.folder, job.advisor?.name, job.state),
      outcome,
      reason,
    })),
    carried:
      carried &&
      Object.fromEntries(
        stopped.map((one) => [carriedFileName(one.job), pack(one.job, one, carried, stopped.length)]),
      ),
  };
}
