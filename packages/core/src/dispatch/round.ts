import { writeMarker, type Marker } from '../formats/marker.js';
import type { Trail } from '../formats/trail.js';
import { editComment } from '../github/comments.js';
import { attempt } from '../github/failure.js';
import type { Dispatched } from '../github/workflow-dispatch.js';
import { shortSha, type Item } from '../model/item.js';
import { inline } from '../text/markdown.js';
import { claim, withdraw } from './claim.js';
import type { Hands } from './hands.js';

/** A round's comment, its writes, its read-back and its dispatch, with room for a stop after it. */
export const REQUESTS_FOR_A_ROUND = 10;

export interface Round {
  /** Such as "fix round 2". */
  name: string;
  /** Its number among the rounds of its kind. */
  number: number;
  head: string;
  /** The marker that counts it. Its head, time and run are added here. */
  marker: Marker;
  /** The state that stands again if it does not start. */
  before: Marker;
  /** Why it runs, as safe Markdown. */
  why: string;
  /** The remarks that it acts on. */
  keys?: string[];
}

export type RoundResult = Dispatched | { outcome: 'claimed-by-another' };

/**
 * Starts a round at most once. The round is counted before `start` is called, so a crash may waste a round but can
 * never start one that was not counted. It is given back only when `start` surely started nothing.
 */
export async function startRound(
  hands: Hands,
  item: Item,
  trail: Trail,
  round: Round,
  start: () => Promise<Dispatched>,
): Promise<RoundResult> {
  const { name, head, keys, before } = round;
  const wanted = { from: trail.from, round: round.number, sha: head, comments: keys };
  const id = await claim(hands, item, trail, wanted, `Claiming ${name} for ${shortSha(head)}.`);
  if (id === undefined) return { outcome: 'claimed-by-another' };

  const record = (marker: Marker, text: string): Promise<void> =>
    editComment(hands.writer, item.repository, id, writeMarker(marker, text, hands.footer));
  const marker: Marker = { ...round.marker, sha: head, at: hands.clock.now() };
  const text = `Started ${name} for ${shortSha(head)}: ${round.why}.`;
  try {
    await record({ ...marker, pending: keys }, text);
  } catch (thrown) {
    await withdraw(hands, item, id);
    throw thrown;
  }

  const result = await start();
  const recordResult = (): Promise<void> | undefined => {
    if (result.outcome === 'refused' || result.outcome === 'limited') {
      const refusal = result.outcome === 'refused' && { refusals: (before.refusals ?? 0) + 1, refused: keys };
      const restored = { ...before, pending: undefined, comments: undefined, refused: undefined, ...refusal };
      return record(restored, `Could not start ${name}, so it is not counted: ${inline(result.cause)}.`);
    }
    const run = result.outcome === 'started' ? result.run : undefined;
    if (!run && !keys) return undefined;
    return record({ ...marker, run: run?.id, comments: keys }, run ? `${text}\n\nRun: ${run.url}` : text);
  };
  // Where this write fails, the marker stands as a round with no run id: its run is looked for by title.
  await attempt(() => hands.github.meter.overdrawing(async () => recordResult()));
  return result;
}

/** Moves the state on with no run, as for a refund. It is claimed like a round, so it cannot roll back a newer one. */
export async function restate(
  hands: Hands,
  item: Item,
  trail: Trail,
  change: { head: string; refund: string; marker: Marker; text: string },
): Promise<boolean> {
  const wanted = { from: trail.from, refund: change.refund, sha: change.head };
  const id = await claim(hands, item, trail, wanted, `Claiming the refund of ${change.refund}.`);
  if (id === undefined) return false;
  await editComment(hands.writer, item.repository, id, writeMarker(change.marker, change.text, hands.footer));
  return true;
}
