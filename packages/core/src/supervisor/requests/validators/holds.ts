/** The two requests that lift a hold. The agent's own reading of a thread is no evidence, as injected text could steer it. */
import * as z from 'zod';
import { commandedHold } from '../../../formats/command.js';
import { saysOnly } from '../../../formats/slash.js';
import { readTrail } from '../../../formats/trail.js';
import { isAmong, sameAccount } from '../../../model/account.js';
import { holdEvents } from '../../../model/hold.js';
import {
  hasLabel,
  NEEDS_HUMAN,
  type Comment,
  type Issue,
  type IssueEvent,
  type LabelEvent,
} from '../../../model/issue.js';
import { allOperators, doubtAbout, isOperator } from '../../../model/operators.js';
import type { BranchRules, PullRequest } from '../../../model/pull-request.js';
import type { Instant } from '../../../model/time.js';
import { judgeChecks } from '../../../pulls/checks.js';
import type { Verdict } from '../../../pulls/verdict.js';
import {
  dailyCapOf,
  itemFields,
  itemOf,
  itemSubject,
  requestSchema,
  type ExecutorSettings,
  type Refused,
  type Validator,
} from './form.js';

const ASKED_FOR = 'a person asked for the hold, so only a person lifts it';

const removeSchema = requestSchema('remove_needs_human', itemFields);

export interface StoppedFacts {
  pr: PullRequest;
  verdict: Verdict;
  rules: BranchRules;
}

/** Its facts are `null` for an issue. */
export const removeNeedsHuman: Validator<z.infer<typeof removeSchema>, StoppedFacts | null> = {
  action: 'remove_needs_human',
  description:
    "Lifts the poll's hold from a pull request whose only trouble is a conflict, so that its rounds start again.",
  conditions:
    "An open pull request of the bot's that is no draft, is approved, green and conflicting. The bot added the " +
    "label, and the poll's unedited stop on this head followed.",
  schema: removeSchema,
  examples: [{ type: 'supervisor_action', action: 'remove_needs_human', repository: 'acme/app', item: 21 }],
  dailyCap: dailyCapOf('remove_needs_human'),
  notAfter: ['remove_needs_human', 'clear_needs_human'],
  subject: itemSubject,

  judge(fields, facts, settings) {
    if (!facts) return { refused: 'its target is no pull request' };
    const refused =
      notOursToLift(facts.pr, settings) ??
      notThePollsHold(facts.pr, settings) ??
      otherTrouble(facts, settings);
    if (refused) return { refused };
    return {
      write: { is: 'release', item: itemOf(fields), hold: holdEvents(facts.pr).at(-1) },
      evidence: facts.pr.url,
    };
  },
};

function notOursToLift(pr: PullRequest, { config }: ExecutorSettings): string | undefined {
  if (pr.state !== 'open') return 'the pull request is not open';
  if (!sameAccount(pr.author, config.bot)) return "the pull request is not the bot's";
  if (pr.cut.length > 0) return `the pull request's ${pr.cut.join(' and ')} could not be read whole`;
  return hasLabel(pr.labels, NEEDS_HUMAN) ? undefined : `it is not labelled ${NEEDS_HUMAN}`;
}

function notThePollsHold(pr: PullRequest, { config }: ExecutorSettings): string | undefined {
  const labelled = holdEvents(pr).at(-1);
  if (labelled?.change !== 'added' || !sameAccount(labelled.actor, config.bot)) {
    return 'the bot was not the last to add the label';
  }
  if (commandedHold(pr, config.bot)) return ASKED_FOR;
  const stop = readTrail(pr.comments, config.bot).markers.at(-1);
  if (!stop?.marker.stopped) return "the poll's newest marker is no stop";
  if (stop.comment.edit) return "the poll's stop was edited";
  if (stop.comment.createdAt < labelled.at) return "the label was added after the poll's stop";
  return stop.marker.sha === pr.head ? undefined : "the poll's stop does not name this head";
}

function otherTrouble({ pr, verdict, rules }: StoppedFacts, settings: ExecutorSettings): string | undefined {
  if (pr.draft) return 'the pull request is a draft';
  if (verdict.state !== 'approved' || (pr.reviewDecision ?? 'APPROVED') !== 'APPROVED') {
    return 'its head is not approved';
  }
  // No merge queue stands behind this decision, so the optional checks count too.
  const checks = judgeChecks({ ...pr, hasMergeQueue: false }, rules, settings.for(pr.repository));
  if (checks.failed.length > 0) return 'a check has failed';
  if (checks.pending.length > 0 || checks.awaitingApproval.length > 0)
    return 'a check is unfinished or missing';
  if (checks.passed.length === 0) return 'its head has no checks';
  return pr.mergeable === 'CONFLICTING' ? undefined : 'it is not known to conflict with its base';
}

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

  judge(fields, facts, settings) {
    if (!hasLabel(facts.issue.labels, NEEDS_HUMAN)) return { refused: `it is not labelled ${NEEDS_HUMAN}` };
    const hold = facts.labelEvents.findLast(({ change }) => change === 'added');
    if (!hold) return { refused: 'no event says when the label was added' };
    if (commandedHold({ ...facts.issue, comments: facts.comments }, settings.config.bot))
      return { refused: ASKED_FOR };

    const settled =
      fields.evidence === 'closed' ? closure(facts, settings) : release(fields.comment, facts, settings);
    if ('refused' in settled) return settled;
    if (settled.at <= hold.at) return { refused: 'the label was added after its evidence' };
    return { write: { is: 'release', item: itemOf(fields), hold }, evidence: settled.url };
  },
};

const TEAM_UNREAD = "the operator's team could not be read";

function release(id: number, { issue, comments }: HeldFacts, { config }: ExecutorSettings): Settled {
  // There it would start the fix rounds again, which is for the poll's `operatorAnswers` to do.
  if (issue.kind === 'pull-request') return { refused: "a comment does not release a pull request's hold" };
  const comment = comments.find((one) => one.id === id);
  if (!comment) return { refused: 'its comment is not on this issue' };
  const lastEditor = comment.edit ? comment.edit.by : comment.author;
  if (!isOperator(comment.author, config) || !sameAccount(lastEditor, comment.author)) {
    return {
      refused: doubtAbout(comment.author, config) ? TEAM_UNREAD : "its comment is not the operator's own",
    };
  }
  if (!saysOnly('release', comment.body, config.generatedBy))
    return { refused: `its comment's whole text is not ${RELEASE}` };
  return { at: comment.createdAt, url: comment.url };
}

function closure({ issue, events }: HeldFacts, { config }: ExecutorSettings): Settled {
  if (issue.state === 'open' || issue.closedAt === null) return { refused: 'it is still open' };
  // An author who closed it could open it again, with the hold gone.
  const closer = events.findLast(({ change }) => change === 'closed')?.actor;
  if (issue.state !== 'merged' && !isAmong(closer, [...allOperators(config), config.bot])) {
    return {
      refused: doubtAbout(closer, config) ? TEAM_UNREAD : 'neither the operator nor the bot closed it',
    };
  }
  return { at: issue.closedAt, url: issue.url };
}
