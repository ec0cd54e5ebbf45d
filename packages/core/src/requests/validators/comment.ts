import type * as z from 'zod';
import type { Issue } from '../../model/issue.js';
import type { Run } from '../../model/run.js';
import { dailyCapOf, itemFields, itemOf, itemSubject, requestSchema, type Validator } from './form.js';
import { publicBody, signed } from './public-text.js';
import { runInFlight } from './target.js';

const commentSchema = requestSchema('comment', { ...itemFields, body: publicBody });

export interface CommentFacts {
  issue: Issue;
  unfinishedRuns: Run[];
}

export const comment: Validator<z.infer<typeof commentSchema>, CommentFacts> = {
  action: 'comment',
  description:
    'Comments on an issue or pull request. The supervisor note on the comment then bars `dispatch` and `close` there.',
  conditions: 'No run on the item is in flight, and the batch does not dispatch it.',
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
  subject: itemSubject,

  judge(fields, { issue, unfinishedRuns }, { config }) {
    // That run would read the comment, and so take a brief in the agent's own words.
    const refused = runInFlight(issue, unfinishedRuns);
    if (refused) return { refused };
    return { write: { is: 'comment', item: itemOf(fields), body: signed(fields.body, config.generatedBy) } };
  },
};
