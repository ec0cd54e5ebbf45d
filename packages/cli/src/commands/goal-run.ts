import { dirname, resolve } from 'node:path';
import { kebabCase, parseOptions } from '@agent-board/core/formats/options';
import type { Log } from '@agent-board/core/model/log';
import { Mistake } from '@agent-board/core/model/mistake';
import { cancellation } from '@agent-board/goal/cancellation';
import { SUPERVISED } from '@agent-board/goal/environment';
import { AGENTS, GOAL_OPTIONS } from '@agent-board/goal/options';
import { describeCost } from '@agent-board/goal/rules/spend';
import { checkedSettings, runGoal } from '@agent-board/goal/run-goal';
import { SERVICE_FILES } from '@agent-board/goal/service';
import type { GoalOptions } from '@agent-board/goal/settings';
import { Folder } from '@agent-board/goal/store/folder';
import { startWatchdog } from '@agent-board/goal/watchdog';
import { Option, type Command } from 'commander';
import { JSON_FLAG, withFlags } from '../flags.js';
import { EXIT, fail, log, print, printJson } from '../terminal.js';
import {
  addProcessFlags,
  checkNames,
  defaultName,
  register,
  runDetached,
  takeDetachedMark,
  withRestartType,
  type ProcessFlags,
} from './goal-process.js';

const EXIT_ON_SIGNAL = 130;
/** Nobody reads a detached runner's terminal, and its folder has the same lines. */
const UNREAD: Log = { info: () => undefined, warn: () => undefined };

/** The flags that are not named as their options are. */
const FLAG_OF: Record<string, string> = {
  workingDirectory: 'workdir',
  advisors: 'advisor',
  gates: 'gate',
  mode: 'kind',
};

/** Beside these it has the runner's options, as they were typed. */
interface Flags extends ProcessFlags, Record<string, unknown> {
  waitForQuota?: boolean;
  resultDir?: string;
  service?: keyof typeof SERVICE_FILES;
  json?: boolean;
}

export function goalRunCommand(goal: Command): void {
  const command = goal
    .command('run')
    .description('keep an agent at a goal until it is proven done')
    .usage('[options] [goal-file] [-- arguments for the agent]')
    .argument('[words...]')
    .option('--task <text>', 'the goal as text, in place of a file')
    .option('--advisor <file>', 'a goal file to run in a worktree of its own; up to three', collect)
    .option('--workdir <folder>', "where the agent works (default: the goal file's folder, or this one)")
    .option('--agent <agent>', `${AGENTS.join(', ')} (default: claude, or command if one is given)`)
    .option('--command <shell>', 'starts an acp agent, or any other, which gets the prompt on standard input')
    .option('--model <name>', 'the model, as the agent names it')
    .option(
      '--permission-mode <mode>',
      'default: acceptEdits, or bypassPermissions for a workflow, advisors or acp',
    )
    .option('--args <words>', 'more arguments for the agent, as shell words, before those after "--"')
    .option('--kind <kind>', 'what the file is: goal (the default), or workflow for a workflow script')
    .addOption(new Option('--mode <kind>').hideHelp())
    .option('--gate <shell>', 'a command that must pass before the work is done; repeatable', collect)
    .option('--max-restarts <count>', 'restarts allowed within the window (default: 10)')
    .option('--window <seconds>', 'the span that restarts are counted over (default: 3600)')
    .option('--backoff <seconds>', 'the wait before a restart, doubled after each short turn (default: 5)')
    .option('--stall <seconds>', 'end an agent that is silent for so long; 0 is never (default: 3600)')
    .option('--budget-usd <dollars>', 'pause when the goal has cost this much in all')
    .option('--prices <json>', 'dollars a million tokens: {"input": 1, "cachedInput": 0.1, "output": 8}')
    .option('--deadline-minutes <minutes>', 'pause after this long')
    .option('--context-window <tokens>', "the model's context, if the runner has it wrong")
    .option('--wait-for-quota', 'sleep through a quota wall, rather than stop as blocked')
    .option('--fresh', 'discard the session, the sentinels and the counts; keep the checkpoint')
    .option('--trusted-ref <ref>', "a commit or branch whose agent configuration takes the checkout's place")
    .addOption(new Option('--slack-webhook <url>', 'for escalations').env('AGENT_BOARD_SLACK_WEBHOOK'))
    .option('--result-dir <folder>', 'also write result.json, result.md and changes.bundle there')
    .addOption(
      new Option('--service <manager>', 'print a service file for this run, and run nothing')
        .choices(Object.keys(SERVICE_FILES))
        .conflicts('fresh'),
    )
    .addHelpText(
      'after',
      '\nExit status: 0 at any intentional stop, 130 after a signal, 2 bad usage, 1 a fault.',
    );

  addProcessFlags(command);
  withFlags(command, JSON_FLAG).action(async (words: string[], flags: Flags) => {
    try {
      refuseWithinAgent('start another runner');
      checkNames(flags);
      const detached = takeDetachedMark();
      const options = withRestartType(optionsFrom(words, flags), flags.restart);
      if (flags.service) printService(flags.service, options, flags);
      else if (flags.detach && !detached) await runDetached(checkedSettings(options, process.env), flags);
      // A runner that is started again must not discard what the one before it did.
      else await run({ ...options, fresh: options.fresh && detached !== 'again' }, flags);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      fail(thrown.message);
      // A service manager can be told not to retry this status.
      process.exitCode = EXIT.usage;
    }
  });
}

