/** Finds the dispatch workflow's runs again: by id, or by the title that names their kind and item. */
import type { Context } from '../context.js';
import type { Marker } from '../formats/marker.js';
import { runOn } from '../formats/run.js';
import type { Trail } from '../formats/trail.js';
import { listRuns, listRunsBackTo, readRun } from '../github/actions/runs.js';
import type { Item } from '../model/item.js';
import { isFinished, type Run, type RunKind } from '../model/run.js';
import { DAY, MINUTE, SECOND, type Instant } from '../model/time.js';

/** A marker's time is from the runner's clock, and a run's from GitHub's. */
const CLOCK_SKEW = 30 * SECOND;
/** A dispatch may sit out a rate limit for as long as a pass lasts. */
const DISPATCH_DELAY = 15 * MINUTE;
/** In the order that a run passes through them, so that one that moves on between two reads is met again. */
const UNFINISHED = ['requested', 'pending', 'waiting', 'queued', 'in_progress'] as const;

const MAX_PAGES = 50;

/** What a comment of the bot's records of a dispatch. */
export interface RecordedDispatch {
  kinds: readonly RunKind[];
  item: Item;
  /** Absent where GitHub gave none, or the pass died before it could write it down. */
  run?: number;
  at?: Instant;
}

/** `null` if the run is gone or never began. `trail` shows which runs are other dispatches'. */
export async function findRun(
  { github, settings }: Context,
  trail: Trail,
  { kinds, item, run: id, at }: RecordedDispatch,
): Promise<Run | null> {
  const { dispatchRepo, dispatchWorkflow: workflow } = settings.config;
  if (id) return readRun(github, dispatchRepo, id);
  if (!at || !workflow) return null;

  const window = { workflow, createdFrom: at - CLOCK_SKEW, createdUntil: at + DISPATCH_DELAY };
  const isAnothers = (run: Run): boolean =>
    trail.markers.some(({ marker }) => marker.run === run.id) ||
    [...trail.markers, ...trail.claims].some(({ comment }) => comment.body.includes(`Run: ${run.url}\n`));
  const unclaimed = (await listRuns(github, dispatchRepo, window)).filter((run) => !isAnothers(run));
  return runOn(item, unclaimed, kinds) ?? null;
}

export function findRoundRun(
  context: Context,
  item: Item,
  trail: Trail,
  { run, at }: Marker,
): Promise<Run | null> {
  return findRun(context, trail, { kinds: ['fix'], item, run, at });
}

/** The dispatch workflow's recent runs, read once and kept until they are forgotten. */
export class RunHistory {
  private recent: { runs: Run[]; more: boolean } | undefined;
  private olderUnfinished: Run[] | undefined;
  private firstCount: number | undefined;
  private added = 0;

  constructor(private readonly context: Context) {}

  forget(): void {
    this.recent = undefined;
  }

  /** Counts a run of this pass's own, which GitHub may not list yet. */
  add(): void {
    this.added += 1;
  }

  async unfinished(): Promise<Run[]> {
    const { dispatchRepo, dispatchWorkflow: workflow } = this.context.settings.config;
    const { runs, more } = await this.read();
    // A run that waits long can be older than those that were listed.
    if (more && !this.olderUnfinished) {
      const found: Run[] = [];
      for (const status of UNFINISHED)
        found.push(...(await listRuns(this.context.github, dispatchRepo, { workflow, status })));
      this.olderUnfinished = found.filter((run) => !runs.some(({ id }) => id === run.id));
    }
    return [...runs, ...(this.olderUnfinished ?? [])].filter((run) => !isFinished(run));
  }

  async countToday(): Promise<number> {
    const { runs } = await this.read();
    const today = runs.filter(({ createdAt }) => createdAt >= this.context.clock.now() - DAY).length;
    this.firstCount ??= today;
    return Math.max(today, this.firstCount + this.added);
  }

  private async read(): Promise<{ runs: Run[]; more: boolean }> {
    const { github, settings, clock } = this.context;
    const { dispatchRepo, dispatchWorkflow: workflow, maxRunsPerDay } = settings.config;
    if (!workflow) return { runs: [], more: false };
    // With nothing to count, the newest page is enough.
    const since = maxRunsPerDay === undefined ? Infinity : clock.now() - DAY;
    return (this.recent ??= await listRunsBackTo(github, dispatchRepo, {
      workflow,
      since,
      maxPages: MAX_PAGES,
    }));
  }
}
