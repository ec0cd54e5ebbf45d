/** The agents' runs, and what became of the items that they worked on. */
import { readRunTitle } from '../../../formats/run.js';
import { readJobs, readRun, withAnnotations } from '../../../github/actions/runs.js';
import { GitHubError, whole } from '../../../github/client/failure.js';
import { readComments } from '../../../github/issues/comments.js';
import { readItemStates } from '../../../github/issues/issues.js';
import { readRunTargets } from '../../../github/issues/lists.js';
import { inScope, itemKey, itemRef, type Item } from '../../../model/item.js';
import { hasFailed, type Run } from '../../../model/run.js';
import { lookbackStart, workflowOf, type View } from '../checks/check.js';
import type { FailedDispatch, HealthFacts } from '../checks/facts.js';
import { blockersOf, lacksData } from '../checks/issues.js';
import { closingRunOf } from '../checks/pull-requests.js';
import { outsideBacklog } from './backlog.js';
import { recentlyChanged } from './pull-requests.js';
import { after, firstItems, seeEach, seenIn, type Reader, type Reading } from './reading.js';
import { dispatchRuns, runningRuns } from './runs.js';

type Dispatch = Pick<FailedDispatch, 'run' | 'item' | 'kind'>;

/** The issue that a run implements, if it is an implement run of the dispatch workflow. */
export function implementedBy(run: Run, { config }: View): Item | undefined {
  const title = readRunTitle(run.title);
  return workflowOf(run) === config.dispatchWorkflow && title?.kind === 'implement' ? title.item : undefined;
}

/** Most runs that a check asks for are among the newest, which one request lists. */
export async function dispatchRun(reading: Reading, id: number): Promise<Run> {
  const listed = (await reading.once(dispatchRuns)).found.find((run) => run.id === id);
  const run = listed ?? (await readRun(reading.github, reading.view.config.dispatchRepo, id));
  if (!run) throw new GitHubError('refused', `its run ${id} is gone`, 404);
  return run;
}

export const implementing: Reader<HealthFacts['implementing'][number]> = async (reading) => {
  const { github, view } = reading;
  const running = await reading.once(runningRuns);
  const work = running.found.flatMap((run) => {
    const item = implementedBy(run, view);
    return item && inScope(item.repository, view.config.schedule.repositories) ? { ...item, run } : [];
  });
  const targets = await readRunTargets(github, await outsideBacklog(reading, work, (item) => item));
  return after(
    [running],
    seenIn(targets, itemRef, (target, { run, ...item }) => [{ run, item, target }]),
  );
};

export const implemented: Reader<HealthFacts['implemented'][number]> = async (reading) => {
  const { github, view } = reading;
  const recent = await reading.once(recentlyChanged);
  const issues = await seeEach(recent.found, itemRef, async (pr) => {
    const run = closingRunOf(pr, view);
    const item = run && implementedBy(await dispatchRun(reading, run), view);
    return item ? [{ ...item, pr }] : [];
  });
  const states = await readItemStates(github, await outsideBacklog(reading, issues.found, (item) => item));
  return after(
    [recent, issues],
    seenIn(states, itemRef, ({ state, url }, { pr, ...item }) => [{ pr, issue: { ...item, state, url } }]),
  );
};

export const failedDispatches: Reader<FailedDispatch> = async (reading) => {
  const runs = await reading.once(dispatchRuns);
  const newest = new Map<string, Dispatch>();
  for (const run of runs.found.filter(({ createdAt }) => createdAt >= lookbackStart(reading.view))) {
    const title = readRunTitle(run.title);
    const key = title && `${title.kind} ${itemKey(title.item)}`;
    if (key && !newest.has(key)) newest.set(key, { run, item: title.item, kind: title.kind });
  }
  const failed = [...newest.values()].filter(({ run }) => run.conclusion === 'failure');
  const first = firstItems(
    await outsideBacklog(reading, failed, ({ item }) => item),
    'failed runs',
    reading.view,
  );
  const explained = await seeEach(
    first.found,
    ({ run }) => `run ${run.id}`,
    async (dispatch) => [await explain(reading, dispatch)],
  );
  return after([runs, first], explained);
};

async function explain({ github, view }: Reading, dispatch: Dispatch): Promise<FailedDispatch> {
  const { repository, id, createdAt } = dispatch.run;
  const annotations: string[] = [];
  for (const job of (await readJobs(github, repository, id)).filter(hasFailed)) {
    annotations.push(...(await withAnnotations(github, repository, job)).annotations);
  }
  if (!lacksData(annotations)) return { ...dispatch, annotations, hasClosedBlocker: false };

  const comments = await readComments(github, dispatch.item, { since: createdAt });
  const blockers = [...(await readItemStates(github, blockersOf(dispatch, comments, view))).values()];
  const hasClosedBlocker = blockers.some((blocker) => whole(blocker).state !== 'open');
  return { ...dispatch, annotations, hasClosedBlocker };
}
