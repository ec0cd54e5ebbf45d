import { Mistake } from '@agent-board/core/model/mistake';
import { plural } from '@agent-board/core/text/line';
import { Registry } from '@agent-board/goal/registry';
import { percent } from '@agent-board/goal/rules/context';
import { worstOutcome } from '@agent-board/goal/rules/priority';
import { describeCost } from '@agent-board/goal/rules/spend';
import { select } from '@agent-board/goal/selection';
import { readStatus, type GoalStatus, type Status } from '@agent-board/goal/status';
import { deliveryOf } from '@agent-board/goal/summary';
import { print, printJson } from '../terminal.js';

interface Flags {
  group?: string;
  json?: boolean;
}

export function showList({ group, json }: Flags): void {
  const goals = new Registry(process.env).all().filter((goal) => group === undefined || goal.group === group);
  const rows = goals.map((goal) => ({ ...goal, ...overviewOf(goal.workingDirectory) }));
  if (json) printJson(rows);
  else if (rows.length === 0)
    print(group === undefined ? 'No goal has run here.' : `The group "${group}" has no goal.`);
  else {
    printColumns([
      ['NAME', 'GROUP', 'STATE', 'COST', 'FOLDER'],
      ...rows.map(({ name, group = '-', state, cost, workingDirectory }) => [
        name,
        group,
        state,
        cost ? describeCost(cost) : '-',
        workingDirectory,
      ]),
    ]);
  }
}

/** One damaged folder does not hide the others. */
function overviewOf(workingDirectory: string): { state: string; runner?: number; cost?: GoalStatus['cost'] } {
  try {
    const { runner, goals } = readStatus(workingDirectory);
    const outcomes = goals.flatMap(({ outcome }) => outcome ?? []);
    const stopped = outcomes.length === goals.length ? worstOutcome(outcomes) : 'interrupted';
    const usd = goals.reduce((sum, { cost }) => sum + cost.usd, 0);
    return {
      state: runner ? 'running' : stopped,
      runner,
      cost: { usd, partial: goals.some(({ cost }) => cost.partial) },
    };
  } catch (thrown) {
    if (thrown instanceof Mistake) return { state: 'damaged' };
    throw thrown;
  }
}

function printColumns(rows: string[][]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows)
    print(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    );
}

export function showStatus(which: string | undefined, flags: Flags): void {
  const { goals, isGroup } = select(which, flags);
  const statuses = goals.map(({ name, group, workingDirectory }) => ({
    name,
    group,
    ...readStatus(workingDirectory),
  }));
  if (flags.json) printJson(isGroup ? statuses : statuses[0]);
  else for (const status of statuses) printStatus(status, status.name);
}

function printStatus(status: Status, name?: string): void {
  print(status.runner ? `A runner is at work (process ${status.runner}).` : 'No runner is at work.', 'dim');
  for (const goal of status.goals) {
    const state = goal.outcome ?? (status.runner ? 'running' : 'interrupted');
    print(`${[name, goal.advisor].filter(Boolean).join('/') || 'goal'}: ${state}`, 'bold');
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
