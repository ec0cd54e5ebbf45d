/**
 * What GitHub's runners do with our workflows, and the true record of it. A run's first job is the real compose or
 * trigger. Its agent and its delivery are scripted.
 */
import { HOUR, type Comment, type Item, type PullRequest, type Run } from '@agent-board/simulator';
import { writeDeliveryNote } from '../../../src/formats/run.js';
import { BOT, FOOTER } from '../../cast.js';
import type { PassRecord } from '../journal.js';
import type { Job } from '../scheduler.js';
import { POOLS, type Ending, type SpendScene } from './history.js';
import type { SpendStage } from './stage.js';

/** One attempt of a run. Its numbers are of the simulator's one sequence, and so tell what came before what. */
export interface Attempt {
  run: Run;
  number: number;
  /** Absent for the supervisor's runs. */
  item?: Item;
  /** As the run's title or the supervisor's settings name it. */
  pool?: string;
  began: number;
  ended?: number;
  /** Its first job. A re-run of the later jobs alone has none. */
  check?: PassRecord;
  /** The annotation that its first job failed with. */
  refusal?: string;
  /** What its first job handed to the later ones. */
  outputs?: Outputs;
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

const AGENT = 'run / agent / agent';
const DELIVER = 'run / deliver';
const firstJob = ({ item }: Attempt): string => (item ? 'run / compose' : 'run / check');

export class Runners {
  readonly attempts: Attempt[] = [];
  private mode: SpendScene['runners'] = 'prompt';
  private queue: Attempt[] = [];
  private leftWaiting = new Set<Attempt>();
  private dispatches = 0;

  constructor(private readonly stage: SpendStage) {}

  beginScene(mode: SpendScene['runners']): void {
    this.mode = mode;
    this.leftWaiting = new Set();
  }

  /** The first jobs of the runs that have been queued since it was last asked. */
  readonly take = (): Job[] => {
    this.noticeDispatches();
    const taken = this.queue.filter((attempt) => !this.leftWaiting.has(attempt));
    this.queue = this.queue.filter((attempt) => this.leftWaiting.has(attempt));
    return taken.map((attempt) => this.check(attempt));
  };

  /** A first job that crashed has lost its runner. */
  endScene(): void {
    for (const attempt of this.open) if (attempt.check?.end === 'crashed') this.endEarly(attempt, 'failure');
  }

  get open(): Attempt[] {
    return this.attempts.filter(({ ended }) => !ended);
  }

  enqueue(run: Run, about: Pick<Attempt, 'item' | 'pool'>): void {
    const attempt = this.add(run, about);
    this.queue.push(attempt);
    if (this.mode === 'backlog' && this.attempts.length % 2 === 1) this.leftWaiting.add(attempt);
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
    if (from === AGENT) this.startAgent(attempt, outputs as Outputs);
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
    if (ending.how === 'dies') return this.end(attempt, { [DELIVER]: 'skipped', [AGENT]: 'failure' });
    if (!item) return this.end(attempt, { [DELIVER]: 'skipped', [AGENT]: 'success' });
    run.job(DELIVER, 'queued');
    run.job(AGENT, 'success');
    if (ending.how === 'note-lost') this.end(attempt, { [DELIVER]: 'failure' });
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
    this.end(attempt, { [DELIVER]: fails ? 'failure' : 'success' });
  }

  private noticeDispatches(): void {
    const { dispatches } = this.stage.ops;
    for (const { run, inputs } of dispatches.slice(this.dispatches)) {
      const item = this.stage.items.find(({ reference }) => reference === `${inputs.repo}#${inputs.item}`);
      this.enqueue(run, { item, pool: inputs.pool });
    }
    this.dispatches = dispatches.length;
  }

  private add(run: Run, about: Pick<Attempt, 'item' | 'pool'>): Attempt {
    const began = run.attempt === 1 ? run.id : this.stage.sim.nextId();
    const attempt = { ...about, run, number: run.attempt, began };
    this.attempts.push(attempt);
    return attempt;
  }

  private check(attempt: Attempt): Job {
    return {
      is: attempt.item ? 'compose' : 'trigger',
      run: async (line, record) => {
        attempt.check = record;
        attempt.run.job(firstJob(attempt), 'in_progress');
        try {
          attempt.outputs = await this.stage.runFirstJob(attempt, line);
        } catch (thrown) {
          attempt.refusal = (thrown as { annotation?: string }).annotation;
          this.endEarly(attempt, 'failure');
          throw thrown;
        }
        if (!attempt.outputs) return this.endEarly(attempt, 'success');
        attempt.run.job(AGENT, 'queued');
        attempt.run.job(firstJob(attempt), 'success');
        this.startAgent(attempt, attempt.outputs);
      },
    };
  }

  private startAgent(attempt: Attempt, outputs: Outputs): void {
    const { sim } = this.stage;
    attempt.handedOn = sim.nextId();
    const isChecked = (outputs['checked-attempt'] ?? attempt.number) === attempt.number;
    if (this.mode === 'broken' || !isChecked) {
      attempt.run.job(AGENT, 'failure', { steps: FAILED_BEFORE_MODEL });
      return this.end(attempt, { [DELIVER]: 'skipped' });
    }
    attempt.run.job(AGENT, 'in_progress', { failedStep: STEPS.goal });
    const budget = Number(outputs['budget-usd'] ?? POOLS.large?.budgetUsd);
    attempt.model = { order: sim.nextId(), at: sim.clock.now(), budget };
  }

  private endEarly(attempt: Attempt, outcome: Run['outcome']): void {
    attempt.run.job(firstJob(attempt), outcome, { annotations: attempt.refusal ? [attempt.refusal] : [] });
    this.end(attempt, { [AGENT]: 'skipped', [DELIVER]: 'skipped' });
  }

  private end(attempt: Attempt, outcomes: Record<string, Run['outcome']>): void {
    for (const [name, outcome] of Object.entries(outcomes)) attempt.run.job(name, outcome);
    attempt.ended = this.stage.sim.nextId();
  }
}
