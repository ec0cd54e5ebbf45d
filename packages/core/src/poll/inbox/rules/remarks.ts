/** Which remarks on a thread are still to be acted on, and the steps that they can lead to. */
import type { Marker } from '../../../formats/marker.js';
import { linesCalling } from '../../../formats/slash.js';
import { progressOf, RUN_TIMEOUT, type Trail } from '../../../formats/trail.js';
import type { Login } from '../../../model/account.js';
import type { Remark, Thread } from '../../../model/issue.js';
import { inScope, type Repository } from '../../../model/item.js';
import type { Run } from '../../../model/run.js';
import { DAY, MINUTE, type Instant } from '../../../model/time.js';
import type { Settings } from '../../../settings/settings.js';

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

export function isFollowed(repository: Repository, { config }: Settings): boolean {
  return inScope(repository, config.follow);
}

export function keysOf(remarks: readonly Remark[]): string[] {
  return remarks.map(({ key }) => key);
}

export function recent(remarks: readonly Remark[], { now }: ThreadFacts): Remark[] {
  return remarks.filter(({ at }) => now - at <= LOOKBACK);
}

/** Those that have had neither their run nor their three tries. */
export function unhandled(remarks: readonly Remark[], { trail, now }: ThreadFacts): Remark[] {
  return remarks.filter(({ key }) => !progressOf(trail, key, now).handled);
}

/** Remarks whose dispatch has no recorded outcome come back at the run timeout, so their thread is not done with. */
export function awaitingOutcome(handled: readonly Remark[], facts: ThreadFacts): ThreadPause | undefined {
  const remarks = unhandled(handled, { ...facts, now: facts.now + RUN_TIMEOUT });
  if (remarks.length === 0) return undefined;
  const reason =
    'their dispatch has no recorded outcome; seven hours after its claim it is tried again, unless its run is found';
  return { step: 'wait', rule: 'outcome-pending', reason, on: 'the pass that claimed them', remarks };
}

/** What a run on these remarks claims. Each refusal gives a new name, as a name is won only once. */
export function claimName([oldest]: readonly Remark[], { trail, now }: ThreadFacts): string {
  const key = oldest?.key ?? '';
  const { refusals } = progressOf(trail, key, now);
  return refusals === 0 ? `comment:${key}` : `comment:${key}/${refusals}`;
}

export function linesToBot(remarks: readonly Remark[], bot: Login): string[] {
  return remarks.flatMap(({ body }) => linesCalling(bot, body));
}
