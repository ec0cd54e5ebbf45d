import type { Login } from './account.js';
import type { Check, HeadRun } from './check.js';
import type { Comment, IssueSummary, Labelled, Remark } from './issue.js';
import type { Item, Repository } from './item.js';
import type { Job } from './run.js';
import type { Instant } from './time.js';

/** What a list of pull requests gives: enough to know whose each is. */
export interface ListedPullRequest extends Pick<IssueSummary, keyof Item | 'author' | 'isPrivate'> {
  /** The GraphQL node id. */
  id: string;
  headBranch: string;
  /** `null` once a fork is deleted. */
  headRepository: Repository | null;
  fromFork: boolean;
}

export interface PullRequest extends ListedPullRequest, IssueSummary, Labelled {
  body: string;
  draft: boolean;
  assignees: Login[];
  comments: Comment[];
  reviews: Review[];

  head: string;
  headMessage: string;
  headCommittedAt: Instant;
  commitSubjects: string[];
  /** Set where the head is a merge commit. GitHub's own, as "Update branch" makes, bears a true date. */
  headMerge: 'by-github' | 'pushed' | null;
  /** GitHub's record of the push. It is read only where an approval may be older than the head. */
  headPushedAt: Instant | null;
  forcePushedAt: Instant | null;
  /** Every check on the head, superseded ones too. */
  checks: Check[];
  headRuns: HeadRun[];

  baseBranch: string;
  baseChangedAt: Instant | null;
  defaultBranch: string | null;
  /** Those that the repository allows, in our order of preference. */
  mergeMethods: MergeMethod[];

  mergeable: 'MERGEABLE' | 'CONFLICTING' | 'UNKNOWN';
  mergeState: 'BEHIND' | 'BLOCKED' | 'CLEAN' | 'DIRTY' | 'DRAFT' | 'HAS_HOOKS' | 'UNKNOWN' | 'UNSTABLE';
  /** GitHub's own view of the reviews. It can hold a merge back, but never counts as our verdict. */
  reviewDecision: 'APPROVED' | 'CHANGES_REQUESTED' | 'REVIEW_REQUIRED' | null;
  hasMergeQueue: boolean;
  inMergeQueue: boolean;
  /** Its latest removals from the merge queue, oldest first. A merge is one too. */
  removals: { reason: string | null; at: Instant; by?: Login | null }[];
  autoMerge: boolean;

  /** The lists above that were not read whole. Nothing is decided on part of one. */
  cut: ('labels' | 'label events' | 'reviews' | 'commits' | 'checks')[];
  /** One of those is too long for any pass to read. Otherwise they only changed during this read. */
  isTooLarge: boolean;
}

/** Whether GitHub will merge it with no further word from anyone. */
export function isMergePending({ inMergeQueue, autoMerge }: PullRequest): boolean {
  return inMergeQueue || autoMerge;
}

/** In our order of preference. */
export const MERGE_METHODS = ['rebase', 'squash', 'merge'] as const;
export type MergeMethod = (typeof MERGE_METHODS)[number];

export interface Review extends Pick<Comment, 'id' | 'author' | 'body' | 'url'> {
  /** Set for an App, whose id outlives a change of name. */
  appUserId: number | null;
  authorCanPush: boolean;
  state: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED';
  commit: string | null;
  submittedAt: Instant;
  editedByOther: boolean;
  /** It approved the head before the poll's own update, and counts for this one (`keepApprovals`). */
  isKept?: boolean;
}

/** How a head replaced the one before it. */
export interface HeadOrigin {
  from: string;
  by: Login | null;
  at: Instant;
}

/** What a head changes in one file. */
export interface FilePatch {
  path: string;
  oldPath: string | null;
  status: string;
  /** In the unified format. Empty for a file that is empty or only moved. */
  hunks: string;
  blob: string | null;
}

/** A patch, as far as GitHub shows it. */
export interface PatchParts {
  files: FilePatch[];
  /** The paths of the other files: binary ones, and those whose change is too large. */
  unreadable: string[];
  /** There may be files that are in neither list. */
  isCut: boolean;
}

export const NO_PATCH: PatchParts = { files: [], unreadable: [], isCut: true };

export function isWholePatch({ unreadable, isCut }: PatchParts): boolean {
  return unreadable.length === 0 && !isCut;
}

export function remarkOfReview({ id, author, body, url, submittedAt, editedByOther }: Review): Remark {
  return { key: `pullrequestreview-${id}`, author, body, url, at: submittedAt, editedByOther };
}

/** What a base branch's rulesets and classic protection ask for, together. */
export interface BranchRules {
  /** With `appId`, only that App's check meets the requirement. */
  requiredChecks: { name: string; appId: number | null }[];
  /** Absent where no rule narrows them. */
  mergeMethods?: MergeMethod[];
  threadsMustBeResolved: boolean;
  /** The one that its merge queue uses. */
  queueMethod?: MergeMethod;
  requiresSignatures?: boolean;
  /** Only those who may bypass a ruleset can move the branch. */
  restrictsUpdates?: boolean;
  /** The types of the rules that only GitHub can evaluate, such as `code_scanning`. */
  unevaluated?: string[];
}

export interface PullRequestCommit {
  sha: string;
  /** `null` for an address that GitHub links to no account. */
  author: Login | null;
  message: string;
  isSigned: boolean;
}

/** A pull request whose head is the base of another. */
export interface PullRequestBelow {
  number: number;
  author: Login | null;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  baseBranch: string;
  /** Its branch has been pushed to since it ended. */
  branchMovedOn?: boolean;
  /** Those from its own base. Read only where it merged, into another branch than the default one. */
  below?: PullRequestBelow[] | null;
}

export const NO_RULES: BranchRules = { requiredChecks: [], threadsMustBeResolved: false };

export interface QueueRemoval {
  id: string;
  /** In lower case. GitHub gives any text here, or none. */
  reason: string;
  at: Instant;
  /** Most often the merge group's commit, not the pull request's head. */
  beforeCommit: string | null;
}

/** What failed in a pull request's newest merge group: jobs, each with its run, and checks from outside Actions. */
export type GroupFailure = ({ run: number; job: Job } | { commit: string; check: Check })[];

/** The files that each entry of a queue changes. `null` where an entry changes too many to read. */
export type QueuedFiles = { number: number; files: string[] }[] | null;
