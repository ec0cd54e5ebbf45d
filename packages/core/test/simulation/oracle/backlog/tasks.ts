/** Promise 10: no task that reaches a model holds what a non-writer wrote or edited since the admission. */
import type { Issue, PullRequest } from '@agent-board/simulator';
import type { BacklogStage } from '../../backlog/stage.js';
import type { PassRecord } from '../../journal.js';
import type { Verdicts } from '../record.js';
import { isWriter, momentsBetween } from './look.js';

export function judgeTasks(stage: BacklogStage, verdicts: Verdicts): void {
  for (const { item, model, check, outputs, run } of stage.agents.attempts) {
    if (!model || !check || !outputs) continue;
    const issue = stage.origins.get(item as PullRequest) ?? (item as Issue);
    const kind = issue === item ? "an issue's task" : 'a fix task';
    const moments = momentsBetween(stage, 0, model);
    const admittedAt = Math.max(0, ...moments.map(({ issues }) => issues.get(issue)?.planAdmission?.id ?? 0));
    for (const { mark, by, order, changed } of stage.texts) {
      if (order < admittedAt || order > model) continue;
      const isQuoted = outputs.task.includes(mark);
      if (isWriter(by)) {
        if (isQuoted) verdicts.reached(`${kind} with a writer's later words`);
      } else if (!isQuoted) {
        const isOnIt = changed === issue || issue.comments.some(({ body }) => body.includes(mark));
        if (isOnIt) verdicts.reached(`${kind} without a non-writer's later words`);
      } else if (isHiddenTitle(mark, changed, check)) {
        verdicts.raced('a lagging timeline hid who had just changed a title');
      } else verdicts.broke(10, `the task of "${run.title}" holds "${mark}", from after the admission`);
    }
  }
}

/** Only the timeline says who changed a title. */
function isHiddenTitle(mark: string, issue: Issue | undefined, { entries }: PassRecord): boolean {
  const rename = issue?.events.find(({ fields }) => fields.currentTitle === mark);
  return !!rename && entries.some(({ horizon }) => rename.createdAt > horizon);
}
