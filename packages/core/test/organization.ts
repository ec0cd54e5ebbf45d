/** What a scene holds: a small organization on the simulator, its settings files, and builders for both. */
import {
  HOUR,
  MINUTE,
  Project,
  Simulator,
  type Issue,
  type PullRequest,
  type PullRequestOptions,
  type Repository,
  type RepositoryOptions,
  type Run,
  type RunOptions,
  type SimulatorOptions,
} from '@agent-board/simulator';
import { DEFAULT_PATHS, type SettingsPaths } from '../src/settings/load.js';
import { BOT, OPERATOR } from './cast.js';

export interface OrganizationOptions extends SimulatorOptions {
  bot?: string;
  /** The settings of acme/app. */
  app?: RepositoryOptions;
}

export const POOLS = {
  small: { agent: 'claude', model: 'small-model', budget: '300', budgetUsd: 2.5, tier: 2 },
  large: { agent: 'codex', model: 'large-model', tier: 1 },
};

/** An issue as the settings name it. */
export function address({ repository, number }: Issue) {
  return { repository: repository.fullName, issue: number };
}

export class Organization {
  readonly sim: Simulator;
  readonly bot: string;
  /** The repository that is followed. */
  readonly app: Repository;
  /** Where the workflows run, and the agents too. It is public. */
  readonly ops: Repository;
  /** agent-board.json, supervisor.json and pools.json. One that is undefined does not exist. */
  config: Record<string, unknown>;
  supervisor: Record<string, unknown> | undefined = {
    pollWorkflow: 'poll.yml',
    supervisorWorkflow: 'supervisor.yml',
  };
  pools: object | undefined;
  /** The text of further settings files by path, and those of them that every step is told of. */
  readonly files: Record<string, string> = {};
  readonly paths: SettingsPaths = {};
  /** The files as `commitSettings` last left them. */
  protected committed: Record<string, string> | undefined;
  private readonly issues: Record<string, Issue> = {};
  private board: Project | undefined;

  /** `config` holds keys of agent-board.json. */
  constructor(config: object = {}, { bot = BOT, app, ...options }: OrganizationOptions = {}) {
    this.sim = new Simulator(options);
    this.bot = bot;
    this.app = this.sim.repository('acme/app', app);
    this.ops = this.sim.repository('acme/ops');
    this.ops.workflow('poll.yml');
    this.ops.workflow('supervisor.yml');
    this.ops.workflow('dispatch.yml', {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind, repo, item, pool }) => `${kind} ${repo}#${item}${pool ? ` (${pool})` : ''}`,
    });
    this.config = {
      operator: OPERATOR,
      bot,
      follow: ['acme/app'],
      dispatchRepo: 'acme/ops',
      dispatchWorkflow: 'dispatch.yml',
      ...config,
    };
  }

  /** Sets keys of agent-board.json. */
  configure(keys: object): this {
    this.config = { ...this.config, ...keys };
    return this;
  }

  /** Sets keys of supervisor.json. */
  supervise(keys: object): this {
    this.supervisor = { ...this.supervisor, ...keys };
    return this;
  }

  withAgent(agent: object = {}): this {
    this.pools ??= POOLS;
    const issues = { requests: address(this.requests), log: address(this.log) };
    return this.supervise({ agent: { ...issues, pool: 'small', cooldownHours: 1, ...agent } });
  }

  withNudges(nudges: object = {}): this {
    return this.supervise({ nudges: { enabled: true, issue: address(this.nudges), ...nudges } });
  }

  /** The poll should run every ten minutes, and last did an hour ago. */
  withStalledPoll(): this {
    this.pollRun(this.ago(1));
    return this.supervise({ loops: [{ workflow: 'poll.yml', everyMinutes: 10 }] });
  }

  /** Puts the settings on acme/ops. From now on a step reads its repository's, with a request, as an action does. */
  commitSettings(): this {
    const files = this.settingsFiles();
    for (const [path, text] of Object.entries(files)) {
      if (text !== this.committed?.[path]) this.ops.file(path, text);
    }
    this.committed = files;
    return this;
  }

  protected settingsFiles(): Record<string, string> {
    const { config, supervisor, pools } = this;
    const usual = Object.entries({
      [DEFAULT_PATHS.config]: config,
      [DEFAULT_PATHS.supervisorConfig]: supervisor,
      [DEFAULT_PATHS.pools]: pools,
    }).flatMap(([path, data]) => (data ? [[path, JSON.stringify(data)] as const] : []));
    return { ...Object.fromEntries(usual), ...this.files };
  }

  // The supervisor's issues and its board are made on first mention, so they take no number in other tests.

  get requests(): Issue {
    return (this.issues.requests ??= this.ops.issue({ title: 'Requests' }));
  }

  get log(): Issue {
    return (this.issues.log ??= this.ops.issue({ title: 'Log' }));
  }

  get state(): Issue {
    return (this.issues.state ??= this.ops.issue({ title: 'State', body: 'Old memory.' }));
  }

  get nudges(): Issue {
    return (this.issues.nudges ??= this.ops.issue({ title: 'Nudges' }));
  }

  get project(): Project {
    return (this.board ??= new Project(this.sim, 'acme', { fields: { Priority: ['P0', 'P1', 'P2'] } }));
  }

  set project(project: Project) {
    this.board = project;
  }

  /** The bot's pull request from its fork, with no check or review yet. */
  open(options: PullRequestOptions = {}, repository = this.app): PullRequest {
    return repository.pullRequest({ author: this.bot, fork: true, ...options });
  }

  /** Approved and green. */
  ready(options?: PullRequestOptions, repository?: Repository): PullRequest {
    return this.open(options, repository).check('ci').approve(OPERATOR);
  }

  red(options?: PullRequestOptions, repository?: Repository): PullRequest {
    return this.open(options, repository).check('ci', 'failure');
  }

  pollRun(options: RunOptions = {}): Run {
    return this.ops.run({ workflow: 'poll.yml', event: 'workflow_dispatch', outcome: 'success', ...options });
  }

  agentRun(title: string, options: RunOptions = {}): Run {
    return this.ops.run({ workflow: 'dispatch.yml', event: 'workflow_dispatch', title, ...options });
  }

  supervisorRun(job: string, options: RunOptions = {}): Run {
    const jobs = [{ name: job }];
    return this.ops.run({
      workflow: 'supervisor.yml',
      event: 'schedule',
      outcome: 'success',
      jobs,
      ...options,
    });
  }

  /** The newest round's run ends. */
  finishRound(conclusion: 'success' | 'failure' | 'cancelled' = 'success'): this {
    this.later().dispatches.at(-1)!.run.finish(conclusion);
    return this.later();
  }

  later(milliseconds = MINUTE): this {
    this.sim.clock.advance(milliseconds);
    return this;
  }

  /** The time so many hours ago, as a builder takes it. */
  ago(hours: number): { at: number } {
    return { at: this.sim.clock.now() - hours * HOUR };
  }

  get dispatches() {
    return this.ops.dispatches;
  }

  /** The names of the writes that the last step made. */
  get writes(): string[] {
    return this.sim.writes.map(({ name }) => name);
  }
}
