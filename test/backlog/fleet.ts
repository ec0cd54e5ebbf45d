/** Three repositories that are followed from a fourth with what `init` wrote, and the people who work in them. */
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { Jobs, UNSPACED, type AgentRun } from '@agent-board/action-kit/test/jobs';
import type { Decision } from '@agent-board/core/model/decision';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { Simulator, type Dispatch, type Issue, type PullRequest } from '@agent-board/simulator';
import { expect } from '@jest/globals';
import { parse } from 'jsonc-parser';

export const WRITER = 'alice';
export const BOT = 'board[bot]';
export const LIMITS = { maxRuns: 3, maxOpen: 2 };

const AGENT = `sh ${fileURLToPath(new URL('agent.sh', import.meta.url))}`;

const MAX_PASSES = 60;

/** How things stood as a run was dispatched, that run included. */
interface Start {
  issue: Issue;
  kind: string;
  runsInFlight: number;
  /** The issues of its repository that had a run in flight or an open pull request. */
  open: number;
  closedIssues: Issue[];
}

export class Fleet {
  // With no spacing between writes, GitHub's limit for a minute would be met.
  readonly sim = new Simulator({ realTime: true, rateLimits: false });
  readonly home = this.sim.repository('acme/fleet');
  readonly lib = this.sim.repository('acme/lib', { git: true });
  readonly api = this.sim.repository('acme/api', { git: true });
  readonly web = this.sim.repository('acme/web', { git: true, autoCloseIssues: false });
  readonly jobs = new Jobs(this.sim, this.home, this.sim.token(BOT), UNSPACED);
  /** Where `init` ran. */
  readonly checkout = mkdtempSync(join(tmpdir(), 'agent-board-fleet-'));
  readonly starts: Start[] = [];
  readonly decisions: Decision[] = [];
  readonly played = new Map<Dispatch, AgentRun>();

  get pullRequests(): PullRequest[] {
    return [this.lib, this.api, this.web].flatMap(({ pullRequests }) => pullRequests);
  }

  /** The starter's limits for a day and for a pass are lifted, so that only the backlog's own limits bind. */
  async setUp(): Promise<void> {
    await this.sim.listen();
    const cwd = this.checkout;
    const flags = ['--operator', 'operator', '--bot', BOT, '--follow', 'acme/*', '--command', AGENT];
    const { exitCode, stdout } = await runBuiltCommand(['init', '--json', ...flags], {}, { cwd });
    expect(exitCode).toBe(0);
    const read = (path: string): string => readFileSync(join(cwd, path), 'utf8');
    for (const { path } of JSON.parse(stdout).files) this.home.file(path, read(path));

    const starter = parse(read(DEFAULT_PATHS.config));
    const raised = {
      maxRunsPerDay: 100,
      spend: undefined,
      review: undefined,
      lanes: [],
      runsPerPass: 10,
      backlog: { ...starter.backlog, ...LIMITS },
    };
    this.home.file(DEFAULT_PATHS.config, JSON.stringify({ ...starter, ...raised }));
    this.jobs.withRunWorkflow(starter.dispatchWorkflow);
    this.sim.afterRequest(() => {
      for (const dispatch of this.home.dispatches.slice(this.starts.length))
        this.starts.push(this.startOf(dispatch));
    });
  }

  /** Takes turns until it is so. */
  async until(isSo: () => boolean): Promise<void> {
    for (let passes = 0; !isSo(); passes++) {
      if (passes === MAX_PASSES)
        throw new Error(`It is stuck:\n${JSON.stringify(this.decisions.slice(-10))}`);
      await this.turn();
    }
  }

  /** A pass, and then the runs. Of several new runs the last outlasts the next pass, and so does a review. */
  async turn(): Promise<void> {
    const earlier = this.home.dispatches.length;
    const { outputs, warnings } = await this.jobs.poll();
    expect(warnings).toEqual([]);
    this.decisions.push(...JSON.parse(readFileSync(outputs.report, 'utf8')).decisions);
    for (const pr of this.pullRequests)
      if (pr.reviewRequests.length > 0 && pr.reviews.length === 0) pr.approve('operator');

    const { dispatches } = this.home;
    const due = dispatches.slice(0, dispatches.length > earlier + 1 ? -1 : undefined);
    const play = async (dispatch: Dispatch) => this.played.set(dispatch, await this.jobs.agentRun(dispatch));
    await Promise.all(due.filter((dispatch) => !this.played.has(dispatch)).map(play));
    for (const pr of this.pullRequests) if (pr.head.checks.length === 0) pr.check('ci');
  }

  pullRequestsFor(issue: Issue): PullRequest[] {
    return this.pullRequests.filter(({ closingIssues }) => closingIssues.includes(issue));
  }

  private startOf(dispatch: Dispatch): Start {
    const issues = [this.lib, this.api, this.web].flatMap(({ issues }) => issues);
    const issueOf = ({ inputs }: Dispatch): Issue =>
      issues.find(({ reference }) => reference === `${inputs.repo}#${inputs.item}`)!;
    const running = this.home.dispatches.filter(({ run }) => run.status !== 'completed').map(issueOf);
    const isOpen = (one: Issue): boolean =>
      running.includes(one) || this.pullRequestsFor(one).some(({ state }) => state === 'open');
    const issue = issueOf(dispatch);
    return {
      issue,
      kind: dispatch.inputs.kind,
      runsInFlight: running.length,
      open: issue.repository.issues.filter(isOpen).length,
      closedIssues: issues.filter(({ state }) => state === 'closed'),
    };
  }
}
