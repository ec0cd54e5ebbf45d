/** An organization whose supervisor may do everything, and an executor to hand answers to. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  MINUTE,
  Project,
  Simulator,
  type Issue,
  type Repository,
  type RunOptions,
} from '@agent-board/simulator';
import { expect } from '@jest/globals';
import { NO_CARRIER } from '../../src/carrier.js';
import { execute, type ResultOptions } from '../../src/commands/execute.js';
import type { Context } from '../../src/context.js';
import { writeBatch, writeTriageReceipt } from '../../src/formats/answer-blocks.js';
import { writeMarker } from '../../src/formats/marker.js';
import { connect } from '../../src/github/client/client.js';

export const BOT = 'acme-bot';
export const FOOTER = 'Generated-by: agent-board';
export const CAPS = {
  comment: 10,
  create_issue: 10,
  file_bug: 10,
  close: 10,
  remove_needs_human: 10,
  clear_needs_human: 10,
  replace_state: 10,
  status_update: 1,
};

type Json = Record<string, unknown>;

export interface Options {
  config?: Json;
  supervisor?: Json;
  agent?: Json;
  /** More settings files, by path. */
  files?: Record<string, object>;
  publicProject?: boolean;
  bot?: string;
  realTime?: boolean;
}

export interface PassOptions {
  apply?: boolean;
  attempt?: number;
  /** `null` is a terminal. */
  runId?: number | null;
  as?: string;
  maxRequests?: number;
}

export function request(action: string, fields: Json = {}): Json {
  return { type: 'supervisor_action', action, ...fields };
}

export function on(item: { repository: { fullName: string }; number: number }): Json {
  return { repository: item.repository.fullName, item: item.number };
}

export const dispatchOn = (issue: Parameters<typeof on>[0], fields: Json = {}) =>
  request('dispatch', { ...on(issue), kind: 'triage', pool: 'small', reason: 'no-plan', ...fields });
export const commentOn = (item: Parameters<typeof on>[0], body = 'What I found.') =>
  request('comment', { ...on(item), body });
export const bug = (title = 'Runs time out') => request('file_bug', { title, body: 'Three did today.' });

export class Fleet {
  readonly sim: Simulator;
  readonly app: Repository;
  readonly ops: Repository;
  readonly requests: Issue;
  readonly log: Issue;
  readonly state: Issue;
  readonly warnings: string[] = [];
  readonly project: Project;
  readonly bot: string;
  private lastRun = 9000;

