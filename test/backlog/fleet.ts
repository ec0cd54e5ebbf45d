/** Three repositories that are followed from a fourth with what `init` wrote, and the people who work in them. */
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { Jobs, UNSPACED } from '@agent-board/action-kit/test/jobs';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { Simulator, type Dispatch, type Issue } from '@agent-board/simulator';
import { expect } from 'vitest';
import { parse } from 'jsonc-parser';
import { AGENT, Turns } from './turns.js';

export const WRITER = 'alice';
export const BOT = 'board[bot]';
export const LIMITS = { maxRuns: 3, maxOpen: 2 };

/** How things stood as a run was dispatched, that run included. */
interface Start {
  issue: Issue;
  kind: string;
  runsInFlight: number;
  /** The issues of its repository that had a run in flight or an open pull request. */
  open: number;
  closedIssues: Issue[];
}

export class Fleet extends Turns {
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
