/** Puts together the text that an agent is started with. It writes nothing to GitHub. */
import { contextOf, type Host } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { checkedAttempt, type CheckedAttempt } from '../runs/second-check.js';
import { loadSession, WITH_SUPERVISOR, type SettingsPaths } from '../settings/load.js';
import { poolOutputs, type PoolOutputs } from '../settings/pools.js';
import { agentOf } from '../settings/settings.js';
import { MAX_IDLE_MINUTES } from '../settings/side-files.js';
import { readLocalText, readText } from '../settings/sources.js';
import { readProfile } from '../supervisor/trigger/reads.js';
import { operatorRequest, type RunEvent } from '../supervisor/trigger/rules/operator-request.js';
import { composeSession, composeTask } from '../supervisor/trigger/rules/task.js';

/** The step's outputs, by their names. */
export type Composed = { task: string } & Partial<PoolOutputs> & CheckedAttempt;

interface Options extends SettingsPaths {
  /** Left out, `agent.pool`. */
  pool?: string;
}

export interface PassOptions extends Options {
  /** The trigger's task, or the path of a file that holds it. */
  task?: string;
  taskFile?: string;
  event?: RunEvent;
}

/** For a pass of the supervisor's agent: the profile and skill, the trigger's task, the operator's request. */
export async function composePass(host: Host, options: PassOptions): Promise<Composed> {
  const task = await givenTask(options);
  const settings = (await contextOf(host, options, WITH_SUPERVISOR)).settings;
  const agent = agentOf(settings);
  const request = operatorRequest(options.event ?? {}, agent.requests, settings.config);
  if (request.found === 'refused')
    throw new Mistake(`The comment is no request of the operator's: ${request.why}.`);

  // A workflow that takes its pool from the trigger's outputs has no need of a pools file here.
  const wantsPool = options.pool !== undefined || Object.keys(settings.pools).length > 0;
  const pool = wantsPool ? poolOutputs(settings.pools, options.pool ?? agent.pool) : {};
  const profile = await readProfile(host.github, agent.profile);
  return {
    ...pool,
    ...checkedAttempt(settings, host.run),
    task: composeTask(profile, task, request.found === 'request' ? request.text : ''),
  };
}

export interface SessionOptions extends Options {
  /** The paths of the session file and of the session's rules. */
  session: string;
  rules: string;
  idleMinutes?: number;
  prompt?: string;
}

/** For an operator session: its rules, the agent's issues, the profile and skill, the opening prompt. */
export async function composeOperatorSession(
  host: Host,
  options: SessionOptions,
): Promise<Composed & { repo: string; item: number; idle: number }> {
  const settings = (await contextOf(host, options, WITH_SUPERVISOR)).settings;
  const session = await loadSession(host.files, options.session);
  const { state, requests, profile: pin, pool: ownPool } = agentOf(settings);
  const { idleMinutes: idle = session.idleMinutes, prompt = '' } = options;
  if (!state) throw new Mistake('A session needs agent.state, the issue that holds the memory of the agent.');
  if (idle < 1 || idle > MAX_IDLE_MINUTES) {
    throw new Mistake(
      `The input or flag "idle-minutes" is ${idle}, but must be from 1 to ${MAX_IDLE_MINUTES}.`,
    );
  }

  const pool = poolOutputs(settings.pools, options.pool ?? ownPool);
  // The rules are instructions, so they come from where the settings do.
  const rules = await readText(options.rules, host.files);
  const task = composeSession(await readProfile(host.github, pin), { rules, state, requests, prompt });
  return { repo: session.repository, item: session.issue, idle, ...pool, task };
}

async function givenTask({ task, taskFile }: PassOptions): Promise<string> {
  if (task && taskFile) throw new Mistake('Give task or task-file, not both.');
  const text = taskFile ? await readLocalText(taskFile) : task;
  if (text?.trim()) return text;
  throw new Mistake(
    "There is no task. Give the trigger's task or task-file, which it has only when act is true.",
  );
}
