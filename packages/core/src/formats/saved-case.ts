import * as z from 'zod';
import { Mistake } from '../model/mistake.js';

const SCHEMA = 'agent-board/explain/v1';

const list = z.array(z.unknown());
const names = z.array(z.string());
const name = z.string().optional();

const schema = z.object({
  schema: z.literal(SCHEMA),
  at: z.iso.datetime(),
  bot: z.string(),
  repository: name,
  /** The flags that it was decided under, and the settings files that they led to, in base64. */
  options: z.object({
    config: name,
    pools: name,
    supervisorConfig: name,
    fixBounds: names.optional(),
    pollWorkflow: name,
    inputs: z.record(z.string(), z.union([z.string(), names])).optional(),
  }),
  hadMentionToken: z.boolean(),
  teams: z
    .record(
      z.string(),
      z.union([
        z.object({ known: z.literal(true), value: names }),
        z.object({ known: z.literal(false), cause: z.string() }),
      ]),
    )
    .default({}),
  files: z.record(z.string(), z.base64().nullable()),
  pace: z.object({ pools: z.array(z.tuple([z.string(), z.unknown()])), blind: name }),
  /** What the gate reads. A file that lacks it is decided as if there had been no runs. */
  runs: z
    .object({
      unfinishedRuns: z.array(z.object({ title: z.string(), url: z.string() })).default([]),
      pause: z.object({ reason: z.string() }).nullable().default(null),
      runsToday: z.int().default(0),
      trippedAt: z.number().nullable().default(null),
      charges: z.array(z.object({ at: z.number(), usd: z.number() })).default([]),
      itemUsd: z.number().default(0),
    })
    .prefault({}),
  /** Only `explain` writes these, and a replay writes nothing, so their outline is all that is checked. */
  facts: z
    .looseObject({
      reviewThreads: list.optional(),
      unresolvedThreads: z.int().min(0).max(100_000).optional(),
      /** An earlier version read these only for a `dispatch/` base. */
      pullRequestsBelow: list.nullable().default([]),
      pr: z.looseObject({
        repository: z.string(),
        number: z.int(),
        head: z.string(),
        reviews: list,
        checks: list,
        // What a file from an earlier version lacks.
        headMerge: z.string().nullable().default(null),
        headPushedAt: z.number().nullable().default(null),
        assignees: names.default([]),
        isTooLarge: z.boolean().default(false),
      }),
    })
    // An earlier version only counted the threads that were unresolved.
    .transform(({ unresolvedThreads: length = 0, ...facts }) => ({
      ...facts,
      reviewThreads:
        facts.reviewThreads ?? Array.from({ length }, () => ({ isResolved: false, comments: [] })),
    })),
});

/** One pull request's facts and settings, from `agent-board explain --save`. */
export type SavedCase = Omit<z.infer<typeof schema>, 'schema'>;

export function readSavedCase(text: string, path: string): SavedCase {
  try {
    return schema.parse(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    throw new Mistake(`${path} is not a file that "agent-board explain --save" wrote (${SCHEMA}).`);
  }
}

export function writeSavedCase(saved: Record<keyof SavedCase, unknown>): string {
  return `${JSON.stringify({ schema: SCHEMA, ...saved }, null, 2)}\n`;
}