  constructor(readonly options: Options = {}) {
    this.sim = new Simulator({ rateLimits: false, realTime: options.realTime });
    this.app = this.sim.repository('acme/app');
    this.ops = this.sim.repository('acme/ops');
    this.requests = this.ops.issue({ title: 'Requests' });
    this.log = this.ops.issue({ title: 'Log' });
    this.state = this.ops.issue({ title: 'State', body: 'Old memory.' });
    this.bot = options.bot ?? BOT;
    this.project = new Project(this.sim, 'acme', {
      public: options.publicProject,
      fields: { Priority: ['P0', 'P1', 'P2'] },
    });
    this.ops.workflow('dispatch.yml', {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind, repo, item, pool }) => `${kind} ${repo}#${item} (${pool})`,
    });
  }

  get files(): Record<string, object> {
    const at = ({ number }: Issue) => ({ repository: 'acme/ops', issue: number });
    const { config, supervisor, agent, files } = this.options;
    return {
      '.github/agent-board/agent-board.json': {
        operator: 'operator',
        bot: this.bot,
        follow: ['acme/app', 'acme/ops'],
        dispatchRepo: 'acme/ops',
        dispatchWorkflow: 'dispatch.yml',
        epics: { repository: 'acme/ops' },
        ...config,
      },
      '.github/agent-board/supervisor.json': {
        pollWorkflow: 'poll.yml',
        supervisorWorkflow: 'supervisor.yml',
        agent: {
          pool: 'large',
          cooldownHours: 1,
          requests: at(this.requests),
          log: at(this.log),
          state: at(this.state),
          tracker: 'acme/ops',
          project: this.project.nodeId,
          kinds: ['triage', 'research', 'implement'],
          maxDispatchesPerPass: 5,
          maxDispatchesPerDay: 10,
          dailyCaps: CAPS,
          ...agent,
        },
        ...supervisor,
      },
      '.github/agent-board/pools.json': {
        small: { tier: 2 },
        large: { tier: 1 },
        manual: { tier: 1, auto: false },
      },
      ...files,
    };
  }

  context({
    apply = true,
    attempt = 1,
    runId = ++this.lastRun,
    as = this.bot,
    maxRequests,
  }: PassOptions = {}): Context {
    const { github, writer } = connect({ ...this.sim.connection(as), maxRequests });
    const bytes = (data?: object) => (data ? Buffer.from(JSON.stringify(data)) : null);
    const url = `${this.ops.url}/actions/runs/${runId}`;
    return {
      github,
      writers: apply ? { bot: writer, dispatch: writer } : undefined,
      clock: this.sim.clock,
      log: { info: () => undefined, warn: (line) => this.warnings.push(line) },
      settings: {
        read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, bytes(this.files[path])]))),
      },
      carrier: NO_CARRIER,
      repository: 'acme/ops',
      run:
        runId === null
          ? undefined
          : { id: runId, number: 1, attempt, url, workflow: 'supervisor.yml', event: 'schedule' },
    };
  }

  /** The agent comments these requests, or this text. */
  answer(requests: unknown[] | string) {
    return this.requests.comment(
      this.bot,
      typeof requests === 'string' ? requests : `Here is my plan.\n\n${writeBatch(requests)}`,
    );
  }

  /** One pass. Afterwards `sim.writes` holds its writes alone. */
  async pass(result: ResultOptions, options?: PassOptions) {
    this.sim.forgetRequests();
    const usageConfig = 'usage.json' in this.files ? 'usage.json' : undefined;
    const report = await execute(this.context(options), { ...result, usageConfig });
    return { ...report, reason: report.batches[0]?.reason };
  }

  execute(requests: unknown[] | string, options?: PassOptions) {
    return this.pass({ resultUrl: this.answer(requests).url }, options);
  }

  executeFile(text: string, options?: PassOptions) {
    const resultFile = join(mkdtempSync(join(tmpdir(), 'result-')), 'result.md');
    writeFileSync(resultFile, text);
    return this.pass({ resultFile }, options);
  }

  /** The newest log entry, less its heading. */
  get entry(): string[] {
    return this.log.comments.at(-1)?.body.split('\n').slice(1) ?? [];
  }

  /** The last pass wrote one entry that gives this reason, and nothing else. */
  expectRefusal(report: { outcome: string; reason?: string }, reason: string): void {
    expect(report).toMatchObject({ outcome: 'refused', reason: expect.stringContaining(reason) });
    expect(this.entry).toEqual([`- refused the whole batch: ${report.reason}`]);
    expect(this.sim.writes.map(({ path }) => path)).toEqual([
      `/repos/acme/ops/issues/${this.log.number}/comments`,
    ]);
  }

  /** Behind a valid request, which must not be applied either. */
  async expectRefused(requests: unknown[], reason: string): Promise<void> {
    this.expectRefusal(await this.execute([bug(), ...requests]), reason);
  }

  later(milliseconds = MINUTE): void {
    this.sim.clock.advance(milliseconds);
  }

  runOn(item: { reference: string }, { kind = 'triage', ...options }: RunOptions & { kind?: string } = {}) {
    const title = `${kind} ${item.reference} (small)`;
    return this.ops.run({
      workflow: 'dispatch.yml',
      event: 'workflow_dispatch',
      title,
      outcome: 'in_progress',
      ...options,
    });
  }

  /** A locked issue that a triage run has found done, and the request that closes it. */
  triaged({
    issue = this.app.issue({ author: 'operator' }).lock(),
    text = `All there.\n${writeTriageReceipt('done')}`,
    by = this.bot,
    run: options = {} as RunOptions & { kind?: string },
  } = {}) {
    this.later();
    const run = this.runOn(issue, options);
    this.later();
    const receipt = issue.comment(by, text);
    this.later();
    run.finish();
    this.later();
    return {
      issue,
      run,
      receipt,
      close: request('close', { ...on(issue), triage_run: run.url, triage_comment: receipt.id }),
    };
  }

  /** An approved, green and conflicting pull request that the poll has stopped. */
  stopped({ author = this.bot, draft = false, checked = true, approved = true } = {}) {
    const pr = this.app.pullRequest({ author, fork: true, draft });
    if (checked) pr.check('ci');
    if (approved) pr.approve('operator');
    pr.conflict();
    this.later();
    pr.label('needs-human', this.bot);
    const stop = pr.comment(
      this.bot,
      writeMarker({ rounds: 2, stopped: true, sha: pr.sha }, 'Stopped.', FOOTER),
    );
    this.later();
    return { pr, stop, remove: request('remove_needs_human', on(pr)) };
  }

  /** A held issue that the operator has released. */
  released({ by = 'operator', text = '/release' } = {}) {
    const issue = this.app.issue({ labels: ['needs-human'] });
    this.later();
    const comment = issue.comment(by, text);
    this.later();
    return {
      issue,
      comment,
      clear: request('clear_needs_human', {
        ...on(issue),
        evidence: 'operator_comment',
        comment: comment.id,
      }),
    };
  }
}
