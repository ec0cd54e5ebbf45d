/** The line of a status update that says how much waits for the operator. The next update reads its count back. */
import type { HoldsSnapshot } from '../../../formats/holds-snapshot.js';
import type { Item } from '../../../model/item.js';
import { timestamp } from '../../../model/time.js';
import { inline } from '../../../text/markdown.js';
import { itemLink } from './links.js';

export const NEEDS_HUMAN_OPENING = '**Needs human:**';
const MOST_NAMED = 5;

export interface Waiting {
  snapshot: HoldsSnapshot;
  /** The options of the project's Priority field, in its order. */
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
