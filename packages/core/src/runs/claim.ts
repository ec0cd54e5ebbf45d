import { writeMarker, type Marker } from '../formats/marker.js';
import {
  earliestClaim,
  isOnRemarks,
  readTrail,
  writeClaim,
  type Claim,
  type Trail,
} from '../formats/trail.js';
import type { Dispatched } from '../github/actions/workflows.js';
import type { GitHub, Writer } from '../github/client/client.js';
import { attempt, GitHubError } from '../github/client/failure.js';
import { editComment, postComment, readComments } from '../github/issues/comments.js';
import type { Login } from '../model/account.js';
import { shortSha, type Item } from '../model/item.js';
import { SECOND, type Clock } from '../model/time.js';
import { inline } from '../text/markdown.js';

/** What it takes to write on an item as the bot. Only an applying pass has these. */
export interface Hands {
  github: GitHub;
  writer: Writer;
  clock: Clock;
  bot: Login;
  /** The attribution that ends every comment. */
  footer: string;
}

const READ_BACKS = 3;

/**
 * Claims the right to act, so that of several passes only one does. GitHub has no compare-and-swap, but it numbers
 * comments: each pass posts a claim and reads back, and the lowest number wins. Gives the winning comment's id.
 */
export async function claim(
  hands: Hands,
  item: Item,
  seen: Trail,
  wanted: Claim,
  text: string,
): Promise<number | undefined> {
  if (earliestClaim(seen, wanted.from)) return undefined;
  const { id } = await postComment(hands.writer, item, writeClaim(wanted, text, hands.footer));
  try {
    const trail = await readBack(hands, item, id);
    const markerStands = isOnRemarks(wanted) || trail.from === wanted.from;
    return markerStands && earliestClaim(trail, wanted.from)?.comment.id === id ? id : undefined;
  } catch (thrown) {
    await withdraw(hands, item, id);
    throw thrown;
  }
}

/** A list that lags behind our claim may lag behind an earlier one too, so only a list that shows ours can decide. */
async function readBack({ github, clock, bot }: Hands, item: Item, id: number): Promise<Trail> {
  for (let reads = 1; reads <= READ_BACKS; reads++) {
    const comments = await readComments(github, item);
    if (comments.some((comment) => comment.id === id)) return readTrail(comments, bot);
    await clock.sleep(reads * SECOND);
  }
  throw new GitHubError('partial', 'GitHub does not list the claim that was just posted');
}

/** A claim that nothing will follow would hold its place for seven hours. Where this write fails too, it does. */
export async function withdraw({ github, writer, footer }: Hands, item: Item, id: number): Promise<void> {
  const body = `This claim was withdrawn before anything started. A later pass tries again.\n\n${footer}`;
  await attempt(() => github.meter.overdrawing(() => editComment(writer, item.repository, id, body)));
}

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
