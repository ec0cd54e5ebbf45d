/** The two requests that open an issue in the tracker: a question for the operator, and a bug. */
import type * as z from 'zod';
import type { NewIssue } from '../../github/issues.js';
import { NEEDS_HUMAN } from '../../model/label.js';
import { disarm } from '../../text/disarm.js';
import { cut, oneLine } from '../../text/line.js';
import {
  dailyCapOf,
  requestSchema,
  type Allowed,
  type Policy,
  type Refused,
  type Validator,
} from './form.js';
import { PUBLIC_TEXT_RULE, publicBody, publicText, signed } from './public-text.js';

const MAX_TITLE_CHARACTERS = 256;

const issueFields = {
  title: publicText(MAX_TITLE_CHARACTERS).describe(`One line. ${PUBLIC_TEXT_RULE}`),
  body: publicBody,
};
const question = requestSchema('create_issue', issueFields);
const bug = requestSchema('file_bug', issueFields);

export const createIssue: Validator<z.infer<typeof question>, unknown> = {
  action: 'create_issue',
  description:
    'Asks the operator a question: a new issue in the tracker, assigned to them and labelled `needs-human`.',
  conditions: '`agent.tracker` is set.',
  schema: question,
  examples: [
    {
      type: 'supervisor_action',
      action: 'create_issue',
      title: 'Should the nightly build stay required?',
      body: 'It has failed for a week and holds back four approved pull requests.',
    },
  ],
  dailyCap: dailyCapOf('create_issue'),
  judge: ({ title, body }, _facts, policy) =>
    inTracker({ title, body, labels: [NEEDS_HUMAN], assignees: [policy.config.operator] }, policy),
};

export const fileBug: Validator<z.infer<typeof bug>, unknown> = {
  action: 'file_bug',
  description: 'Reports a failure: a new issue in the tracker, with no assignee and no label.',
  conditions: '`agent.tracker` is set.',
  schema: bug,
  examples: [
    {
      type: 'supervisor_action',
      action: 'file_bug',
      title: 'Fix runs time out while installing dependencies',
      body: 'Three runs ended at the same step today.',
    },
  ],
  dailyCap: dailyCapOf('file_bug'),
  judge: ({ title, body }, _facts, policy) => inTracker({ title, body }, policy),
};

function inTracker(issue: NewIssue, { agent, config }: Policy): Allowed | Refused {
  if (!agent.tracker) return { refused: 'agent.tracker is not set' };
  const title = cut(disarm(oneLine(issue.title)), MAX_TITLE_CHARACTERS);
  const body = signed(issue.body, config.generatedBy);
  return { write: { is: 'new-issue', repository: agent.tracker, issue: { ...issue, title, body } } };
}
