import * as z from 'zod';
import { inboxStateSchema } from './inbox-state.js';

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
