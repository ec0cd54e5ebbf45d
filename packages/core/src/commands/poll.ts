/** One pass of the poll: the pull requests, then the inbox and the board. */
import { contextOf, type Host } from '../context.js';
import { SILENT } from '../model/log.js';
import { pollPass, type PollOptions } from '../poll/pass.js';
import type { PollReport } from '../poll/report.js';
import { readInput, repository } from '../settings/fields.js';
import { POLL_ONLY } from '../settings/load.js';
import { webhookFault } from '../slack.js';

export async function poll(host: Host, given: PollOptions = {}): Promise<PollReport> {
  const watch = given.watch?.map((name) => readInput('watch', name, repository));
  // A secret that was pasted badly must not stop the merges.
  const fault = webhookFault(given.slackWebhook);
  if (fault) host.log.warn(`${fault} Slack is told nothing.`);
  const slackWebhook = fault ? undefined : given.slackWebhook;
  const options = { ...given, watch, slackWebhook, pollWorkflow: given.pollWorkflow ?? host.run?.workflow };
  // The settings' warnings are part of the report, so they are not logged as well.
  const context = await contextOf({ ...host, log: SILENT }, options, POLL_ONLY);
  return pollPass({ ...context, log: host.log }, options);
}
