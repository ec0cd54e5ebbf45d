import { CHECKPOINT_REASONS } from '@agent-board/core/formats/checkpoint';
import { OUTCOMES, WALLS } from '@agent-board/core/formats/result';
import { Mistake } from '@agent-board/core/model/mistake';
import * as z from 'zod';
import { FILES, type Folder } from './folder.js';

const STATE_SCHEMA = 'agent-board/goal-state/v1';

const count = z.int().nonnegative().default(0);
const usd = z.number().nonnegative().default(0);
const texts = z.array(z.string()).default([]);

const stop = z.object({
  outcome: z.enum(OUTCOMES),
  reason: z.string(),
  /** The checkpoint's reason, if not `incomplete`. */
  limit: z.enum(CHECKPOINT_REASONS).optional(),
  wall: z.enum(WALLS).optional(),
  /** When a quota wall lifts. */
  resetsAt: z.number().optional(),
});

const escalation = z.object({
  key: z.string(),
  summary: z.string(),
  needs: z.string(),
  evidence: z.string(),
  at: z.number(),
  /** Why Slack does not have it. Absent once Slack has said that it does. */
  undelivered: z.string().optional(),
});

const restarts = z.object({
  total: count,
  /** Those still within the window. */
  recent: z.array(z.number()).default([]),
  /** Turns in a row that were short, and that failed fast. */
  shortTurns: count,
  fastFailures: count,
});

const spend = z.object({
  settledUsd: usd,
  /** An estimate, which the session's next report will replace. */
  pendingUsd: usd,
  /** The session's total at its last report. */
  sessionUsd: usd,
  /** Some turn was never reported. */
  gaps: z.boolean().default(false),
});

const gateRun = z.object({
  command: z.string(),
  passed: z.boolean(),
  ending: z.string(),
  output: z.string(),
});

const schema = z.object({
  schema: z.literal(STATE_SCHEMA),
  /** A digest of what was asked, to tell a new goal from the one that is done. */
  contract: z.string().optional(),
  /** The advisors that this folder's runner last ran. */
  advisors: texts,
  turns: count,
  restarts: restarts.prefault({}),
  spend: spend.prefault({}),
  session: z
    .object({ agent: z.string(), id: z.string().min(1) })
    // The other agents are given the id as an argument, which must not look like a flag.
    .refine(({ agent, id }) => agent === 'acp' || /^\w[\w-]*$/.test(id))
    .optional(),
  model: z.string().optional(),
  /** How full the session's context is, from 0 to 1. */
  context: z.number().optional(),
  /** What the agent has reported of a model's window, in tokens. */
  windows: z.record(z.string(), z.number()).default({}),
  /** Sessions in a row that were too full from their first reading. */
  crampedSessions: count,
  /** Present while a turn runs, so a runner that finds it knows that the last one died. */
  turn: z.object({ since: z.number(), usd }).optional(),
  group: z.object({ pid: z.int().min(2), started: z.string() }).optional(),
  /** Why there is another turn, in words for the agent. */
  handover: z.string().optional(),
  lastMessage: z.string().default(''),
  /** Gates that passed before any work. Absent until they have been tried. */
  unproven: z.array(z.string()).optional(),
  /** Gates that have failed one claim, and what failed the last claim. */
  strikes: texts,
  failedGates: z.array(gateRun).default([]),
  startCommit: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .optional(),
  /** The head when the last turn began. */
  turnCommit: z.string().optional(),
  /** Version 1.0 listed here the untracked files that are not the agent's. They are now in the baseline. */
  strays: texts,
  /** What the gates were made of before any work. */
  gateScripts: z.record(z.string(), z.string()).optional(),
  /** A claim of DONE has been sent back for what it left untidy. */
  reminded: z.boolean().optional(),
  /** One has been sent back for a faulty block in its answer. */
  answerReturned: z.boolean().optional(),
  /** Trusted files whose edit by the agent does not fit the head's version. */
  unappliedEdits: texts,
  stop: stop.optional(),
  escalations: z.array(escalation).default([]),
});

/** All that the runner must remember if it is killed. Times are `Instant`s. */
export type State = z.infer<typeof schema>;
export type Stop = z.infer<typeof stop>;
export type Escalation = z.infer<typeof escalation>;
export type Restarts = z.infer<typeof restarts>;
export type Spend = z.infer<typeof spend>;
export type GateRun = z.infer<typeof gateRun>;

export function newState(): State {
  return schema.parse({ schema: STATE_SCHEMA });
}

export function parseState(text: string): State | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Undefined if there is none. One that is damaged is never taken for none, as that would forget what was spent. */
export function readState(folder: Folder): State | undefined {
  const text = folder.read(FILES.state, Infinity);
  if (text === undefined) return undefined;
  const state = parseState(text);
  if (state) return state;
  throw new Mistake(`${folder.path(FILES.state)} is damaged. Run with "fresh" to start over.`);
}

export function writeState(folder: Folder, state: State): void {
  folder.write(FILES.state, `${JSON.stringify(state, undefined, 2)}\n`);
}
