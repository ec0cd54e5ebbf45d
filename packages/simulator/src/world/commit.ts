import { createHash } from 'node:crypto';
import { storeOf } from '../git/store.js';
import { DEFAULT_ACTOR, type Account, type Who } from './account.js';
import { Suite, type Check, type CheckOptions, type JobOptions, type Outcome } from './check.js';
import type { Time, When } from './clock.js';
import { DYNAMIC_WORKFLOWS, type DynamicWorkflow } from './dynamic-runs.js';
import { Resident } from './entity.js';
import type { Repository } from './repository.js';
import type { Analysis } from './rules.js';
import type { Run } from './run.js';
import { unpack, type Content, type MODES } from './tree.js';

/** Paths with their text. `null` deletes a file. A bare list of paths is given made-up text. */
export type Files = Record<string, Content | null> | string[];
export type StatusState = 'success' | 'failure' | 'error' | 'pending';

export interface CommitOptions extends When {
  message?: string;
  by?: Who;
  files?: Files;
  sha?: string;
  /** It has a valid signature: its author's, or GitHub's. */
  signed?: boolean | 'by-github';
  /** When it reached GitHub, if later than `at`, which is the date in the commit. */
  pushedAt?: Time;
}

export interface StatusOptions extends When {
  by?: Who;
  url?: string;
  description?: string;
}

export interface Status {
  typename: 'StatusContext';
  id: number;
  commit: Commit;
  context: string;
  state: StatusState;
  creator: Account;
  url: string | null;
  description: string | null;
  createdAt: number;
}

export class Commit extends Resident {
  readonly sha: string;
  readonly message: string;
  readonly author: Account;
  readonly committedAt: number;
  readonly signed: boolean | 'by-github';
  /** The analyses that it has passed, and the environments that it was deployed to. */
  readonly analyses = new Set<Analysis>();
  readonly deployments = new Set<string>();
  /** What differs from the first parent. */
  readonly changes: Map<string, Content | null>;
  readonly suites: Suite[] = [];
  /** The newest status of each context. */
  readonly statuses = new Map<string, Status>();

  constructor(
    repository: Repository,
    readonly parents: Commit[],
    { message = 'Change something', by = DEFAULT_ACTOR, files = [], sha, at, signed = false }: CommitOptions,
  ) {
    super(repository, 'Commit');
    this.sha = sha ?? createHash('sha1').update(this.nodeId).digest('hex');
    this.message = message;
    this.signed = signed;
    this.author = this.world.account(by);
    this.committedAt = this.world.clock.stamp(at);
    this.changes = new Map(
      Array.isArray(files) ? files.map((path) => [path, `${path} at ${this.sha}\n`]) : Object.entries(files),
    );
    if (repository.settings.git && !sha) this.sha = storeOf(repository).write(this);
    repository.commits.set(this.sha, this);
  }

  get url(): string {
    return `${this.repository.url}/commit/${this.sha}`;
  }

  /** This commit and its first parents, newest first. */
  get history(): Commit[] {
    const history: Commit[] = [this];
    for (let parent = this.parents[0]; parent; parent = parent.parents[0]) history.push(parent);
    return history;
  }

  get tree(): Map<string, Buffer> {
    const tree = new Map<string, Buffer>();
    for (const [path, content] of this.history.reverse().flatMap((commit) => [...commit.changes])) {
      if (content === null) tree.delete(path);
      else tree.set(path, Buffer.from(unpack(content).content));
    }
    return tree;
  }

  /** What kind of thing a path of its tree is. */
  kindOf(path: string): keyof typeof MODES {
    return unpack(this.history.find(({ changes }) => changes.has(path))?.changes.get(path) ?? '').kind;
  }

  /** What the rollup lists. A run that a newer one superseded stays in it. */
  get checks(): Check[] {
    return this.suites.flatMap((suite) => (suite.run?.isInRollup === false ? [] : suite.latest));
  }

  get runs(): Run[] {
    return this.suites.flatMap((suite) => suite.run ?? []);
  }

  /** Reports a check. An unfinished one of that name is updated; a finished one is superseded by a new run. */
  check(name: string, outcome: Outcome = 'success', options: CheckOptions = {}): Check {
    const newest = this.newestSuite(options);
    const earlier = newest?.latest.find((check) => check.name === name);
    if (earlier && earlier.status !== 'completed') return earlier.report(outcome, options);
    const suite = newest && (!earlier || newest.rerequested) ? newest : this.newSuite(options);
    return suite.add(name).report(outcome, options);
  }

  /** A run of one of GitHub's own workflows, with its one job. */
  dynamicRun(which: DynamicWorkflow, outcome: Outcome = 'success', options: JobOptions = {}): Run {
    const { path, name, job } = DYNAMIC_WORKFLOWS[which];
    const { at } = options;
    this.repository.workflow(path, { name, at, dispatchable: false });
    const jobs = [{ ...options, name: job, outcome }];
    return this.repository.run({ workflow: path, event: 'dynamic', title: name, commit: this, at, jobs });
  }

  /** A suite with no checks, as GitHub makes for each installed App that could report some. */
  emptySuite(app: string, { at }: When = {}): Suite {
    return new Suite(this, this.world.app(app), null, this.world.clock.stamp(at));
  }

  status(context: string, state: StatusState = 'success', options: StatusOptions = {}): Status {
    const status: Status = {
      typename: 'StatusContext',
      id: this.world.nextId(),
      commit: this,
      context,
      state,
      creator: this.world.account(options.by ?? 'external-ci'),
      url: options.url ?? null,
      description: options.description ?? null,
      createdAt: this.world.clock.stamp(options.at),
    };
    this.statuses.set(context, status);
    return status;
  }

  private newestSuite({ app, workflow = 'ci.yml', event }: CheckOptions): Suite | undefined {
    return this.suites.findLast(({ run, app: owner }) =>
      app
        ? owner === this.world.app(app)
        : run?.workflow.file === workflow && run.event === (event ?? run.event),
    );
  }

  private newSuite({ app, workflow, event, at }: CheckOptions): Suite {
    if (app) return this.emptySuite(app, { at });
    return this.repository.run({ workflow, event, at, commit: this }).suite;
  }
}
