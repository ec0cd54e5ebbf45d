/** What a run's comment records and says of its cost. */
import type { Context } from '../../context.js';
import type { AgentResult } from '../../formats/result.js';
import { costsIn, originOf, recordsIn, type RunCost, type RunRecord } from '../../formats/run.js';
import { attempt } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { valueOf } from '../../model/known.js';
import { dollars, plural } from '../../text/line.js';
import type { Target } from '../rules/assignment.js';
import { sum } from '../rules/charges.js';

/** No run costs this much, so such a figure would only spoil the totals. */
const MAX_COST_USD = 100_000;

export function recordOf(run: number, result: AgentResult | undefined): RunRecord {
  if (!result) return { run };
  const { cost, wall: kind, resetsAt = '' } = result;
  const wall = kind && { kind, resetsAt: Date.parse(resetsAt) || undefined };
  return { run, cost: cost.usd > MAX_COST_USD ? undefined : cost, wall };
}

/** The total covers the issue that a pull request implements. An unknown cost is never shown as zero. */
export async function describeCost(
  { github, settings }: Context,
  { pr, comments }: Target,
  own: RunRecord,
): Promise<string> {
  const { bot } = settings.config;
  const origin = pr && originOf(pr, bot);
  const ofOrigin = origin && (await attempt(() => readComments(github, origin)));
  const records = [...recordsIn([...(valueOf(ofOrigin) ?? []), ...comments], bot), own];
  const costs = costsIn(records);
  const runs = new Set(records.map(({ run }) => run));
  const isWhole =
    ofOrigin?.known !== false &&
    costs.every(({ partial }) => !partial) &&
    [...runs].every((id) => records.some(({ run, cost }) => run === id && cost));

  const total = inWords({ usd: sum(costs.map(({ usd }) => usd)), partial: !isWhole });
  const subject = `${pr ? 'this pull request' : 'this issue'}${origin ? ' and its issue' : ''}`;
  return `Cost of this run: ${inWords(own.cost)}. Total for ${subject}: ${total}, in ${plural(runs.size, 'run')}.`;
}

function inWords(cost: RunCost | undefined): string {
  if (!cost || (cost.partial && cost.usd === 0)) return 'not known';
  return `${cost.partial ? 'at least ' : ''}${dollars(cost.usd)}`;
}
