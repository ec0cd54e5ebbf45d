/** Whether an agent may start, whoever asks. The manual's table and `explain` are made from these rows. */
import { originOf, readRunTitle, runOn } from '../../formats/run.js';
import { holdOn, type Holdable } from '../../model/hold.js';
import { sameItem, sameRepository, type Item } from '../../model/item.js';
import { theOperator } from '../../model/operators.js';
import type { Run } from '../../model/run.js';
import { minuteAfter, type Instant } from '../../model/time.js';
import { ask } from '../../pulls/place.js';
import {
  need,
  ON,
  skip,
  stop,
  wait,
  type Need,
  type Pause,
  type Plan,
  type RoundPlan,
  type Stop,
} from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { PAUSE, row, type Row } from '../../pulls/rules/table.js';
import { holdLabelOn } from '../../pulls/stop-signs.js';
import { outsideFixBounds } from '../../settings/fix-bounds.js';
import type { RepositorySettings, Settings } from '../../settings/settings.js';
import { plural } from '../../text/line.js';
import { budgetOf, pastItemLimit, pastRollingLimit, type Charge } from './charges.js';
import type { Pace } from './pace.js';
import type { FleetPause } from './pause.js';
import { choosePool, type PoolRequest } from './pools.js';
import { BREAKER_PAUSE, describeBreaker } from './setbacks.js';

export interface RunRequest extends PoolRequest {
  item: Item & Holdable;
  /** The issue that an earlier run on this item was started on in its place. */
  tracker?: Item;

  /** The issue that the item implements. */
  origin?: Item;
  /** The head branch that it would push to. */
  branch?: string;
}

/** What costs requests, and so is read only once a rule asks for it. */
export interface RunFacts {
  pause: FleetPause | null;
  pace: Pace;
  /** Of the dispatch workflow. */
  unfinishedRuns: Pick<Run, 'title' | 'url'>[];
  runsToday: number;
  /** When the last failure that keeps the breaker of the item's repository tripped ended. */
  trippedAt: Instant | null;
  charges: Pick<Charge, 'at' | 'usd'>[];
  /** What the item and its origin are charged since the last reset. */
  itemUsd: number;
}

export interface GateFacts extends Partial<RunFacts> {
  settings: Settings;
  now: Instant;
  /** The items that this pass has started a run on. GitHub may not list those runs yet. */
  started: readonly Item[];
  runsPerPass: number;
}

export interface Admitted {
  /** `undefined` where no setting names one. */
  pool: string | undefined;
  /** This run uses up the `cap` pool. */
  raising?: true;
}

/** A `skip` or a stop lasts until a person acts. A `wait` is asked again by a later pass. */
export type GateRefusal = (Pause | Stop) & { rule: string };

type AdmissionRule = (
  request: RunRequest,
  facts: GateFacts & { settings: RepositorySettings },
) => Pause | Stop | Need<keyof RunFacts> | undefined;

const paused: AdmissionRule = (_request, { settings: { config }, pause }) => {
  if (!config.page) return undefined;
  if (pause === undefined) return need('pause');
  return pause ? wait(pause.reason, ON.resume) : undefined;
};

const held: AdmissionRule = ({ item, round }, { settings: { config }, now }) => {
  const sign = holdLabelOn(item, config.holdLabels);
  if (sign) return skip(sign, ON.person);
  const hold = holdOn(item, config.bot, now);
  if (!hold || round?.kind === 'answer') return undefined;
  return hold.state === 'unexplained' ? wait(hold.reason, ON.github) : skip(hold.reason, ON.person);
};

const inFlight: AdmissionRule = ({ item, tracker }, { started, unfinishedRuns }) => {
  if (started.some((other) => sameItem(other, item)))
    return wait('this pass has started a run on it', ON.agent);
  if (!unfinishedRuns) return need('unfinishedRuns');
  const run = runOn(item, unfinishedRuns) ?? (tracker && runOn(tracker, unfinishedRuns));
  return run && wait(`a run on it is in flight, ${run.url}`, ON.agent);
};

const fixBounds: AdmissionRule = ({ item, branch }, { settings }) => {
  const outside = branch && outsideFixBounds(settings.fixBounds, item.repository, branch);
  return outside ? skip(outside, theOperator(settings.config)) : undefined;
};

const noWayToStart: AdmissionRule = ({ mention, round }, { settings: { config, hasMentionToken } }) => {
  if (mention ? hasMentionToken : config.dispatchWorkflow) return undefined;
  const missing = mention
    ? 'mention-token is given'
    : 'dispatchWorkflow (the dispatch-workflow input) is set';
  return wait(`no ${round ? 'round' : 'run'} can start until ${missing}`, theOperator(config));
};

const breaker: AdmissionRule = ({ item, mention }, { trippedAt, unfinishedRuns = [], started, now }) => {
  if (mention) return undefined;
  if (trippedAt === undefined) return need('trippedAt');
  if (trippedAt === null) return undefined;
  const why = describeBreaker(item.repository);
  if (now < trippedAt + BREAKER_PAUSE)
    return wait(`${why}; the next is at ${minuteAfter(trippedAt + BREAKER_PAUSE)}`, ON.laterPass);
  const trying = [...started, ...unfinishedRuns.flatMap(({ title }) => readRunTitle(title)?.item ?? [])];
  return trying.some(({ repository }) => sameRepository(repository, item.repository))
    ? wait(`${why}, and one is under way`, ON.agent)
    : undefined;
};

