/** Lets a night pass until what the story expects has happened, so that the telling cannot run ahead of the facts. */
import { readFileSync } from 'node:fs';
import type { Decision } from '@agent-board/core/model/decision';
import { Mistake } from '@agent-board/core/model/mistake';
import type { PollReport } from '@agent-board/core/poll/report';
import { HOUR, type Issue, type Item, type PullRequest } from '@agent-board/simulator';
import type { Night } from '../../test/night/night.js';
import type { Ticket } from '../../test/night/tickets.js';

const NIGHT_LASTS = 12 * HOUR;
const WAITS_AT_MOST = NIGHT_LASTS + 4 * HOUR;

type TimedDecision = Decision & { at: number };

export class Watcher {
  constructor(readonly night: Night) {}

  get now(): number {
    return this.night.sim.clock.now();
  }

  /** Of every pass so far, from its report. */
  get decisions(): TimedDecision[] {
    return this.night.steps
      .filter(({ action }) => action === 'poll')
      .flatMap(({ at, finished }) => {
        const report = JSON.parse(readFileSync(finished.outputs.report ?? '', 'utf8')) as PollReport;
        return report.decisions.map((decision) => ({ ...decision, at }));
      });
  }

  issueOf(ticket: Ticket): Issue {
    const issue = this.night.issues.find(({ title }) => title === ticket.title);
    this.confirm(`"${ticket.title}" is an issue`, issue !== undefined);
    return issue;
  }

  /** `expected` is a clause, such as "#3 is merged". */
  confirm(expected: string, isSo: boolean): asserts isSo {
    if (isSo) return;
    const latest = new Map(this.decisions.map((decision) => [decision.number, decision]));
    const reasons = [...latest.values()].map(({ number, step, reason }) => `  #${number} ${step}: ${reason}`);
    throw new Mistake([`It expected that ${expected}. The poll last decided:`, ...reasons].join('\n'));
  }

  async waitFor<T>(expected: string, find: () => T | undefined): Promise<T> {
    await this.night.until(() => find() !== undefined || this.hasLasted(WAITS_AT_MOST));
    const found = find();
    this.confirm(expected, found !== undefined);
    return found;
  }

  /** The first time that the poll took this step on the item. */
  step({ number }: Item, step: Decision['step']): Promise<TimedDecision> {
    return this.waitFor(`the poll takes the step "${step}" on #${number}`, () =>
      this.decisions.find((one) => one.number === number && one.step === step && one.result),
    );
  }

  pullRequestFor(ticket: Ticket): Promise<PullRequest> {
    const issue = this.issueOf(ticket);
    return this.waitFor(`#${issue.number} gets a pull request`, () =>
      this.night.repository.pullRequests.find(({ closingIssues }) => closingIssues.includes(issue)),
    );
  }

  morning(): Promise<void> {
    return this.night.until(() => this.hasLasted(NIGHT_LASTS));
  }

  private hasLasted(time: number): boolean {
    return this.now - this.night.repository.createdAt >= time;
  }
}
