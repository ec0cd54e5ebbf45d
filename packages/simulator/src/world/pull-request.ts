import { DEFAULT_ACTOR, type Account, type Who } from './account.js';
import { moveBranch, type ActivityType } from './activity.js';
import type { CheckOptions, JobOptions, Outcome } from './check.js';
import type { When } from './clock.js';
import { Commit, type CommitOptions, type Files, type StatusOptions, type StatusState } from './commit.js';
import type { DynamicWorkflow } from './dynamic-runs.js';
import { issuesClosedBy, type Issue } from './issue.js';
import { Item, type CloseReason, type ItemOptions } from './item.js';
import { applyMerge, type Merge, type MergeOptions } from './merge.js';
import type { EjectOptions, MergeQueue } from './merge-queue.js';
import type { Repository } from './repository.js';
import { Review, ReviewThread, type Place, type ReviewOptions, type ReviewState } from './review.js';
import type { Analysis, MergeMethod, Rules } from './rules.js';
import type { Run, RunOptions } from './run.js';
import type { Content } from './tree.js';

export interface PullRequestOptions extends ItemOptions, Pick<CommitOptions, 'signed' | 'pushedAt'> {
  branch?: string;
  base?: string;
  /** The head is in a fork: the author's, or the named owner's. */
  fork?: boolean | string;
  draft?: boolean;
  /** Of its first commit. */
  message?: string;
  sha?: string;
  files?: Files;
  /** A commit that exists, in place of a new one. */
  head?: Commit;
  /** Linked by hand. Closing keywords in the body link issues too. */
  closes?: Issue[];
}

export interface ForcePushOptions extends CommitOptions {
  /** The diff is as before, so GitHub shows the new head on approvals of the old one. */
  sameDiff?: boolean;
}

export class PullRequest extends Item {
  readonly branch: string;
  readonly reviews: Review[] = [];
  readonly threads: ReviewThread[] = [];
  readonly reviewRequests: { reviewer: Account; asCodeOwner: boolean }[] = [];
  /** The slugs of the teams that are asked for a review. */
  readonly requestedTeams = new Set<string>();
  readonly linkedIssues: Issue[];
  /** Null once the fork is deleted. */
  headRepository: Repository | null;
  head: Commit;
  commits: Commit[] = [];
  base: string;
  /** The newest commit of the base that the head contains. */
  mergeBase: Commit;
  draft: boolean;
  conflicting = false;
  /** False where GitHub can merge it, but not by rebasing. */
  rebaseable = true;
  maintainerCanModify = true;
  autoMerge: { by: Account; at: number; method: MergeMethod } | null = null;
  /** The native stack that it is part of. */
  stack: PullRequest[] | null = null;
  mergeRecord: Merge | null = null;
  private unknownReads = 0;
  private lastReader: object | undefined;

  constructor(repository: Repository, options: PullRequestOptions) {
    super(repository, 'PullRequest', options);
    const {
      fork,
      message = this.title,
      files = [`src/change-${this.number}.ts`],
      sha,
      at,
      signed,
      pushedAt,
    } = options;
    this.branch = options.branch ?? `change-${this.number}`;
    this.base = options.base ?? repository.defaultBranch;
    this.draft = options.draft ?? false;
    this.linkedIssues = options.closes ?? [];
    this.headRepository = fork ? repository.fork(fork === true ? this.author.slug : fork) : repository;
    this.head = this.mergeBase = repository.branch(this.base);
    if (options.head) this.moveHead(options.head);
    else this.addCommit([this.head], { message, files, sha, at, signed, pushedAt });
  }

  get sha(): string {
    return this.head.sha;
  }

  get merged(): boolean {
    return this.mergeRecord !== null;
  }

  /** The branch that it lands on: its base, or that of its native stack. */
  get target(): string {
    return this.stack?.[0]?.base ?? this.base;
  }

  get rules(): Rules[] {
    return this.repository.rulesFor(this.target);
  }

  get queue(): MergeQueue | undefined {
    return this.repository.queues.get(this.target);
  }

  get queued(): boolean {
    return this.queue?.entryOf(this) !== undefined;
  }

  get behind(): boolean {
    return this.mergeBase !== this.repository.branch(this.base);
  }

  get changes(): Record<string, Content | null> {
    const changes: PullRequest['changes'] = {};
    for (const { parents, changes: files } of this.commits) {
      // A merge brings in the base's files, and has the last word on those that conflicted.
      for (const [path, content] of files)
        if (parents.length === 1 || path in changes) changes[path] = content;
    }
    return changes;
  }

