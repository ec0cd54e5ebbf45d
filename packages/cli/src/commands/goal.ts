import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { wholeNumber } from '@agent-board/core/formats/options';
import { plural } from '@agent-board/core/text/line';
import { cast, goalsIn, logReader, stop } from '@agent-board/goal/control';
import { percent } from '@agent-board/goal/rules/context';
import { describeCost } from '@agent-board/goal/rules/spend';
import { TIMINGS } from '@agent-board/goal/settings';
import { readStatus, type GoalStatus, type Status } from '@agent-board/goal/status';
import { deliveryOf } from '@agent-board/goal/summary';
import type { Command } from 'commander';
import { JSON_FLAG, parserOf, withFlags } from '../flags.js';
import { print, printJson } from '../terminal.js';
import { goalRunCommand, refuseWithinAgent } from './goal-run.js';

const WHERE = "the goal's working directory, or its goal file";

interface Flags {
  advisor?: string;
  json?: boolean;
  follow?: boolean;
  lines?: number;
}

export function goalCommand(program: Command): void {
  const goal = program.command('goal').description('run an agent on this machine, and watch or steer it');
  goalRunCommand(goal);

  withFlags(goal.command('status'), JSON_FLAG)
    .description('show where a goal stands, the most urgent advisor first')
    .argument('[folder]', WHERE, '.')
    .action(showStatus);
  withFlags(goal.command('logs'), JSON_FLAG)
    .description('show what the runner and the agent have printed')
    .argument('[folder]', WHERE, '.')
    .option('-f, --follow', 'go on until the runner stops')
    .option('-n, --lines <count>', 'begin with only the last lines', parserOf(wholeNumber(1)))
    .option('--advisor <name>', 'only this advisor')
    .action(showLogs);
  withFlags(goal.command('cast'), JSON_FLAG)
    .description("leave an instruction for the agent's next turn")
    .usage('[options] [folder] <instruction>')
    .argument('<folder>', `${WHERE} (default: ".")`)
    .argument('[instruction]', 'what to tell the agent')
    .option('--advisor <name>', 'only this advisor')
    .action(castInstruction);
  withFlags(goal.command('stop'), JSON_FLAG)
    .description('pause a running goal, with a checkpoint')
    .argument('[folder]', WHERE, '.')
    .option('--advisor <name>', 'only this advisor')
    .action(stopRunner);
}

function showStatus(where: string, { json }: Flags): void {
  const status = readStatus(folderOf(where));
  if (json) printJson(status);
  else printStatus(status);
}

function printStatus(status: Status): void {
  print(status.runner ? `A runner is at work (process ${status.runner}).` : 'No runner is at work.', 'dim');
  for (const goal of status.goals) {
    const standing = goal.outcome ?? (status.runner ? 'running' : 'interrupted');
    print(`${goal.advisor ?? 'goal'}: ${standing}`, 'bold');
    for (const line of details(goal)) print(`  ${line}`);
  }
}

function details({ reason, turns, restarts, cost, context, mail, escalations }: GoalStatus): string[] {
  const figures = [
    plural(turns, 'turn'),
    plural(restarts, 'restart'),
    `cost ${describeCost(cost)}`,
    ...(context === undefined ? [] : [`context ${percent(context)}`]),
    ...(mail > 0 ? [`${plural(mail, 'instruction')} waiting`] : []),
  ];
  return [
    ...(reason ? [reason] : []),
    figures.join(', '),
    ...escalations.flatMap((escalation) => [
      `Escalation (${deliveryOf(escalation)}): ${escalation.summary}`,
      ...escalation.evidence.split('\n').map((line) => `  > ${line}`),
      `  ${escalation.needs}`,
    ]),
  ];
}

async function showLogs(where: string, { advisor, follow, json, lines = Infinity }: Flags): Promise<void> {
  const folder = folderOf(where);
  const read = logReader(goalsIn(folder, advisor));
  // Asked before each read, so that a runner's last lines are not missed.
  const goesOn = (): boolean => follow === true && readStatus(folder).runner !== undefined;
  const show = (line: string): void => (json ? printJson({ line }, 0) : print(line));
  let more = goesOn();
  for (const line of read().slice(-lines)) show(line);
  while (more) {
    await sleep(TIMINGS.tick);
    more = goesOn();
    for (const line of read()) show(line);
  }
}

function castInstruction(first: string, second: string | undefined, { advisor, json }: Flags): void {
  refuseWithinAgent('steer an agent');
  const [where, instruction] = second === undefined ? ['.', first] : [first, second];
  const goals = goalsIn(folderOf(where), advisor);
  cast(goals, instruction);
  if (json) {
    printJson(goals.map(({ advisor, outcome }) => ({ advisor, outcome })));
    return;
  }
  for (const { advisor = 'The agent', outcome } of goals) {
    print(
      `${advisor} gets it at its next turn.${outcome ? ` There is none for now: it is ${outcome}.` : ''}`,
    );
  }
}

async function stopRunner(where: string, { advisor, json }: Flags): Promise<void> {
  refuseWithinAgent('stop a runner');
  const stopped = await stop(folderOf(where), advisor);
  if (json) printJson({ stopped });
  else print(stopped ? 'Stopped. The same "goal run" goes on from here.' : 'No runner is at work.');
}

function folderOf(where: string): string {
  const path = resolve(where);
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : path;
}
