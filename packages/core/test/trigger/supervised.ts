/** A simulated fleet with a supervisor over it: each pass is health, then the trigger, then the executor. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACTIONS_BOT, MINUTE, type Issue, type Run, type SimulatorOptions } from '@agent-board/simulator';
import { execute } from '../../src/commands/execute.js';
import { health } from '../../src/commands/health.js';
import { trigger, type TriggerOptions } from '../../src/commands/trigger.js';
import type { CarriedFiles, Carrier, Context } from '../../src/context.js';
import { writeBatch } from '../../src/formats/answer-blocks.js';
import { writeHealthReport } from '../../src/formats/health-report.js';
import { connect } from '../../src/github/client/client.js';
import { known } from '../../src/model/known.js';
import { defaultBranchSource } from '../../src/settings/sources.js';
import { BOT, TestFleet } from '../health/fleet.js';

export { BOT };

export const POOLS = {
  small: { agent: 'claude', model: 'small-model', budget: '300', budgetUsd: 2.5, tier: 2 },
  large: { agent: 'codex', model: 'large-model', tier: 1 },
};

export class Supervised extends TestFleet {
  readonly requests = this.ops.issue().lock('operator');
  readonly logIssue = this.ops.issue();
  readonly nudgeIssue = this.ops.issue();
  /** What the trigger carries. */
  times: CarriedFiles = {};
  /** The paths of the newest report and of the one before. */
  report = '';
  previous: string | undefined;
  run: Run | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), 'agent-board-supervised-'));
  private files = 0;
  private saved = '';

  constructor(options?: SimulatorOptions) {
    super(options);
    this.ops.workflow('supervisor.yml');
    this.ops.file('.github/agent-board/pools.json', JSON.stringify(POOLS));
    this.set({ sweepHours: 0, checks: { unset: 'off' } });
  }

  address({ repository, number }: Issue) {
    return { repository: repository.fullName, issue: number };
  }

  withAgent(agent: object = {}): this {
    const issues = { requests: this.address(this.requests), log: this.address(this.logIssue) };
    return this.set({ agent: { ...issues, pool: 'small', cooldownHours: 1, ...agent } });
  }

  withNudges(nudges: object = {}): this {
    return this.set({ nudges: { enabled: true, issue: this.address(this.nudgeIssue), ...nudges } });
  }

  /** The poll should run every ten minutes, and last did an hour ago. */
  withStalledPoll(): this {
    this.pollRun(this.ago(1));
    return this.set({ loops: [{ workflow: 'poll.yml', everyMinutes: 10 }] });
  }

  /** Makes `held` fail, for which there is no nudge. */
  hold() {
    return this.agentPullRequest().label('needs-human', BOT, this.ago(13));
  }

  /** Makes `approved` and `unqueued` fail. */
  unlanded() {
    return this.agentPullRequest().check('ci').approve('operator', this.ago(3));
  }

  /** An earlier run of the supervisor. */
  supervisorRun(job: string, options: Parameters<typeof this.ops.run>[0] = {}) {
    const outcome = options.outcome ?? 'success';
    return this.ops.run({
      workflow: 'supervisor.yml',
      event: 'schedule',
      outcome,
      jobs: [{ name: job }],
      ...options,
    });
  }

  /** A job's variables, with a workflow token that has only the permissions that the manual asks for. */
  environment(run: Run) {
    const reads = ['actions', 'checks', 'contents', 'issues', 'pull_requests', 'statuses'];
    const permissions = Object.fromEntries(reads.map((name) => [name, 'read' as const]));
    return { ...this.sim.runnerEnvironment(run), GITHUB_TOKEN: this.sim.token(ACTIONS_BOT, { permissions }) };
  }

  file(text: string): string {
    const path = join(this.folder, String((this.files += 1)));
    writeFileSync(path, text);
    return path;
  }

  override save(): this {
    const settings = JSON.stringify([this.config, this.supervisor]);
    if (settings !== this.saved) super.save();
    this.saved = settings;
    return this;
  }

  step(extra: Partial<Context> = {}): Context {
    const { github, writer } = connect(this.sim.connection(BOT));
    const { run } = this;
    const own = run && { id: run.id, number: run.number, attempt: run.attempt, url: run.url };
    return {
      ...this.context(),
      github,
      settings: defaultBranchSource(github, 'acme/ops'),
      writers: { bot: writer, dispatch: writer },
      run: own && { ...own, workflow: 'supervisor.yml', event: 'schedule' },
      ...extra,
    };
  }

  /** Starts the next supervisor run, so many minutes on, with its health step. */
  async look(minutes = 15): Promise<this> {
    this.run?.finish();
    this.sim.clock.advance(minutes * MINUTE);
    this.run = this.supervisorRun('health', { outcome: 'in_progress' });
    const { report } = await health(this.context(), this.options);
    this.previous = this.report || undefined;
    this.report = this.file(writeHealthReport(report));
    return this;
  }

  trigger(options: Partial<TriggerOptions> = {}, carrier: Carrier = this.timesCarrier()) {
    const paths = { ...this.options, health: this.report, previousHealth: this.previous };
    return trigger(this.step({ writers: undefined, carrier }), { ...paths, ...options });
  }

  /** With `requests`, the agent has answered with them. */
  execute(requests?: object[], extra: Partial<Context> = {}) {
    const lines = requests?.map((request) => ({ type: 'supervisor_action', ...request }));
    const resultFile = lines && this.file(writeBatch(lines));
    return execute(this.step(extra), { ...this.options, health: this.report, resultFile });
  }

  /** One whole run, as the workflow wires its jobs. The agent, if woken, asks for nothing. */
  async tick(minutes = 15) {
    const verdict = await (await this.look(minutes)).trigger();
    if (verdict.act) this.run?.job('agent');
    const executed =
      verdict.act || verdict.execute ? await this.execute(verdict.act ? [] : undefined) : undefined;
    return { ...verdict, executed };
  }

  /** The thread's comments, as people see them. */
  get thread(): string[] {
    return this.nudgeIssue.comments
      .filter(({ body }) => body.startsWith('<!-- agent-board-observation'))
      .map(({ body }) => body.slice(body.indexOf('\n') + 1));
  }

  get ledgers() {
    return this.nudgeIssue.comments.filter(({ body }) => body.startsWith('<!-- agent-board-nudge-ledger'));
  }

  get started(): string[] {
    return this.ops.dispatches.map(({ workflow }) => workflow);
  }

  private timesCarrier(): Carrier {
    return {
      load: () => Promise.resolve(known(this.times)),
      save: (files) => Promise.resolve(void (this.times = files)),
    };
  }
}
