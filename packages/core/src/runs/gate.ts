/** The one way to start an agent: it reads what the admission rules ask for, and counts what a pass has started. */
import type { Context, Writers } from '../context.js';
import { readUsageSnapshot } from '../formats/usage-snapshot.js';
import { dispatchWorkflow, failedStart, type Dispatched } from '../github/actions/workflows.js';
import { attempt } from '../github/client/failure.js';
import { postComment, readComments } from '../github/issues/comments.js';
import { readRepository, type RepositoryFacts } from '../github/repositories/repositories.js';
import { mayShow, type Visibility } from '../model/audience.js';
import type { Item } from '../model/item.js';
import { itemAt } from '../settings/fields.js';
import type { Settings } from '../settings/settings.js';
import { RunHistory } from './find.js';
import {
  admit,
  type Admitted,
  type GateFacts,
  type GateRefusal,
  type RunFacts,
  type RunRequest,
} from './rules/admission.js';
import { paceOf, type Pace } from './rules/pace.js';

export const RUNS_PER_PASS = 3;

/** A step that may start agents. All of its sources of work share the gate, and so its caps. */
export interface Pass<S extends Settings = Settings> extends Context<S> {
  gate: Gate;
}

export interface GateOptions {
  runsPerPass?: number;
  /** `false` lists no runs only to look for one in flight. A preview of the poll saves a request that way. */
  seeksRunsInFlight?: boolean;
}

export interface AdmitOptions {
  /** Lists the runs again, as just before a start: another pass may have started one. */
  afresh?: boolean;
  /** Runs that others have reserved, and that GitHub does not show yet. */
  reserved?: number;
}

export class Gate {
  private readonly started: Item[] = [];
  private readonly history: RunHistory;
  private readPace: Promise<Pace> | undefined;
  private repository: RepositoryFacts | undefined;

  constructor(
    private readonly context: Context,
    private readonly options: GateOptions = {},
  ) {
    this.history = new RunHistory(context);
  }

  /** Ask before claiming. */
  async admit(
    request: RunRequest,
    { afresh = false, reserved = 0 }: AdmitOptions = {},
  ): Promise<Admitted | GateRefusal> {
    const { settings, clock } = this.context;
    const { runsPerPass = RUNS_PER_PASS, seeksRunsInFlight = true } = this.options;
    const lists = seeksRunsInFlight || settings.config.maxRunsPerDay !== undefined;
    const readers: { [Name in keyof RunFacts]: () => Promise<RunFacts[Name]> } = {
      pace: () => this.pace(),
      unfinishedRuns: () => (lists ? this.history.unfinished() : Promise.resolve([])),
      runsToday: async () => (await this.history.countToday()) + reserved,
    };
    if (afresh) this.history.forget();

    const facts: GateFacts = { settings, now: clock.now(), started: this.started, runsPerPass };
    for (;;) {
      const ruling = admit(request, facts);
      if (!('needs' in ruling)) return ruling;
      Object.assign(facts, { [ruling.needs]: await readers[ruling.needs]() });
    }
  }

  /** Counts a run that a preview would have started. */
  count({ item, mention }: RunRequest): void {
    this.started.push(item);
    if (!mention) this.history.add();
  }

  /** Starts an admitted run. `on` is the item that the run is given, where that is not the request's own. */
  async start(
    writers: Writers,
    request: RunRequest,
    { task, pool, on = request.item }: { task: string; pool: string | undefined; on?: Item },
  ): Promise<Dispatched> {
    const {
      dispatchRepo: repository,
      dispatchWorkflow: workflow,
      generatedBy,
    } = this.context.settings.config;
    const { kind, mention } = request;
    this.started.push(request.item);
    if (mention) return callByMention(writers, on, `${mention} ${task}\n\n${generatedBy}`);
    if (!workflow) return { outcome: 'refused', cause: 'dispatchWorkflow is not set' };

    const inputs = { task, repo: on.repository, item: String(on.number), kind, ...(pool && { pool }) };
    const { defaultBranch: ref } = await this.dispatchRepository();
    const result = await dispatchWorkflow(writers.dispatch, { repository, workflow, ref, inputs });
    if (result.outcome === 'started' || result.outcome === 'lost') this.history.add();
    return result;
  }

  /** Whether a task may quote its item. A run shows its inputs to the readers of the dispatch repository. */
  async mayQuote(item: Visibility, { mention }: RunRequest): Promise<boolean> {
    return mention !== undefined || mayShow(item, await this.dispatchRepository());
  }

  /** A snapshot that cannot be read holds every pool, and is no error. Without `pace`, nothing is read. */
  pace(): Promise<Pace> {
    return (this.readPace ??= readPace(this.context));
  }

  private async dispatchRepository(): Promise<RepositoryFacts> {
    const { github, settings } = this.context;
    return (this.repository ??= await readRepository(github, settings.config.dispatchRepo));
  }
}

async function readPace({ github, settings, clock }: Context): Promise<Pace> {
  const { pace } = settings.config;
  if (!pace) return paceOf(settings, undefined, clock.now());
  const comments = await attempt(() => readComments(github, itemAt(pace)));
  const usage = comments.known ? readUsageSnapshot(comments.value, pace.bot) : comments;
  return paceOf(settings, usage, clock.now());
}

async function callByMention({ mention: writer }: Writers, item: Item, body: string): Promise<Dispatched> {
  if (!writer) return { outcome: 'refused', cause: 'mention-token is not given' };
  try {
    await postComment(writer, item, body);
    return { outcome: 'started' };
  } catch (thrown) {
    return failedStart(thrown);
  }
}
