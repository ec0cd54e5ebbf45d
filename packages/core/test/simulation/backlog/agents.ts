/** The scripted agents of a history about the backlog, and their deliveries. */
import type { Comment, Issue, Item, PullRequest } from '@agent-board/simulator';
import { writePlan } from '../../../src/formats/plan.js';
import { FOOTER } from '../../cast.js';
import { runNote } from '../../poll/backlog/builders.js';
import { HOLD, REVIEWER } from '../cast.js';
import { AGENT_JOB, DELIVER_JOB, RunQueue, type RunAttempt } from '../run-queue.js';
import type { AgentEnding } from './history.js';
import type { BacklogStage } from './stage.js';

export interface AgentRun extends RunAttempt<{ task: string }> {
  /** When its model started. */
  model?: number;
  ending?: AgentEnding;
}

const RESULTS: Partial<Record<AgentEnding, Parameters<typeof runNote>[1]>> = {
  question: { outcome: 'blocked', reason: 'Which one?' },
  wall: { outcome: 'blocked', wall: 'quota' },
  'no-change': {},
};

/** Its second step waits for its first. */
function planOf(run: number): string {
  return writePlan([
    { title: `Step 1 of ${run}`, body: 'Store it.', after: [] },
    { title: `Step 2 of ${run}`, body: 'Serve it.', after: [1] },
  ]);
}

export class Agents extends RunQueue<{ task: string }, AgentRun> {
  readonly plans: Comment[] = [];

  constructor(protected override readonly stage: BacklogStage) {
    super(stage);
  }

  beginScene(isCrowded: boolean): void {
    this.crowd(isCrowded);
  }

  get working(): AgentRun[] {
    return this.open.filter(({ model }) => model);
  }

  endAgent(attempt: AgentRun, ending: AgentEnding): void {
    if (ending === 'busy') return;
    attempt.ending = ending;
    if (ending === 'dies' || ending === 'cancelled')
      return this.end(attempt, {
        [DELIVER_JOB]: 'skipped',
        [AGENT_JOB]: ending === 'dies' ? 'failure' : ending,
      });
    const result = RESULTS[ending];
    const sentence = result ? undefined : this.publish(attempt, ending);
    const isNoted = ending !== 'note-lost';
    const note =
      isNoted && attempt.item?.comment(this.stage.bot, runNote(attempt.run, result, 'All done.', sentence));
    if (note && !result && attempt.run.title.startsWith('plan')) this.plans.push(note);
    this.end(attempt, { [DELIVER_JOB]: isNoted ? 'success' : 'failure', [AGENT_JOB]: 'success' });
  }

  protected startAgent(attempt: AgentRun): void {
    attempt.run.job(AGENT_JOB, 'in_progress');
    attempt.model = this.stage.sim.nextId();
    this.stage.noteChange();
  }

  /** Gives the note's first sentence. */
  private publish(attempt: AgentRun, ending: AgentEnding): string {
    const item = attempt.item as Item;
    if (attempt.run.title.startsWith('plan')) return planOf(attempt.run.id);
    if (item.state !== 'open' || item.hasLabel(HOLD)) return 'Nothing was delivered.';
    const isFix = item.typename === 'PullRequest';
    const pr = isFix ? (item as PullRequest).push() : this.openPullRequest(attempt, item as Issue);
    pr.check('ci', ending === 'red' ? 'failure' : 'success');
    if (ending === 'approved') pr.approve(REVIEWER);
    return isFix ? 'Pushed.' : `Opened ${pr.url}.`;
  }

  private openPullRequest({ run }: AgentRun, issue: Issue): PullRequest {
    const body = `Closes #${issue.number}\n\n${FOOTER}`;
    const pr = issue.repository.pullRequest({
      author: this.stage.bot,
      body,
      fork: false,
      branch: `dispatch/${run.id}`,
    });
    this.stage.origins.set(pr, issue);
    return pr;
  }
}
