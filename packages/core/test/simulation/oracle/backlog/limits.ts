/** `maxRuns` and `maxOpen`, at the moment that each model starts. */
import type { Issue } from '@agent-board/simulator';
import type { BacklogStage } from '../../backlog/stage.js';
import type { Verdicts } from '../record.js';
import { momentsBetween } from './look.js';
import { startsOf } from './starts.js';

export function judgeLimits(stage: BacklogStage, verdicts: Verdicts): void {
  const { maxRuns, maxOpen } = stage.fleet.backlog;
  const starts = startsOf(stage).filter(({ isPlan }) => !isPlan);
  for (const { item, model, dispatch } of starts) {
    if (!model) continue;
    const working = starts
      .filter((other) => other.model && other.model <= model && (other.ended ?? Infinity) > model)
      .map((other) => other.item);
    // A pull request stops being the backlog's while its issue is out of the backlog.
    const moments = momentsBetween(stage, dispatch.pass.began, model);
    const hasPullRequest = (issue: Issue): boolean =>
      moments.every(({ issues }) => issues.get(issue)?.isListed) &&
      !!moments.at(-1)?.issues.get(issue)?.closers.includes(stage.bot);
    const open = stage.issues.filter(
      (issue) => issue.repository === item.repository && (working.includes(issue) || hasPullRequest(issue)),
    );

    for (const [limit, most, { length }] of [
      ['maxRuns', maxRuns, working],
      ['maxOpen', maxOpen, open],
    ] as const) {
      if (length > most)
        verdicts.broke(10, `${item.reference} started as number ${length}, past ${limit} (${most})`);
      else if (length === most && most > 1)
        verdicts.reached(`a start on the last of several places of ${limit}`);
    }
  }
}
