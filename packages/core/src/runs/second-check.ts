/** The checks inside a run, just before its model is paid. They also bind runs that no gate has seen. */
import type { Context, OwnRun } from '../context.js';
import { originOf } from '../formats/run.js';
import { writeRefusalAnnotation, type FreeRefusal } from '../formats/run-jobs.js';
import { readTrail } from '../formats/trail.js';
import { readRun } from '../github/actions/runs.js';
import { attempt, GitHubError } from '../github/client/failure.js';
import { itemRef, type Item } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { SECOND } from '../model/time.js';
import { notInPoolsFile } from '../settings/named-pools.js';
import { findPool } from '../settings/pools.js';
import type { Settings } from '../settings/settings.js';
import { inOwnWorkflow, RunHistory, type ChargedItem } from './history.js';
import { readPause } from './pause.js';
import { held, ownRound, type Assignment, type Target } from './rules/assignment.js';
import { pastItemLimit, pastRollingLimit, type Charge } from './rules/charges.js';

/** A run that began this long ago is taken to be in every list. */
const LONGEST_LAG = 30 * SECOND;
const LIST_READS = 3;

export interface LateRefusal {
  rule: FreeRefusal;
  reason: string;
}

/**
 * Comes before a check of `spend`. Once this attempt is older than a list can lag, the lists show whatever began before
 * it, in either workflow. What began after it waits in the same way, and so sees this one.
 */
export async function outlastLag({ github, settings, clock, repository, run }: Context): Promise<void> {
  if (!settings.config.spend || !repository || !run) return;
  const own = await attempt(() => readRun(github, repository, run.id));
  const startedAt = own.known ? own.value?.startedAt : clock.now();
  const left = startedAt === undefined ? 0 : startedAt + LONGEST_LAG - clock.now();
  // The runner's clock may be behind GitHub's.
  if (left > 0) await clock.sleep(Math.min(left, LONGEST_LAG));
}

/** Throws where the fleet is paused, the item is held, or the budget does not fit. Such a run is free, and is given back. */
export async function checkAgain(
  context: Context,
  { kind, item, run }: Assignment,
  target: Target,
  pool: string | undefined,
): Promise<void> {
  const { settings, clock } = context;
  const { pr, issue, comments } = target;
  // The poll lifts a hold only after it has started the round on the operator's answer, which is itself a reset.
  const isAnswer = ownRound(readTrail(comments, settings.config.bot), run.id, clock.now())?.answering;
  const hold = isAnswer ? undefined : held(target, settings.for(target.issue.repository), clock.now());
  const counted = isAnswer
    ? undefined
    : { item: pr ?? issue, origin: pr && originOf(pr, settings.config.bot) };
  const refusal =
    (await checkPause(context)) ??
    (hold
      ? { rule: 'held' as const, reason: hold.reason }
      : await checkSpend(inOwnWorkflow(context), pool, counted));
  if (!refusal) return;
  const message = `No ${kind} run starts on ${itemRef(item)} (${refusal.rule}): ${refusal.reason}.`;
  throw new Mistake(message, writeRefusalAnnotation(refusal.rule));
}

export async function checkPause(context: Context): Promise<LateRefusal | undefined> {
  const pause = await readPause(context);
  return pause ? { rule: 'paused', reason: pause.reason } : undefined;
}

/**
 * It leaves out the later runs that are still to be checked, so of several that race for the last dollars, the first
 * gets them. A re-run keeps its low id, and later runs may have been checked before it began, so it counts them all.
 */
export async function checkSpend(
  context: Context,
  pool: string | undefined,
  target?: { item: ChargedItem; origin?: Item },
): Promise<LateRefusal | undefined> {
  const { settings, clock, run } = context;
  const { spend } = settings.config;
  if (!spend) return undefined;
  const budget = pool === undefined ? undefined : findPool(settings.pools, pool)?.budgetUsd;
  if (budget === undefined) {
    const reason =
      pool === undefined ? 'it names no pool, so it has no budget' : notInPoolsFile(pool, settings.pools);
    return { rule: 'unknown-pool', reason };
  }

  const read = await attempt(async () => {
    const history = await historyShowingOwnRun(context);
    const all = await history.charges();
    const behind = run?.attempt === 1 ? await history.waitingBehind(run.id) : [];
    const counted = (charge: Charge): Charge => {
      // The rest of its own charge must fit too: the runs that were checked beside it count on that.
      if (charge.run === run?.id) return { ...charge, usd: Math.max(0, charge.usd - budget) };
      return behind.some((id) => id === charge.run) ? { ...charge, usd: 0 } : charge;
    };
    const charges = all.map(counted);
    const counts = target && spend.perItemUsd !== undefined;
    return { charges, itemUsd: counts ? await history.itemTotal(target.item, target.origin, counted) : 0 };
  });
  const reason = read.known
    ? (pastRollingLimit(read.value.charges, budget, spend, clock.now()) ??
      pastItemLimit(read.value.itemUsd, budget, spend))
    : `the charges could not be read: ${read.cause}`;
  return reason === undefined ? undefined : { rule: 'spend-limit', reason };
}

/** A list that still lacks this run lags by more than was waited for, and may lack an earlier one too. */
export async function historyShowingOwnRun(context: Context): Promise<RunHistory> {
  const { github, clock, run, settings } = context;
  for (let reads = 1; ; reads++) {
    const history = new RunHistory(context);
    const runs = run && (await history.runsOf(run.workflow));
    // The re-run of an old run is past the list's end, and a run of another repository never comes into it.
    if (!runs || runs.some(({ id }) => id >= run.id)) return history;
    if (!(await readRun(github, settings.config.dispatchRepo, run.id))) return history;
    if (reads === LIST_READS) throw new GitHubError('partial', 'GitHub does not list this run yet');
    await clock.sleep(reads * SECOND);
  }
}

export type CheckedAttempt = Partial<Record<'checked-attempt', number>>;

/** A re-run of the failed jobs skips the check, so the agent's job starts a model only in this attempt. */
export function checkedAttempt(settings: Settings, run: OwnRun | undefined): CheckedAttempt {
  return settings.config.spend ? { 'checked-attempt': run?.attempt } : {};
}
