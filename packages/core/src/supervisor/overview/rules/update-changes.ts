/** What changed on a project since its last status update. Each item goes in the first section that fits. */
import { isAmong, isApp, type Login } from '../../../model/account.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { itemRef, sameItem, type Item } from '../../../model/item.js';
import type { BoardPullRequest, ProjectContent } from '../../../model/project.js';
import type { Instant } from '../../../model/time.js';

export const HOLD_LABELS = [NEEDS_HUMAN, 'needs-design'];
const DEPENDENCY_BOTS = ['renovate', 'dependabot'];

/** What an item on the board and a search's hit have in common. */
export type Work = Pick<
  ProjectContent,
  'repository' | 'number' | 'kind' | 'title' | 'author' | 'state' | 'createdAt' | 'closedAt'
>;

export interface BoardWork extends Work {
  labels: string[];
  linked: BoardPullRequest[];
  /** One of `HOLD_LABELS` was added or removed in the window. */
  holdChanged: boolean;
}

export interface Change extends Item {
  title: string;
  closes?: Item[];
  released?: boolean;
}

export interface Changes {
  since: Instant;
  landed: Change[];
  /** Merged, and only counted. */
  routine: Item[];
  closed: Change[];
  opened: Change[];
  held: Change[];
}

export interface Window {
  since: Instant;
  onBoard: BoardWork[];
  /** The pull requests of the board's repositories that were opened or merged in the window. */
  found: Work[];
  /** The operator and the bot. */
  ours: Login[];
}

export function changesIn({ since, onBoard, found, ours }: Window): Changes {
  const endedAs = (state: Work['state']) => (work: Work) =>
    work.state === state && (work.closedAt ?? 0) >= since;
  const offBoard = distinct(found).filter((work) => !onBoard.some((other) => sameItem(work, other)));
  const isRoutine = ({ author }: Work): boolean =>
    author !== null && !isAmong(author, ours) && (isApp(author) || isAmong(author, DEPENDENCY_BOTS));

  const mergedOffBoard = offBoard.filter(endedAs('merged'));
  const merged = [...onBoard.filter(endedAs('merged')), ...mergedOffBoard.filter((work) => !isRoutine(work))];
  const ended = onBoard.filter(endedAs('closed'));
  const closedBy = (pr: Item): BoardWork[] =>
    ended.filter(({ linked }) => linked.some((one) => sameItem(one, pr)));
  const landed = merged.map((pr) => ({ ...pr, closes: closedBy(pr) }));
  const closed = ended.filter((work) => !landed.some(({ closes }) => closes.includes(work)));

  const rest = onBoard.filter((work) => !merged.includes(work) && !ended.includes(work));
  const oursStillOpen = offBoard.filter(({ state, author }) => state === 'open' && isAmong(author, ours));
  const opened = [...rest, ...oursStillOpen].filter(({ createdAt }) => createdAt >= since);
  const held = rest
    .filter((work) => work.holdChanged && !opened.includes(work))
    .map((work) => ({ ...work, released: !HOLD_LABELS.some((label) => hasLabel(work.labels, label)) }));

  return {
    since,
    landed: inItemOrder(landed),
    routine: inItemOrder(mergedOffBoard.filter(isRoutine)),
    closed: inItemOrder(closed),
    opened: inItemOrder(opened),
    held: inItemOrder(held),
  };
}

function distinct(found: Work[]): Work[] {
  return [...new Map(found.map((work) => [itemRef(work), work])).values()];
}

export function inItemOrder<T extends Item>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => a.repository.localeCompare(b.repository, 'en') || a.number - b.number);
}
