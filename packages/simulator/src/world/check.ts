import type { Account } from './account.js';
import { SECOND, type When } from './clock.js';
import type { Commit } from './commit.js';
import { Resident } from './entity.js';
import type { Run } from './run.js';

const UNFINISHED = ['queued', 'in_progress', 'waiting', 'pending', 'requested'] as const;

export type Progress = (typeof UNFINISHED)[number] | 'completed';
export type Conclusion =
  | 'success'
  | 'failure'
  | 'neutral'
  | 'skipped'
  | 'cancelled'
  | 'timed_out'
  | 'action_required'
  | 'startup_failure'
  | 'stale';
/** How far a check or a run has come, or how it ended. */
export type Outcome = (typeof UNFINISHED)[number] | Conclusion;

export interface Step {
  name: string;
  outcome: Outcome;
}

export interface Annotation {
  message: string;
  level?: 'notice' | 'warning' | 'failure';
  title?: string;
  path?: string;
  line?: number;
  endLine?: number;
  rawDetails?: string;
}

/** What GitHub says of a job that no runner took. It has no steps and no log. */
const NEVER_STARTED = {
  billing:
    "The job was not started because recent account payments have failed or your spending limit needs to be increased. Please check the 'Billing & plans' section in your settings",
  'no-runner': 'The job was not acquired by Runner of type hosted even after multiple attempts',
};

export interface JobOptions extends When {
  /** How long it took. It ended `at`. A minute by default. */
  seconds?: number;
  steps?: Step[];
  /** The name of the step that failed, in place of `steps`. */
  failedStep?: string;
  /** Why no runner took the job. */
  neverStarted?: keyof typeof NEVER_STARTED;
  log?: string;
  annotations?: (Annotation | string)[];
  /** The labels in `runs-on`. */
  labels?: string[];
  title?: string;
  summary?: string;
  text?: string;
  /** The page of an App's own that the check links to. */
  url?: string;
}

export interface CheckOptions extends JobOptions {
  /** The workflow's file, `ci.yml` by default. */
  workflow?: string;
  event?: string;
  /** The App that reports it, where that is not Actions. */
  app?: string;
}

export function split(outcome: Outcome): { status: Progress; conclusion: Conclusion | null } {
  const status = UNFINISHED.find((unfinished) => unfinished === outcome);
  return status ? { status, conclusion: null } : { status: 'completed', conclusion: outcome as Conclusion };
}

export function passes(outcome: Outcome): boolean {
  return outcome === 'success' || outcome === 'neutral' || outcome === 'skipped';
}

/** The outcome of a suite or a run, from its checks. */
export function overall(checks: Check[]): Outcome {
  const outcomes = checks.map((check) => check.outcome);
  if (outcomes.every((outcome) => outcome === 'queued')) return 'queued';
  if (checks.some((check) => check.status !== 'completed')) return 'in_progress';
  if (outcomes.every((outcome) => outcome === 'skipped')) return 'skipped';
  return outcomes.includes('failure')
    ? 'failure'
    : (outcomes.find((outcome) => !passes(outcome)) ?? 'success');
}

/** One App's checks on one commit. Actions makes a suite for each run. */
export class Suite extends Resident {
  readonly checks: Check[] = [];
  /** Its App was asked to run it again, and has not reported since. */
  rerequested = false;

  constructor(
    readonly commit: Commit,
    readonly app: Account,
    readonly run: Run | null,
    public createdAt: number,
  ) {
    super(commit.repository, 'CheckSuite');
    commit.suites.push(this);
  }

  /** Without the checks of a run's earlier attempts. */
  get latest(): Check[] {
    return this.checks.filter((check) => check.attempt === (this.run?.attempt ?? 1));
  }

  get outcome(): Outcome {
    if (this.rerequested) return 'queued';
    return (
      this.run?.outcome ?? overall([...new Map(this.checks.map((check) => [check.name, check])).values()])
    );
  }

  add(name: string): Check {
    const check = new Check(this, name);
    this.checks.push(check);
    return check;
  }
}

/** A check run. In Actions it is also a job, under the same id. */
export class Check extends Resident {
  readonly attempt: number;
  outcome: Outcome = 'queued';
  startedAt: number | null = null;
  completedAt: number | null = null;
  details: JobOptions = {};

  constructor(
    readonly suite: Suite,
    readonly name: string,
  ) {
    super(suite.repository, 'CheckRun');
    this.attempt = suite.run?.attempt ?? 1;
  }

  get run(): Run | null {
    return this.suite.run;
  }

  get status(): Progress {
    return split(this.outcome).status;
  }

  get conclusion(): Conclusion | null {
    return split(this.outcome).conclusion;
  }

  get url(): string {
    return this.run ? `${this.run.url}/job/${this.id}` : `${this.repository.url}/runs/${this.id}`;
  }

  get detailsUrl(): string {
    return this.details.url ?? this.url;
  }

  get steps(): Step[] {
    const { steps, failedStep, neverStarted } = this.details;
    if (steps) return steps;
    if (!this.run || neverStarted) return [];
    if (this.outcome === 'queued' || this.outcome === 'skipped') return [];
    const last = { name: failedStep ?? `Run ${this.name}`, outcome: this.outcome };
    return last.name === 'Set up job' ? [last] : [{ name: 'Set up job', outcome: 'success' }, last];
  }

  get annotations(): Required<Annotation>[] {
    const { neverStarted, annotations = neverStarted ? [NEVER_STARTED[neverStarted]] : [] } = this.details;
    return annotations.map((annotation) => {
      const given: Annotation = typeof annotation === 'string' ? { message: annotation } : annotation;
      const line = given.line ?? 1;
      return { level: 'failure', title: '', path: '.github', line, endLine: line, rawDetails: '', ...given };
    });
  }

  report(outcome: Outcome, options: JobOptions = {}): this {
    const at = this.world.clock.stamp(options.at);
    this.outcome = outcome;
    this.suite.rerequested = false;
    this.details = { ...this.details, ...options };
    this.completedAt = this.status === 'completed' ? at : null;
    if (this.status === 'completed') {
      this.startedAt = at - (this.details.seconds ?? (outcome === 'skipped' ? 0 : 60)) * SECOND;
    } else if (outcome === 'in_progress') {
      this.startedAt = at;
    }
    this.run?.followJobs(at);
    return this;
  }
}
