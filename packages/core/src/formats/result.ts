/**
 * What the goal runner leaves in `result-dir`, for the job that delivers it.
 *
 *     result.json       this format
 *     result.md         the agent's answer; always there, empty if it gave none
 *     changes.bundle    only if `headCommit` has commits that `startCommit` lacks
 *     evidence.md       the gates' output, if any ran
 *     advisors/NAME/    the same layout for each advisor; the top folder then has no bundle
 *
 * The bundle holds one ref, `BUNDLE_REF`, at `headCommit`, and the range `startCommit..headCommit`.
 * - If the agent only added commits, `startCommit` is its one prerequisite.
 * - If it rebased, merged or rewrote, the range also takes in the base's commits that `startCommit`
 *   lacks. The prerequisites are then `startCommit` or its ancestors, so a repository with the whole
 *   history of `startCommit` can always fetch it. `startCommit` need not be an ancestor of the head.
 * - If it only dropped commits, the range is empty: there is no bundle, though the two commits differ.
 * - With no `startCommit` (a repository that had no commit yet), it holds the whole history.
 *
 * Whatever the agent left uncommitted is the last commit. No commit carries the checkpoint
 * unless the agent put one there. All of it comes from a job that ran the agent: trust none of it.
 */
import * as z from 'zod';
import { known, unknown, type Known } from '../model/known.js';
import { CHECKPOINT_REASONS } from './checkpoint.js';

export const RESULT_SCHEMA = 'agent-board/result/v1';
export const RESULT_FILES = {
  result: 'result.json',
  answer: 'result.md',
  bundle: 'changes.bundle',
  evidence: 'evidence.md',
  advisors: 'advisors',
} as const;
export const BUNDLE_REF = 'refs/agent-board/result';

/** `key`: refused or missing. `prerequisite`: anything else that a person must mend. */
export const WALLS = ['quota', 'key', 'prerequisite'] as const;

/** From best to worst. */
export const OUTCOMES = ['done', 'paused', 'blocked', 'gave-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const commit = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a full commit id');

const schema = z.object({
  outcome: z.enum(OUTCOMES),
  /** Why it stopped, in one line. May quote the agent or a gate. */
  reason: z.string(),
  /** What this job spent. `partial`: some of it is estimated or unknown, as when a turn was killed. */
  cost: z.object({ usd: z.number().nonnegative(), partial: z.boolean() }),
  /** What was checked out before the agent ran. Absent outside a git repository. */
  startCommit: commit.optional(),
  /** What was checked out when it stopped. */
  headCommit: commit.optional(),
  /** Where the work stands. Present unless the outcome is `done`. */
  checkpoint: z
    .object({ reason: z.enum(CHECKPOINT_REASONS), done: z.string(), left: z.string(), next: z.string() })
    .optional(),
  agent: z.string().optional(),
  model: z.string().optional(),
  restarts: z.int().nonnegative().optional(),
  /** What kept the agent from running at all, or from going on. */
  wall: z.enum(WALLS).optional(),
  /** When a quota wall lifts (RFC 3339), if the agent said. */
  resetsAt: z.string().optional(),
  /** Gates that had passed before any work was done. */
  unprovenGates: z.array(z.string()).optional(),
  /** What the agent changed of the gates' own scripts: a path, or a part of a file as `package.json#scripts.test`. */
  changedGateScripts: z.array(z.string()).optional(),
  /** Sentences for whoever reviews the work: changed gates, what the runner committed, what it left out. */
  notes: z.array(z.string()).optional(),
});

export type AgentResult = z.infer<typeof schema>;

export function writeResult(result: AgentResult): string {
  return `${JSON.stringify({ schema: RESULT_SCHEMA, ...result }, undefined, 2)}\n`;
}

/** The cause names the key at fault and never quotes the file. */
export function readResult(text: string): Known<AgentResult> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unknown(`${RESULT_FILES.result} is not JSON`);
  }
  if (!z.object({ schema: z.literal(RESULT_SCHEMA) }).safeParse(json).success) {
    return unknown(`${RESULT_FILES.result} is not ${RESULT_SCHEMA}`);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return known(parsed.data);
  const keys = parsed.error.issues.map((issue) => issue.path.join('.'));
  return unknown(`${RESULT_FILES.result} has a missing or invalid ${[...new Set(keys)].join(', ')}`);
}
