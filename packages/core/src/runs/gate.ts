import type { RunKind } from '../formats/run.js';
import { readUsageSnapshot } from '../formats/usage-snapshot.js';
import { readRunPage } from '../github/actions/runs.js';
import { dispatchWorkflow, type Dispatched } from '../github/actions/workflows.js';
import type { GitHub, Writer } from '../github/client/client.js';
import { attempt } from '../github/client/failure.js';
import { readComments } from '../github/issues/comments.js';
import { readRepository, type RepositoryFacts } from '../github/repositories/repositories.js';
import type { Item, Repository } from '../model/item.js';
import { DAY, type Clock, type Instant } from '../model/time.js';
import { paceOf, type Pace, type PoolSettings } from './rules/pace.js';

export const RUNS_PER_PASS = 3;

export interface DispatchSettings {
  dispatchRepo: Repository;
  dispatchWorkflow?: string;
  maxRunsPerDay?: number;
}

export interface AgentRun {
  kind: RunKind;
  item: Item;
  task: string;
  pool?: string;
}

/** Why no run may start now. */
export interface Hold {
  rule: 'no-dispatch-workflow' | 'runs-per-pass' | 'runs-per-day';
  reason: string;
}

/** Starts agent runs, under the caps that one pass shares between all that it does. */
export class Dispatcher {
  private taken = 0;
  private dispatched = 0;
  private firstCount: number | undefined;
  private repository: RepositoryFacts | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly clock: Clock,
    private readonly settings: DispatchSettings,
    private readonly perPass = RUNS_PER_PASS,
  ) {}

  /** Ask before claiming. A round by mention is no run of the dispatch workflow, so only the pass's cap holds it. */
  async hold(by: 'dispatch' | 'mention' = 'dispatch'): Promise<Hold | undefined> {
    const { dispatchWorkflow: workflow, maxRunsPerDay } = this.settings;
    if (by === 'dispatch' && !workflow) {
      return { rule: 'no-dispatch-workflow', reason: 'no run can start until dispatchWorkflow is set' };
    }
    if (this.taken >= this.perPass) {
      return { rule: 'runs-per-pass', reason: `this pass has used its ${this.perPass} runs` };
    }
    if (by === 'dispatch' && maxRunsPerDay !== undefined && (await this.runsToday()) >= maxRunsPerDay) {
      return { rule: 'runs-per-day', reason: `maxRunsPerDay (${maxRunsPerDay}) is reached` };
    }
    return undefined;
  }

  /** Counts a run that `start` did not send: a preview's, or a round by mention. */
  count(by: 'dispatch' | 'mention' = 'dispatch'): void {
    this.taken += 1;
    if (by === 'dispatch') this.dispatched += 1;
  }

  /** The dispatch repository. Read it before claiming: it says what a task may quote, and `start` needs it. */
  async target(): Promise<RepositoryFacts> {
    return (this.repository ??= await readRepository(this.github, this.settings.dispatchRepo));
  }

  async start(writer: Writer, { kind, item, task, pool }: AgentRun): Promise<Dispatched> {
    const { dispatchRepo: repository, dispatchWorkflow: workflow } = this.settings;
    if (!workflow) return { outcome: 'refused', cause: 'dispatchWorkflow is not set' };
    const inputs = { task, repo: item.repository, item: String(item.number), kind, ...(pool && { pool }) };
    const { defaultBranch: ref } = await this.target();
    const result = await dispatchWorkflow(writer, { repository, workflow, ref, inputs });
    this.taken += 1;
    if (result.outcome === 'started' || result.outcome === 'lost') this.dispatched += 1;
    return result;
  }

  /** Counted afresh each time, as another pass may be starting runs. Our own may not be listed yet. */
  async runsToday(): Promise<number> {
    const { dispatchRepo, dispatchWorkflow: workflow } = this.settings;
    const filter = { workflow, createdFrom: this.clock.now() - DAY, pageSize: 1 };
    const { total } = await readRunPage(this.github, dispatchRepo, filter);
    this.firstCount ??= total;
    return Math.max(total, this.firstCount + this.dispatched);
  }
}

/** A snapshot that cannot be read holds every pool, and is no error. Without `pace`, nothing is read. */
export async function readPace(github: GitHub, settings: PoolSettings, now: Instant): Promise<Pace> {
  const { pace } = settings.config;
  if (!pace) return paceOf(settings, undefined, now);
  const comments = await attempt(() =>
    readComments(github, { repository: pace.repository, number: pace.issue }),
  );
  return paceOf(settings, comments.known ? readUsageSnapshot(comments.value, pace.bot) : comments, now);
}

/** `max-writes`: how many steps that write one pass may take. A step is one, however many requests it makes. */
export class WriteBudget {
  private taken = 0;

  constructor(private readonly most = Infinity) {}

  /** Why no further step may be taken, if none may. */
  get spent(): string | undefined {
    return this.taken >= this.most ? `max-writes (${this.most}) is reached` : undefined;
  }

  /** A preview counts too, so that it shows what an applying pass would do. */
  count(): void {
    this.taken += 1;
  }
}
