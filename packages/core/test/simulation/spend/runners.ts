/** The runs of a history about dollars, and the true record of them. Their agents and deliveries are scripted. */
import { HOUR, type Comment, type PullRequest } from '@agent-board/simulator';
import { writeDeliveryNote } from '../../../src/formats/run.js';
import { BOT, FOOTER } from '../../cast.js';
import { AGENT_JOB, DELIVER_JOB, RunQueue, type RunAttempt } from '../run-queue.js';
import { POOLS, type Ending, type SpendScene } from './history.js';
import type { SpendStage } from './stage.js';

export interface Attempt extends RunAttempt<Outputs> {
  /** When its agent's job began. */
  handedOn?: number;
  model?: Model;
}

export interface Outputs {
  'budget-usd'?: string;
  'checked-attempt'?: number;
}

export interface Model {
  order: number;
  at: number;
  budget: number;
  result?: Ending & { usd: number };
  note?: Comment;
  /** Until when the quota wall in its note holds its pool. */
  walledUntil?: number;
}

const STEPS = { setUp: 'Set up', goal: 'Run org/agent-board/action-goal@v1' };
const FAILED_BEFORE_MODEL = [
  { name: STEPS.setUp, outcome: 'failure' as const },
  { name: STEPS.goal, outcome: 'skipped' as const },
];

export class Runners extends RunQueue<Outputs, Attempt> {
  private mode: SpendScene['runners'] = 'prompt';

  constructor(protected override readonly stage: SpendStage) {
    super(stage);
  }

  beginScene(mode: SpendScene['runners']): void {
    this.mode = mode;
    this.crowd(mode === 'backlog');
  }

  /** With `failed`, GitHub keeps each job that passed, with its outputs, and runs the rest again. */
  rerun({ run, item, pool, outputs }: Attempt, which: 'all' | 'failed'): void {
    const failed = run.jobs.filter(({ outcome }) => outcome === 'failure' || outcome === 'cancelled');
    if (which === 'failed' && failed.length === 0) return;
    const from = which === 'failed' && outputs ? failed[0]?.name : undefined;
    this.stage.sim.clock.advance(1000);
    run.rerun(from ? 'failed' : 'all');
    if (!from) return this.enqueue(run, { item, pool });
    const attempt = Object.assign(this.add(run, { item, pool }), { outputs });
    if (from === AGENT_JOB) this.startAgent(attempt, outputs as Outputs);
    else this.deliver(attempt);
  }

  cancel(attempt: Attempt): void {
    if (!this.queue.includes(attempt)) return;
    this.queue = this.queue.filter((other) => other !== attempt);
    attempt.run.finish('cancelled', { neverStarted: 'no-runner' });
    attempt.ended = this.stage.sim.nextId();
  }

  endAgent(attempt: Attempt, ending: Ending): void {
    const { run, model, item } = attempt;
    if (!model || ending.how === 'busy') return;
    if (model.result) return this.deliver(attempt);
    model.result = { ...ending, usd: ending.budgets * model.budget };
    if (ending.how === 'dies') return this.end(attempt, { [DELIVER_JOB]: 'skipped', [AGENT_JOB]: 'failure' });
    if (!item) return this.end(attempt, { [DELIVER_JOB]: 'skipped', [AGENT_JOB]: 'success' });
    run.job(DELIVER_JOB, 'queued');
    run.job(AGENT_JOB, 'success');
    if (ending.how === 'note-lost') this.end(attempt, { [DELIVER_JOB]: 'failure' });
    else if (ending.how !== 'note-late') this.deliver(attempt);
  }

  /** Like the real step, it leaves at most one note of a refusal and one of a delivery. */
  private deliver(attempt: Attempt): void {
    const { run, item } = attempt;
    const models = this.attempts.flatMap((one) => (one.run === run && one.model) || []);
    const model = models.at(-1) as Model;
    const { how, usd, partial } = model.result as NonNullable<Model['result']>;
    const refused = how === 'undelivered';
    const isNoted = models.some(({ note, result }) => note && (refused || result?.how !== 'undelivered'));
    if (item && !isNoted) {
      const resetsAt = partial ? undefined : this.stage.sim.clock.now() + HOUR / 6;
      const wall = how === 'wall' ? { kind: 'quota' as const, resetsAt } : undefined;
      const note = {
        run: run.id,
        artifact: model.order,
        cost: { usd, partial },
        wall,
        text: 'Done.',
        refused,
      };
      model.note = item.comment(BOT, writeDeliveryNote(note, FOOTER));
      if (wall) model.walledUntil = resetsAt ?? model.note.createdAt + HOUR;
    }
    const fails = refused || how === 'wall' || how === 'gives-up';
    if (!fails && !isNoted && run.title.startsWith('fix')) this.stage.pushTo(item as PullRequest);
    this.end(attempt, { [DELIVER_JOB]: fails ? 'failure' : 'success' });
  }

  protected startAgent(attempt: Attempt, outputs: Outputs): void {
    const { sim } = this.stage;
    attempt.handedOn = sim.nextId();
    const isChecked = (outputs['checked-attempt'] ?? attempt.number) === attempt.number;
    if (this.mode === 'broken' || !isChecked) {
      attempt.run.job(AGENT_JOB, 'failure', { steps: FAILED_BEFORE_MODEL });
      return this.end(attempt, { [DELIVER_JOB]: 'skipped' });
    }
    attempt.run.job(AGENT_JOB, 'in_progress', { failedStep: STEPS.goal });
    const budget = Number(outputs['budget-usd'] ?? POOLS.large?.budgetUsd);
    attempt.model = { order: sim.nextId(), at: sim.clock.now(), budget };
  }
}
