/** The agents' past runs, with their notes and jobs. There is no other store of what was spent. */
import type { Context } from '../context.js';
import {
  costsIn,
  originOf,
  readRunTitle,
  recordsIn,
  runOn,
  type PostedRecord,
  type RunTitle,
} from '../formats/run.js';
import { isAgentJob, readRunJobs, type RunJobs } from '../formats/run-jobs.js';
import { readJobOutlines } from '../github/actions/job-outlines.js';
import { listRuns, listRunsBackTo, type RunListing } from '../github/actions/runs.js';
import { attempt, GitHubError, isFailure } from '../github/client/failure.js';
import { readClosers } from '../github/issues/closers.js';
import { readThreads } from '../github/issues/comments.js';
import { lastResetOf } from '../model/hold.js';
import type { Comment, IssueSummary, Labelled } from '../model/issue.js';
import { itemKey, itemRef, sameItem, type Item, type Repository } from '../model/item.js';
import { known, valueOf } from '../model/known.js';
import { isFinished, type Run } from '../model/run.js';
import { DAY, SECOND, type Instant } from '../model/time.js';
import type { FleetConfig } from '../settings/config.js';
import { countsCharges } from '../settings/spend.js';
import { chargeAhead, chargeOf, itemTotal, WEEK, type Charge, type PastRun } from './rules/charges.js';
import { defaultPool } from './rules/pools.js';
import { failingStreak, LONGEST_WALL, quotaHolds, trippedAt } from './rules/setbacks.js';

/** In the order that a run passes through them, so that one that moves on between two reads is met again. */
const UNFINISHED = ['requested', 'pending', 'waiting', 'queued', 'in_progress'] as const;
const MAX_PAGES = 50;
/** An item's runs are listed this far back at most. Older ones count at what their notes say. */
const ITEM_REACH = 30 * DAY;
/** A pass's clock is the runner's, and a run's time is GitHub's. */
export const CLOCK_SKEW = 30 * SECOND;

export type ChargedItem = Item & Labelled & Partial<Pick<IssueSummary, 'kind' | 'createdAt'>>;

export interface HistoryOptions {
  /** How far back runs are listed. Left out, as far as the settings' limits look. */
  reach?: number;
  listsRuns?: boolean;
  /** The runs that the step has listed already. They are listed again only if they do not go back far enough. */
  listed?: RunListing;
}

/** Each part is read when it is first asked for, and kept for the rest of the step. */
export class RunHistory {
  /** What could not be read, each with its cause. */
  readonly unread = new Map<string, string>();
  private listed: RunListing | undefined;
  private isStale = false;
  private olderUnfinished: Run[] | undefined;
  private supervisors: Run[] | undefined;
  private readonly threads = new Map<string, Comment[]>();
  private readonly notes = new Map<string, PostedRecord[]>();
  private readonly jobs = new Map<string, RunJobs | undefined>();
  private readonly own: Charge[] = [];

  private readonly reach: number;
  private readonly workflow: string | undefined;

  constructor(
    private readonly context: Context,
    { reach = reachOf(context.settings.config), listsRuns = true, listed }: HistoryOptions = {},
  ) {
    this.reach = reach;
    this.workflow = listsRuns ? context.settings.config.dispatchWorkflow : undefined;
    const oldest = listed?.runs.at(-1)?.createdAt ?? Infinity;
    if (listed && (!listed.more || oldest < context.clock.now() - reach)) this.listed = { ...listed };
  }

  /** The next question lists the newest runs again. */
  refresh(): void {
    this.isStale = true;
  }

  /** Counts a run of this step's own, until GitHub lists it. */
  add(item: Item, pool: string | undefined, run?: number): void {
    const { settings, clock } = this.context;
    this.own.push({ ...chargeAhead(pool, settings.pools, clock.now(), item), run });
  }

  /** An item's comments, if they were read for its runs' notes. */
  commentsIfRead(item: Item): Comment[] | undefined {
    return this.threads.get(itemKey(item));
  }

  /** The dispatch workflow's, newest first. */
  async runs(): Promise<Run[]> {
    if (!this.listed) {
      this.listed = await this.list(this.reach ? this.context.clock.now() - this.reach : Infinity);
    } else if (this.isStale) {
      const { runs } = await this.list((this.listed.runs[0]?.createdAt ?? 0) + SECOND);
      const older = this.listed.runs.filter(({ id }) => id < (runs.at(-1)?.id ?? 0));
      this.listed.runs = [...runs, ...older];
    }
    this.isStale = false;
    return this.listed.runs;
  }

  /** The runs of this workflow, if it is one whose runs are charged. */
  async runsOf(workflow: string): Promise<Run[] | undefined> {
    if (workflow === this.workflow) return this.runs();
    return workflow === this.context.settings.supervisorAgent?.workflow ? this.supervisorRuns() : undefined;
  }

