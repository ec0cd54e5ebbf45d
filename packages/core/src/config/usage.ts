/** The usage file: where the supervisor finds the usage and holds snapshots. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { type IssueAddress, issueKeys, login, repository, schemaKey } from './fields.js';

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
