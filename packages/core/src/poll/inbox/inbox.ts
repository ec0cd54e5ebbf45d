import type { InboxState } from '../../formats/poll-state.js';
import type { GitHub, Writer } from '../../github/client/client.js';
import { attempt } from '../../github/client/failure.js';
import type { Decision, PassError } from '../../model/decision.js';
import type { Repository } from '../../model/item.js';
import type { Clock } from '../../model/time.js';
import type { Hands } from '../../runs/claim.js';
import type { Dispatcher, WriteBudget } from '../../runs/gate.js';
import type { Pace } from '../../runs/rules/pace.js';
import type { ConfigWithBot } from '../../settings/config.js';
import type { PollSettings } from '../../settings/settings.js';

export interface InboxPass {
  github: GitHub;
  /** Absent in a preview. */
  hands?: Hands;
  /** Starts runs. Left out, the bot's own writer does. */
  dispatchWriter?: Writer;
  /** These two are shared with the rest of the poll's pass, and so are their caps. */
  dispatcher: Dispatcher;
  budget: WriteBudget;
  clock: Clock;
  settings: Omit<PollSettings, 'warnings'> & { config: ConfigWithBot };
  /** Every followed repository, whatever this pass's envelope. */
  followed: readonly Repository[];
  /** Called only when a run is due. */
  pace: () => Promise<Pace>;
  /** The repositories whose activity is read. */
  watched: readonly Repository[];
  /** Anyone can read this pass's output, so of a private repository it gives only links. */
  seenPublicly: boolean;
  state: InboxState;
}

export interface InboxReport {
  decisions: Decision[];
  errors: PassError[];
  /** What is about no one item's step: activity, counts, and what was put off. */
  lines: string[];
  /** Something changed or is left to do, so the next pass is due soon. */
  active: boolean;
}

/** One pass at work. */
export interface Inbox extends InboxPass {
  report: InboxReport;
}

/** Does one piece of work. If GitHub fails it, that is an error of the pass, and the pass goes on. */
export async function reporting<T>(
  { report }: Inbox,
  where: Omit<PassError, 'message'>,
  what: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const done = await attempt(work);
  if (done.known) return done.value;
  report.errors.push({
    repository: where.repository,
    number: where.number,
    message: `${what}: ${done.cause}`,
  });
  return undefined;
}

/** Whether the pass can still afford this many requests. If not, it says once that the rest is put off. */
export function affords({ github, report }: Inbox, requests: number, what: string): boolean {
  const short = github.meter.shortOf(requests);
  if (!short) return true;
  const line = `${what}: the rest waits for the next pass, as ${short}`;
  if (!report.lines.includes(line)) report.lines.push(line);
  report.active = true;
  return false;
}
