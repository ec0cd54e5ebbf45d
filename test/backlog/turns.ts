/** The poll, the agents' runs, CI and the operator, each in turn. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AgentRun, Jobs } from '@agent-board/action-kit/test/jobs';
import type { Decision } from '@agent-board/core/model/decision';
import type { Dispatch, Issue, PullRequest, Repository, Simulator } from '@agent-board/simulator';
import { expect } from 'vitest';

export const AGENT = `sh ${fileURLToPath(new URL('agent.sh', import.meta.url))}`;

const MAX_PASSES = 60;

export abstract class Turns {
  abstract readonly sim: Simulator;
  abstract readonly home: Repository;
  abstract readonly jobs: Jobs;
  /** It runs in place of the pool's agent. */
  readonly command?: string;
  readonly decisions: Decision[] = [];
  readonly played = new Map<Dispatch, AgentRun>();

  get pullRequests(): PullRequest[] {
    return [...this.sim.repositories.values()].flatMap(({ pullRequests }) => pullRequests);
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
      if (pr.reviewRequests.length > 0 && pr.reviews.every(({ state }) => state !== 'APPROVED'))
        pr.approve('operator');

    const { dispatches } = this.home;
    const due = dispatches.slice(0, dispatches.length > earlier + 1 ? -1 : undefined);
    const play = async (dispatch: Dispatch) =>
      this.played.set(dispatch, await this.jobs.agentRun(dispatch, { command: this.command }));
    await Promise.all(due.filter((dispatch) => !this.played.has(dispatch)).map(play));
    for (const pr of this.pullRequests) if (pr.head.checks.length === 0) pr.check('ci');
  }

  pullRequestsFor(issue: Issue): PullRequest[] {
    return this.pullRequests.filter(({ closingIssues }) => closingIssues.includes(issue));
  }
}
