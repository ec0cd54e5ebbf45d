/** The agent's own reading of a thread is no evidence: with that, injected text could release any hold. */
import * as z from 'zod';
import { isAmong, sameAccount } from '../../model/account.js';
import type { Comment } from '../../model/comment.js';
import type { Issue, IssueEvent } from '../../model/issue.js';
import { hasLabel, NEEDS_HUMAN, type LabelEvent } from '../../model/label.js';
import type { Instant } from '../../model/time.js';
import {
  dailyCapOf,
  itemFields,
  itemOf,
  itemSubject,
  requestSchema,
  type Policy,
  type Refused,
  type Validator,
} from './form.js';

const RELEASE = '/release';

const clearSchema = z.discriminatedUnion('evidence', [
  requestSchema('clear_needs_human', {
    ...itemFields,
    evidence: z.literal('operator_comment'),
    comment: z.int().min(1).describe(`The id of the operator's ${RELEASE} comment.`),
  }),
  requestSchema('clear_needs_human', { ...itemFields, evidence: z.literal('closed') }),
]);

export interface HeldFacts {
  issue: Issue;
  comments: Comment[];
  events: IssueEvent[];
  /** Those of `needs-human`, oldest first. */
  labelEvents: LabelEvent[];
}

/** When the operator settled it, and where that shows. */
type Settled = { at: Instant; url: string } | Refused;

export const clearNeedsHuman: Validator<z.infer<typeof clearSchema>, HeldFacts> = {
  action: 'clear_needs_human',
  description: 'Takes `needs-human` off what the operator has already settled.',
  conditions:
    `Since the label was last added: \`operator_comment\`, the operator's comment on the issue whose whole text ` +
    `is \`${RELEASE}\` (not on a pull request); or \`closed\`, it was merged, or closed by the operator or the bot.`,
  schema: clearSchema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'clear_needs_human',
      repository: 'acme/app',
      item: 5,
      evidence: 'operator_comment',
      comment: 901,
    },
    {
      type: 'supervisor_action',
      action: 'clear_needs_human',
      repository: 'acme/app',
      item: 6,
      evidence: 'closed',
    },
  ],
  dailyCap: dailyCapOf('clear_needs_human'),
  notAfter: ['clear_needs_human', 'remove_needs_human'],
  subject: itemSubject,

  judge(fields, facts, policy) {
    if (!hasLabel(facts.issue.labels, NEEDS_HUMAN)) return { refused: `it is not labelled ${NEEDS_HUMAN}` };
    const hold = facts.labelEvents.findLast(({ change }) => change === 'added');
    if (!hold) return { refused: 'no event says when the label was added' };

    const settled =
      fields.evidence === 'closed' ? closure(facts, policy) : release(fields.comment, facts, policy);
    if ('refused' in settled) return settled;
    if (settled.at <= hold.at) return { refused: 'the label was added after its evidence' };
    return { write: { is: 'release', item: itemOf(fields), hold }, evidence: settled.url };
  },
};

function release(id: number, { issue, comments }: HeldFacts, { config }: Policy): Settled {
  // There it would start the fix rounds again, which is for the poll's `operatorAnswers` to do.
  if (issue.isPullRequest) return { refused: "a comment does not release a pull request's hold" };
  const comment = comments.find((one) => one.id === id);
  if (!comment) return { refused: 'its comment is not on this issue' };
  const lastHand = comment.edit ? comment.edit.by : comment.author;
  if (![comment.author, lastHand].every((login) => sameAccount(login, config.operator))) {
    return { refused: "its comment is not the operator's own" };
  }
  if (comment.body.trim() !== RELEASE) return { refused: `its comment's whole text is not ${RELEASE}` };
  return { at: comment.createdAt, url: comment.url };
}

function closure({ issue, events }: HeldFacts, { config }: Policy): Settled {
  if (issue.state === 'open' || issue.closedAt === null) return { refused: 'it is still open' };
  // An author who closed it could open it again, with the hold gone.
  const closer = events.findLast(({ change }) => change === 'closed')?.actor;
  if (issue.state !== 'merged' && !isAmong(closer, [config.operator, config.bot])) {
    return { refused: 'neither the operator nor the bot closed it' };
  }
  return { at: issue.closedAt, url: issue.url };
}
