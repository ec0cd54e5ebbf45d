import type { ConfigWithBot } from '../../config/board.js';
import type { FixBounds } from '../../config/fix-bounds.js';
import type { Marker } from '../../formats/marker.js';
import type { Trail } from '../../formats/trail.js';
import { inScope, type Repository } from '../../model/item.js';
import type { Remark } from '../../model/remark.js';
import type { Run } from '../../model/run.js';
import type { Thread } from '../../model/thread.js';
import { DAY, MINUTE, type Instant } from '../../model/time.js';

/** How old a remark may be and still start a run. */
export const LOOKBACK = 2 * DAY;
/** GitHub's search and its notifications show a change late, so each listing overlaps the last by this much. */
export const LISTING_LAG = 10 * MINUTE;

export interface ThreadFacts {
  thread: Thread;
  trail: Trail;
  /** The run of the current round, once a rule has asked for it. `null` if there is none. */
  run?: Run | null;
  now: Instant;
}

export interface Policy {
  config: ConfigWithBot;
  fixBounds: FixBounds;
}

interface Reasoned {
  rule: string;
  reason: string;
  /** What is being decided on, oldest first. */
  remarks: Remark[];
}

/** After a `skip` the thread is done with. After a `wait` it is read again. */
export interface ThreadPause extends Reasoned {
  step: 'skip' | 'wait';
  on?: string;
}

export interface FixRound extends Reasoned {
  step: 'fix';
  head: string;
  /** The state that the round is counted from. */
  before: Marker;
}

export interface RemarkRun extends Reasoned {
  step: 'triage' | 'research';
  speaker: 'operator' | 'peer';
  /** A line of the operator's asks the bot to act. */
  addressed: boolean;
}

/** A new marker with the same state, which frees a thread from a claim that nothing followed. */
export interface Restatement extends Reasoned {
  step: 'restate';
  marker: Marker;
}

export type ThreadPlan = ThreadPause | FixRound | RemarkRun | Restatement;

export function isFollowed(repository: Repository, { config }: Policy): boolean {
  return inScope(repository, config.follow);
}
