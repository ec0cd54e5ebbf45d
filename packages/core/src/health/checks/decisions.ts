import { isOperatorsWord } from '../../formats/envelope.js';
import type { LabelledIssue } from '../../github/labelled-issues.js';
import { remarkOfComment } from '../../model/remark.js';
import { ago, healthCheck, isOlderThan, itemOffender, type View } from './check.js';

export const decisions = healthCheck({
  finds:
    "An issue assigned to the operator, labelled `question` or opened by the executor, has no comment of the operator's after `decisionWaitHours`.",
  hint: 'Answer the question, or close it.',
  severity: 'fail',
  needs: {
    settings: '`epics.repository` or `agent.tracker`',
    areIn: ({ config, supervisor }) => config.epics.repository ?? supervisor.agent?.tracker,
  },
  reads: ['questions'],
  judge: ({ questions }, view) =>
    questions
      .filter((issue) => !isAnswered(issue, view))
      .filter(({ createdAt }) => isOlderThan(view.supervisor.decisionWaitHours, createdAt, view))
      .map((issue) => itemOffender(issue, `asked ${ago(issue.createdAt, view)}`)),
});

export function isAnswered({ comments }: LabelledIssue, { config }: View): boolean {
  return comments.some((comment) => isOperatorsWord(remarkOfComment(comment), config));
}
