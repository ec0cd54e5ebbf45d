import type { Account, Who } from './account.js';
import { moveBranch, type Activity, type ActivityType } from './activity.js';
import type { Check, CheckOptions, Outcome } from './check.js';
import type { When } from './clock.js';
import { Commit, type CommitOptions } from './commit.js';
import { Entity } from './entity.js';
import { Issue, type IssueOptions } from './issue.js';
import type { Item } from './item.js';
import { MergeQueue } from './merge-queue.js';
import { PullRequest, type PullRequestOptions } from './pull-request.js';
import type { RuleOptions, Rules } from './rules.js';
import { Run, type RunOptions } from './run.js';
import { DEFAULT_SETTINGS, ROLES, type RepositoryOptions, type Role } from './settings.js';
import { Workflow, type Dispatch, type WorkflowOptions } from './workflow.js';

export interface Label {
  id: number;
  name: string;
  color: string;
  description: string | null;
}

export interface Release {
  id: number;
  tag: string;
  publishedAt: number;
  prerelease: boolean;
  url: string;
}

export class Repository extends Entity {
  readonly settings = { ...DEFAULT_SETTINGS };
  readonly createdAt: number;
  readonly branches = new Map<string, Commit>();
  readonly activity: Activity[] = [];
  readonly tags = new Map<string, Commit>();
  readonly commits = new Map<string, Commit>();
  readonly pullRequestOf = new Map<Commit, PullRequest>();
  readonly items = new Map<number, Item>();
  /** By name in lower case. */
  readonly labels = new Map<string, Label>();
  readonly roles = new Map<Account, Role>();
  readonly rules: Rules[] = [];
  readonly queues = new Map<string, MergeQueue>();
  readonly workflows = new Map<string, Workflow>();
  readonly runs: Run[] = [];
  readonly dispatches: Dispatch[] = [];
  readonly releases: Release[] = [];
  parent: Repository | null = null;
  private lastNumber = 0;

  constructor(
    readonly owner: Account,
    readonly name: string,
    options: RepositoryOptions,
  ) {
    super(owner.world, 'Repository');
    Object.defineProperty(this, 'repository', { value: this });
    this.createdAt = this.world.clock.stamp();
    this.configure(options);
    this.branches.set(this.defaultBranch, new Commit(this, [], { message: 'Initial commit' }));
  }

  get fullName(): string {
    return `${this.owner.login}/${this.name}`;
  }

  /** It has been renamed, and GitHub still answers to the name that it had. */
  formerlyNamed(name: string): this {
    this.world.formerNames.set(`${this.owner.login}/${name}`.toLowerCase(), this);
    return this;
  }

  get url(): string {
    return `${this.world.serverUrl}/${this.fullName}`;
  }

  get isPrivate(): boolean {
    return this.settings.private || this.settings.internal;
  }

  get visibility(): 'public' | 'private' | 'internal' {
    if (this.settings.internal) return 'internal';
    return this.isPrivate ? 'private' : 'public';
  }

  get defaultBranch(): string {
    return this.settings.defaultBranch;
  }

  /** The newest commit of the default branch. */
  get tip(): Commit {
    return this.branch(this.defaultBranch);
  }

  get pullRequests(): PullRequest[] {
    return [...this.items.values()].filter((item) => item instanceof PullRequest);
  }

  get issues(): Issue[] {
    return [...this.items.values()].filter((item) => item instanceof Issue);
  }

  get latestRelease(): Release | undefined {
    return this.releases.findLast((release) => !release.prerelease);
  }

