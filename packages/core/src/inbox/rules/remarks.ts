import { progressOf, RUN_TIMEOUT } from '../../formats/trail.js';
import type { Login } from '../../model/account.js';
import type { Remark } from '../../model/remark.js';
import { LOOKBACK, type ThreadFacts, type ThreadPause } from './plan.js';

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

/** The lines that call on the bot, by `/bot` or by its name. A line quoted from someone else does not. */
export function linesToBot(remarks: readonly Remark[], bot: Login): string[] {
  const name = bot.replace(/^app\/|\[bot\]$/gi, '').replace(/[^\w-]/g, '\\$&');
  const call = new RegExp(`(?:^/bot|(?<!\\w)@${name})(?![a-z0-9-])`, 'i');
  return remarks
    .flatMap(({ body }) => body.split('\n'))
    .map((line) => line.trim())
    .filter((line) => !line.startsWith('>') && call.test(line));
}
