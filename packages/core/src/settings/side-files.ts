/** The small files beside supervisor.json: the session file, the usage file and the pass file. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { issueKeys, login, repository, schemaKey, scope, whole, type IssueAddress } from './fields.js';

export const MAX_IDLE_MINUTES = 60;

export const sessionSchema = z.strictObject({
  $schema: schemaKey,
  enabled: z.boolean().describe('A session is composed only while this is true.'),
  ...issueKeys,
  idleMinutes: whole(1, MAX_IDLE_MINUTES).describe('The session ends after this long without the operator.'),
});

export type SessionSettings = z.output<typeof sessionSchema>;

export interface UsageSettings extends IssueAddress {
  bot: Login;
}

export const usageSchema = z
  .object({
    $schema: schemaKey,
    repo: repository.optional().describe("The issue's repository. Required, under this name or the next."),
    repository: repository.optional().describe('Another name for `repo`.'),
    issue: issueKeys.issue,
    bot: login.describe('The account whose comments on that issue are the snapshots.'),
  })
  .transform(({ repo, repository, issue, bot }, context): UsageSettings => {
    const [given, ...others] = new Set([repo, repository].flatMap((name) => name ?? []));
    if (given !== undefined && others.length === 0) return { repository: given, issue, bot };
    const message =
      given === undefined ? 'is missing; expected OWNER/REPO' : 'differs from repository; keep one';
    context.addIssue({ code: 'custom', path: ['repo'], message });
    return z.NEVER;
  });

export const passSchema = z.object({
  budget: z
    .object({
      harnessRepositories: z
        .array(scope)
        .optional()
        .describe('Runs in these repositories count as harness spend, and all others as upstream.'),
    })
    .prefault({})
    .describe('Without `harnessRepositories` there is no spend split.'),
});

export type PassSettings = z.output<typeof passSchema>;
