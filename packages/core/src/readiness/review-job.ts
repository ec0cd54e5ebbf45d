import { ACTIONS_BOT_ID } from '../model/account.js';
import { sameRepository } from '../model/item.js';
import type { PullRequest, Review } from '../model/pull-request.js';
import { isFinished, workflowPath, type Run } from '../model/run.js';

const MARKER = '<!-- gh-aw-agentic-workflow: ';
const WITHHELD =
  "Approval withheld: this pull request changes the review's own gate and needs a human approval.";

/** Every workflow reviews as this one account, so a review by it proves nothing until its run is checked. */
export function isByActions(review: Review): boolean {
  return review.appUserId === ACTIONS_BOT_ID;
}

export function isWithheld({ state, body }: Review): boolean {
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
export function wasGivenBy(review: Review, run: Run, pr: PullRequest, reviewWorkflow: string): boolean {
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
