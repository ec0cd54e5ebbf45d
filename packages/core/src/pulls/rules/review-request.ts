/** `requestReviews`: a head that lacks only an approval is put before someone who can give it. */
import { isAmong } from '../../model/account.js';
import { listed } from '../../text/line.js';
import { isOfHead } from '../arrival.js';
import { cautionsFor, requestsForHead } from '../cautions.js';
import { need, type Need, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { whoReviews, type Wanted } from '../reviewers.js';
import { NO_EVIDENCE, standingRequests } from '../verdict.js';
import { allowedBase } from './bases.js';
import { whyNotGreen } from './green.js';
import { roundRunning } from './rounds.js';

/** The rule, with what an approver should know and a request for a review added to its wait. Each person is asked once a head. */
export function asking(wanted: Wanted, rule: Rule): Rule {
  return (pull) => {
    const ruling = rule(pull);
    if (!ruling || 'needs' in ruling || (ruling.step !== 'wait' && ruling.step !== 'skip')) return ruling;
    const pause = { ...ruling, reason: [ruling.reason, ...cautionsFor(pull)].join('; ') };
    if (!pull.config.requestReviews) return pause;
    const asked = requestsForHead(pull).flatMap(({ whom }) => whom);
    const whom = whoReviews(pull, wanted).filter((name) => !isAmong(name, asked));
    if (whom.length === 0 || isUnready(pull)) return pause;

    const round = rulesForReadiness(pull) ?? roundRunning(pull);
    if (round) return 'needs' in round ? round : pause;
    const reason = `${pause.reason}; asking ${listed(whom, 3)} for a review`;
    return { ...pause, reason, note: { asked: { sha: pull.pr.head, whom } } };
  };
}

/**
 * A required check that has yet to start shows only in the base's rules. They cost requests, so they are read only
 * where the missing review does not explain why GitHub blocks the merge.
 */
export function rulesForReadiness({ pr, facts }: Pull): Need | undefined {
  const isUnexplained = pr.mergeState === 'BLOCKED' && pr.reviewDecision !== 'REVIEW_REQUIRED';
  return isUnexplained && !facts.branchRules ? need('branchRules') : undefined;
}

/** Whether it lacks more than an approval. */
export function isUnready(pull: Pull): boolean {
  const { pr, config, facts } = pull;
  const objections = standingRequests(pr, config, facts.reviewEvidence ?? NO_EVIDENCE);
  return objections.some((review) => isOfHead(review, pr)) || Boolean(whyNotGreen(pull) ?? allowedBase(pull));
}
