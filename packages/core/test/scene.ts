/** The one scene of the tests: an organization, and each of the product's steps to run on it. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACTIONS_BOT, MINUTE, type Item, type Run, type TokenOptions } from '@agent-board/simulator';
import { composeRun, type ComposeRunOptions } from '../src/commands/compose-run.js';
import { deliver, type DeliverOptions } from '../src/commands/deliver.js';
import { doctor, type DoctorOptions } from '../src/commands/doctor.js';
import { execute, type ExecuteOptions } from '../src/commands/execute.js';
import { explain } from '../src/commands/explain.js';
import { health, type HealthOptions } from '../src/commands/health.js';
import { poll } from '../src/commands/poll.js';
import { spend, type SpendOptions } from '../src/commands/spend.js';
import { status, type StatusOptions } from '../src/commands/status.js';
import { trigger, type TriggerOptions } from '../src/commands/trigger.js';
import type { CarriedFiles, Carrier, Host, OwnRun } from '../src/context.js';
import { writeBatch } from '../src/formats/answer-blocks.js';
import { writeHealthReport } from '../src/formats/health-report.js';
import { connect } from '../src/github/client/client.js';
import { known } from '../src/model/known.js';
import type { RunKind } from '../src/model/run.js';
import type { Clock } from '../src/model/time.js';
import type { PollOptions } from '../src/poll/pass.js';
import { defaultBranchSource } from '../src/settings/sources.js';
import { Organization } from './organization.js';

/** How a step is run. Each step takes these beside its own options. */
export interface StepOptions {
  /** False is a preview. */
  apply?: boolean;
  /** Whose token it runs with, and what that token may do. */
  as?: string;
  token?: TokenOptions;
  maxRequests?: number;
  /** The calling repository. */
  from?: string;
  /** The workflow run that it is part of. `null` is a terminal. */
  run?: Partial<OwnRun> | null;
  carrier?: Carrier;
  /** For a test that stands between the step and the simulator. */
  through?: { fetch: typeof fetch; clock: Clock; say?(line: string): void };
}

type Options<Own> = Partial<Omit<Own, keyof StepOptions>> & StepOptions;
/** The supervisor agent's requests, or its whole text. */
type Answer = unknown[] | string;

/** The id of the dispatched run that composes and delivers. */
export const RUN = 5501;
const DISPATCHED = { id: RUN, workflow: 'dispatch.yml', event: 'workflow_dispatch' };

export class Scene extends Organization {
  /** Every line of the steps' logs, and the warnings among them. */
  readonly logged: string[] = [];
  readonly warnings: string[] = [];
  readonly carried: Record<'poll' | 'health' | 'trigger', CarriedFiles> = {
    poll: {},
    health: {},
    trigger: {},
  };
  /** The supervisor's run that `look` began, and the paths of its health report and of the one before. */
  run: Run | undefined;
  report = '';
  private previousReport: string | undefined;
  /** The commit that a dispatched run's agent started from. */
  head = '';
  private readonly tokens = new Map<string, string>();
  private madeFolder: string | undefined;
  private lastFile = 0;
  private lastRun = 9000;

  /** What an action hands to a command. No test builds one itself. */
  context(options: StepOptions = {}): Host {
    const { apply = true, as = this.bot, maxRequests, from = this.ops.fullName, run, through } = options;
    const { fetch, clock } = through ?? this.sim;
    const { apiUrl, serverUrl } = this.sim;
    const token = this.tokenOf(as, options.token);
    const { github, writer } = connect({ token, apiUrl, serverUrl, fetch, clock, maxRequests });
    const info = through?.say ?? ((line: string) => void this.logged.push(line));
    const warn = (line: string) => {
      this.warnings.push(line);
      info(line);
    };
    if (this.committed) this.commitSettings();
    return {
      github,
      writers: apply ? { bot: writer, dispatch: writer } : undefined,
      clock,
      log: { info, warn },
      files: this.committed ? defaultBranchSource(github, from) : this.localSettings(),
      carrier: options.carrier ?? this.carrierOf('poll'),
      repository: from,
      run: run === null ? undefined : this.ownRun(run),
    };
  }

  poll(options: Options<PollOptions> = {}) {
    return poll(...this.step(options));
  }

  /** Runs the poll, and gives its decision on one pull request. */
  async decide(pr: Item, options?: Options<PollOptions>) {
    const { decisions } = await this.poll(options);
    return decisions.find(
      ({ repository, number }) => repository === pr.repository.fullName && number === pr.number,
    )!;
  }

  explain({ repository, number }: Item, options: Options<Parameters<typeof explain>[2]> = {}) {
    const [context, own] = this.step(options);
    return explain(context, { repository: repository.fullName, number }, own);
  }

  health(options: Options<HealthOptions> = {}) {
    return health(...this.step(options, { apply: false, carrier: this.carrierOf('health') }));
  }

  /** Starts the supervisor's next run, so many minutes on, with its health step. */
  async look(minutes = 15): Promise<this> {
    this.run?.finish();
    this.run = this.later(minutes * MINUTE).supervisorRun('health', { outcome: 'in_progress' });
    const { report } = await this.health();
    this.previousReport = this.report || undefined;
    this.report = this.file(writeHealthReport(report));
    return this;
  }

