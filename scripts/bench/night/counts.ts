/** What a night cost, from the simulator's record and the model's bill. No report of the product's is read. */
import { isAgentJob } from '@agent-board/core/formats/run-jobs';
import { NEEDS_HUMAN } from '@agent-board/core/model/issue';
import { DAY, MINUTE, type Check, type Dispatch, type Item, type Run } from '@agent-board/simulator';
import { BOT, type Night } from '../../../test/night/night.js';
import { PERSON } from '../../../test/night/person.js';
import { CI } from '../../../test/night/project.js';
import type { Step } from '../../../test/night/runners.js';

export interface Chores {
  approvals: number;
  /** To start an issue, or to pass a comment on. */
  dispatches: number;
  holdsLifted: number;
}

/** Writing and labelling an issue is no chore, and nor is a comment. */
export function chores({ repository: { issues, pullRequests, dispatches } }: Night): Chores {
  const reviews = pullRequests.flatMap((pr) => pr.reviews);
  const lifts = [...issues, ...pullRequests]
    .flatMap(({ events }) => events)
    .filter(({ typename, actor }) => typename === 'UnlabeledEvent' && actor.login === PERSON)
    .filter(({ fields }) => (fields.label as { name: string }).name === NEEDS_HUMAN);
  return {
    approvals: reviews.filter(({ author, state }) => author.login === PERSON && state !== 'COMMENTED').length,
    dispatches: dispatches.filter(({ by }) => by === PERSON).length,
    holdsLifted: lifts.length,
  };
}

/** The most that the model was paid in any 24 hours. */
export function dearestDay({ agent: { bill } }: Night): number {
  const paidBy = (end: number): number =>
    sum(bill.filter(({ at }) => at > end - DAY && at <= end).map(({ usd }) => usd));
  return Math.max(0, ...bill.map(({ at }) => paidBy(at)));
}

export interface Minutes {
  /** Passes that an event woke. */
  woken: number;
  scheduled: number;
  relay: number;
  /** The jobs on either side of an agent's: compose and deliver. */
  aroundAgents: number;
}

/** Of every job but the agents' and CI's. */
export function billedMinutes({ repository, options }: Night): Minutes {
  const minutes: Minutes = { woken: 0, scheduled: 0, relay: 0, aroundAgents: 0 };
  const partOf = ({ workflow, event }: Run): keyof Minutes => {
    if (workflow.file === options.dispatchWorkflow) return 'aroundAgents';
    if (event.startsWith('pull_request')) return 'relay';
    return event === 'schedule' ? 'scheduled' : 'woken';
  };
  for (const run of repository.runs.filter(({ workflow }) => workflow.name !== CI))
    minutes[partOf(run)] += sum(run.jobs.filter((job) => !isAgentJob(job)).map(minutesOf));
  return minutes;
}

/** GitHub rounds each job up to a whole minute. One that was skipped, or replaced as it waited, took no time. */
function minutesOf({ startedAt, completedAt }: Check): number {
  return Math.ceil(((completedAt ?? 0) - (startedAt ?? 0)) / MINUTE);
}

export interface CronWait {
  item: Item;
  at: number;
  /** Its run had waited for the model's quota, or for room in the day's dollars or runs. */
  isForALimit: boolean;
}

/** Each item that a scheduled pass moved on, where no event since the pass before would have woken one. */
export function cronWaits(night: Night): CronWait[] {
  const { repository, steps, issues } = night;
  const passes = steps.filter(({ action }) => action === 'poll');
  return passes.flatMap((pass, index) => {
    const since = passes[index - 1]?.at ?? 0;
    if (pass.run.event !== 'schedule' || wasWoken(pass, since)) return [];
    const started = repository.dispatches.filter(({ at, by }) => at === stampOf(pass) && by === BOT);
    return [...issues, ...repository.pullRequests]
      .filter((item) => wasMoved(item, pass))
      .map((item) => ({
        item,
        at: pass.at,
        isForALimit: started.some(
          (one) => one.inputs.item === String(item.number) && wasLimited(night, one, since),
        ),
      }));
  });
}

function wasWoken({ run, at }: Step, since: number): boolean {
  return run.workflow.runs.some(
    ({ event, outcome, createdAt }) =>
      event !== 'schedule' && outcome !== 'skipped' && createdAt > since && createdAt <= at,
  );
}

function stampOf({ run, at }: Step): number {
  return run.world.clock.stamp(at);
}

function wasMoved({ events, comments }: Item, pass: Step): boolean {
  return [...events, ...comments.map(({ author, createdAt }) => ({ actor: author, createdAt }))].some(
    ({ actor, createdAt }) => actor.login === BOT && createdAt === stampOf(pass),
  );
}

/** Whether there was no room for this run then. One in flight, or that ended with no bill, may have cost its budget. */
function wasLimited({ repository, agent, options, pools }: Night, wanted: Dispatch, at: number): boolean {
  const budgetOf = ({ inputs }: Dispatch): number => pools[inputs.pool ?? '']?.budgetUsd ?? 0;
  const paidFor = ({ run }: Dispatch): number | undefined =>
    run.updatedAt <= at ? agent.bill.find((payment) => payment.run === run)?.usd : undefined;
  const day = repository.dispatches.filter(({ run }) => run.createdAt > at - DAY && run.createdAt <= at);
  const charged = sum(day.map((dispatch) => paidFor(dispatch) ?? budgetOf(dispatch)));
  return (
    agent.isWalled(at) ||
    day.length >= (options.maxRunsPerDay ?? Infinity) ||
    charged + budgetOf(wanted) > (options.spend?.dailyUsd ?? Infinity)
  );
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
