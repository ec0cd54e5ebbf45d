import type { SupervisorSetup } from '../config/setup.js';
import type { LedgerEntry } from '../formats/ledger.js';
import { attempt } from '../github/failure.js';
import { LedgerComment } from '../nudges/ledger-comment.js';
import { nudgesIssue } from '../nudges/validators/nudge.js';
import type { Context } from './context.js';

/** For the health summary, which shows what the dashboard does. */
export async function readEscalated(
  { github, log }: Context,
  setup: SupervisorSetup,
): Promise<LedgerEntry[]> {
  const issue = nudgesIssue(setup);
  if (!issue) return [];
  const ledger = await attempt(() => new LedgerComment(github, issue, setup.config).read());
  if (!ledger.known) log.warn(`The summary shows no escalation: ${ledger.cause}`);
  return ledger.known ? ledger.value.entries.filter(({ escalated }) => escalated) : [];
}
