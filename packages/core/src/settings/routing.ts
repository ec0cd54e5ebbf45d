/** The keys of agent-board.json that say which pool a run takes. */
import * as z from 'zod';
import { login, poolName, repository, textLine, time, whole } from './fields.js';
import type { UsageSettings } from './side-files.js';

export const MAX_OVERRIDE_DAYS = 7;

const poolOrTier = poolName.meta({ title: 'a pool or tier name' });

/** An empty name is an absent one. */
export function optionalPool(
  description: string,
  name = poolName,
): z.ZodOptional<z.ZodType<string | undefined>> {
  return z
    .preprocess(
      (given) => (typeof given === 'string' && given.trim() === '' ? undefined : given),
      name.optional(),
    )
    .optional()
    .describe(description);
}

const override = z.strictObject({
  pool: poolName.describe('A pool that another setting names, itself or by its tier.'),
  until: time.describe(`When the override ends, at most ${MAX_OVERRIDE_DAYS} days ahead.`),
  mode: z
    .enum(['spend', 'hold'])
    .describe('`spend` lifts pacing and prefers the pool; `hold` holds it whatever its pace.'),
  reason: textLine.optional().describe('Shown in the `pools:` line.'),
});

const SNAPSHOT_KEYS = ['repository', 'issue', 'bot'] as const;

const pace = z
  .strictObject({
    repository: repository
      .optional()
      .describe("The usage snapshot's repository. Left out, pools are paced by their `weeklyUsd`."),
    issue: whole(1).optional().describe("The snapshot's issue."),
    bot: login.optional().describe('The account whose comment on that issue is the usage snapshot.'),
    marginPercent: z
      .number()
      .min(0)
      .max(100)
      .default(0)
      .describe("How far a pool's use may run ahead of its window, where the snapshot gives no `hold`."),
    overrides: z
      .array(override)
      .prefault([])
      .describe("Changes to one pool's pacing that end by themselves."),
  })
  .superRefine((given, context) => {
    const missing = SNAPSHOT_KEYS.filter((key) => given[key] === undefined);
    for (const key of missing.length < SNAPSHOT_KEYS.length ? missing : []) {
      context.addIssue({
        code: 'custom',
        path: [key],
        message: 'is missing; a usage snapshot needs repository, issue and bot',
      });
    }
  });

/** Where the usage snapshot is, if one is named. */
export function usageSourceOf({ repository, issue, bot }: PaceSettings): UsageSettings | undefined {
  return repository && issue && bot ? { repository, issue, bot } : undefined;
}

export type PaceSettings = z.output<typeof pace>;
export type PaceOverride = z.output<typeof override>;

export const routingKeys = {
  fixPools: z
    .array(poolOrTier)
    .default([])
    .describe('The pools that fix rounds take in turn or, with `pace`, by most room.'),
  toilFixPool: optionalPool('The pool for a rebase round, and for a first round that is only toil.'),
  conflictFixPool: optionalPool('Takes those rounds instead where the pull request conflicts with its base.'),
  diagnosticPool: optionalPool('Gives one more round, on this pool, after the two fix rounds.'),
  kindPools: z
    .strictObject({
      fix: optionalPool('For rounds, when `fixPools` is empty.', poolOrTier),
      triage: optionalPool('For triage runs.', poolOrTier),
      research: optionalPool('For research runs.', poolOrTier),
      implement: optionalPool('For implement runs.', poolOrTier),
      plan: optionalPool('For plan runs. Left out, `implement`.', poolOrTier),
      review: optionalPool('For review runs.', poolOrTier),
    })
    .prefault({})
    .describe('The pool for each kind of run.'),
  pace: pace
    .optional()
    .describe(
      'Chooses and holds pools: by a usage snapshot or, as `{}`, by what each is charged against its `weeklyUsd`.',
    ),
};
