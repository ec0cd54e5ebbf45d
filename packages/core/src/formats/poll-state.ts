import * as z from 'zod';

const instant = z.iso.datetime({ offset: true });

/** What the inbox carries from pass to pass. It holds no text, and losing it only costs requests. */
export const inboxStateSchema = z.object({
  /** The search for the operator's comments starts ten minutes before this. */
  operator_cursor: instant.optional(),
  /** Where the search goes on, while the cursor cannot get past the threads that were read. */
  operator_page: z.int().min(2).max(50).optional(),
  /** When that paging began, so long as it has left no thread unfinished. */
  operator_paged_at: instant.optional(),
  /** The listing of notifications starts ten minutes before this. */
  notify_since: instant.optional(),
  /** The notifications before this are still to be listed. */
  notify_before: instant.optional(),
  /** The `Last-Modified` of a listing that left nothing to do. */
  notify_modified: z.string().optional(),
  /** `OWNER/REPO#N` of each issue left unlocked, with its last update at the time. */
  lock_refused: z.record(z.string(), instant).optional(),
  /** By repository: the validator and the event ids of the page that was last read. */
  activity: z
    .record(z.string(), z.object({ etag: z.string().optional(), seen: z.array(z.string()) }))
    .optional(),
});

export type InboxState = z.infer<typeof inboxStateSchema>;

export const POLL_STATE_FILE = 'poll-state.json';
const SCHEMA = 'agent-board/poll-state/v1';

const schema = z.object({
  schema: z.literal(SCHEMA),
  interval_seconds: z.int().min(300).max(21_600),
  /** The first repository of the next envelope. */
  follow_cursor: z.string().optional(),
  /** The first pull request that a budget left over. */
  resume_at: z.object({ repository: z.string(), number: z.int() }).optional(),
  ...inboxStateSchema.shape,
});

/** What one poll hands to the next. It holds no text from GitHub, and nothing that bounds spending. */
export type PollState = Omit<z.infer<typeof schema>, 'schema'>;

export function readPollState(text: string): PollState | undefined {
  try {
    const { schema: _version, ...state } = schema.parse(JSON.parse(text));
    return state;
  } catch {
    return undefined;
  }
}

export function writePollState(state: PollState): string {
  return `${JSON.stringify({ schema: SCHEMA, ...state }, null, 2)}\n`;
}
