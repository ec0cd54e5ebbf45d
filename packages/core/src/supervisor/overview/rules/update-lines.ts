/** Two lines of a status update: how much waits for the operator, and how the spend divides. */
import { recordsIn, type RunCost } from '../../../formats/run.js';
import type { HoldsSnapshot } from '../../../formats/scheduler.js';
import type { Login } from '../../../model/account.js';
import type { Comment } from '../../../model/issue.js';
import { inScope, itemRef, type Item, type Repository } from '../../../model/item.js';
import { timestamp, type Instant } from '../../../model/time.js';
import { plural } from '../../../text/line.js';
import { inline } from '../../../text/markdown.js';
import type { SpendOverview } from './spend.js';

export const NEEDS_HUMAN_OPENING = '**Needs human:**';
const MOST_NAMED = 5;

export interface Waiting {
  snapshot: HoldsSnapshot;
  /** The most urgent first. */
  priorities: string[];
  /** What the last update counted. */
  before?: number;
}

export function countIn(update: string): number | undefined {
  const line = update.split('\n').findLast((one) => one.startsWith(NEEDS_HUMAN_OPENING));
  const digits = /^ (\d+)/.exec(line?.slice(NEEDS_HUMAN_OPENING.length) ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function needsHumanLine(
  { snapshot, priorities, before }: Waiting,
  mayName: (item: Item) => boolean,
  serverUrl: string,
): string {
  const count = snapshot.needsHuman.length;
  const rank = (priority = ''): number =>
    priorities.includes(priority) ? priorities.indexOf(priority) : priorities.length;
  const first = snapshot.needsHuman
    .filter(({ item }) => mayName(item))
    .sort((a, b) => rank(a.priority) - rank(b.priority))
    .slice(0, MOST_NAMED)
    .map(({ item, priority }) => itemLink(item, serverUrl) + (priority ? ` (${inline(priority)})` : ''));
  const counted = `${NEEDS_HUMAN_OPENING} ${count}${comparison(count, before)}, as of ${timestamp(snapshot.at)}.`;
  return first.length > 0 ? `${counted} First by priority: ${first.join(', ')}.` : counted;
}

function comparison(count: number, before: number | undefined): string {
  if (before === undefined) return '';
  if (count === before) return ', as at the last update';
  return `, ${Math.abs(count - before)} ${count > before ? 'more' : 'fewer'} than at the last update`;
}

export interface CommentedItem {
  repository: Repository;
  comments: readonly Comment[];
}

export interface SpentRun {
  isHarness: boolean;
  cost?: RunCost;
}

/** Each run once, from the bot's own comments that last changed in the window. */
export function spentRuns(
  threads: readonly CommentedItem[],
  { bot, since, harness }: { bot: Login; since: Instant; harness: readonly string[] },
): SpentRun[] {
  const runs = new Map<number, SpentRun>();
  for (const { repository, comments } of threads) {
    for (const { run, cost } of recordsIn(comments, bot).filter(({ at }) => at >= since)) {
      if (!runs.get(run)?.cost) runs.set(run, { isHarness: inScope(repository, harness), cost });
    }
  }
  return [...runs.values()];
}

export function spendLine(runs: readonly SpentRun[]): string {
  const priced = runs.filter(({ cost }) => cost);
  const harness = priced.filter(({ isHarness }) => isHarness);
  const usd = (some: readonly SpentRun[]): number =>
    some.reduce((sum, { cost }) => sum + (cost?.usd ?? 0), 0);
  if (usd(priced) === 0) return 'spend: no priced runs';

  const share = Math.round((100 * usd(harness)) / usd(priced));
  const remarks = [
    `${priced.length - harness.length} and ${harness.length} runs`,
    runs.length > priced.length && `${runs.length - priced.length} without a cost`,
    priced.some(({ cost }) => cost?.partial) && 'at least, partial costs',
  ];
  return `spend: ${100 - share}% upstream, ${share}% harness (${remarks.filter(Boolean).join('; ')})`;
}

/** Shares and no dollars, as a board's readers may be anyone. */
export function chargesLine({ total, groups }: Pick<SpendOverview, 'total' | 'groups'>): string {
  const { chargedUsd: allUsd, runs, unpricedRuns } = total;
  if (runs === 0) return 'spend: no runs';
  const counted = plural(runs, 'run') + (unpricedRuns > 0 ? `; ${unpricedRuns} without a cost` : '');
  if (!allUsd) return `spend: nothing charged (${counted})`;
  const shares = groups.flatMap(({ key, chargedUsd }) =>
    chargedUsd ? `${Math.round((100 * chargedUsd) / allUsd)}% ${key}` : [],
  );
  return `spend: ${shares.join(', ')} (${counted})`;
}

/** `/issues/N` leads to a pull request too. */
export function itemLink(item: Item, serverUrl: string, text = itemRef(item)): string {
  return `[${text}](${serverUrl}/${item.repository}/issues/${item.number})`;
}
