import { Mistake } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import { webhookFault } from '@agent-board/core/slack';
import type { Options } from './options.js';

export const MAX_ADVISORS = 3;

/** In milliseconds. */
export const TIMINGS = {
  /** How often a running process is looked at. */
  tick: SECOND / 4,
  /** From SIGTERM to SIGKILL. */
  killGrace: 15 * SECOND,
  /** The same at a pause: a cancelled job has only ten seconds to save its work. */
  pauseGrace: 3 * SECOND,
  /** How long an agent may go on after it has written a sentinel. */
  sentinelGrace: 30 * SECOND,
  /** How long an agent may take to answer its first message. `npx` may have to fetch it. */
  handshake: 180 * SECOND,
  /** How long an agent is given to end its turn when asked, and to exit once it has. */
  exitGrace: 5 * SECOND,
  /** The first of those at a pause. */
  cancelGrace: SECOND,
  /** Between two tries at Slack, unless it asks for more. */
  slackRetry: SECOND,
};
export type Timings = typeof TIMINGS;

/** What a user asks for. Paths are absolute. */
export interface GoalOptions extends Options {
  workingDirectory: string;
  /** Sleep through a quota wall. Only for a workstation: a job would pay for the wait. */
  waitForQuota?: boolean;
  /** Start the agent again each time that it is done. Only for a workstation, too. */
  permanent?: boolean;
  timings?: Partial<Timings>;
}

type Defaulted = 'advisors' | 'agent' | 'permissionMode' | 'args' | 'mode' | 'gates' | 'maxRestarts';

/** Options that agree with each other, with their defaults. */
export type Settings = Omit<GoalOptions, 'window' | 'stall' | 'backoff'> &
  Required<Pick<GoalOptions, Defaulted>> & {
    windowMs: number;
    stallMs: number;
    backoffMs: number;
    timings: Timings;
  };

export function resolveSettings(options: GoalOptions): Settings {
  const { window = 3600, stall = 3600, backoff = 5, mode = 'goal', ...rest } = options;
  const settings: Settings = {
    ...rest,
    mode,
    advisors: options.advisors ?? [],
    agent: options.agent ?? (options.command ? 'command' : 'claude'),
    permissionMode: permissionModeOf(options),
    args: options.args ?? [],
    gates: [...new Set(options.gates)],
    maxRestarts: options.maxRestarts ?? 10,
    windowMs: window * SECOND,
    stallMs: stall * SECOND,
    backoffMs: backoff * SECOND,
    timings: { ...TIMINGS, ...options.timings },
  };
  const conflict = conflictIn(settings);
  if (conflict) throw new Mistake(conflict);
  return settings;
}

/** Whether the agent may write no file, not even a sentinel. */
export function isReadOnly({ permissionMode }: Settings): boolean {
  return permissionMode === 'plan' || permissionMode === 'read-only';
}

function permissionModeOf(options: GoalOptions): string {
  const { permissionMode, agent, mode, advisors = [], args = [], command } = options;
  // Claude Code's own flags come last on its command line, so they decide.
  const words = command ? [] : args.flatMap((arg) => arg.split('='));
  if (words.includes('--dangerously-skip-permissions')) return 'bypassPermissions';
  const inArgs = words.findLast((_word, index) => words[index - 1] === '--permission-mode');
  // Nobody is there to approve a workflow's script, an advisor's commands or an ACP agent's requests.
  const unattended = mode === 'workflow' || advisors.length > 0 || agent === 'acp';
  return inArgs ?? permissionMode ?? (unattended ? 'bypassPermissions' : 'acceptEdits');
}

function conflictIn(settings: Settings): string | undefined {
  const { goal, task, advisors, agent, command, mode, slackWebhook } = settings;
  const given = [goal, task?.trim(), advisors[0]].filter(Boolean).length;
  if (given === 0) return 'There is nothing to do: give a "goal" file, a "task" or "advisors".';
  if (given > 1) return 'Give only one of "goal", "task" and "advisors".';
  if (advisors.length > MAX_ADVISORS) {
    return `"advisors" names ${advisors.length} goal files, and one runner takes at most ${MAX_ADVISORS}.`;
  }
  const takesCommand = agent === 'command' || agent === 'acp';
  if (takesCommand && !command) return `The agent "${agent}" needs a "command" to run.`;
  if (!takesCommand && command) {
    return `"command" is given, but the agent is "${agent}". Set "agent" to "command" or "acp", or pass options in "args".`;
  }
  if (mode === 'workflow' && agent !== 'claude') {
    return `The mode "workflow" uses Claude Code's Workflow tool, which the agent "${agent}" lacks.`;
  }
  if (mode === 'workflow' && !goal) return 'The mode "workflow" needs the workflow script as its "goal".';
  return webhookFault(slackWebhook);
}
