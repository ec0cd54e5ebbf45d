import type { Context } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { itemAt } from '../settings/fields.js';
import type { SupervisorPaths } from '../settings/load.js';
import { readThread, type PostedObservation } from '../supervisor/nudges/records.js';
import { loadSetup } from './supervisor-setup.js';

export interface ThreadOptions extends SupervisorPaths {
  limit: number;
}

/** The newest observations, oldest first. They can be read with the kill switch off. */
export async function thread(context: Context, options: ThreadOptions): Promise<PostedObservation[]> {
  const { supervisor, config } = await loadSetup(context, options);
  const { issue } = supervisor.nudges;
  if (!issue) throw new Mistake("There is no thread: the supervisor's settings have no nudges.issue.");
  return (await readThread(context.github, itemAt(issue), config)).slice(-options.limit);
}
