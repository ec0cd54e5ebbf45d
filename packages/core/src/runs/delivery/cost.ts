/** What a run's comment records and says of its cost. */
import type { Context } from '../../context.js';
import type { AgentResult } from '../../formats/result.js';
import { costsIn, originOf, recordsIn, type RunRecord } from '../../formats/run.js';
import { attempt } from '../../github/client/failure.js';
import { readComments } from '../../github/issues/comments.js';
import { valueOf } from '../../model/known.js';
import { costInWords, plural } from '../../text/line.js';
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

export async function describeCost(context: Context, target: Target, own: RunRecord): Promise<string> {
  const { pr } = target;
  const total = await readTotalCost(context, target, [own]);
  const hasOrigin = pr && originOf(pr, context.settings.config.bot);
  const subject = `${pr ? 'this pull request' : 'this issue'}${hasOrigin ? ' and its issue' : ''}`;
  return `Cost of this run: ${costInWords(own.cost)}. Total for ${subject}: ${costInWords(total)}, in ${plural(total.runs, 'run')}.`;
}

/** What the runs on an item cost, with the issue that a pull request implements. `more` may have left no comment. */
export async function readTotalCost(
  { github, settings }: Context,
  { pr, comments }: Pick<Target, 'pr' | 'comments'>,
  more: readonly RunRecord[],
): Promise<{ usd: number; partial: boolean; runs: number }> {
  const { bot } = settings.config;
  const origin = pr && originOf(pr, bot);
  const ofOrigin = origin && (await attempt(() => readComments(github, origin)));
  const records = [...recordsIn([...(valueOf(ofOrigin) ?? []), ...comments], bot), ...more];
  const costs = costsIn(records);
  const runs = new Set(records.map(({ run }) => run));
  const isWhole =
    ofOrigin?.known !== false &&
    costs.every(({ partial }) => !partial) &&
    [...runs].every((id) => records.some(({ run, cost }) => run === id && cost));
  return { usd: sum(costs.map(({ usd }) => usd)), partial: !isWhole, runs: runs.size };
}
