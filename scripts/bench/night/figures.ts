/** The night benchmark: what a person does, and what is paid, for each issue that merges. */
import { table } from '@agent-board/core/text/markdown';
import { DAY, HOUR } from '@agent-board/simulator';
import { Night, type Plan } from '../../../test/night/night.js';
import { atMost, reported, type Figure, type Result } from '../figure.js';
import { inManual, resultTable } from '../page.js';
import { everyOption } from '../poll.js';
import { billedMinutes, chores, cronWaits, dearestDay, sum } from './counts.js';
import { BASELINE, LANE, STARTER } from './plans.js';

interface Targets {
  chores: number;
  dollarsPast: number;
  minutes: number;
  cronWaits: number;
}

const TARGETS: Targets = { chores: 1.1, dollarsPast: 0, minutes: 12, cronWaits: 0 };

const NIGHTS: { work: string; plan: Plan; targets?: Targets }[] = [
  { work: 'Baseline', plan: BASELINE },
  { work: 'Starter', plan: STARTER, targets: TARGETS },
  { work: 'In a lane', plan: LANE, targets: { ...TARGETS, chores: 0 } },
];

export async function night(): Promise<Result[]> {
  const others = [await everyOption(), await idleMonth()];
  // Each has its own simulator and its own clock.
  const nights = NIGHTS.map(async ({ work, plan, targets }) => ({
    work,
    figures: figuresOf(await play(plan, ({ isOver }) => isOver), targets),
  }));
  return [...(await Promise.all(nights)), ...others];
}

/** A column for each night, and then the other results. */
export function nightTables(results: Result[]): string {
  const nights = results.slice(0, NIGHTS.length);
  const cellsOf = (row: number): string[] =>
    nights.flatMap(({ figures }) => figures.slice(row, row + 1).map(inManual));
  const rows = nights[0]?.figures.map(({ what }, row) => [what, ...cellsOf(row)]) ?? [];
  return `${table(['', ...nights.map(({ work }) => work)], rows)}\n\n${resultTable(results.slice(NIGHTS.length))}`;
}

async function play(plan: Plan, isDone: (night: Night) => boolean): Promise<Night> {
  const played = await Night.begin(plan);
  try {
    await played.until(() => isDone(played));
    return played;
  } finally {
    await played.sim.close();
  }
}

export function figuresOf(played: Night, targets?: Targets): Figure[] {
  const merged = played.repository.pullRequests.filter((pr) => pr.merged).length;
  if (merged !== played.issues.length) throw new Error(`Only ${merged} of the issues were merged.`);
  const judged = (target: keyof Targets, what: string, value: number): Figure =>
    targets ? atMost(targets[target], what, value) : reported(what, value);
  const { approvals, dispatches, holdsLifted } = chores(played);
  const { woken, scheduled, relay, aroundAgents } = billedMinutes(played);
  const waits = cronWaits(played);
  const forLimits = waits.filter(({ isForALimit }) => isForALimit).length;
  const limit = played.starter.spend?.dailyUsd ?? NaN;
  return [
    reported('Issues merged', merged),
    reported('Hours until the last', lasted(played) / HOUR),
    reported('Agent runs, an issue', played.repository.dispatches.length / merged),
    judged('chores', 'Things a person must do, an issue', (approvals + dispatches + holdsLifted) / merged),
    reported('- approvals', approvals / merged),
    reported('- dispatches', dispatches / merged),
    reported('- holds lifted', holdsLifted / merged),
    reported('Dollars in the dearest 24 hours', dearestDay(played)),
    judged('dollarsPast', `Dollars past $${limit} a day`, Math.max(0, dearestDay(played) - limit)),
    judged('minutes', 'Billed minutes, an issue', (woken + scheduled + relay + aroundAgents) / merged),
    reported('- passes that an event woke', woken / merged),
    reported('- passes of the schedule', scheduled / merged),
    reported('- the relay', relay / merged),
    reported('- compose and deliver', aroundAgents / merged),
    judged('cronWaits', 'Waits that only the schedule ended', waits.length - forLimits),
    reported('The same, for quota or a daily limit', forLimits),
  ];
}

async function idleMonth(): Promise<Result> {
  const day = await play({ tickets: [] }, (played) => lasted(played) >= DAY);
  const minutes = sum(Object.values({ ...billedMinutes(day) })) * 31;
  return { work: 'The idle starter, one day times 31', figures: [atMost(499, 'billed minutes', minutes)] };
}

function lasted({ sim, repository }: Night): number {
  return sim.clock.now() - repository.createdAt;
}
