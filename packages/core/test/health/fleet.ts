/** A simulated organization, and health passes over it. */
import {
  HOUR,
  MINUTE,
  Simulator,
  type PullRequestOptions,
  type Repository,
  type RunOptions,
  type SimulatorOptions,
} from '@agent-board/simulator';
import { health, type HealthOptions } from '../../src/commands/health.js';
import type { CarriedFiles, Context } from '../../src/context.js';
import type { CheckResult } from '../../src/formats/health-report.js';
import { connect } from '../../src/github/client/client.js';
import { known } from '../../src/model/known.js';
import { defaultBranchSource } from '../../src/settings/sources.js';
import type { CheckId } from '../../src/settings/supervisor.js';

export const BOT = 'acme-bot';
export const IDLE_LINE = '2026-03-02T08:55:00.1234567Z idle: 2 slot(s) free and nothing started';

export class TestFleet {
  readonly sim: Simulator;
  readonly ops: Repository;
  readonly app: Repository;
  readonly warnings: string[] = [];
  config: Record<string, unknown> = {
    operator: 'operator',
    bot: BOT,
    follow: ['acme/app'],
    dispatchWorkflow: 'dispatch.yml',
  };
  supervisor: Record<string, unknown> = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'supervisor.yml' };
  options: HealthOptions = {};
  carried: CarriedFiles = {};

  constructor(options?: SimulatorOptions) {
    this.sim = new Simulator(options);
    this.sim.organization('acme');
    this.ops = this.sim.repository('acme/ops');
    this.app = this.sim.repository('acme/app');
    for (const workflow of ['poll.yml', 'dispatch.yml']) this.ops.workflow(workflow);
  }

  /** The time so many hours ago. */
  ago(hours: number): { at: number } {
    return { at: this.sim.clock.now() - hours * HOUR };
  }

  set(supervisor: object, config: object = {}): this {
    Object.assign(this.supervisor, supervisor);
    Object.assign(this.config, config);
    return this;
  }

  agentPullRequest(options: PullRequestOptions = {}, repository = this.app) {
    return repository.pullRequest({ author: BOT, fork: true, ...options });
  }

  pollRun(options: RunOptions = {}) {
    return this.ops.run({ workflow: 'poll.yml', event: 'workflow_dispatch', outcome: 'success', ...options });
  }

  agentRun(title: string, options: RunOptions = {}) {
    return this.ops.run({ workflow: 'dispatch.yml', event: 'workflow_dispatch', title, ...options });
  }

  probeRun(options: RunOptions = {}) {
    this.set({ probeWorkflow: 'probe.yml' });
    return this.ops.run({
      workflow: 'probe.yml',
      event: 'workflow_dispatch',
      outcome: 'success',
      ...options,
    });
  }

  schedulerRun(log: string) {
    this.set({ schedulerJob: 'board' });
    return this.pollRun({ jobs: [{ name: 'board', log }] });
  }

  /** The latest release is v1.2.0. */
  release({ pin = 'v1.2.0', hoursAgo = 1 } = {}) {
    const harness = this.sim.repository('acme/harness').release('v1.2.0', this.ago(hoursAgo));
    const calls = ['policy', 'check', 'apply'].map(
      (job) => `    uses: acme/harness/.github/workflows/${job}.yml@${pin}`,
    );
    this.ops.file('wrapper.yml', calls.join('\n')).workflow('train.yml');
    this.set({
      releaseRepository: 'acme/harness',
      wrapperRepository: 'acme/ops',
      wrapperPath: 'wrapper.yml',
      releaseTrainWorkflow: 'train.yml',
    });
    return harness;
  }

  /** One pool, half-way through its window, in a private repository's snapshot. */
  usage(usedPercent: number, minutesOld = 0) {
    const now = this.sim.clock.now();
    const pool = {
      used_percent: usedPercent,
      allowed_percent: 50,
      hold: false,
      window_minutes: 600,
      resets_at: new Date(now + 300 * MINUTE).toISOString(),
    };
    const updated_at = new Date(now - minutesOld * MINUTE).toISOString();
    const snapshot = JSON.stringify({ schema: 'bot-usage/v1', updated_at, pools: { small: pool } });
    const issue = this.sim.repository('acme/usage', { private: true }).issue();
    this.ops.file('usage.json', JSON.stringify({ repo: 'acme/usage', issue: issue.number, bot: BOT }));
    this.options.usageConfig = 'usage.json';
    return issue.comment(BOT, `<!-- bot-usage v1 -->\n\`\`\`json\n${snapshot}\n\`\`\``);
  }

  /** Commits the settings. */
  save(): this {
    this.ops.file('.github/agent-board/agent-board.json', JSON.stringify(this.config));
    this.ops.file('.github/agent-board/supervisor.json', JSON.stringify(this.supervisor));
    return this;
  }

  context(): Context {
    const { github } = connect(this.save().sim.connection('operator'));
    this.sim.forgetRequests();
    return {
      github,
      clock: this.sim.clock,
      log: { info: () => undefined, warn: (line) => void this.warnings.push(line) },
      settings: defaultBranchSource(github, 'acme/ops'),
      repository: 'acme/ops',
      carrier: {
        load: () => Promise.resolve(known(this.carried)),
        save: (files) => Promise.resolve(void (this.carried = files)),
      },
    };
  }

  pass() {
    return health(this.context(), this.options);
  }

  async check(id: CheckId): Promise<CheckResult> {
    const { report } = await this.pass();
    return report.checks.find((check) => check.id === id)!;
  }

  /** The keys of a check's offenders, from a pass that could read everything. */
  async offenders(id: CheckId): Promise<string[]> {
    const { offenders, unavailable } = await this.check(id);
    if (unavailable) throw new Error(`${id} is unavailable: ${unavailable.cause}`);
    return offenders.map(({ key }) => key);
  }
}

export function checkpoint(data: object): string {
  return `<!-- coordinator/v1: ${JSON.stringify(data)} -->\nThe plan so far.`;
}
