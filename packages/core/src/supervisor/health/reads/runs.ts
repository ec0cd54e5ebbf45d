import {
  listRuns,
  listRunsBackTo,
  readRunPage,
  type RunFilter,
  type RunListing,
} from '../../../github/actions/runs.js';
import { readWorkflowState } from '../../../github/actions/workflows.js';
import { attempt, whole } from '../../../github/client/failure.js';
import { sameRepository, type Repository } from '../../../model/item.js';
import type { Known } from '../../../model/known.js';
import { hasFailed, type Run } from '../../../model/run.js';
import type { Loop } from '../../../settings/supervisor.js';
import { hasEnded, lookbackStart } from '../checks/check.js';
import type { Heartbeat } from '../checks/facts.js';
import { isSilent } from '../checks/workflows.js';
import {
  after,
  defaultBranches,
  defaultBranchOf,
  followed,
  see,
  seeEach,
  type Reader,
  type Reading,
  type Seen,
} from './reading.js';

export const pollRuns: Reader<Run> = (reading) => newestRuns(reading, reading.view.supervisor.pollWorkflow);
export const probeRuns: Reader<Run> = (reading) =>
  newestRuns(reading, reading.view.supervisor.probeWorkflow ?? '');

function newestRuns(reading: Reading, workflow: string): Promise<Seen<Run>> {
  const { config, supervisor } = reading.view;
  return see(`the runs of ${workflow}`, async () => {
    const branch = await defaultBranchOf(reading, config.dispatchRepo);
    const filter = { workflow, branch, pageSize: supervisor.pageSize };
    return (await readRunPage(reading.github, config.dispatchRepo, filter)).runs;
  });
}

function allRuns({ github, view }: Reading, repository: Repository, filter: RunFilter): Promise<Run[]> {
  const { pageSize, maxPages } = view.supervisor;
  return listRuns(github, repository, { ...filter, pageSize }, maxPages);
}

export const runningRuns: Reader<Run> = (reading) => {
  const { dispatchRepo } = reading.view.config;
  return see(`the runs of ${dispatchRepo}`, () => allRuns(reading, dispatchRepo, { status: 'in_progress' }));
};

export const activeRuns: Reader<Run> = async (reading) => {
  const { dispatchRepo } = reading.view.config;
  const waiting = await seeEach(
    ['queued', 'waiting', 'pending'] as const,
    () => `the runs of ${dispatchRepo}`,
    (status) => allRuns(reading, dispatchRepo, { status }),
  );
  const running = await reading.once(runningRuns);
  // A run that starts between two reads is in both.
  const byId = new Map([...waiting.found, ...running.found].map((run) => [run.id, run]));
  return after([waiting, running], { found: [...byId.values()], gaps: [] });
};

/** GitHub lists runs by repository and only over REST, so one that surely has no schedule is not asked. */
export const scheduledRuns: Reader<Run> = async (reading) => {
  const { dispatchRepo } = reading.view.config;
  const repositories = await reading.once(followed);
  const others = [...(await reading.once(defaultBranches))]
    .filter(([, branch]) => !branch.known || branch.value.mayHaveSchedule)
    .map(([repository]) => repository)
    .filter((repository) => !sameRepository(repository, dispatchRepo));
  const filter = { event: 'schedule', createdFrom: lookbackStart(reading.view) };
  const runs = await seeEach([dispatchRepo, ...others], String, (repository) =>
    allRuns(reading, repository, filter),
  );
  return after([repositories], runs);
};

export const heartbeats: Reader<Heartbeat> = (reading) => {
  const { config, supervisor } = reading.view;
  return seeEach(
    supervisor.loops.map((loop) => ({ ...loop, repository: loop.repository ?? config.dispatchRepo })),
    ({ repository, workflow }) => `${workflow} in ${repository}`,
    async (loop) => [await readHeartbeat(reading, loop)],
  );
};

/** A run that never got a runner is no sign of life, or each nudge and each comment of ours would pass for one. */
function hasRun(run: Run): boolean {
  return run.status === 'in_progress' || hasEnded(run);
}

async function readHeartbeat(reading: Reading, loop: Required<Loop>): Promise<Heartbeat> {
  const { github, view } = reading;
  const { repository, workflow, everyMinutes } = loop;
  const beatOf = (runs: readonly Run[]): number | undefined => {
    const newest = runs.find(hasRun);
    return newest?.status === 'in_progress' ? view.now : newest?.updatedAt;
  };
  const isAlive = (runs: readonly Run[]): boolean => !isSilent(beatOf(runs) ?? -Infinity, everyMinutes, view);

  const isPoll =
    sameRepository(repository, view.config.dispatchRepo) && workflow === view.supervisor.pollWorkflow;
  const seen = (isPoll ? (await reading.ifRead(pollRuns))?.found : undefined) ?? [];
  // Events start runs on other branches too.
  const runs = isAlive(seen)
    ? seen
    : (await readRunPage(github, repository, { workflow, pageSize: view.supervisor.pageSize })).runs;
  // A pull request's run fails for what the pull request changes.
  const ended = runs.find((run) => hasEnded(run) && run.event !== 'pull_request');
  const failed = ended && hasFailed(ended) ? ended : undefined;
  const at = beatOf(runs);
  if (at !== undefined && isAlive(runs) && !failed) return { ...loop, at, isDisabled: false };

  const { isActive, changedAt } = await readWorkflowState(github, repository, workflow);
  return { ...loop, at: at ?? changedAt, failed, isDisabled: !isActive };
}

/** The dispatch workflow's runs of the lookback, and some that are older. */
export function dispatchListing({ github, view }: Reading): Promise<Known<RunListing>> {
  const { dispatchRepo, dispatchWorkflow: workflow } = view.config;
  const { pageSize, maxPages } = view.supervisor;
  const window = { since: lookbackStart(view), pageSize, maxPages };
  return attempt(async () =>
    workflow ? listRunsBackTo(github, dispatchRepo, { workflow, ...window }) : { runs: [], more: false },
  );
}

export const dispatchRuns: Reader<Run> = (reading) =>
  see("the dispatch workflow's runs", async () => whole(await reading.once(dispatchListing)).runs);
