/** What a source of work hands to the page: one entry for each open item that it looks after. */
import type { IssueSummary } from './issue.js';
import type { Item } from './item.js';
import type { Instant } from './time.js';

/** In the page's order. */
export const SECTIONS = ['needs-you', 'running', 'waiting', 'up-next', 'merged'] as const;
export type Section = (typeof SECTIONS)[number];

/**
 * It says where the item stands once the pass's step is taken. It is given whole, as the page withholds what each
 * audience may not see. Nothing in it may change with the time alone, or an idle pass would edit the page.
 */
export interface Entry extends Pick<IssueSummary, keyof Item | 'kind' | 'isPrivate'> {
  title?: string;
  section: Section;
  /** The rule that decided. Its row's words stand in for `detail` where that is withheld. */
  rule: string;
  /** Why it is there. Plain text, which may quote foreign text, such as an agent's question. */
  detail?: string;
  /** Where `detail` leads, such as a run or a comment. */
  url?: string;
  since: Instant;
  /** A section is in order of this, and then oldest first. */
  rank?: number;
  /** Under *Needs you*: the one thing to do, in our own words alone, such as "Answer the agent". */
  todo?: string;
  /** Under *Needs you*: logins or teams, any one of whom can do it. */
  whom?: string[];
  /** Tells this wait from the item's other ones, such as a head or the last reset. Slack hears of each once. */
  occasion?: string;
  /**
   * This pass's step put it there, such as a stop or the start of a run. The page then keeps this `detail`, `url` and
   * `since` while later passes give the same `section`, `todo` and `occasion`.
   */
  byStep?: boolean;
  /** Its source names it only once. The page keeps it until the item is updated after `since`, a week at most. */
  untilUpdated?: boolean;
  /** The lane that has cleared it or, without `apply`, would have merged it. The page says so once it has merged. */
  lane?: { name: string; apply: boolean };
  /** The pass could not read the item, so the page keeps its earlier entry if it has one. */
  isUnread?: boolean;
}
