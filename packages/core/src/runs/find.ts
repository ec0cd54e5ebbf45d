import type { Marker } from '../formats/marker.js';
import { readRunTitle } from '../formats/run.js';
import type { Trail } from '../formats/trail.js';
import { listRuns, readRun } from '../github/actions/runs.js';
import type { GitHub } from '../github/client/client.js';
import { sameItem, type Item } from '../model/item.js';
import type { Run } from '../model/run.js';
import { MINUTE, SECOND, type Instant } from '../model/time.js';
import type { DispatchSettings } from './gate.js';

/** A marker's time is from the runner's clock, and a run's from GitHub's. */
const CLOCK_SKEW = 30 * SECOND;
/** A dispatch may sit out a rate limit for as long as a pass lasts. */
const DISPATCH_DELAY = 15 * MINUTE;

/** A round's run: by its id or, where the dispatch gave none, by its title. `null` if it is gone or never began. */
export async function readRoundRun(
  github: GitHub,
  settings: DispatchSettings,
  item: Item,
  trail: Trail,
  { run: id, at }: Marker,
): Promise<Run | null> {
  if (id) return readRun(github, settings.dispatchRepo, id);
  const runs = at ? await listRunsFrom(github, settings, at) : [];
  const isThisRounds = (run: Run): boolean => {
    const title = readRunTitle(run.title);
    const isAnothers = trail.markers.some(({ marker }) => marker.run === run.id);
    return title?.kind === 'fix' && sameItem(title.item, item) && !isAnothers;
  };
  return runs.find(isThisRounds) ?? null;
}

/** The runs that a dispatch recorded at this time may have started. */
export async function listRunsFrom(
  github: GitHub,
  { dispatchRepo, dispatchWorkflow: workflow }: DispatchSettings,
  at: Instant,
): Promise<Run[]> {
  const window = { workflow, createdFrom: at - CLOCK_SKEW, createdUntil: at + DISPATCH_DELAY };
  return workflow ? listRuns(github, dispatchRepo, window) : [];
}