const poolHeld: AdmissionRule = (request, { settings, pace }) => {
  if (!pace) return need('pace');
  const choice = choosePool(request, settings, pace);
  return 'held' in choice ? wait(choice.held, ON.pool) : undefined;
};

const runsPerPass: AdmissionRule = (_request, { started, runsPerPass: most }) =>
  started.length >= most ? wait(`this pass has used its ${plural(most, 'run')}`, ON.laterPass) : undefined;

/** A round by mention is no run of the dispatch workflow, so it is not counted. */
const runsPerDay: AdmissionRule = ({ mention }, { settings, runsToday }) => {
  const most = settings.config.maxRunsPerDay;
  if (mention || most === undefined) return undefined;
  if (runsToday === undefined) return need('runsToday');
  return runsToday >= most ? wait(`maxRunsPerDay (${most}) is reached`, ON.laterPass) : undefined;
};

/** A round by mention is paid for elsewhere, so it has no price here. */
const spendLimit: AdmissionRule = (request, { settings, pace, charges, itemUsd, now }) => {
  const { spend } = settings.config;
  const choice = pace && choosePool(request, settings, pace);
  if (!spend || request.mention || !choice || 'held' in choice) return undefined;
  if (!charges) return need('charges');
  const budget = budgetOf(choice.pool, settings.pools);
  // The operator's answer is a reset, so the item's count begins with its round.
  if (spend.perItemUsd !== undefined && request.round?.kind !== 'answer') {
    if (itemUsd === undefined) return need('itemUsd');
    const used = pastItemLimit(itemUsd, budget, spend);
    if (used) return stop(used);
  }
  const full = pastRollingLimit(charges, budget, spend, now);
  return full ? wait(full, ON.spend) : undefined;
};

/** The first rule that applies turns the run away. */
// prettier-ignore
export const ADMISSION: Row<AdmissionRule>[] = [
  row('paused', paused, PAUSE.when, PAUSE.unblock, 'up-next'),
  row('held', held, 'It is labelled `needs-human` or one of `holdLabels`, or an App took `needs-human` off.', 'A person takes the label off.', ask('owner', 'Lift the hold')),
  row('run-in-flight', inFlight, 'A run on it has not ended, whoever started it.', 'The run ends, or you cancel it.', 'running'),
  row('fix-bounds', fixBounds, 'Its repository or branch is outside the fix bounds.', 'Fix it by hand, or widen the bounds.', ask('operators', 'Fix by hand')),
  row('no-way-to-start', noWayToStart, 'A run is due, and there is no dispatch workflow or mention token.', 'Set `dispatch-workflow`, or `mention-token` for an agent with `mention`.', ask('operators', 'Fix by hand, or set up rounds')),
  row('breaker', breaker, 'Runs on three items of its repository failed in a row before a model did any work.', 'Mend the cause. One run is tried an hour after each failure.', 'up-next'),
  row('pool-held', poolHeld, "The run's pools are held, by `pace` or a quota wall.", 'The pool gets room or its quota resets.', 'up-next'),
  row('runs-per-pass', runsPerPass, 'The pass has started `runsPerPass` runs.', 'Nothing: a later pass takes it up.', 'up-next'),
  row('runs-per-day', runsPerDay, '`maxRunsPerDay` is reached.', 'Older runs leave the 24 hours.', 'up-next'),
  row('spend-limit', spendLimit, 'Its budget would take the charges past a limit of `spend`.', 'Older charges leave the window. Past `perItemUsd` it is a stop: take the label off.', 'up-next'),
];

/** The run's pool, the rule that turns it away, or the fact that must be read first. */
export function admit(request: RunRequest, given: GateFacts): Admitted | GateRefusal | Need<keyof RunFacts> {
  const facts = { ...given, settings: given.settings.for(request.item.repository) };
  for (const { name, decide } of ADMISSION) {
    const ruling = decide(request, facts);
    if (ruling) return 'needs' in ruling ? ruling : { ...ruling, rule: name };
  }
  const choice = facts.pace && choosePool(request, facts.settings, facts.pace);
  return choice && 'pool' in choice ? choice : need('pace');
}

/** What only a person can lift, which is known without any read. */
export function lastingRefusal(
  request: RunRequest,
  settings: Settings,
  now: Instant,
): GateRefusal | undefined {
  const ruling = admit(request, {
    settings,
    now,
    started: [],
    runsPerPass: Infinity,
    pause: null,
    unfinishedRuns: [],
  });
  return 'rule' in ruling && ['held', 'fix-bounds'].includes(ruling.rule) ? ruling : undefined;
}

export function roundRequest({ want }: RoundPlan, { pr, state, authorship, config }: Pull): RunRequest {
  const subject = { item: pr, origin: originOf(pr, config.bot) };
  if (want.kind === 'review') return { kind: 'review', ...subject };
  const round = { ...want, lastPool: state.pool };
  return {
    kind: 'fix',
    ...subject,
    round,
    branch: pr.headBranch,
    mention: authorship?.mention,
  };
}

/** What a round's plan becomes where the gate turns it away. */
export function turnedAway(
  plan: Pick<Plan, 'reason'>,
  { rule, ...refusal }: GateRefusal,
): { rule: string; plan: Pause | Stop } {
  const reason =
    refusal.step === 'skip'
      ? `left to the operator: ${refusal.reason}`
      : `${plan.reason}, but ${refusal.reason}`;
  return { rule, plan: { ...refusal, reason } };
}
