/** A fix bounds file (TOML): where a round may push, and how much. Keys not named here belong to other programs. */
import * as z from 'zod';
import { inScope, type Repository } from '../model/item.js';
import { matchesAny } from '../text/pattern.js';
import { scope, textLike, textLine, whole } from './fields.js';
import { valueAt } from './parse.js';

/** One file. The push's own keys are lifted out of their table. */
export interface Bounds {
  repos: string[];
  branches: string[];
  /** Empty means any base. */
  bases: string[];
  max_patch_bytes?: number;
  max_patch_files?: number;
  replacement_max_commits?: number;
  unprotected_files?: { repos: string[]; files: string[]; dot_folders: string[] };
}

/** A target is within the bounds if one file admits it. With no file, nothing is checked. */
export type FixBounds = readonly Bounds[];

const branch = textLike('a branch or PREFIX/**', /^[^*?[{\s]+(\/\*\*)?$/);
const lines = z.array(textLine).default([]);

const push = z.object({
  branches: z.array(branch).describe('The head branches that a round may push to.'),
  replacement_max_commits: whole(0)
    .optional()
    .describe('The most commits in a series that replaces the branch.'),
});

const outputs = z.object({ push_to_pull_request_branch: push.describe('The bounds of a push.') });

export const boundsSchema = z
  .object({
    repos: z.array(scope).describe('The base repositories whose pull requests may get a round.'),
    bases: lines.describe('The base branches that work may be delivered to. Empty means any.'),
    max_patch_bytes: whole(0).optional().describe('The largest change that is delivered.'),
    max_patch_files: whole(0).optional().describe('The most files that it may touch.'),
    outputs: outputs.optional().describe('Required, under this name or as `github.outputs`.'),
    github: z.object({ outputs: outputs.optional() }).optional(),
    unprotected_files: z
      .object({
        repos: z.array(scope).default([]).describe('The repositories where the exceptions hold.'),
        files: lines.describe('Protected files that may change there.'),
        dot_folders: lines.describe('Dot folders, such as `.github`, that may change there.'),
      })
      .optional()
      .describe('Exceptions to the files that delivery protects.'),
  })
  .transform(withPushLifted);

type Outputs = z.output<typeof outputs>;

function withPushLifted(
  {
    outputs,
    github,
    ...rest
  }: Omit<Bounds, 'branches'> & { outputs?: Outputs; github?: { outputs?: Outputs } },
  context: z.RefinementCtx,
): Bounds {
  const [table, second] = [outputs, github?.outputs].filter((found) => found !== undefined);
  if (table && !second) return { ...rest, ...table.push_to_pull_request_branch };
  const message = table
    ? 'is given again as [github.outputs]; keep one'
    : 'is missing; expected [outputs] or [github.outputs] with push_to_pull_request_branch.branches';
  context.addIssue({ code: 'custom', path: ['outputs'], message });
  return z.NEVER;
}

const branches = z.object({
  branches: push.shape.branches,
  // It only words a round's task, so a value that deliver would refuse does not stop the poll.
  replacement_max_commits: push.shape.replacement_max_commits.catch(undefined),
});
const pushTable = z.object({ push_to_pull_request_branch: branches });

/** All that the steps which push nothing read: the repositories and the branches. No other key can stop them. */
export const reachSchema = z.preprocess(
  (file) => {
    const has = (...table: string[]): boolean =>
      valueAt(file, [...table, 'push_to_pull_request_branch']) !== undefined;
    const table = !has('outputs') && has('github', 'outputs') ? 'github' : 'outputs';
    return { repos: valueAt(file, ['repos']), [table]: valueAt(file, [table]) };
  },
  z
    .object({
      repos: z.array(scope),
      outputs: pushTable.optional(),
      github: z.object({ outputs: pushTable }).optional(),
    })
    .transform((file, context) => withPushLifted({ ...file, bases: [] }, context)),
);

/** The first file that admits a push to this branch of a pull request in this repository. */
export function boundsFor(bounds: FixBounds, repository: Repository, branch: string): Bounds | undefined {
  return bounds.find((file) => inScope(repository, file.repos) && matchesAny(branch, file.branches));
}

/** Why no round may push there, if none may. */
export function outsideFixBounds(
  bounds: FixBounds,
  repository: Repository,
  branch: string,
): string | undefined {
  if (bounds.length === 0 || boundsFor(bounds, repository, branch)) return undefined;
  return bounds.some((file) => inScope(repository, file.repos))
    ? `head branch ${JSON.stringify(branch)} is outside the fix bounds`
    : `repository ${repository} is outside the fix bounds`;
}
