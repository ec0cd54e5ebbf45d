/** Whose reviews count, and what they say of a head. */
import { commandIn, hasOnlyCommands, isHold, saysOnly } from '../formats/slash.js';
import { isOurText } from '../formats/tagged-comment.js';
import { ACTIONS_BOT_ID, sameAccount, type Login } from '../model/account.js';
import { sameRepository } from '../model/item.js';
import { isOperator, type Operators } from '../model/operators.js';
import { isInGroup, isPerson, type Group } from '../model/people.js';
import type { PullRequest, Review } from '../model/pull-request.js';
import { isFinished, workflowPath, type Run } from '../model/run.js';
import type { Instant } from '../model/time.js';
import { isOfHead } from './arrival.js';
import { authorshipOf, type Authors } from './authorship.js';
import { approvedUpdate, withKeptReview, type ApprovedUpdate, type UpdateEvidence } from './kept-approval.js';

export interface Reviewers extends Authors {
  operators: Operators;
  machines: readonly Login[];
  approvers: Group;
  selfApprove: boolean;
  keepApprovals: boolean;
  generatedBy: string;
  reviewWorkflow?: string;
  commands?: boolean;
}

/** What a verdict may need beyond the pull request itself. */
export interface ReviewEvidence {
  teamMembers: Login[];
  reviewRun: Run | null;
  update?: UpdateEvidence;
}

export const NO_EVIDENCE: ReviewEvidence = { teamMembers: [], reviewRun: null };

export type Verdict =
  | Approval
  | { state: 'changes-requested'; review: Review }
  /** A request for changes stands that starts no round: one to an earlier head, or by a writer who is no approver. */
  | { state: 'blocked'; review: Review }
  | { state: 'withheld' | 'none' };

export interface Approval {
  state: 'approved';
  by: 'operator' | 'approver' | 'job';
  review: Review;
  /** When the reviewer began to read: for the job, its run's start. */
  since: Instant;
}

/** The verdict on this head. People outrank the review job, and a request for changes outranks an approval. */
export function verdictOf(read: PullRequest, reviewers: Reviewers, evidence: ReviewEvidence): Verdict {
  const pr = withKeptReview(read, reviewers, evidence.update);
  const isOperators = ({ author }: Review): boolean => isOperator(author, reviewers);
  const counts = (review: Review): boolean => mayApprove(review, pr, reviewers, evidence.teamMembers);
  const standing = standingReviews(pr, reviewers).filter(counts);

  const request = standing.findLast((review) => review.state === 'CHANGES_REQUESTED' && isOfHead(review, pr));
  if (request) return { state: 'changes-requested', review: request };

  const approvals = standing.filter((review) => review.state === 'APPROVED' && isOfHead(review, pr));
  const review = approvals.find(isOperators) ?? approvals.at(-1);
  const verdict: Verdict = review
    ? {
        state: 'approved',
        by: isOperators(review) ? 'operator' : 'approver',
        review,
        since: review.submittedAt,
      }
    : jobVerdict(pr, reviewers, evidence.reviewRun);
  if (verdict.state !== 'approved') return verdict;

  // The job is there to review what the operator's request led to, so that request does not outlast its approval.
  const blocker = standingRequests(pr, reviewers, evidence).find(
    (other) => !(verdict.by === 'job' && isOperators(other)),
  );
  return blocker ? { state: 'blocked', review: blocker } : verdict;
}

/** The requests for changes that block a merge: the operator's, an approver's, and those of any person who can push. */
export function standingRequests(pr: PullRequest, reviewers: Reviewers, evidence: ReviewEvidence): Review[] {
  const blocks = (review: Review): boolean =>
    mayApprove(review, pr, reviewers, evidence.teamMembers) ||
    (review.authorCanPush && isByOtherPerson(review, pr, reviewers));
  return standingReviews(pr, reviewers).filter(
    (review) => review.state === 'CHANGES_REQUESTED' && blocks(review),
  );
}

/** Every review of this head by someone who counts, oldest first, but for those that were dismissed. */
export function countingReviews(pr: PullRequest, reviewers: Reviewers, teamMembers: Login[]): Review[] {
  return inOrder(pr.reviews).filter(
    (review) =>
      mayApprove(review, pr, reviewers, teamMembers) &&
      isOfHead(review, pr) &&
      review.state !== 'DISMISSED' &&
      !isOurText(review.body, reviewers.generatedBy),
  );
}

/** Which evidence could change this pull request's verdict. Each costs requests. */
export function evidenceNeeded(
  pr: PullRequest,
  reviewers: Reviewers,
): { teams: string[]; reviewRun?: number; update?: ApprovedUpdate } {
  const hasStranger = standingReviews(pr, reviewers).some(
    (review) => !isOperator(review.author, reviewers) && isByOtherPerson(review, pr, reviewers),
  );
  const verdict = verdictOf(pr, reviewers, NO_EVIDENCE);
  const jobReview = verdict.state === 'none' && newestJobReview(pr, reviewers);
  return {
    teams: hasStranger ? [...reviewers.approvers.teams] : [],
    reviewRun: jobReview && jobReview.state !== 'DISMISSED' ? runNamedBy(jobReview, pr) : undefined,
    update:
      verdict.state === 'approved' && verdict.by === 'operator' ? undefined : approvedUpdate(pr, reviewers),
  };
}