  get files(): string[] {
    return Object.keys(this.changes);
  }

  get closingIssues(): Issue[] {
    const named = this.keywordsClose ? issuesClosedBy(this.body, this.repository) : [];
    return [...new Set([...this.linkedIssues, ...named])];
  }

  get keywordsClose(): boolean {
    return this.base === this.repository.defaultBranch;
  }

  check(name: string, outcome: Outcome = 'success', options: CheckOptions = {}): this {
    this.head.check(name, outcome, options);
    return this;
  }

  status(context: string, state: StatusState = 'success', options: StatusOptions = {}): this {
    this.head.status(context, state, options);
    return this;
  }

  /** A workflow run for the head. With no options it is queued and has no jobs yet. */
  run(options: RunOptions = {}): Run {
    return this.repository.run({ commit: this.head, ...options });
  }

  dynamicRun(which: DynamicWorkflow, outcome?: Outcome, options?: JobOptions): Run {
    return this.head.dynamicRun(which, outcome, options);
  }

  /** A run that waits for a writer's approval. It counts as completed, and has no jobs. */
  heldRun(options: RunOptions = {}): Run {
    return this.run({ ...options, outcome: 'action_required' });
  }

  /** The head meets the rule that asks for this analysis. */
  analysed(analysis: Analysis): this {
    this.head.analyses.add(analysis);
    return this;
  }

  deployed(environment: string): this {
    this.head.deployments.add(environment);
    return this;
  }

  review(by: Who, state: ReviewState, options: ReviewOptions = {}): Review {
    const review = new Review(this, by, state, options);
    if (state !== 'PENDING') this.endReviewRequest(by);
    return review;
  }

  pendingReviewOf(who: Who): Review | undefined {
    return this.reviews.find(
      ({ state, author }) => state === 'PENDING' && author === this.world.account(who),
    );
  }

  endReviewRequest(who: Who): void {
    const asked = this.reviewRequests.findIndex(({ reviewer }) => reviewer === this.world.account(who));
    if (asked >= 0) this.reviewRequests.splice(asked, 1);
  }

  approve(by: Who = DEFAULT_ACTOR, options: ReviewOptions = {}): this {
    this.review(by, 'APPROVED', options);
    return this;
  }

  requestChanges(by: Who = DEFAULT_ACTOR, body = 'Please change this.', options: ReviewOptions = {}): this {
    this.review(by, 'CHANGES_REQUESTED', { body, ...options });
    return this;
  }

  requestReview(from: Who, { asCodeOwner = false } = {}): this {
    this.reviewRequests.push({ reviewer: this.world.account(from), asCodeOwner });
    return this;
  }

  /** Opens an unresolved thread on the diff. */
  thread(by: Who, body: string, options: When & Place = {}): ReviewThread {
    const thread = new ReviewThread(this, options);
    thread.reply(by, body, { at: options.at });
    return thread;
  }

  push(options: CommitOptions = {}): this {
    this.addCommit([this.head], options);
    this.afterPush(options, true);
    return this;
  }

  /** Replaces its commits with one on the tip of the base, which ends a conflict. */
  forcePush({ sameDiff = false, ...options }: ForcePushOptions = {}): this {
    const { head: beforeCommit, changes } = this;
    this.commits = [];
    this.conflicting = false;
    this.mergeBase = this.repository.branch(this.base);
    this.addCommit(
      [this.mergeBase],
      { message: beforeCommit.message, files: changes, ...options },
      'force_push',
    );
    const fields = { beforeCommit, afterCommit: this.head };
    this.record(
      'HeadRefForcePushedEvent',
      options.by ?? this.author,
      { at: options.pushedAt ?? options.at },
      fields,
    );
    if (sameDiff) this.carryApprovals(beforeCommit);
    this.afterPush(options, !sameDiff);
    return this;
  }

  /** Follows its branch to a commit that exists. */
  moveHead(head: Commit): this {
    const onBase = new Set(this.repository.branch(this.base).history);
    this.mergeBase = head.history.find((commit) => onBase.has(commit)) ?? this.mergeBase;
    this.commits = [];
    for (const commit of head.history.reverse()) if (!onBase.has(commit)) this.append(commit);
    return this;
  }

