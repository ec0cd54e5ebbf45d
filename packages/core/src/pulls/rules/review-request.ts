/** `requestReviews`: a head that lacks only an approval is put before someone who can give it. */
import { readMarker } from '../../formats/marker.js';
import { isAmong } from '../../model/account.js';
import { listed } from '../../text/line.js';
import { isOfHead } from '../arrival.js';
import { need, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { whoReviews, type Wanted } from '../reviewers.js';
import { NO_EVIDENCE, standingRequests } from '../verdict.js';
import { allowedBase } from './bases.js';
import { whyNotGreen } from './green.js';
import { roundRunning } from './rounds.js';

/** The rule, with a request for a review added to its wait. Each person is asked once a head. */
export function asking(wanted: Wanted, rule: Rule): Rule {
  return (pull) => {
    const pause = rule(pull);
    if (!pull.config.requestReviews || !pause || 'needs' in pause) return pause;
    if (pause.step !== 'wait' && pause.step !== 'skip') return pause;
    const asked = askedAboutHead(pull);
    const whom = whoReviews(pull, wanted).filter((name) => !isAmong(name, asked));
    if (whom.length === 0 || isUnready(pull)) return pause;

    // A required check that has yet to start shows only in the base's rules. They cost requests, so they are read only
    // where the missing review does not explain why GitHub blocks the merge.
    const { mergeState, reviewDecision } = pull.pr;
    const isUnexplained = mergeState === 'BLOCKED' && reviewDecision !== 'REVIEW_REQUIRED';
    if (isUnexplained && !pull.facts.branchRules) return need('branchRules');
    const round = roundRunning(pull);
    if (round) return 'needs' in round ? round : pause;
    const reason = `${pause.reason}; asking ${listed(whom, 3)} for a review`;
    return { ...pause, reason, note: { asked: { sha: pull.pr.head, whom } } };
  };
}

function askedAboutHead({ pr, config }: Pull): string[] {
  return pr.comments.flatMap((comment) => {
    const asked = readMarker(comment, config.bot)?.asked;
    return asked?.sha === pr.head ? asked.whom : [];
  });
}

function isUnready(pull: Pull): boolean {
  const { pr, config, facts } = pull;
  const objections = standingRequests(pr, config, facts.reviewEvidence ?? NO_EVIDENCE);
  return objections.some((review) => isOfHead(review, pr)) || Boolean(whyNotGreen(pull) ?? allowedBase(pull));
}
