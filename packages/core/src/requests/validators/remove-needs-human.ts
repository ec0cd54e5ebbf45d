import type * as z from 'zod';
import { readTrail } from '../../formats/trail.js';
import { sameAccount } from '../../model/account.js';
import { hasLabel, NEEDS_HUMAN, sameLabel, type LabelEvent } from '../../model/label.js';
import type { BranchRules, PullRequest } from '../../model/pull-request.js';
import { judgeChecks, supervisorsCheckPolicy } from '../../readiness/checks.js';
import type { Verdict } from '../../readiness/verdict.js';
import {
  dailyCapOf,
  itemFields,
  itemOf,
  itemSubject,
  requestSchema,
  type Policy,
  type Validator,
} from './form.js';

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

  judge(fields, facts, policy) {
    if (!facts) return { refused: 'its target is no pull request' };
    const refused =
      notOursToLift(facts.pr, policy) ?? notThePollsHold(facts.pr, policy) ?? otherTrouble(facts, policy);
    if (refused) return { refused };
    return { write: { is: 'release', item: itemOf(fields), hold: holdOf(facts.pr) }, evidence: facts.pr.url };
  },
};

function holdOf({ labelEvents }: PullRequest): LabelEvent | undefined {
  return labelEvents.findLast(({ label }) => sameLabel(label, NEEDS_HUMAN));
}

function notOursToLift(pr: PullRequest, { config }: Policy): string | undefined {
  if (pr.state !== 'open') return 'the pull request is not open';
  if (!sameAccount(pr.author, config.bot)) return "the pull request is not the bot's";
  if (pr.cut.length > 0) return `the pull request's ${pr.cut.join(' and ')} could not be read whole`;
  return hasLabel(pr.labels, NEEDS_HUMAN) ? undefined : `it is not labelled ${NEEDS_HUMAN}`;
}

function notThePollsHold(pr: PullRequest, { config }: Policy): string | undefined {
  const labelled = holdOf(pr);
  if (labelled?.change !== 'added' || !sameAccount(labelled.actor, config.bot)) {
    return 'the bot was not the last to add the label';
  }
  const stop = readTrail(pr.comments, config.bot).markers.at(-1);
  if (!stop?.marker.stopped) return "the poll's newest marker is no stop";
  if (stop.comment.edit) return "the poll's stop was edited";
  if (stop.comment.createdAt < labelled.at) return "the label was added after the poll's stop";
  return stop.marker.sha === pr.head ? undefined : "the poll's stop does not name this head";
}

function otherTrouble({ pr, verdict, rules }: StoppedFacts, policy: Policy): string | undefined {
  if (pr.draft) return 'the pull request is a draft';
  if (verdict.state !== 'approved' || (pr.reviewDecision ?? 'APPROVED') !== 'APPROVED') {
    return 'its head is not approved';
  }
  // No merge queue stands behind this decision, so the optional checks count too.
  const checks = judgeChecks({ ...pr, hasMergeQueue: false }, rules, supervisorsCheckPolicy(policy));
  if (checks.failed.length > 0) return 'a check has failed';
  if (checks.pending.length > 0 || checks.held.length > 0) return 'a check is unfinished or missing';
  if (checks.passed.length === 0) return 'its head has no checks';
  return pr.mergeable === 'CONFLICTING' ? undefined : 'it is not known to conflict with its base';
}
