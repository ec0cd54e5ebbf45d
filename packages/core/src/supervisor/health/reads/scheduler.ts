import { readSchedulerLog, recordedRun } from '../../../formats/scheduler.js';
import { readJobLog, readJobs } from '../../../github/actions/runs.js';
import { GitHubError } from '../../../github/client/failure.js';
import { readComments } from '../../../github/issues/comments.js';
import { readBranchPullRequests } from '../../../github/pulls/lists.js';
import { isAmong } from '../../../model/account.js';
import { itemRef, ownerAndRepo } from '../../../model/item.js';
import { isFinished, type Run } from '../../../model/run.js';
import type { SchedulerPass, SkippedPlan } from '../checks/facts.js';
import { dispatchRun, implementedBy } from './dispatches.js';
import { after, firstItems, NOTHING, see, seeEach, seenIn, type Reader, type Reading } from './reading.js';
import { pollRuns } from './runs.js';

/** Runs past `idlePasses` that are searched, as the scheduler's job is skipped in some. */
const SPARE_RUNS = 3;
const LOG = "the scheduler's log";

async function passIn({ github, view }: Reading, run: Run): Promise<SchedulerPass | undefined> {
  const { schedulerJob = '', maxDownloadBytes } = view.supervisor;
  const job = (await readJobs(github, run.repository, run.id)).find(
    ({ name, conclusion }) =>
      // A reusable workflow's job is named `caller / job`.
      (name === schedulerJob || name.split(' / ').includes(schedulerJob)) &&
      (conclusion === 'success' || conclusion === 'failure'),
  );
  if (!job) return undefined;
  const { text, whole } = await readJobLog(github, run.repository, job.id, maxDownloadBytes);
  if (!whole) throw new GitHubError('partial', `it is larger than maxDownloadBytes (${maxDownloadBytes})`);
  return { ...readSchedulerLog(text), run };
}

async function searchedRuns(reading: Reading): Promise<Run[]> {
  const { found } = await reading.once(pollRuns);
  return found.filter(isFinished).slice(0, reading.view.supervisor.idlePasses + SPARE_RUNS);
}

const newestPass: Reader<SchedulerPass> = async (reading) => {
  const newest = await see(LOG, async () => {
    for (const run of await searchedRuns(reading)) {
      const pass = await passIn(reading, run);
      if (pass) return [pass];
    }
    return [];
  });
  const seen = after([await reading.once(pollRuns)], newest);
  const isBlind = seen.found.length === 0 && seen.gaps.length === 0;
  return isBlind ? { found: [], gaps: ['no recent run of the poll has a finished scheduler job'] } : seen;
};

export const schedulerPasses: Reader<SchedulerPass> = async (reading) => {
  if (!reading.view.supervisor.schedulerJob) return NOTHING;
  const newest = await reading.once(newestPass);
  const [first] = newest.found;
  if (!first) return newest;
  return see(LOG, async () => {
    const runs = await searchedRuns(reading);
    const passes = [first];
    for (const run of runs.slice(runs.indexOf(first.run) + 1)) {
      if (passes.length >= reading.view.supervisor.idlePasses || !passes.at(-1)?.isIdle) break;
      const pass = await passIn(reading, run);
      if (pass) passes.push(pass);
    }
    return passes;
  });
};

export const skippedPlans: Reader<SkippedPlan> = async (reading) => {
  const { github, view } = reading;
  if (!view.supervisor.schedulerJob) return NOTHING;
  const { found, gaps } = await reading.once(newestPass);
  if (!found[0]) return { found: [], gaps };
  const records = firstItems(found[0].records, 'skipped issues', view);
  const ended = await seeEach(
    records.found,
    ({ item }) => itemRef(item),
    async ({ item, comment }) => {
      const record = (await readComments(github, item)).find(({ id }) => id === comment);
      const id = record && recordedRun(record, view.config);
      if (!record || !id) throw new GitHubError('partial', "the bot's record of its run is not there");
      const run = await dispatchRun(reading, id);
      const target = implementedBy(run, view);
      if (!target || !isFinished(run)) return [];
      const branch = `${view.supervisor.implementBranchPrefix}${id}`;
      return [{ repository: target.repository, branch, plan: { item, recordUrl: record.url, run } }];
    },
  );
  const plans = seenIn(
    await readBranchPullRequests(github, ended.found),
    ({ plan }) => itemRef(plan.item),
    (all, { repository, plan }) => {
      // Anyone can give a branch of their own fork this name.
      const owners = [view.config.bot, ownerAndRepo(repository).owner];
      return [{ ...plan, pullRequests: all.filter(({ headOwner }) => isAmong(headOwner, owners)) }];
    },
  );
  return after([records, ended], plans);
};
