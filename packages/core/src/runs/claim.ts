/** Starts a run at most once, however many passes try, and keeps its record in a comment on the item. */
import type { Applying, Context } from '../context.js';
import { countsOf, withoutKeys, writeMarker, type Marker } from '../formats/marker.js';
import {
  earliestClaim,
  isOnMarker,
  readTrail,
  writeClaim,
  type Claim,
  type Trail,
} from '../formats/trail.js';
import { isUnknownChoice, type Dispatched } from '../github/actions/workflows.js';
import { attempt, GitHubError } from '../github/client/failure.js';
import { editComment, postComment, readComments } from '../github/issues/comments.js';
import type { Comment } from '../model/issue.js';
import { shortSha, type Item } from '../model/item.js';
import { SECOND } from '../model/time.js';
import { inline } from '../text/markdown.js';

const READ_BACKS = 3;

/** A round's comment, its writes, its read-back and its dispatch, with room for a stop after it. */
export const REQUESTS_FOR_A_ROUND = 10;

export type StartResult =
  /** `unrecorded` says why the comment does not show this outcome. */
  (Dispatched & { unrecorded?: string }) | { outcome: 'claimed-by-another' };

/** What a run's comment says at each stage. */
export interface RunComment {
  claim: Claim;
  /** The claim's text. */
  claiming: string;
  /** The body that counts the run, where the claim itself does not. */
  counted?(): string;
  /** The body once the outcome is known, or nothing to leave it as it is. `id` is the comment's. */
  ended(result: Dispatched, id: number): string | undefined;
}

/** The order is claim, count, start: a crash may waste a run, but can never start one that was not counted. */
export async function startOnce(
  context: Applying,
  item: Item,
  trail: Trail,
  comment: RunComment,
  start: (rewrite: (body: string) => Promise<void>) => Promise<Dispatched>,
): Promise<StartResult> {
  const { github, writers } = context;
  const id = await claim(context, item, trail, comment.claim, comment.claiming);
  if (id === undefined) return { outcome: 'claimed-by-another' };

  const rewrite = (body: string): Promise<void> => editComment(writers.bot, item.repository, id, body);
  try {
    if (comment.counted) await rewrite(comment.counted());
  } catch (thrown) {
    await withdraw(context, item, id);
    throw thrown;
  }

  const result = await start(rewrite);
  const body = comment.ended(result, id);
  const recorded = body && (await attempt(() => github.meter.overdrawing(() => rewrite(body))));
  return recorded && !recorded.known ? { ...result, unrecorded: recorded.cause } : result;
}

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

/** A round is given back only when `start` surely started nothing. With no run id recorded, it is found by title. */
export function startRound(
  context: Applying,
  item: Item,
  trail: Trail,
  round: Round,
  start: () => Promise<Dispatched>,
): Promise<StartResult> {
  const { name, head, keys, before } = round;
  const footer = context.settings.config.generatedBy;
  const text = `Started ${name} for ${shortSha(head)}: ${round.why}.`;
  let marker: Marker;
  const comment: RunComment = {
    claim: { from: trail.from, round: round.number, sha: head, comments: keys },
    claiming: `Claiming ${name} for ${shortSha(head)}.`,
    counted() {
      marker = { ...round.marker, sha: head, at: context.clock.now() };
      return writeMarker({ ...marker, pending: keys }, text, footer);
    },
    ended(result) {
      if (result.outcome === 'refused' && marker.reviewing) return unstartedReview(round, result, footer);
      if (result.outcome === 'refused' || result.outcome === 'limited') {
        const refusal = result.outcome === 'refused' && {
          refusals: (before.refusals ?? 0) + 1,
          refused: keys,
        };
        const why = `Could not start ${name}, so it is not counted: ${inline(result.cause)}.`;
        return writeMarker({ ...withoutKeys(before), ...refusal }, why, footer);
      }
      const run = result.outcome === 'started' ? result.run : undefined;
      if (!run && !keys) return undefined;
      return writeMarker(
        { ...marker, run: run?.id, comments: keys },
        run ? `${text}\n\nRun: ${run.url}` : text,
        footer,
      );
    },
  };
  return startOnce(context, item, trail, comment, start);
}

/** A person can do what a review would, so it is not tried again for this head. It uses none of the counts. */
function unstartedReview(
  { name, head, marker, before }: Round,
  refusal: { cause: string },
  footer: string,
): string {
  const why = isUnknownChoice(refusal, 'kind')
    ? 'The dispatch workflow does not take the kind `review`. `agent-board init --update` adds it.'
    : 'GitHub refused the dispatch, and the report of that pass says why.';
  return writeMarker(
    { ...countsOf(before), sha: head, reviewing: true, commands: marker.commands },
    `Could not start ${name} for ${shortSha(head)}, so a person is asked without it. ${why}`,
    footer,
  );
}

/** Moves the state on with no run, as for a refund. It is claimed like a round, so it cannot roll back a newer one. */
export async function restate(
  context: Applying,
  item: Item,
  trail: Trail,
  { head, refund, marker, text }: { head?: string; refund: string; marker: Marker; text: string },
): Promise<boolean> {
  const wanted = { from: trail.from, refund, sha: head };
  const id = await claim(context, item, trail, wanted, `Claiming the refund of ${refund}.`);
  if (id === undefined) return false;
  const body = writeMarker(marker, text, context.settings.config.generatedBy);
  await editComment(context.writers.bot, item.repository, id, body);
  return true;
}

/**
 * Claims the right to act, so that of several passes only one does. GitHub has no compare-and-swap, but it numbers
 * comments: each pass posts a claim and reads back, and the lowest number wins. Gives the winning comment's id.
 */
export async function claim(
  context: Applying,
  item: Item,
  seen: Trail,
  wanted: Claim,
  text: string,
): Promise<number | undefined> {
  if (earliestClaim(seen, wanted.from)) return undefined;
  const body = writeClaim(wanted, text, context.settings.config.generatedBy);
  const { id } = await postComment(context.writers.bot, item, body);
  try {
    const comments = await readBack(context, id, () => readComments(context.github, item));
    const trail = readTrail(comments, context.settings.config.bot);
    const isOvertaken = isOnMarker(wanted) && trail.from !== wanted.from;
    return !isOvertaken && earliestClaim(trail, wanted.from)?.comment.id === id ? id : undefined;
  } catch (thrown) {
    await withdraw(context, item, id);
    throw thrown;
  }
}

/** A list that lacks our own comment may lack an earlier one too, so only a list that shows ours can decide. */
export async function readBack<T extends Pick<Comment, 'id'>>(
  { clock }: Context,
  id: number,
  read: () => Promise<T[]>,
  what = 'claim',
): Promise<T[]> {
  for (let reads = 1; reads <= READ_BACKS; reads++) {
    const comments = await read();
    if (comments.some((comment) => comment.id === id)) return comments;
    await clock.sleep(reads * SECOND);
  }
  throw new GitHubError('partial', `GitHub does not list the ${what} that was just posted`);
}

/** A claim that nothing follows blocks the item for seven hours, unless this write arrives. */
async function withdraw({ github, writers, settings }: Applying, item: Item, id: number): Promise<void> {
  const body = `This claim was withdrawn before anything started. A later pass tries again.\n\n${settings.config.generatedBy}`;
  await attempt(() => github.meter.overdrawing(() => editComment(writers.bot, item.repository, id, body)));
}
