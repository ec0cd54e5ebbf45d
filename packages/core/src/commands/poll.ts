/** One pass of the poll: the pull requests, then the inbox and the board. */
import { contextOf, type Host } from '../context.js';
import { SILENT } from '../model/log.js';
import { pollPass, type PollOptions } from '../poll/pass.js';
import type { PollReport } from '../poll/report.js';
import { readInput, repository } from '../settings/fields.js';
import { POLL_ONLY } from '../settings/load.js';

export async function poll(host: Host, given: PollOptions = {}): Promise<PollReport> {
  const watch = given.watch?.map((name) => readInput('watch', name, repository));
  const options = { ...given, watch, pollWorkflow: given.pollWorkflow ?? host.run?.workflow };
  // The settings' warnings are part of the report, so they are not logged as well.
  const context = await contextOf({ ...host, log: SILENT }, options, POLL_ONLY);
  return pollPass({ ...context, log: host.log }, options);
}
