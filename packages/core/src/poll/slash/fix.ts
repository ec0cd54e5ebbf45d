/** `fix` only clears the way. The rule `fix-command` then starts the round, as the gate allows. */
import { readPullRequest } from '../../github/pulls/details.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { pullOf } from '../../pulls/pull.js';
import { heldByBotAt } from '../../pulls/rules/holds.js';
import { outsideFixBounds } from '../../settings/fix-bounds.js';
import { cannotGoOn, HELD_AGAIN, HOLD } from './holds.js';
import { lift } from './labels.js';
import type { Effect } from './verb.js';

export const fix: Effect = {
  async objection(pass, thread, command) {
    const pull = pullOf({ pr: await readPullRequest(pass.github, thread) }, pass.settings, pass.clock.now());
    const { pr, trail, settings } = pull;
    if (!pull.getsRounds)
      return 'This pull request gets no rounds. Push the change yourself, or name its author in `agents`.';
    if (outsideFixBounds(settings.fixBounds, pr.repository, pr.headBranch))
      return 'It is outside the fix bounds. Push the change yourself, or widen them.';
    const isStop = trail.state.stopped && heldByBotAt(pull) !== undefined;
    const isAnothersHold = hasLabel(pr.labels, NEEDS_HUMAN) && !isStop;
    return (
      cannotGoOn(pass, thread, command) ??
      (isAnothersHold
        ? `A person has put \`${NEEDS_HUMAN}\` on it. Take that off or say \`/bot retry\`, and say it again.`
        : undefined)
    );
  },

  async take(pass, thread, record) {
    if (!(await lift(pass, thread, record, HOLD))) return HELD_AGAIN;
    return 'Its round starts as soon as a run may, and nothing is merged before. `/bot why` says what it waits for.';
  },
};
