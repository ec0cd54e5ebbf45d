/** Finds the dispatch workflow's runs again: by id, or by the title that names their kind and item. */
import type { Context } from '../context.js';
import type { Marker } from '../formats/marker.js';
import { runOn } from '../formats/run.js';
import { readRunJobs, type FreeRefusal } from '../formats/run-jobs.js';
import type { Trail } from '../formats/trail.js';
import { readJobOutlines } from '../github/actions/job-outlines.js';
import { listRuns, readRun } from '../github/actions/runs.js';
import type { GitHub } from '../github/client/client.js';
import type { Item } from '../model/item.js';
import { valueOf } from '../model/known.js';
import type { Run, RunKind } from '../model/run.js';
import { MINUTE, type Instant } from '../model/time.js';
import { CLOCK_SKEW } from './history.js';

/** A dispatch may sit out a rate limit for as long as a pass lasts. */
const DISPATCH_DELAY = 15 * MINUTE;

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
  { run, at, reviewing }: Marker,
): Promise<Run | null> {
  return findRun(context, trail, { kinds: [reviewing ? 'review' : 'fix'], item, run, at });
}

/** Why compose turned a run away at no cost, if it did. Jobs that cannot be read give nothing back. */
export async function readRefusal(github: GitHub, run: Run | null | undefined): Promise<FreeRefusal | null> {
  const jobs = run && valueOf((await readJobOutlines(github, [run])).get(run));
  return (run && jobs && readRunJobs(run, jobs).refusal) ?? null;
}