  /** "Update branch": GitHub merges the base into the head, and signs that. It is no force-push. */
  updateBranch(by: Who = DEFAULT_ACTOR, when: When = {}): this {
    const { head, changes } = this;
    const contained = new Set(this.mergeBase.history);
    this.mergeBase = this.repository.branch(this.base);
    this.conflicting = false;
    const incoming = this.mergeBase.history.filter((commit) => !contained.has(commit)).reverse();
    const files = { ...Object.fromEntries(incoming.flatMap((commit) => [...commit.changes])), ...changes };
    const message = `Merge branch '${this.base}' into ${this.branch}`;
    this.addCommit([head, this.mergeBase], { message, by, files, signed: 'by-github', ...when });
    this.carryApprovals(head);
    this.afterPush({ by, ...when }, false);
    return this;
  }

  conflict(conflicting = true): this {
    this.conflicting = conflicting;
    return this;
  }

  /** The next `reads` requests that ask are told that GitHub has not yet worked out whether it can merge. */
  mergeableUnknown(reads = Infinity): this {
    this.unknownReads = reads;
    this.lastReader = undefined;
    return this;
  }

  /** Null while unknown. One request counts as one read, however many of its fields ask. */
  readMergeable(request: object): boolean | null {
    if (request !== this.lastReader) this.unknownReads -= 1;
    this.lastReader = request;
    return this.unknownReads >= 0 || this.merged ? null : !this.conflicting;
  }

  retarget(base: string, by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (base === this.base) return this;
    this.repository.branch(base);
    this.record('BaseRefChangedEvent', by, when, { previousRefName: this.base, currentRefName: base });
    this.base = base;
    return this;
  }

  markReady(by: Who = this.author, when: When = {}): this {
    if (this.draft) this.record('ReadyForReviewEvent', by, when);
    this.draft = false;
    return this;
  }

  markDraft(by: Who = this.author, when: When = {}): this {
    if (!this.draft) this.record('ConvertToDraftEvent', by, when);
    this.draft = true;
    return this;
  }

  enableAutoMerge(by: Who = DEFAULT_ACTOR, method: MergeMethod = 'squash'): this {
    this.autoMerge = { by: this.world.account(by), at: this.world.clock.stamp(), method };
    return this;
  }

  /** Puts it in its base's queue, whatever the rules say. */
  enqueue(by: Who = DEFAULT_ACTOR, when: When = {}): this {
    if (!this.queue) throw new Error(`${this.base} has no merge queue: call mergeQueue() on the repository`);
    this.queue.add(this, by, when);
    return this;
  }

  /** The queue throws it out. With `failed_checks`, a failed merge-group run says why. */
  eject(reason: string | null = 'failed_checks', options: EjectOptions = {}): this {
    if (!this.queued) throw new Error(`${this.reference} is not in a merge queue`);
    this.queue?.eject(this, reason, options);
    return this;
  }

  /** Merges it, whatever the rules say. */
  merge(by: Who = DEFAULT_ACTOR, options: MergeOptions = {}): this {
    applyMerge(this, by, options);
    return this;
  }

  override close(by: Who = DEFAULT_ACTOR, options: When & { reason?: CloseReason } = {}): this {
    this.queue?.remove(this, 'manual', { by, at: options.at });
    this.autoMerge = null;
    return super.close(by, options);
  }

  private addCommit(parents: Commit[], options: CommitOptions, type?: ActivityType): void {
    const { by = this.author, at, pushedAt = at } = options;
    const commit = new Commit(this.repository, parents, { ...options, by });
    if (this.headRepository) moveBranch(this.headRepository, this.branch, commit, { by, at: pushedAt, type });
    this.append(commit);
    this.touch(this.world.clock.stamp(pushedAt));
  }

  /** The diff is as before, so GitHub shows the new head on the approvals of the old one. */
  private carryApprovals(from: Commit): void {
    for (const review of this.reviews) {
      if (review.commit === from && review.state === 'APPROVED') review.commit = this.head;
    }
  }

  private append(commit: Commit): void {
    this.head = commit;
    this.repository.commits.set(commit.sha, commit);
    this.commits.push(this.head);
    this.repository.pullRequestOf.set(this.head, this);
    this.headRepository?.branches.set(this.branch, this.head);
    this.touch(this.head.committedAt);
  }

  afterPush({ by = this.author, at }: CommitOptions, diffChanged: boolean): void {
    this.queue?.remove(this, 'manual', { by, at });
    if (!diffChanged || !this.rules.some((rules) => rules.dismissStale)) return;
    for (const review of this.reviews) if (review.state === 'APPROVED') review.dismiss(by, { at });
  }
}