  async unfinished(): Promise<Run[]> {
    const { github, settings } = this.context;
    const { dispatchRepo, dispatchWorkflow: workflow } = settings.config;
    const runs = await this.runs();
    // A run that waits long can be older than those that were listed, and so can one that is run again.
    if (this.listed?.more && !this.olderUnfinished) {
      const found: Run[] = [];
      for (const status of UNFINISHED)
        found.push(...(await listRuns(github, dispatchRepo, { workflow, status })));
      this.olderUnfinished = found.filter((run) => !runs.some(({ id }) => id === run.id));
    }
    return [...runs, ...(this.olderUnfinished ?? [])].filter((run) => !isFinished(run));
  }

  /** The item of each run of the last 24 hours, where its title names one. */
  async startedToday(): Promise<(Item | undefined)[]> {
    const runs = (await this.runs()).filter(({ createdAt }) => createdAt > this.context.clock.now() - DAY);
    return [
      ...runs.map(({ title }) => readRunTitle(title)?.item),
      ...this.unlisted(runs).map(({ item }) => item),
    ];
  }

  async quotaHolds(): Promise<Map<string, Instant>> {
    const now = this.context.clock.now();
    const recent = (await this.runs()).filter((run) => now - run.updatedAt <= LONGEST_WALL);
    return quotaHolds(await this.withNotes(recent), now);
  }

  async trippedAt(repository: Repository): Promise<Instant | null> {
    return trippedAt(await this.withJobs(await this.withNotes(failingStreak(repository, await this.runs()))));
  }

  /** Every run within reach, the supervisor's among them. With `inPart`, those are left out if they cannot be listed. */
  async past({ inPart = false } = {}): Promise<PastRun[]> {
    const { settings, clock } = this.context;
    const isWithinReach = ({ createdAt }: Run): boolean => createdAt > clock.now() - this.reach;
    const dispatched = await this.withNotes((await this.runs()).filter(isWithinReach));
    const pool = settings.supervisorAgent?.pool;
    const listed = inPart ? await attempt(() => this.supervisorRuns()) : known(await this.supervisorRuns());
    if (!listed.known) this.unread.set("the supervisor's runs", listed.cause);
    // A run whose every job was skipped, as for a stranger's comment, needs no further look.
    const supervisors = (valueOf(listed) ?? []).filter(
      (run) => isWithinReach(run) && (run.conclusion !== 'skipped' || run.attempt > 1),
    );
    return this.withJobs([...dispatched, ...supervisors.map((run) => ({ run, pool, records: [] }))]);
  }

  async charges(): Promise<Charge[]> {
    const past = await this.past();
    const charges = past.map((one) => chargeOf(one, this.context.settings.pools));
    return [...charges, ...this.unlisted(past.map(({ run }) => run))];
  }

  /**
   * What the runs on an issue and its pull request are charged since the last reset. `counted` says how much of a
   * charge counts.
   */
  async itemTotal(
    item: ChargedItem,
    origin: Item | undefined,
    counted = (charge: Charge): Charge => charge,
  ): Promise<number> {
    const { settings, clock } = this.context;
    const labelled = [item, ...(await this.pullRequestsFor(item))];
    const items = origin ? [...labelled, origin] : labelled;
    const since = Math.max(...labelled.map(lastResetOf));
    const from = Math.max(since, item.createdAt ?? Infinity, clock.now() - ITEM_REACH);
    const recent = await this.charges();
    const older = (await this.runsBackTo(from)).filter(
      (run) => items.some((one) => runOn(one, [run])) && !recent.some((charge) => charge.run === run.id),
    );

    await this.readNotes(items);
    const records = items.flatMap((one) => this.notes.get(itemKey(one)) ?? []);
    const past = await this.withJobs(await this.withNotes(older));
    const charges = [...recent, ...past.map((one) => chargeOf(one, settings.pools))];
    return itemTotal(items, since, { charges: charges.map(counted), records });
  }

  /** The ids of the runs after this one that have not come to their agent's job. Each of them counts this one. */
  async waitingBehind(id: number): Promise<number[]> {
    const later = [...(await this.runs()), ...(await this.supervisorRuns())].filter(
      (run) => run.id > id && run.attempt === 1 && !isFinished(run),
    );
    const jobs = await readJobOutlines(this.context.github, later);
    return [...jobs].flatMap(([run, read]) => (read.known && !read.value.some(isAgentJob) ? run.id : []));
  }

  /** Those that the bot opened for an issue. */
  private async pullRequestsFor(item: ChargedItem): Promise<(Item & Labelled)[]> {
    const { github, settings } = this.context;
    if (item.kind !== 'issue') return [];
    return (await readClosers(github, item)).filter((pr) => {
      const origin = originOf(pr, settings.config.bot);
      return origin && sameItem(origin, item);
    });
  }

