import { contextOf, type Context, type Host } from '../context.js';
import { readTrail } from '../formats/trail.js';
import type { GitHub } from '../github/client/client.js';
import { readComments } from '../github/issues/comments.js';
import { readIssue } from '../github/issues/issues.js';
import { rereadPullRequest } from '../github/pulls/details.js';
import { readRepository } from '../github/repositories/repositories.js';
import { itemRef } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import type { RunKind } from '../model/run.js';
import { readInput, repository } from '../settings/fields.js';
import { WITH_RUN_KEYS, type SettingsOptions } from '../settings/load.js';
import type { RunSettings, Settings } from '../settings/settings.js';
import { KINDS, pushes } from './kinds.js';
import {
  isInboxRun,
  notFollowed,
  RunRefusal,
  wrongTarget,
  type Assignment,
  type Target,
} from './rules/assignment.js';

export interface RunOptions extends SettingsOptions {
  kind: RunKind;
  repo: string;
  item: number;
}

/** What compose and deliver both begin with. */
export async function openRun(
  host: Host,
  options: RunOptions,
): Promise<{ context: Context<RunSettings>; assignment: Assignment }> {
  if (!host.repository || !host.run) {
    throw new Mistake(
      'GITHUB_REPOSITORY and GITHUB_RUN_ID must be set, as this step is part of a workflow run.',
    );
  }
  const item = { repository: readInput('repo', options.repo, repository), number: options.item };
  const context = await contextOf(host, options, WITH_RUN_KEYS);
  const settings = { ...context.settings, ...context.settings.for(item.repository) };
  return { context: { ...context, settings }, assignment: { kind: options.kind, item, run: host.run } };
}

/** The run's item as it is now. A refusal here means that the run has no business with it, not even a comment. */
export async function readTarget(
  { github, settings }: Context<RunSettings>,
  assignment: Assignment,
): Promise<Target | RunRefusal> {
  const { kind, item, run } = assignment;
  const outside = notFollowed(assignment, settings);
  if (outside && !(await wasStartedByInbox(github, assignment, settings))) return outside;
  const issue = await readIssue(github, item);
  if (!issue)
    return new RunRefusal('wrong-target', `${itemRef(item)} does not exist, or the token cannot see it`);
  const wrong = wrongTarget(assignment, issue);
  if (wrong) return wrong;

  const { target, pushesTo } = KINDS[kind];
  if (target === 'a pull request') {
    const pr = await rereadPullRequest(github, item);
    const base = pr.baseBranch;
    const place = pushes(kind)
      ? { repository: pr.headRepository, branch: pr.headBranch, base }
      : { repository: pr.repository, branch: base, base };
    return { issue: { ...issue, state: pr.state }, comments: pr.comments, place, pr };
  }
  const { defaultBranch: base } = await readRepository(github, item.repository);
  const branch = pushesTo === 'a new branch' ? `${settings.implementBranchPrefix}${run.id}` : base;
  return {
    issue,
    comments: await readComments(github, item),
    place: { repository: issue.repository, branch, base },
  };
}

async function wasStartedByInbox(
  github: GitHub,
  assignment: Assignment,
  { config }: Settings,
): Promise<boolean> {
  if (!config.operatorComments && !config.notifications) return false;
  return isInboxRun(assignment, readTrail(await readComments(github, assignment.item), config.bot));
}
