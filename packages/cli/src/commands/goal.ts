import { setTimeout as sleep } from 'node:timers/promises';
import { wholeNumber } from '@agent-board/core/formats/options';
import { Mistake } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import { cancellation } from '@agent-board/goal/cancellation';
import { call, cast, isAtWork, logReader, stop } from '@agent-board/goal/control';
import { agentsOf, select, type Selection } from '@agent-board/goal/selection';
import { TIMINGS } from '@agent-board/goal/settings';
import type { Command } from 'commander';
import { JSON_FLAG, parserOf, withFlags } from '../flags.js';
import { print, printJson } from '../terminal.js';
import { goalRunCommand, refuseWithinAgent } from './goal-run.js';
import { showList, showStatus } from './goal-status.js';

const WHICH = "a goal's name, working directory or goal file, or a group's name (default: this folder)";

interface Flags {
  group?: string;
  advisor?: string;
  json?: boolean;
  follow?: boolean;
  lines?: number;
  timeout?: number;
}

export function goalCommand(program: Command): void {
  const goal = program.command('goal').description('run an agent on this machine, and watch or steer it');
  goalRunCommand(goal);
  const command = (name: string, description: string): Command =>
    withFlags(goal.command(name), JSON_FLAG)
      .description(description)
      .option('--group <name>', 'the goals of this group');
  const onGoal = (name: string, description: string): Command =>
    command(name, description).argument('[goal]', WHICH);
  const withText = (name: string, description: string): Command =>
    onGoal(name, description).usage('[options] [goal] <text>').argument('[text]', 'what to tell the agent');

  command('list', 'show the goals that have run on this machine').action(showList);
  onGoal('status', 'show where a goal stands, the most urgent advisor first').action(showStatus);
  const withAdvisors = [
    onGoal('logs', 'show what the runner and the agent have printed')
      .option('-f, --follow', 'go on until the runner stops')
      .option('-n, --lines <count>', 'begin with only the last lines', parserOf(wholeNumber(1)))
      .action(showLogs),
    withText('cast', "leave an instruction for the agent's next turn").action(castInstruction),
    withText('call', 'ask the agent at its next turn, and wait for its reply')
      .option(
        '--timeout <seconds>',
        'give up after this long (default: when the runner stops)',
        parserOf(wholeNumber(1)),
      )
      .action(callAgent),
    onGoal('stop', 'pause a running goal, with a checkpoint').action(stopRunners),
  ];
  for (const one of withAdvisors) one.option('--advisor <name>', 'only this advisor');
}

async function showLogs(which: string | undefined, flags: Flags): Promise<void> {
  const { advisor, follow, json, lines = Infinity } = flags;
  const selection = select(which, flags);
  const read = logReader(agentsOf(selection, advisor));
  // Asked before each read, so that a runner's last lines are not missed.
  const goesOn = (): boolean =>
    follow === true && selection.goals.some(({ workingDirectory }) => isAtWork(workingDirectory));
  const show = (line: string): void => (json ? printJson({ line }, 0) : print(line));
  let more = goesOn();
  for (const line of read().slice(-lines)) show(line);
  while (more) {
    await sleep(TIMINGS.tick);
    more = goesOn();
    for (const line of read()) show(line);
  }
}

function addressed(first: string | undefined, second: string | undefined, flags: Flags): [Selection, string] {
  refuseWithinAgent('steer an agent');
  return second === undefined ? [select(undefined, flags), first ?? ''] : [select(first, flags), second];
}

function castInstruction(first: string | undefined, second: string | undefined, flags: Flags): void {
  const [selection, instruction] = addressed(first, second, flags);
  const agents = agentsOf(selection, flags.advisor);
  cast(agents, instruction);
  if (flags.json) {
    printJson(agents.map(({ advisor, outcome }) => ({ advisor, outcome })));
    return;
  }
  for (const { label = 'The agent', outcome } of agents) {
    print(`${label} gets it at its next turn.${outcome ? ` There is none for now: it is ${outcome}.` : ''}`);
  }
}

async function callAgent(first: string | undefined, second: string | undefined, flags: Flags): Promise<void> {
  const [selection, question] = addressed(first, second, flags);
  const [goal] = selection.goals;
  if (!goal || selection.goals.length > 1)
    throw new Mistake('A call goes to one goal. Name it, or use "cast".');
  const until = Date.now() + (flags.timeout ?? Infinity) * SECOND;
  const reply = await call(goal.workingDirectory, flags.advisor, question, { until, signal: cancellation() });
  if (flags.json) printJson({ reply });
  else print(reply);
}

async function stopRunners(which: string | undefined, flags: Flags): Promise<void> {
  refuseWithinAgent('stop a runner');
  const { goals, isGroup } = select(which, flags);
  const results = await Promise.all(
    goals.map(async ({ name, workingDirectory }) => ({
      name,
      stopped: await stop(workingDirectory, flags.advisor),
    })),
  );
  if (flags.json) {
    printJson(isGroup ? results : results[0]);
    return;
  }
  for (const { name = '', stopped } of results) {
    const said = stopped ? 'Stopped. The same "goal run" goes on from here.' : 'No runner is at work.';
    print(isGroup ? `${name}: ${said}` : said);
  }
}
