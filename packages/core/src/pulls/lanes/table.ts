/** Every condition of a lane, and what they make of one pull request. */
import { receiptsIn } from '../../formats/receipt.js';
import { sameLane, type Lane } from '../../settings/lanes.js';
import { need, type Need } from '../plan.js';
import type { FactName, Pull } from '../pull.js';
import { notReverted, withinPerDay } from './brakes.js';
import * as change from './change.js';
import { baseFinished, baseNotFailing, checkedForReal } from './checks.js';
import type { Condition } from './condition.js';
import * as people from './people.js';
import { reviewed } from './review.js';

/** By the names that reasons give. The first that refuses is the one named. */
const CONDITIONS = {
  authors: people.byItsAuthors,
  objection: people.unopposed,
  'operator-approval': people.notReserved,
  'required-review': people.noRequiredReview,
  ejected: people.notEjected,
  'real-check': checkedForReal,
  protected: change.unprotected,
  paths: change.inPaths,
  'odd-path': change.plainNames,
  'max-lines': change.withinLines,
  'whole-patch': change.wholePatch,
  'weakened-tests': change.testsIntact,
  'plain-files': change.plainFiles,
  'own-commits': people.appsOwnCommits,
  threads: people.threadsResolved,
  review: reviewed,
  reverted: notReverted,
  'per-day': withinPerDay,
  'base-failing': baseNotFailing,
  'base-running': baseFinished,
} satisfies Record<string, Condition>;

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as ConditionName[];

/** What one request reads for many pull requests comes first, as it may spare the rest. Entries follow the patch. */
const CHEAPEST_FIRST: FactName[] = [
  'changeSummary',
  'reviewThreads',
  'baseTip',
  'laneReverts',
  'laneReceipts',
  'authorIsWriter',
  'patch',
  'commits',
  'fileEntries',
];

export interface Refusal {
  condition: ConditionName;
  reason: string;
}

/** With no refusal, the lane admits the pull request. */
export interface LaneVerdict {
  lane: Lane;
  refusal?: Refusal;
}

function judge(pull: Pull, lane: Lane, names: readonly ConditionName[]): LaneVerdict | Need {
  const wanted: FactName[] = [];
  for (const condition of names) {
    const ruling = CONDITIONS[condition](pull, lane);
    if (typeof ruling === 'object') wanted.push(ruling.needs);
    // A running base is waited for, so it is named only once nothing else can keep the pull request out.
    else if (ruling && (condition !== 'base-running' || wanted.length === 0))
      return { lane, refusal: { condition, reason: ruling } };
  }
  const [cheapest] = wanted.sort((a, b) => CHEAPEST_FIRST.indexOf(a) - CHEAPEST_FIRST.indexOf(b));
  return cheapest ? need(cheapest) : { lane };
}

/** Lanes that merge come first, and the list ends with the first lane that admits it. */
export function judgeLanes(pull: Pull): LaneVerdict[] | Need {
  const verdicts: LaneVerdict[] = [];
  for (const lane of pull.config.lanes.toSorted((a, b) => Number(b.apply) - Number(a.apply))) {
    const verdict = judge(pull, lane, CONDITION_NAMES);
    if ('needs' in verdict) return verdict;
    verdicts.push(verdict);
    if (!verdict.refusal) break;
  }
  return verdicts;
}

/** The lane that stands in for its approval, on the facts at hand. */
export function laneOf(pull: Pull): Lane | undefined {
  const verdicts = pull.verdict.state === 'approved' ? [] : judgeLanes(pull);
  return 'needs' in verdicts ? undefined : verdicts.find(({ lane, refusal }) => lane.apply && !refusal)?.lane;
}

/** The lane whose receipt names this head, unless a person has approved it since. */
export function clearingLane({ pr, config, verdict }: Pull): Lane | undefined {
  if (verdict.state === 'approved') return undefined;
  const receipts = receiptsIn(pr.comments, config.bot).filter(({ receipt }) => receipt.sha === pr.head);
  return config.lanes.find(({ name }) => receipts.some(({ receipt }) => sameLane(receipt.lane, name)));
}

/** What people can still say against a head that a lane has put in the merge queue. */
export function laneObjection(pull: Pull): string | Need | undefined {
  const lane = clearingLane(pull);
  const verdict = lane && judge(pull, lane, ['objection', 'operator-approval', 'threads', 'reverted']);
  return verdict && ('needs' in verdict ? verdict : describeVerdict(verdict));
}

/** `undefined` for a lane that admits it. */
export function describeVerdict({ lane, refusal }: LaneVerdict): string | undefined {
  return refusal && `lane ${lane.name} does not take it (${refusal.condition}): ${refusal.reason}`;
}