  configure(options: RepositoryOptions): this {
    Object.assign(
      this.settings,
      Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined)),
    );
    return this;
  }

  collaborator(who: Who, role: Role = 'write'): this {
    this.roles.set(this.world.account(who), role);
    return this;
  }

  roleOf(account: Account): Role {
    if (account === this.owner) return 'admin';
    return this.roles.get(account) ?? (account.deleted ? 'none' : this.settings.defaultRole);
  }

  holds(account: Account, role: Role): boolean {
    return ROLES.indexOf(this.roleOf(account)) >= ROLES.indexOf(role);
  }

  canPush(account: Account): boolean {
    return this.holds(account, 'write');
  }

  /** The tip of a branch. A new branch starts from the default one. */
  branch(name: string): Commit {
    const tip = this.branches.get(name) ?? this.branches.get(this.defaultBranch) ?? new Commit(this, [], {});
    this.branches.set(name, tip);
    return tip;
  }

  /** The commit that a branch, a tag, a sha or `HEAD` names. */
  resolve(ref: string): Commit | undefined {
    if (ref === 'HEAD') return this.tip;
    const pull = /^(?:refs\/)?pull\/(\d+)\/head$/.exec(ref);
    if (pull) return this.pullRequests.find(({ number }) => number === Number(pull[1]))?.head;
    const name = ref.replace(/^(refs\/)?(heads|tags)\//, '');
    return (
      this.branches.get(name) ?? this.tags.get(name) ?? this.commits.get(ref) ?? this.parent?.commits.get(ref)
    );
  }

  /** Moves a branch, the default one unless named, by one commit. */
  push({
    branch = this.defaultBranch,
    type,
    ...options
  }: CommitOptions & { branch?: string; type?: ActivityType } = {}): Commit {
    const commit = new Commit(this, [this.branch(branch)], options);
    moveBranch(this, branch, commit, { by: commit.author, at: options.pushedAt ?? options.at, type });
    return commit;
  }

  /** Commits one file. */
  file(path: string, content: string | Uint8Array | null, options: When & { branch?: string } = {}): this {
    this.push({ message: `Update ${path}`, files: { [path]: content }, ...options });
    return this;
  }

  /** Reports a check on the tip of the default branch. */
  check(name: string, outcome: Outcome = 'success', options: CheckOptions = {}): Check {
    return this.tip.check(name, outcome, options);
  }

  fork(owner: string): Repository {
    const fullName = `${this.world.user(owner).login}/${this.name}`;
    const existing = this.world.findRepository(fullName);
    if (existing) return existing;
    const fork = this.world.repository(fullName, {
      private: this.isPrivate,
      defaultBranch: this.defaultBranch,
    });
    fork.parent = this;
    fork.configure({ git: this.settings.git });
    fork.branches.set(this.defaultBranch, this.tip);
    return fork;
  }

  ruleset(options: RuleOptions): this {
    this.addRules({ ...options, source: 'ruleset' });
    return this;
  }

  /** Classic branch protection. */
  protect(options: RuleOptions & Pick<Rules, 'enforceAdmins' | 'pushers'>): this {
    this.addRules({ ...options, source: 'classic' });
    return this;
  }

  /** The merge queue of a branch, with the ruleset that requires it. */
  mergeQueue({
    branch = this.defaultBranch,
    bypass,
  }: Pick<RuleOptions, 'branch' | 'bypass'> = {}): MergeQueue {
    if (!this.queues.has(branch)) this.addRules({ source: 'ruleset', branch, bypass, mergeQueue: true });
    return this.queueOf(branch);
  }

  addRules({
    branch = this.defaultBranch,
    ...options
  }: Omit<Rules, 'id' | 'branch'> & { branch?: string }): Rules {
    const rules = { ...options, id: this.world.nextId(), branch };
    this.rules.push(rules);
    if (rules.mergeQueue) this.queueOf(branch);
    return rules;
  }

  removeRules(rules: Rules): void {
    this.rules.splice(this.rules.indexOf(rules), 1);
    if (rules.mergeQueue) this.queues.delete(rules.branch);
  }

  get offersRules(): boolean {
    return !this.isPrivate || this.settings.plan !== 'free';
  }

  rulesFor(branch: string): Rules[] {
    const applies = ({ branch: pattern }: Rules): boolean =>
      pattern.endsWith('*') ? branch.startsWith(pattern.replace(/\*+$/, '')) : branch === pattern;
    return this.offersRules ? this.rules.filter(applies) : [];
  }

  label(name: string, { color = 'ededed', description = null }: Partial<Label> = {}): Label {
    const label = this.labels.get(name.toLowerCase()) ?? {
      id: this.world.nextId(),
      name,
      color,
      description,
    };
    this.labels.set(name.toLowerCase(), label);
    return label;
  }

  issue(options: IssueOptions = {}): Issue {
    return new Issue(this, options);
  }

  pullRequest(options: PullRequestOptions = {}): PullRequest {
    return new PullRequest(this, options);
  }

  /** Joins pull requests, bottom first, into one of GitHub's native stacks. */
  stack(...pullRequests: PullRequest[]): this {
    for (const pullRequest of pullRequests) pullRequest.stack = pullRequests;
    return this;
  }

  /** Gives a new issue or pull request its number. */
  register(item: Item, number = this.lastNumber + 1): number {
    if (this.items.has(number)) throw new Error(`${this.fullName}#${number} exists already`);
    this.items.set(number, item);
    this.lastNumber = Math.max(this.lastNumber, number);
    return number;
  }

  /** Declares a workflow by its file's name, or changes one that exists. */
  workflow(file: string, options: WorkflowOptions = {}): Workflow {
    const workflow = this.workflows.get(file) ?? new Workflow(this, file, this.world.clock.stamp(options.at));
    workflow.options = { ...workflow.options, ...options };
    this.workflows.set(file, workflow);
    return workflow;
  }

  run(options: RunOptions = {}): Run {
    const run = new Run(this.workflow(options.workflow ?? 'ci.yml', { at: options.at }), options);
    this.runs.push(run);
    return run;
  }

  release(tag: string, { at, prerelease = false }: When & { prerelease?: boolean } = {}): this {
    const url = `${this.url}/releases/tag/${tag}`;
    this.releases.push({
      id: this.world.nextId(),
      tag,
      publishedAt: this.world.clock.stamp(at),
      prerelease,
      url,
    });
    this.tags.set(tag, this.tip);
    return this;
  }

  private queueOf(branch: string): MergeQueue {
    const queue = this.queues.get(branch) ?? new MergeQueue(this, branch);
    this.queues.set(branch, queue);
    return queue;
  }
}