/** Steering goes down only, and the chain of command ends at the operator. */
export function refuseWithinAgent(action: string): void {
  if (process.env[SUPERVISED])
    throw new Mistake(`An agent under a goal runner may not ${action} (${SUPERVISED} is set).`);
}

async function run(options: GoalOptions, flags: Flags): Promise<void> {
  const { resultDir, json, detach, watchdog } = flags;
  register(checkedSettings(options, process.env), flags);
  if (watchdog > 0) startWatchdog(new Folder(options.workingDirectory), watchdog);
  const signal = cancellation();
  // A closed terminal must not kill the runner before it has saved its work.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const { result, goals } = await runGoal(options, {
    env: process.env,
    log: detach ? UNREAD : log,
    signal,
    resultDir,
  });
  if (json) printJson({ ...result, goals });
  else print(`${result.outcome}: ${result.reason}\ncost: ${describeCost(result.cost)}`);
  if (signal.aborted) process.exitCode = EXIT_ON_SIGNAL;
}

function optionsFrom(words: string[], flags: Flags): GoalOptions {
  const { own, args } = splitAtDashes(words);
  if (own.length > 1)
    throw new Mistake(
      'Give one goal file. Use --advisor for several, and "--" before the agent\'s arguments.',
    );
  const renamed = Object.entries(FLAG_OF).map(([name, flag]) => [name, flags[flag] ?? flags[name]] as const);
  const options = parseOptions(
    GOAL_OPTIONS,
    { ...flags, ...Object.fromEntries(renamed) },
    (name) => `--${FLAG_OF[name] ?? kebabCase(name)}`,
  );
  const goal = own[0] && resolve(own[0]);
  return {
    ...options,
    goal,
    waitForQuota: flags.waitForQuota,
    args: [...(options.args ?? []), ...args],
    workingDirectory: resolve(options.workingDirectory ?? (goal ? dirname(goal) : '.')),
    advisors: options.advisors?.map((file) => resolve(file)),
  };
}

/** Commander drops the `--`, so what followed it is counted in the command line itself. */
function splitAtDashes(words: string[]): { own: string[]; args: string[] } {
  const dashes = process.argv.indexOf('--');
  const args = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  return { own: words.slice(0, words.length - args.length), args };
}

function printService(
  manager: keyof typeof SERVICE_FILES,
  options: GoalOptions,
  { name, restart }: Flags,
): void {
  const settings = checkedSettings(options, process.env);
  const command = [
    process.execPath,
    ...withoutFlags(process.argv.slice(1), ['--service', '--slack-webhook']),
  ];
  if (options.slackWebhook)
    log.warn('The webhook is a secret, and is left out. Give the service AGENT_BOARD_SLACK_WEBHOOK.');
  print(
    SERVICE_FILES[manager]({
      name: name ?? defaultName(settings),
      restart,
      command,
      workingDirectory: process.cwd(),
      path: process.env.PATH ?? '',
    }),
  );
}

/** Drops `--flag value` and `--flag=value`. */
function withoutFlags(words: string[], flags: string[]): string[] {
  const isFlag = (word = ''): boolean => flags.includes(word);
  return words.filter((word, index) => !isFlag(word.split('=')[0]) && !isFlag(words[index - 1]));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
