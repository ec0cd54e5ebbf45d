import type { Applying } from '../context.js';
import { runOn } from '../formats/run.js';
import { cancelRun } from '../github/actions/runs.js';
import type { Item } from '../model/item.js';
import type { Run } from '../model/run.js';
import { RunHistory } from './history.js';

/** Cancels every unfinished run on an item, whoever started it, and gives them. */
export async function cancelRunsOn(context: Applying, item: Item): Promise<Run[]> {
  const unfinished = await new RunHistory(context, { reach: 0 }).unfinished();
  const runs = unfinished.filter((run) => runOn(item, [run]));
  for (const { repository, id } of runs) await cancelRun(context.writers.dispatch, repository, id);
  return runs;
}
