/** The bot's claims and markers on one item, read back as its state. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { HOUR, type Instant } from '../model/time.js';
import { freshQueue, readMarker, type Marker } from './marker.js';
import { CLAIM_TAG, readTagged, writeTagged } from './tagged-comment.js';

const keys = z.array(z.string()).optional().catch(undefined);

const commandSchema = z.object({
  verb: z.string(),
  by: z.string(),
  /** `answered`: the reply was all that it did. */
  state: z.enum(['taking', 'taken', 'answered']),
  /** The item's newest label event when it was claimed. A change of labels since then is not undone for it. */
  seen: z.string().optional(),
  /** The comment that it was about when it was claimed: for `go`, the plan. */
  subject: z.int().optional(),
});

const planSchema = z.object({
  /** The plan's comment. */
  id: z.int(),
  /** The issue of each step, once all are there. */
  made: z.array(z.int()).optional(),
  /** Its pass has given up, and none of its writes can still arrive. */
  released: z.boolean().optional(),
});

const claimSchema = z.object({
  /** What is claimed: the current marker's comment id, `none`, or `comment:` or `command:` and a remark's key, or `plan:` and a try. */
  from: z.string(),
  round: z.number().optional().catch(undefined),
  refund: z.string().optional().catch(undefined),
  sha: z.string().optional().catch(undefined),
  /** Remark keys: being dispatched, acted on, refused. */
  pending: keys,
  comments: keys,
  refused: keys,
  /** The tracking issue in the dispatch repository. */
  issue: z.int().optional().catch(undefined),
  command: commandSchema.optional().catch(undefined),
  plan: planSchema.optional().catch(undefined),
});

/** Of the claims with one `from`, only the earliest may act. */
export type Claim = z.infer<typeof claimSchema>;

export function readClaim(comment: Comment, bot: Login): Claim | undefined {
  const data = readTagged(CLAIM_TAG, comment, bot);
  return data === undefined ? undefined : claimSchema.safeParse(data).data;
}

export function writeClaim(claim: Claim, text: string, footer: string): string {
  return writeTagged(CLAIM_TAG, claim, text, footer);
}

/** A claim on the current marker, which becomes the next marker. A claim on any other name stays a claim. */
export function isOnMarker({ from }: Claim): boolean {
  return /^(?:none|\d+)$/.test(from);
}

export function isOnRemarks({ from }: Claim): boolean {
  return from.startsWith('comment:');
}

/** Longer than a hosted job may run. A round or a claim that is still open after this will never close. */
export const RUN_TIMEOUT = 7 * HOUR;
export const MAX_REFUSALS = 3;
/** Fix rounds between two resets, not counting the diagnostic round. */
export const FIX_ROUNDS = 2;

export interface PostedMarker {
  comment: Comment;
  marker: Marker;
}

export interface PostedClaim {
  comment: Comment;
  claim: Claim;
}

/** What the bot's comments on one item record. Everything that bounds spending is read back from here. */
export interface Trail {
  /** What the next claim names: the current marker's comment id, or `none`. */
  from: string;
  /** The current marker, with the notes that followed it. */
  state: Marker;
  /** Round and stop markers, oldest first. The last is the current one. */
  markers: PostedMarker[];
  claims: PostedClaim[];
}

export function readTrail(comments: readonly Comment[], bot: Login): Trail {
  const trail: Trail = { from: 'none', state: { rounds: 0 }, markers: [], claims: [] };
  // By id, not by last edit: a late write to an old round cannot roll back a newer one.
  for (const comment of comments.toSorted((a, b) => a.id - b.id)) {
    const marker = readMarker(comment, bot);
    const claim = readClaim(comment, bot);
    if (claim) trail.claims.push({ comment, claim });
    if (marker?.queue_only) trail.state = withNote(trail, marker);
    else if (marker && !isOvertaken(marker, trail.state)) {
      trail.markers.push({ comment, marker });
      trail.from = String(comment.id);
      trail.state = marker;
    }
  }
  return trail;
}

/** A stop that is posted after a newer round began would look like a second reset, and hand out fresh rounds. */
function isOvertaken({ decided = Infinity }: Marker, { at = -Infinity }: Marker): boolean {
  return decided < at;
}

function withNote({ state, from }: Trail, note: Marker): Marker {
  // A note that raced with a stop does not undo it. One written after a reset says which stop it clears.
  if (state.stopped && String(note.queue_reset_from) !== from) return state;
  const base = state.stopped ? afterReset(state) : state;
  const { queue = base.queue, base_wait = base.base_wait, updated = base.updated } = note;
  return { ...base, queue, base_wait, updated };
}

/** The state once a person has taken the label off a stop: fresh counts, and no removal handled twice. */
export function afterReset({ queue }: Marker): Marker {
  return { rounds: 0, queue: queue && freshQueue(queue.head, queue) };
}

/** The counts in force. After a stop they are the fresh ones that lifting its label gives. */
export function stateInForce({ state }: Trail): Marker {
  return state.stopped ? afterReset(state) : state;
}

/** What came of a round next. One that could not start restates the marker before it, with the same time. */
export function markerAfter({ markers }: Trail, round: PostedMarker): Marker | undefined {
  return markers.slice(markers.indexOf(round) + 1).find(({ marker }) => marker.at !== round.marker.at)
    ?.marker;
}

/** Only a refund's marker names no head. */
export function wasGivenBack(trail: Trail, round: PostedMarker): boolean {
  const next = markerAfter(trail, round);
  return next !== undefined && next.sha === undefined;
}

/** The claim that holds `from`, if any does. */
export function earliestClaim({ claims }: Trail, from: string): PostedClaim | undefined {
  return claims.find(({ claim }) => claim.from === from);
}

/** Whether a remark has had its run or its three tries, and how many of those it has used. */
export function progressOf(trail: Trail, key: string, now: Instant): { handled: boolean; refusals: number } {
  const winningClaims = trail.claims.filter(
    (posted) => isOnRemarks(posted.claim) && earliestClaim(trail, posted.claim.from) === posted,
  );
  const records = [
    ...trail.markers.map(({ comment, marker }) => ({ comment, keys: marker })),
    ...winningClaims.map(({ comment, claim }) => ({ comment, keys: claim })),
  ];
  let handled = false;
  let refusals = 0;
  for (const { comment, keys } of records) {
    const pending = keys.pending?.includes(key) ?? false;
    const expired = now - comment.createdAt >= RUN_TIMEOUT;
    if (keys.comments?.includes(key) || (pending && !expired)) handled = true;
    if (keys.refused?.includes(key) || (pending && expired)) refusals += 1;
  }
  return { handled: handled || refusals >= MAX_REFUSALS, refusals };
}
