import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import type { BacklogKind } from '../model/run.js';
import { timestamp } from '../model/time.js';
import { fromInline } from '../text/markdown.js';
import { MARKER_TAG, readTagged, writeTagged } from './tagged-comment.js';

/** A field that cannot be read is a field left out. Only `rounds` makes or breaks a marker. */
const optional = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> =>
  schema.optional().catch(undefined);
const count = z.int().min(0);
const atMost = (most: number): z.ZodType<number> => count.transform((value) => Math.min(value, most));
const time = z.string().transform(Date.parse).pipe(z.number());
const flag = optional(z.boolean());
const keys = optional(z.array(z.string()));
const orNull = z.string().nullable().catch(null);

/** A `/bot plan` admits its issue for a plan alone, and a `/bot go` for its steps alone. */
const planWord = optional(z.enum(['asked', 'accepted']));

const queueSchema = z
  .object({
    /** The head that `tries`, `jobs`, `failed` and `reasons` are about. */
    head: z.string(),
    /** The node id of the last removal that was handled. */
    seen: z.string(),
    tries: atMost(10),
    /** Each `job J failed at step S` and `check C failed` that this head's merge groups have shown. */
    jobs: z.array(z.string()).catch([]),
    job: optional(z.string()),
    /** Set once a job has failed twice: it then counts as a failed check. */
    failed: orNull,
    /** Where `failed` is a check from outside Actions: the merge group's commit, and the check's link. */
    outside: optional(z.object({ commit: z.string(), url: orNull })),
    reasons: z.array(z.string()).catch([]),
    /** The merge-group run that was last read. */
    group: orNull,
    /** The time of the last removal. */
    since: orNull,
    /** The head that was last enqueued. */
    queued: orNull,
    /** The poll itself has taken it out since, so the next removal is no person's. */
    dequeued: flag,
  })
  .transform(({ job, ...queue }) => (job && queue.jobs.length === 0 ? { ...queue, jobs: [job] } : queue));

const schema = z.object({
  /** Fix rounds used. The third is the diagnostic round. */
  rounds: count,
  /** The head that the run was started for, or that was stopped. */
  sha: optional(z.string()),
  at: optional(time),
  run: optional(count),
  pool: optional(z.string()),
  stopped: flag,
  /** When a stop was decided, which may be well before it is posted. */
  decided: optional(time),
  continued: optional(atMost(5)),
  continuing: flag,
  rebased: optional(atMost(3)),
  rebasing: flag,
  /** The `cap` pool has been used; this run is the one that used it. */
  raised: flag,
  raising: flag,
  answering: flag,
  /** Rounds for feedback alone, and whether Apps alone started one of them. */
  feedback: optional(count),
  app_feedback: flag,
  /** Review runs, but for those that a command asked for. */
  reviews: optional(count),
  /** Its run is a review, which is no round. With no `at`, GitHub refused to start it. */
  reviewing: flag,
  /** The run of the last review whose blockers have had their round. */
  mended: optional(count),
  /** Set for a round that no failure earned. It is no fix round, and may end with no push. */
  asked_by: optional(z.enum(['people', 'apps', 'command', 'review'])),
  /** The key of each `/bot fix` or `/bot review` that the run was started for. */
  commands: keys,
  /** The key of the last comment of each review thread that the round was given, and the people who wait in them. */
  threads: keys,
  reviewers: keys,
  /** Remark keys: being dispatched, acted on, refused, and parked until a fresh stop. */
  pending: keys,
  comments: keys,
  refused: keys,
  recover_answer: keys,
  /** Dispatches that GitHub refused since the last round or reset. */
  refusals: optional(count),
  /** Rounds given back since the last reset: for a quota wall, and for a run that compose refused. */
  walls: optional(count),
  declined: optional(count),
  /** Who was called, for a round by mention. */
  mention: optional(z.string()),
  /** In a stop or a wait that only checks are behind: a digest of those that had failed. */
  checks: optional(z.string()),
  /** A digest of each failed check's error, to know it again on another pull request. */
  errors: keys,
  /** In a note: the stop whose checks have run since, and how they ended. */
  told: optional(z.string()),
  /** In a note: the logins and teams that were asked to review a head, and the kinds of sign named to them. */
  asked: optional(z.object({ sha: z.string(), whom: z.array(z.string()), signs: keys })),

  /** On an issue of the backlog: whose word it stands on. `key` tells one admission from the next. */
  admission: optional(
    z.object({ key: z.string(), by: z.string(), at: time, inherited: flag, plan: planWord }),
  ),
  /** Those in its thread who could push when its run started. */
  writers: keys,
  /** Its run is a plan run. */
  planning: flag,
  /** The kind of run that the dispatch workflow has just refused, as it is not among its choices. */
  unknown_kind: optional(z.string()),
  /** The backlog has cancelled its run. */
  cancelled: flag,
  /** In an issue's stop: what it is about, where that changes how it is lifted, and whom it called. */
  about: optional(z.enum(['question', 'dropped-blocker'])),
  called: keys,
  /** In an issue's stop: a digest of each dropped blocker that it names. */
  dropped: keys,
  /** What the pass that started an issue counted for `maxOpen`: these issues, and the runs up to this id. */
  counted: optional(z.object({ issues: z.array(z.string()), run: count })),

  /** A note: it adds the fields below to the current marker, and is not itself one. */
  queue_only: flag,
  queue: optional(queueSchema),
  /** The id of the stop that this note clears. */
  queue_reset_from: optional(z.union([z.string(), count]).transform(Number)),
  /** A head that waits for its base to pass. */
  base_wait: optional(z.object({ sha: z.string(), at: time })),
  /** The head that a branch update started from. Under `keepApprovals`, also its approval and a digest of its patch. */
  updated: optional(
    z.object({ sha: z.string(), at: time, review: optional(count), patch: optional(z.string()) }),
  ),
});

