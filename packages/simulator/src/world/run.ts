import { ACTIONS_BOT, DEFAULT_ACTOR, type Account, type Who } from './account.js';
import { Artifact, zip, type ArtifactOptions } from './artifact.js';
import { overall, passes, split, Suite } from './check.js';
import type { Check, Conclusion, JobOptions, Outcome, Progress } from './check.js';
import { DAY, type Time, type When } from './clock.js';
import type { Commit } from './commit.js';
import { DYNAMIC_WORKFLOWS } from './dynamic-runs.js';
import { Resident } from './entity.js';
import type { PullRequest } from './pull-request.js';
import { Refusal } from './refusal.js';
import type { Repository } from './repository.js';
import type { Workflow } from './workflow.js';

export interface RunOptions extends When {
  /** The workflow's file, `ci.yml` by default. */
  workflow?: string;
  /** By default `pull_request` on a pull request's commit, and `push` elsewhere. */
  event?: string;
  /** By default what its jobs come to, or `queued` with none. */
  outcome?: Outcome;
  title?: string;
  branch?: string;
  commit?: Commit;
  /** A fork, whose branch may well be called `main`. */
  headRepository?: Repository;
  by?: Who;
  jobs?: (JobOptions & { name: string; outcome?: Outcome })[];
  /** When it ended, if later than `at`. */
  finishedAt?: Time;
  id?: number;
}

export interface Attempt {
  attempt: number;
  outcome: Outcome;
  startedAt: number;
  updatedAt: number;
}

const RERUN_WITHIN = 30 * DAY;
const MAX_RERUNS = 50;
const PULL_REQUEST_CHECK_EVENTS = [
  'push',
  'pull_request',
  'pull_request_review',
  'pull_request_target',
  'deployment',
  'deployment_status',
];

export class Run extends Resident implements Attempt {
  readonly number: number;
  readonly event: string;
  readonly title: string;
  readonly branch: string;
  readonly commit: Commit;
  readonly headRepository: Repository;
  readonly pullRequest: PullRequest | undefined;
  readonly actor: Account;
  readonly suite: Suite;
  readonly artifacts: Artifact[] = [];
  readonly earlierAttempts: Attempt[] = [];
  readonly createdAt: number;
  attempt = 1;
  outcome: Outcome = 'queued';
  startedAt: number;
  updatedAt: number;

  constructor(
    readonly workflow: Workflow,
    options: RunOptions,
  ) {
    const { repository, world } = workflow;
    super(repository, 'WorkflowRun', options.id);
    this.commit = options.commit ?? repository.branches.get(options.branch ?? '') ?? repository.tip;
    this.pullRequest = repository.pullRequestOf.get(this.commit);
    this.event = options.event ?? (this.pullRequest ? 'pull_request' : 'push');
    this.branch = options.branch ?? this.pullRequest?.branch ?? repository.defaultBranch;
    this.headRepository = options.headRepository ?? this.pullRequest?.headRepository ?? repository;
    this.title = options.title ?? this.pullRequest?.title ?? workflow.name;
    this.actor = world.account(options.by ?? this.pullRequest?.author ?? DEFAULT_ACTOR);
    this.createdAt = this.startedAt = this.updatedAt = world.clock.stamp(options.at);
    this.number = workflow.runs.push(this);
    this.suite = new Suite(this.commit, world.app(ACTIONS_BOT), this, this.createdAt);

    const at = options.finishedAt ?? this.createdAt;
    for (const { name, outcome, ...job } of options.jobs ?? []) {
      this.job(name, outcome ?? options.outcome, { at, ...job });
    }
    if (options.outcome) this.become(options.outcome, world.clock.stamp(at));
  }

  get status(): Progress {
    return split(this.outcome).status;
  }

  get conclusion(): Conclusion | null {
    return split(this.outcome).conclusion;
  }

  /** The jobs of the newest attempt. */
  get jobs(): Check[] {
    return this.suite.latest;
  }

  /** Whether its jobs are in its commit's rollup. A pull request's has those of some events only. */
  get isInRollup(): boolean {
    return (
      !this.repository.pullRequestOf.has(this.commit) ||
      PULL_REQUEST_CHECK_EVENTS.includes(this.event) ||
      this.workflow.path === DYNAMIC_WORKFLOWS.codeql.path
    );
  }

  get url(): string {
    return `${this.repository.url}/actions/runs/${this.id}`;
  }

  /** Adds a job, or reports on the one of that name. The run's outcome follows its jobs. */
  job(name: string, outcome: Outcome = 'success', options: JobOptions = {}): Check {
    return (this.jobs.find((job) => job.name === name) ?? this.suite.add(name)).report(outcome, options);
  }

  start({ at }: When = {}): this {
    return this.become('in_progress', this.world.clock.stamp(at));
  }

  /** Ends the run, and each unfinished job the same way. */
  finish(conclusion: Conclusion = 'success', options: JobOptions = {}): this {
    for (const job of this.jobs) if (job.status !== 'completed') job.report(conclusion, options);
    return this.become(conclusion, this.world.clock.stamp(options.at));
  }

  followJobs(at: number): void {
    this.become(overall(this.jobs), at);
  }

  /** Starts the next attempt. With `failed`, jobs that passed are carried over. */
  rerun(which: 'failed' | 'all' = 'failed'): this {
    const now = this.world.clock.stamp();
    const problem = this.rerunProblem(which, now);
    if (problem) throw new Refusal(403, problem);
    const { attempt, outcome, startedAt, updatedAt, jobs } = this;
    this.earlierAttempts.push({ attempt, outcome, startedAt, updatedAt });
    this.attempt += 1;
    this.startedAt = now;
    for (const job of jobs) {
      const next = this.suite.add(job.name);
      if (which === 'failed' && passes(job.outcome)) {
        next.report(job.outcome, { ...job.details, at: job.completedAt ?? now });
      }
    }
    return this.become('queued', now);
  }

  artifact(name: string, files: Record<string, string>, options: ArtifactOptions = {}): Artifact {
    return new Artifact(this, name, zip(files), options);
  }

  delete(): void {
    for (const runs of [this.repository.runs, this.workflow.runs]) runs.splice(runs.indexOf(this), 1);
    this.commit.suites.splice(this.commit.suites.indexOf(this.suite), 1);
    this.world.nodes.delete(this.nodeId);
  }

  private rerunProblem(which: 'failed' | 'all', now: number): string | undefined {
    if (this.status !== 'completed') return 'This workflow is already running';
    if (now - this.createdAt > RERUN_WITHIN) {
      return 'Unable to retry this workflow run because it was created over a month ago';
    }
    const nothingFailed = which === 'failed' && this.jobs.every((job) => passes(job.outcome));
    return nothingFailed || this.attempt > MAX_RERUNS ? 'This workflow run cannot be retried' : undefined;
  }

  private become(outcome: Outcome, at: number): this {
    this.outcome = outcome;
    this.updatedAt = Math.max(this.updatedAt, at);
    return this;
  }
}
