/** Reads whether a round may rewrite its branch. */
import type { Context } from '../context.js';
import { attempt } from '../github/client/failure.js';
import { readCommits } from '../github/pulls/related.js';
import type { Login } from '../model/account.js';
import type { Item } from '../model/item.js';
import { valueOf } from '../model/known.js';
import { areAgentsOwn } from '../pulls/authorship.js';
import { boundsFor } from '../settings/fix-bounds.js';
import { ON_TOP, type HistoryRule } from './tasks/history.js';

/** GitHub lists no more than 250 commits, so a third page may not be the last. */
const MAX_PAGES = 2;

/** For a dispatched run. Commits that cannot be read are not rewritten. */
export async function readHistoryRule(
  { github, settings }: Context,
  pr: Item & { author: Login | null },
  branch: string,
  hasToRewrite = false,
): Promise<HistoryRule> {
  const bounds = boundsFor(settings.fixBounds, pr.repository, branch);
  const series = bounds?.replacement_max_commits;
  if (bounds ? !series : !hasToRewrite) return ON_TOP;
  const commits = valueOf(await attempt(() => readCommits(github, pr, MAX_PAGES)));
  return commits && areAgentsOwn(commits, pr.author, settings.config.bot)
    ? { mayRewrite: true, series }
    : ON_TOP;
}
