/** The requests that post the agent's own words: a comment, a question, a bug report, and its memory. */
import type * as z from 'zod';
import { runOn } from '../../../formats/run.js';
import type { NewIssue } from '../../../github/issues/issues.js';
import { NEEDS_HUMAN, type Issue } from '../../../model/issue.js';
import { operatorToAssign } from '../../../model/operators.js';
import type { Run } from '../../../model/run.js';
import { itemAt } from '../../../settings/fields.js';
import { disarm } from '../../../text/disarm.js';
import { cut, oneLine } from '../../../text/line.js';
import { redact } from '../../../text/secrets.js';
import {
  dailyCapOf,
  itemFields,
  itemOf,
  itemSubject,
  requestSchema,
  type Allowed,
  type ExecutorSettings,
  type Refused,
  type Validator,
} from './form.js';
import { boundedText, PUBLIC_TEXT_RULE, publicBody, publicText, signed } from './public-text.js';

const commentSchema = requestSchema('comment', { ...itemFields, body: publicBody });

export interface CommentFacts {
  issue: Issue;
  unfinishedRuns: Run[];
}

export const comment: Validator<z.infer<typeof commentSchema>, CommentFacts> = {
  action: 'comment',
  description:
    'Comments on an issue or pull request. The supervisor note on the comment then bars `dispatch` and `close` there.',
  conditions:
    'The item is not in the backlog, no run on it is in flight, and the batch does not dispatch it.',
  schema: commentSchema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'comment',
      repository: 'acme/app',
      item: 14,
      body: 'The last three runs failed at the same step, which also fails on the default branch.',
    },
  ],
  dailyCap: dailyCapOf('comment'),
  notAfter: ['dispatch'],
  sparesBacklog: true,
  subject: itemSubject,

  judge(fields, { issue, unfinishedRuns }, { config }) {
    // That run would read the comment, and so take a brief in the agent's own words.
    const run = runOn(issue, unfinishedRuns);
    if (run) return { refused: `a run on it is in flight, ${run.url}` };
    return { write: { is: 'comment', item: itemOf(fields), body: signed(fields.body, config.generatedBy) } };
  },
};

const MAX_TITLE_CHARACTERS = 256;

const issueFields = {
  title: publicText(MAX_TITLE_CHARACTERS).describe(`One line. ${PUBLIC_TEXT_RULE}`),
  body: publicBody,
};
const question = requestSchema('create_issue', issueFields);
const bug = requestSchema('file_bug', issueFields);

export interface TrackerFacts {
  /** The URL of the bot's open issue of the same title, if it has one. */
  openAlready?: string;
}

const TRACKER_CONDITIONS = '`agent.tracker` is set. A title that the bot has open there is not filed again.';

export const createIssue: Validator<z.infer<typeof question>, TrackerFacts> = {
  action: 'create_issue',
  description:
    'Asks the operator a question: a new issue in the tracker, assigned to them and labelled `needs-human`.',
  conditions: TRACKER_CONDITIONS,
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
  judge: ({ title, body }, facts, settings) =>
    inTracker(
      { title, body, labels: [NEEDS_HUMAN], assignees: [operatorToAssign(settings.config) ?? []].flat() },
      facts,
      settings,
    ),
};

export const fileBug: Validator<z.infer<typeof bug>, TrackerFacts> = {
  action: 'file_bug',
  description: 'Reports a failure: a new issue in the tracker, with no assignee and no label.',
  conditions: TRACKER_CONDITIONS,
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
  judge: ({ title, body }, facts, settings) => inTracker({ title, body }, facts, settings),
};

export function postedTitle(title: string): string {
  return cut(disarm(oneLine(title)), MAX_TITLE_CHARACTERS);
}

function inTracker(
  issue: NewIssue,
  { openAlready }: TrackerFacts,
  { agent, config }: ExecutorSettings,
): Allowed | Refused {
  if (!agent.tracker) return { refused: 'agent.tracker is not set' };
  if (openAlready) return { write: { is: 'nothing' }, evidence: openAlready, remark: 'open already' };
  const title = postedTitle(issue.title);
  const body = signed(issue.body, config.generatedBy);
  return { write: { is: 'new-issue', repository: agent.tracker, issue: { ...issue, title, body } } };
}

const stateSchema = requestSchema('replace_state', {
  body: boundedText(60_000).describe('Any text, or none. It takes the place of all that was there.'),
});

export const replaceState: Validator<z.infer<typeof stateSchema>, unknown> = {
  action: 'replace_state',
  description: "Replaces the body of the state issue, which is the agent's memory between passes.",
  conditions: '`agent.state` is set.',
  schema: stateSchema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'replace_state',
      body: 'Asked about the nightly build. No answer yet.',
    },
  ],
  dailyCap: dailyCapOf('replace_state'),

  judge({ body }, _facts, { agent }) {
    if (!agent.state) return { refused: 'agent.state is not set' };
    // Memory must come back as it was written, and nothing reads a marker from an issue's body.
    return { write: { is: 'new-body', item: itemAt(agent.state), body: redact(body) } };
  },
};