export type Marker = z.infer<typeof schema>;
export type QueueState = NonNullable<Marker['queue']>;

export function readMarker(comment: Comment, bot: Login): Marker | undefined {
  const data = readTagged(MARKER_TAG, comment, bot);
  return data === undefined ? undefined : schema.safeParse(data).data;
}

export function writeMarker(marker: Marker, text: string, footer: string): string {
  const { at, decided, base_wait, updated, admission } = marker;
  const stored: Record<string, unknown> = {
    ...marker,
    at: at && timestamp(at),
    decided: decided && timestamp(decided),
    admission: admission && { ...admission, at: timestamp(admission.at) },
    base_wait: base_wait && { ...base_wait, at: timestamp(base_wait.at) },
    updated: updated && { ...updated, at: timestamp(updated.at) },
  };
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const fields = Object.keys(schema.shape).filter((key) => key === 'rounds' || isSet(stored[key]));
  return writeTagged(MARKER_TAG, Object.fromEntries(fields.map((key) => [key, stored[key]])), text, footer);
}

/** Of the run that an issue's marker names. */
export function backlogKindOf({ planning }: Marker): BacklogKind {
  return planning ? 'plan' : 'implement';
}

/** Queue state for a head with no history. Only what is about the pull request carries over. */
export function freshQueue(head: string, earlier?: QueueState): QueueState {
  const { seen = '', queued = null } = earlier ?? {};
  return { head, seen, tries: 0, jobs: [], failed: null, reasons: [], group: null, since: null, queued };
}

/** The counts of a marker, without what is about its one run. */
export function countsOf(marker: Marker): Marker {
  const { rounds, continued, rebased, raised, feedback, app_feedback, reviews, mended } = marker;
  const { walls, declined, queue } = marker;
  return {
    rounds,
    continued,
    rebased,
    raised,
    feedback,
    app_feedback,
    reviews,
    mended,
    walls,
    declined,
    queue,
  };
}

/** For a marker that restates another. Its remarks' keys stay on that one, or each would count twice. */
export function withoutKeys(marker: Marker): Marker {
  return { ...marker, pending: undefined, comments: undefined, refused: undefined };
}

const STOP_OPENING = /^The poll stopped following this (?:pull request|issue): /;
const STOP_CLOSING = '. It is labelled';

/** A stop's first sentence, in the words that other readers look for. `reason` is one line of safe Markdown. */
export function stopSentence(reason: string, item: 'pull request' | 'issue' = 'pull request'): string {
  return `The poll stopped following this ${item}: ${reason}${STOP_CLOSING} \`needs-human\`.`;
}

/** As plain text again. */
export function stopReasonIn({ body }: Comment): string | undefined {
  const line = body.split('\n', 2)[1] ?? '';
  const end = line.lastIndexOf(STOP_CLOSING);
  return STOP_OPENING.test(line) && end > 0
    ? fromInline(line.slice(0, end).replace(STOP_OPENING, ''))
    : undefined;
}
