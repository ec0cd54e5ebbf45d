/** What a round may do to the commits that are already on its branch. */
import { plural } from '../../text/line.js';

export interface HistoryRule {
  /** Whether they may be rewritten at all: they are the agent's own, and delivery would take the result. */
  mayRewrite: boolean;
  /** The fix bounds' `replacement_max_commits`, where it may. Only then are fixes folded in. */
  series?: number;
}

export const ON_TOP: HistoryRule = { mayRewrite: false };

export const KEEP_TESTS =
  'Do not delete, skip or weaken a test or a check to make it pass. If one is itself wrong, say why in your answer.';

export function howToCommit({ series }: HistoryRule): string {
  return series
    ? `Fold each fix into the commit that it corrects, and leave a series of at most ${plural(series, 'commit')} to replace the branch.`
    : 'Add your changes as new commits on top.';
}

export function howToResolve({ mayRewrite }: HistoryRule): string {
  return mayRewrite
    ? 'Rebase it onto the base branch and resolve the conflicts.'
    : 'Merge the base branch into it and resolve the conflicts, in a commit on top of those that are there.';
}