  private async runsBackTo(from: Instant): Promise<Run[]> {
    const oldest = (await this.runs()).at(-1);
    if (this.listed?.more && oldest && oldest.createdAt >= from) this.listed = await this.list(from);
    return this.runs();
  }

  private async list(since: Instant): Promise<RunListing> {
    const { dispatchRepo } = this.context.settings.config;
    const { workflow } = this;
    if (!workflow) return { runs: [], more: false };
    return listRunsBackTo(this.context.github, dispatchRepo, { workflow, since, maxPages: MAX_PAGES });
  }

  private unlisted(runs: readonly Run[]): Charge[] {
    const isListed = ({ run: id, item, at }: Charge): boolean =>
      runs.some((run) =>
        id ? run.id === id : !!item && run.createdAt >= at - CLOCK_SKEW && !!runOn(item, [run]),
      );
    return this.own.filter((charge) => !isListed(charge));
  }

  private async withNotes(runs: readonly Run[]): Promise<PastRun[]> {
    const titled = runs.map((run) => ({ run, title: readRunTitle(run.title) }));
    await this.readNotes(titled.flatMap(({ title }) => title?.item ?? []));
    return titled.map(({ run, title }) => {
      const onItem = (title && this.notes.get(itemKey(title.item))) ?? [];
      const records = onItem.filter((record) => record.run === run.id);
      return { run, title, pool: title?.pool, defaultPool: title && this.defaultPoolOf(title), records };
    });
  }

  private defaultPoolOf({ kind, item, pool }: RunTitle): string | undefined {
    if (pool) return undefined;
    const settings = this.context.settings.for(item.repository);
    return defaultPool(kind, { ...settings, agentPool: settings.supervisorAgent?.pool });
  }

  /** An item that cannot be read has no notes, so its runs stay charged in full. */
  private async readNotes(items: readonly Item[]): Promise<void> {
    const { github, settings } = this.context;
    const unread = new Map(
      items.filter((item) => !this.notes.has(itemKey(item))).map((item) => [itemKey(item), item]),
    );
    for (const [item, comments] of await readThreads(github, [...unread.values()])) {
      if (comments.known) this.threads.set(itemKey(item), comments.value);
      else this.unread.set(`the notes on ${itemRef(item)}`, comments.cause);
      this.notes.set(itemKey(item), recordsIn(valueOf(comments) ?? [], settings.config.bot));
    }
  }

  /** Jobs are read only for the runs whose notes leave open whether, or how often, a model was started. */
  private async withJobs(past: readonly PastRun[]): Promise<PastRun[]> {
    const stateOf = ({ id, attempt, status }: Run): string => `${id} ${attempt} ${status}`;
    const isOpen = ({ run, title, records }: PastRun): boolean =>
      (isFinished(run) || !title) && (run.attempt > 1 || costsIn(records).length === 0);
    const unread = past
      .filter((one) => isOpen(one) && !this.jobs.has(stateOf(one.run)))
      .map(({ run }) => run);
    for (const [run, jobs] of await readJobOutlines(this.context.github, unread)) {
      if (!jobs.known) this.unread.set(`the jobs of run ${run.id}`, jobs.cause);
      this.jobs.set(stateOf(run), jobs.known ? readRunJobs(run, jobs.value) : undefined);
    }
    return past.map((one) => ({ ...one, jobs: this.jobs.get(stateOf(one.run)) }));
  }

  private async supervisorRuns(): Promise<Run[]> {
    const { github, settings, clock } = this.context;
    const { dispatchRepo } = settings.config;
    const workflow = settings.supervisorAgent?.workflow;
    if (!workflow) return [];
    const window = { workflow, since: clock.now() - this.reach, maxPages: MAX_PAGES };
    try {
      return (this.supervisors ??= (await listRunsBackTo(github, dispatchRepo, window)).runs);
    } catch (thrown) {
      if (!isFailure(thrown, 'refused', 404)) throw thrown;
      const cause = `"supervisorWorkflow" names ${workflow}, and ${dispatchRepo} has no such workflow`;
      throw new GitHubError('refused', `${cause}, so what its agent has spent is not known`, 404);
    }
  }
}

/** The poll may be given the dispatch workflow as an input. Then a run's settings lack it, and it is that run's own. */
export function inOwnWorkflow(context: Context): Context {
  const { settings, repository: dispatchRepo, run } = context;
  if (settings.config.dispatchWorkflow || !dispatchRepo) return context;
  const config = { ...settings.config, dispatchRepo, dispatchWorkflow: run?.workflow };
  return { ...context, settings: { ...settings, config } };
}

export function reachOf(config: FleetConfig): number {
  if (countsCharges(config)) return WEEK;
  return config.maxRunsPerDay === undefined ? 0 : DAY;
}
