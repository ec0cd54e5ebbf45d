/** A repository with real commits, an agent's checkout of it, and the compose and deliver steps of one run. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  Simulator,
  type Item,
  type PullRequest,
  type PullRequestOptions,
  type RequestRecord,
  type TokenOptions,
} from '@agent-board/simulator';
import { Clone } from '../../../simulator/test/clone.js';
import { NO_CARRIER } from '../../src/carrier.js';
import { composeRun, type ComposedRun, type ComposeRunOptions } from '../../src/commands/compose-run.js';
import { deliver, type DeliverOptions } from '../../src/commands/deliver.js';
import type { Context } from '../../src/context.js';
import { writeMarker, type Marker } from '../../src/formats/marker.js';
import { BUNDLE_REF, writeResult, type AgentResult } from '../../src/formats/result.js';
import { connect } from '../../src/github/client/client.js';
import type { DeliveryReport } from '../../src/runs/delivery/pass.js';
import type { DeliveredKind } from '../../src/runs/rules/assignment.js';
import { DEFAULT_PATHS } from '../../src/settings/load.js';

export const BOT = 'acme-bot';
export const RUN = 5501;
export const FOOTER = 'Generated-by: agent-board';
export const PAUSED = {
  outcome: 'paused',
  reason: 'The budget is spent.',
  checkpoint: { reason: 'budget', done: 'the lexer', left: 'error paths', next: 'cover bad input' },
} as const;

export class Scene {
  readonly sim = new Simulator();
  readonly ops = this.sim.repository('acme/ops');
  readonly repo = this.sim
    .repository('acme/app', { git: true })
    .file('.github/workflows/ci.yml', 'on: push\n');
  readonly resultDir = mkdtempSync(join(tmpdir(), 'agent-board-result-'));
  readonly warnings: string[] = [];
  readonly files: Record<string, string> = {};
  token: TokenOptions = {};
  apply = true;
  private fixBounds: string[] = [];
  private head = '';

  constructor() {
    this.settings({});
  }

  settings(keys: object): void {
    this.files[DEFAULT_PATHS.config] = JSON.stringify({
      operator: 'operator',
      bot: BOT,
      follow: ['acme/app'],
      ...keys,
    });
  }

  bounds({ top = '', push = '', tables = '', branches = 'dispatch/**' } = {}): void {
    const outputs = `push_to_pull_request_branch = { branches = ["${branches}"]${push && `, ${push}`} }`;
    this.files['fix.toml'] = `repos = ["acme/app"]\n${top}\n[outputs]\n${outputs}\n${tables}`;
    this.fixBounds = ['fix.toml'];
  }

  /** The bot's pull request, with this run's round out on it. */
  pullRequest(options: PullRequestOptions = {}): PullRequest {
    const pr = this.repo.pullRequest({ author: BOT, branch: 'dispatch/work', ...options });
    this.marker(pr, { run: RUN });
    return pr;
  }

  marker(pr: PullRequest, marker: Partial<Marker>): void {
    pr.comment(
      BOT,
      writeMarker({ rounds: 1, sha: pr.sha, at: this.sim.clock.now(), ...marker }, 'A round.', FOOTER),
    );
  }

  /** The agent's checkout: of a pull request's head, or else of the default branch. */
  async checkout(pr?: PullRequest): Promise<Clone> {
    this.head = (pr?.head ?? this.repo.tip).sha;
    const clone = await Clone.of(this.sim, this.repo, { token: this.sim.token('reader') });
    if (pr) await clone.git('fetch', 'origin', `pull/${pr.number}/head`);
    await clone.git('checkout', '--quiet', this.head);
    return clone;
  }

  /** Fills result-dir as the goal runner does. */
  async handOver(
    clone: Clone | undefined,
    result: Partial<AgentResult> = {},
    answer = 'All done.',
  ): Promise<void> {
    const headCommit = await clone?.git('rev-parse', 'HEAD');
    if (clone && (await clone.git('rev-list', `${this.head}..HEAD`))) {
      await clone.git('update-ref', BUNDLE_REF, 'HEAD');
      await clone.git('bundle', 'create', this.path('changes.bundle'), BUNDLE_REF, `^${this.head}`);
    }
    const usual = { outcome: 'done', reason: 'Done.', cost: { usd: 1.25, partial: false } } as const;
    const startCommit = clone && this.head;
    writeFileSync(this.path('result.json'), writeResult({ ...usual, startCommit, headCommit, ...result }));
    writeFileSync(this.path('result.md'), answer);
  }

  /** The agent makes one commit and stops. Gives that commit. */
  async work(
    pr: PullRequest | undefined,
    files: Parameters<Clone['commit']>[0] = { 'fix.txt': 'fixed\n' },
    result?: Partial<AgentResult>,
  ): Promise<string> {
    const clone = await this.checkout(pr);
    const commit = await clone.commit(files);
    await this.handOver(clone, result);
    return commit;
  }

  path(name: string): string {
    return join(this.resultDir, name);
  }

  deliver(kind: DeliveredKind, item: Item, options: Partial<DeliverOptions> = {}): Promise<DeliveryReport> {
    const { context, token } = this.step(BOT);
    const { head, resultDir } = this;
    return deliver(context, { ...this.target(kind, item), head, resultDir, token, ...options });
  }

  compose(kind: DeliveredKind, item: Item, options: Partial<ComposeRunOptions> = {}): Promise<ComposedRun> {
    const context = { ...this.step('github-actions[bot]').context, writers: undefined };
    return composeRun(context, { ...this.target(kind, item), task: 'Do it.', ...options });
  }

  /** What the last step changed. */
  get writes(): string[] {
    return this.sim.writes.map(({ name }: RequestRecord) => name);
  }

  private target(kind: DeliveredKind, { repository, number }: Item) {
    return { kind, repo: repository.fullName, item: number, fixBounds: this.fixBounds };
  }

  private step(who: string): { context: Context; token: string } {
    this.sim.forgetRequests();
    const connection = this.sim.connection(who, this.token);
    const { github, writer } = connect(connection);
    const bytes = (path: string) => (path in this.files ? Buffer.from(this.files[path] ?? '') : null);
    const context: Context = {
      github,
      writers: this.apply ? { bot: writer, dispatch: writer } : undefined,
      clock: this.sim.clock,
      log: { info: () => undefined, warn: (line) => void this.warnings.push(line) },
      settings: { read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, bytes(path)]))) },
      carrier: NO_CARRIER,
      repository: this.ops.fullName,
      run: {
        id: RUN,
        number: 1,
        attempt: 1,
        url: `${this.ops.url}/actions/runs/${RUN}`,
        workflow: 'agent.yml',
        event: 'workflow_dispatch',
      },
    };
    return { context, token: connection.token };
  }
}

export const COMMENT = 'issues/create-comment';

export function lastComment({ comments }: Item): string {
  return comments.at(-1)?.body ?? '';
}
