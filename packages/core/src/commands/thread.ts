import { contextOf, type Host } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { itemAt } from '../settings/fields.js';
import { WITH_SUPERVISOR, type SettingsPaths } from '../settings/load.js';
import { readNudgeComments, type PostedObservation } from '../supervisor/nudges/records.js';

export interface ThreadOptions extends SettingsPaths {
  limit: number;
}

/** The newest observations, oldest first. They can be read with the kill switch off. */
export async function thread(host: Host, options: ThreadOptions): Promise<PostedObservation[]> {
  const { supervisor, config } = (await contextOf(host, options, WITH_SUPERVISOR)).settings;
  const { issue } = supervisor.nudges;
  if (!issue) throw new Mistake("There is no thread: the supervisor's settings have no nudges.issue.");
  return (await readNudgeComments(host.github, itemAt(issue), config)).slice(-options.limit);
}
