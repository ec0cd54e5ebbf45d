/** Reads whether a round may rewrite its branch. */
import type { Context } from '../context.js';
import { attempt } from '../github/client/failure.js';
import { readCommits } from '../github/pulls/related.js';
import { sameAccount, type Login } from '../model/account.js';
import type { Item } from '../model/item.js';
import { valueOf } from '../model/known.js';
import { boundsFor } from '../settings/fix-bounds.js';
import { ON_TOP, type HistoryRule } from './tasks/history.js';

/** GitHub lists no more than 250 commits, so a third page may not be the last. */
const MAX_PAGES = 2;

/** For a dispatched run. A commit that cannot be shown to be the agent's counts as a person's. */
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
  const isAgents = (author: Login | null): boolean =>
    sameAccount(author, pr.author) || sameAccount(author, settings.config.bot);
  return commits?.every(({ author }) => isAgents(author)) ? { mayRewrite: true, series } : ON_TOP;
}