  /** On the report of the last `look`. */
  trigger(options: Options<TriggerOptions> = {}) {
    const reports = { health: this.report, previousHealth: this.previousReport };
    const usual = { apply: false, carrier: this.carrierOf('trigger'), run: this.supervisorsRun() };
    return trigger(...this.step({ ...reports, ...options }, usual));
  }

  /** `reason` is why the first batch was refused. */
  async execute(options: Options<ExecuteOptions> = {}) {
    const report = await execute(
      ...this.step({ health: this.report, ...options }, { run: this.supervisorsRun() }),
    );
    return { ...report, reason: report.batches[0]?.reason };
  }

  /** The supervisor's agent comments on the requests issue. */
  answer(answer: Answer) {
    const text = typeof answer === 'string' ? answer : `Here is my plan.\n\n${writeBatch(answer)}`;
    return this.requests.comment(this.bot, text);
  }

  executeComment(answer: Answer, options?: StepOptions) {
    return this.execute({ ...options, resultUrl: this.answer(answer).url });
  }

  executeFile(answer: Answer, options?: StepOptions) {
    const text = typeof answer === 'string' ? answer : writeBatch(answer);
    return this.execute({ ...options, resultFile: this.file(text) });
  }

  /** One whole run of the supervisor, as the workflow wires its jobs. The agent, if woken, asks for nothing. */
  async tick(minutes = 15) {
    const verdict = await (await this.look(minutes)).trigger();
    if (!verdict.act) return { ...verdict, executed: verdict.execute ? await this.execute() : undefined };
    this.run?.job('agent');
    return { ...verdict, executed: await this.executeFile([]) };
  }

  compose(kind: RunKind, { repository, number }: Item, options: Options<ComposeRunOptions> = {}) {
    const given = { kind, repo: repository.fullName, item: number, task: 'Do it.', ...options };
    return composeRun(...this.step(given, { apply: false, as: ACTIONS_BOT, run: DISPATCHED }));
  }

  /** Delivers what is in `folder`. */
  deliver(kind: RunKind, { repository, number }: Item, options: Options<DeliverOptions> = {}) {
    const given = { kind, repo: repository.fullName, item: number, head: this.head, resultDir: this.folder };
    const [context, own] = this.step({ ...given, ...options }, { run: DISPATCHED });
    return deliver(context, { ...own, token: this.tokenOf(options.as ?? this.bot, options.token) });
  }

  status(options: Options<StatusOptions> = {}) {
    return status(...this.step({ owner: 'acme', ...options }, { apply: false, run: null }));
  }

  spend(options: Options<SpendOptions> = {}) {
    return spend(...this.step(options, { apply: false, run: null }));
  }

  doctor(options: Options<DoctorOptions> = {}) {
    return doctor(...this.step(options, { apply: false, run: null }));
  }

  /** A temporary folder of the scene's own. */
  get folder(): string {
    return (this.madeFolder ??= mkdtempSync(join(tmpdir(), 'agent-board-scene-')));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** The path of a new local file with this text. */
  file(text: string): string {
    const path = this.path(String((this.lastFile += 1)));
    writeFileSync(path, text);
    return path;
  }

  /** A command's two arguments. Afterwards `sim.requests` and `sim.writes` hold this step's alone. */
  private step<Given extends StepOptions>(given: Given, usual: StepOptions = {}) {
    const { apply, as, token, maxRequests, from, run, carrier, through, ...own } = { ...usual, ...given };
    const inRun = run && { ...usual.run, ...run };
    const context = this.context({ apply, as, token, maxRequests, from, run: inRun, carrier, through });
    this.sim.forgetRequests();
    return [context, { ...this.paths, ...own }] as const;
  }

  /** The same each time, as a secret is. GitHub's validators hold for one token. */
  private tokenOf(who: string, options?: TokenOptions): string {
    const key = JSON.stringify([who, options]);
    const token = this.tokens.get(key) ?? this.sim.token(who, options);
    this.tokens.set(key, token);
    return token;
  }

  private localSettings() {
    const files = new Map(
      Object.entries(this.settingsFiles()).map(([path, text]) => [path, Buffer.from(text)]),
    );
    return { read: async (paths: string[]) => new Map(paths.map((path) => [path, files.get(path) ?? null])) };
  }

  private carrierOf(step: keyof Scene['carried']): Carrier {
    return {
      load: async () => known(this.carried[step]),
      save: async (files) => void (this.carried[step] = files),
    };
  }

  /** Unless told otherwise, a new run of the poll's workflow. */
  private ownRun({ id = (this.lastRun += 1), ...given }: Partial<OwnRun> = {}): OwnRun {
    const url = `${this.ops.url}/actions/runs/${id}`;
    return { id, number: 1, attempt: 1, url, workflow: 'poll.yml', event: 'schedule', ...given };
  }

  private supervisorsRun(): Partial<OwnRun> {
    return { id: this.run?.id, workflow: 'supervisor.yml' };
  }
}