/** Each reviewer's last word, oldest first. A comment changes no verdict; a dismissal leaves none. */
export function standingReviews(pr: PullRequest, reviewers: Reviewers): Review[] {
  const words = inOrder(pr.reviews)
    .map((review): Review =>
      isSelfApproval(review, pr, reviewers) && !isWithdrawn(review, pr, reviewers)
        ? { ...review, state: 'APPROVED' }
        : review,
    )
    .filter(({ state, author }) => state !== 'COMMENTED' && author !== null);
  // Approving an older commit from a stale page does not take back what was said of this one.
  const replaces = (later: Review, earlier: Review): boolean =>
    sameAccount(later.author, earlier.author) &&
    (later.state !== 'APPROVED' || isOfHead(later, pr) || !isOfHead(earlier, pr));
  return words.filter((review, index) => !words.slice(index + 1).some((later) => replaces(later, review)));
}

function isSelfApproval(review: Review, pr: PullRequest, reviewers: Reviewers): boolean {
  return (
    reviewers.selfApprove &&
    isOperator(pr.author, reviewers) &&
    sameAccount(review.author, pr.author) &&
    review.state === 'COMMENTED' &&
    !review.editedByOther &&
    saysOnly('approve', review.body, reviewers.generatedBy)
  );
}

/** Whether an `/approve` of this head was taken back. */
export function hasWithdrawnApproval(pr: PullRequest, reviewers: Reviewers): boolean {
  return pr.reviews.some(
    (review) =>
      isSelfApproval(review, pr, reviewers) && isOfHead(review, pr) && isWithdrawn(review, pr, reviewers),
  );
}

/** An author cannot request changes to their own pull request, so any later word of theirs may mean "wait". */
function isWithdrawn(approval: Review, pr: PullRequest, { generatedBy, commands }: Reviewers): boolean {
  // Where commands are off, nothing else would heed a `/bot hold`.
  const hasOwnText = ({ body }: Review): boolean =>
    !hasOnlyCommands(body, generatedBy) || (!commands && isHold(commandIn(body, generatedBy)?.verb ?? ''));
  const reviews = inOrder(pr.reviews);
  // After someone else's edit, nobody can tell what it said.
  return reviews
    .slice(reviews.indexOf(approval) + 1)
    .some(
      (later) => sameAccount(later.author, approval.author) && (later.editedByOther || hasOwnText(later)),
    );
}

/** Whether this account's review of the pull request counts: the operator's, or that of one of `approvers`. */
export function mayApprove(
  { author, authorCanPush }: Pick<Review, 'author' | 'authorCanPush'>,
  pr: PullRequest,
  reviewers: Reviewers,
  members: readonly Login[],
): boolean {
  if (isOperator(author, reviewers)) return true;
  if (sameAccount(author, reviewers.bot) || sameAccount(author, pr.author)) return false;
  return isInGroup(author, reviewers.approvers, { canPush: authorCanPush, members }, reviewers);
}

function isByOtherPerson({ author }: Review, pr: PullRequest, reviewers: Reviewers): boolean {
  return isPerson(author, reviewers) && !sameAccount(author, pr.author);
}

function jobVerdict(pr: PullRequest, reviewers: Reviewers, run: Run | null): Verdict {
  const review = newestJobReview(pr, reviewers);
  if (review && isWithheld(review)) return { state: 'withheld' };
  if (!review || !run || !wasGivenBy(review, run, pr, reviewers.reviewWorkflow ?? ''))
    return { state: 'none' };
  if (review.state === 'APPROVED') return { state: 'approved', by: 'job', review, since: run.startedAt };
  return review.state === 'CHANGES_REQUESTED' ? { state: 'changes-requested', review } : { state: 'none' };
}

/** Only a fork's pull request into a public repository has workflows that cannot review it themselves. */
function newestJobReview(pr: PullRequest, reviewers: Reviewers): Review | undefined {
  if (!reviewers.reviewWorkflow || pr.isPrivate || authorshipOf(pr, reviewers)?.kind !== 'harness')
    return undefined;
  return inOrder(pr.reviews).findLast(
    (review) =>
      isByActions(review) && isOfHead(review, pr) && (review.state !== 'COMMENTED' || isWithheld(review)),
  );
}

function inOrder(reviews: readonly Review[]): Review[] {
  return reviews.toSorted((a, b) => a.submittedAt - b.submittedAt || a.id - b.id);
}

const MARKER = '<!-- gh-aw-agentic-workflow: ';
const WITHHELD =
  "Approval withheld: this pull request changes the review's own gate and needs a human approval.";

/** Every workflow reviews as this one account, so a review by it proves nothing until its run is checked. */
export function isByActions(review: Review): boolean {
  return review.appUserId === ACTIONS_BOT_ID;
}

function isWithheld({ state, body }: Review): boolean {
  return state === 'COMMENTED' && body.split(/\r?\n/, 1)[0] === WITHHELD;
}

/** The run of this repository that the review's one marker names. */
export function runNamedBy({ body }: Review, pr: PullRequest): number | undefined {
  const [, marker, ...others] = body.split(MARKER);
  if (marker === undefined || others.length > 0 || !marker.includes(' -->')) return undefined;
  const fields = marker.slice(0, marker.indexOf(' -->')).split(', ');
  const url = fields.find((field) => field.startsWith('run: ')) ?? '';
  const [, repository, id] =
    /^run: https?:\/\/[^/]+\/([^/]+\/[^/]+)\/actions\/runs\/(\d{1,15})$/.exec(url) ?? [];
  return sameRepository(repository, pr.repository) ? Number(id) : undefined;
}

/** Whether this run is the review workflow's, from the base's own copy, and was running when the review came. */
function wasGivenBy(review: Review, run: Run, pr: PullRequest, reviewWorkflow: string): boolean {
  return (
    run.id === runNamedBy(review, pr) &&
    sameRepository(run.repository, pr.repository) &&
    run.event === 'pull_request_target' &&
    run.head === pr.head &&
    run.path === workflowPath(reviewWorkflow) &&
    isFinished(run) &&
    run.startedAt <= review.submittedAt &&
    review.submittedAt <= run.updatedAt
  );
}
