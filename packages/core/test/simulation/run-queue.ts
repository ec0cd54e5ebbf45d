/** How GitHub's runners take up our workflows' runs. A run's first job is real, and each family scripts the later ones. */
import type { Item, Repository, Run, Simulator } from '@agent-board/simulator';
import type { PassRecord } from './journal.js';
import type { Job, Line } from './scheduler.js';

/** One attempt of a run. Its numbers are of the simulator's one sequence, and so tell what came before what. */
export interface RunAttempt<Outputs> {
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
}

interface RunStage<Outputs> {
  sim: Simulator;
  ops: Repository;
  items: Item[];
  /** It gives nothing where no agent is to follow. */
  runFirstJob(attempt: RunAttempt<Outputs>, line: Line): Promise<Outputs | undefined>;
}

export const AGENT_JOB = 'run / agent / agent';
export const DELIVER_JOB = 'run / deliver';
const firstJob = ({ item }: RunAttempt<unknown>): string => (item ? 'run / compose' : 'run / check');

/** What a family's `Attempt` adds must be optional. */
export abstract class RunQueue<Outputs, Attempt extends RunAttempt<Outputs>> {
  readonly attempts: Attempt[] = [];
  protected queue: Attempt[] = [];
  private isCrowded = false;
  private leftWaiting = new Set<Attempt>();
  private dispatches = 0;

  constructor(protected readonly stage: RunStage<Outputs>) {}

  protected abstract startAgent(attempt: Attempt, outputs: Outputs): void;

  /** In a crowded scene, every other run stays in the queue until the next. */
  protected crowd(isCrowded: boolean): void {
    this.isCrowded = isCrowded;
    this.leftWaiting = new Set();
  }

  /** The first jobs of the runs that have been queued since it was last asked. */
  readonly take = (): Job[] => {
    this.noticeDispatches();
    this.noticeCancellations();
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
    if (this.isCrowded && this.attempts.length % 2 === 1) this.leftWaiting.add(attempt);
  }

  protected add(run: Run, about: Pick<Attempt, 'item' | 'pool'>): Attempt {
    const began = run.attempt === 1 ? run.id : this.stage.sim.nextId();
    const attempt = { ...about, run, number: run.attempt, began } as Attempt;
    this.attempts.push(attempt);
    return attempt;
  }

  protected end(attempt: Attempt, outcomes: Record<string, Run['outcome']>): void {
    for (const [name, outcome] of Object.entries(outcomes)) attempt.run.job(name, outcome);
    attempt.ended = this.stage.sim.nextId();
  }

  private noticeDispatches(): void {
    const { dispatches } = this.stage.ops;
    for (const { run, inputs } of dispatches.slice(this.dispatches)) {
      const item = this.stage.items.find(({ reference }) => reference === `${inputs.repo}#${inputs.item}`);
      this.enqueue(run, { item, pool: inputs.pool });
    }
    this.dispatches = dispatches.length;
  }

  private noticeCancellations(): void {
    for (const attempt of this.open) if (attempt.run.outcome === 'cancelled') this.end(attempt, {});
    this.queue = this.queue.filter(({ ended }) => !ended);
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
          if (attempt.run.outcome === 'cancelled') return;
          attempt.refusal = (thrown as { annotation?: string }).annotation;
          this.endEarly(attempt, 'failure');
          throw thrown;
        }
        if (attempt.run.outcome === 'cancelled') return;
        if (!attempt.outputs) return this.endEarly(attempt, 'success');
        attempt.run.job(AGENT_JOB, 'queued');
        attempt.run.job(firstJob(attempt), 'success');
        this.startAgent(attempt, attempt.outputs);
      },
    };
  }

  private endEarly(attempt: Attempt, outcome: Run['outcome']): void {
    attempt.run.job(firstJob(attempt), outcome, { annotations: attempt.refusal ? [attempt.refusal] : [] });
    this.end(attempt, { [AGENT_JOB]: 'skipped', [DELIVER_JOB]: 'skipped' });
  }
}
