/** The one way to start an agent: it reads what the admission rules ask for, and counts what a pass has started. */
import type { Context, Writers } from '../context.js';
import { readUsageSnapshot, type UsageSnapshot } from '../formats/usage-snapshot.js';
import { dispatchWorkflow, failedStart, type Dispatched } from '../github/actions/workflows.js';
import { attempt } from '../github/client/failure.js';
import { postComment, readComments } from '../github/issues/comments.js';
import { readRepository, type RepositoryFacts } from '../github/repositories/repositories.js';
import { mayShow, type Visibility } from '../model/audience.js';
import type { Comment } from '../model/issue.js';
import { sameRepository, type Item, type Repository } from '../model/item.js';
import { valueOf, type Known } from '../model/known.js';
import type { Run } from '../model/run.js';
import { itemAt } from '../settings/fields.js';
import { usageSourceOf } from '../settings/routing.js';
import type { Settings } from '../settings/settings.js';
import { countsCharges } from '../settings/spend.js';
import { reachOf, RunHistory, type HistoryOptions } from './history.js';
import { readPause } from './pause.js';
import {
  admit,
  type Admitted,
  type GateFacts,
  type GateRefusal,
  type RunFacts,
  type RunRequest,
} from './rules/admission.js';
import { chargeAhead, type Charge } from './rules/charges.js';
import { paceByCharges, paceOf, withWalls, type Pace } from './rules/pace.js';
import { describeBreaker } from './rules/setbacks.js';

/** A step that may start agents. All of its sources of work share the gate, and so its caps. */
export interface Pass<S extends Settings = Settings> extends Context<S> {
  gate: Gate;
}

export interface GateOptions extends Pick<HistoryOptions, 'listed'> {
  runsPerPass?: number;
  /** A preview saves requests: it lists no runs unless a pool or a limit depends on them. */
  isPreview?: boolean;
}

export interface AdmitOptions {
  /** Lists the runs again, as just before a start: another pass may have started one. */
  afresh?: boolean;
  /** The pools of the runs that others have reserved, and that GitHub does not show yet. */
  reserved?: readonly string[];
  /** Facts to take as given, and not read. */
  given?: Partial<RunFacts>;
}

export class Gate {
  private readonly started: Item[] = [];
  private readonly history: RunHistory;
  private usage: Promise<Known<UsageSnapshot>> | undefined;
  private hasCharges = false;
  /** How the pools stood when the gate last looked. */
  lastPace: Pace | undefined;
  private repository: RepositoryFacts | undefined;

  constructor(
    private readonly context: Context,
    private readonly options: GateOptions = {},
  ) {
    const { config, configs, pools } = context.settings;
    const runsMatter =
      reachOf(config) > 0 || Object.keys(pools).length > 0 || configs.some(({ backlog }) => backlog);
    this.history = new RunHistory(context, {
      listsRuns: runsMatter || !options.isPreview,
      listed: options.listed,
    });
  }

  /** Ask before claiming. */
  async admit(
    request: RunRequest,
    { afresh = false, reserved = [], given }: AdmitOptions = {},
  ): Promise<Admitted | GateRefusal> {
    const { settings, clock } = this.context;
    const { runsPerPass = settings.config.runsPerPass } = this.options;
    const readers = this.readers(request, reserved);
    if (afresh) {
      this.history.refresh();
      this.context.page?.refresh();
    }

    const facts: GateFacts = { ...given, settings, now: clock.now(), started: this.started, runsPerPass };
    for (;;) {
      const ruling = admit(request, facts);
      if (!('needs' in ruling)) return ruling;
      Object.assign(facts, { [ruling.needs]: await readers[ruling.needs]() });
    }
  }

  /** All that the rules could ask about this request. */
  async facts(request: RunRequest): Promise<RunFacts> {
    const facts = {};
    for (const [name, read] of Object.entries(this.readers(request, [])))
      Object.assign(facts, { [name]: await read() });
    return facts as RunFacts;
  }

  /** The dispatch workflow's newest runs. */
  runs({ afresh = false } = {}): Promise<Run[]> {
    if (afresh) this.history.refresh();
    return this.history.runs();
  }

  /** Counts a run that a preview would have started. */
  count({ item, mention }: RunRequest, pool: string | undefined): void {
    this.started.push(item);
    if (!mention) this.history.add(item, pool);
  }

  /** Of these, the one whose repository has had the fewest runs in this pass, and then in the last day. */
  async fairest<T>(waiting: readonly T[], itemOf: (one: T) => Item): Promise<T | undefined> {
    const isContested = new Set(waiting.map((one) => itemOf(one).repository)).size > 1;
    const today = isContested ? (valueOf(await attempt(() => this.history.startedToday())) ?? []) : [];
    const countIn = (items: readonly (Item | undefined)[], one: T): number =>
      items.filter((item) => sameRepository(item?.repository, itemOf(one).repository)).length;
    return waiting.toSorted(
      (a, b) => countIn(this.started, a) - countIn(this.started, b) || countIn(today, a) - countIn(today, b),
    )[0];
  }

  /** With the runs that this pass has started. A pass with nothing to start has read none, and reads none now. */
  async chargesIfRead(): Promise<Charge[] | undefined> {
    return this.hasCharges ? this.charges() : undefined;
  }

  /** `undefined` where they could not be read. */
  async charges(): Promise<Charge[] | undefined> {
    const charges = valueOf(await attempt(() => this.history.charges()));
    this.hasCharges = charges !== undefined;
    return charges;
  }

  /** It throws where they cannot be read. */
  wholeCharges(): Promise<Charge[]> {
    return this.history.charges();
  }

  /** An item's comments, as they were when the gate read its runs' notes, if it did. */
  commentsIfRead(item: Item): Comment[] | undefined {
    return this.history.commentsIfRead(item);
  }

  /** Says so if this repository's breaker is tripped. */
  async breakerOf(repository: Repository): Promise<string | undefined> {
    const at = valueOf(await attempt(() => this.history.trippedAt(repository)));
    return at ? describeBreaker(repository) : undefined;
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
    if (result.outcome === 'started') this.history.add(on, pool, result.run?.id);
    if (result.outcome === 'lost') this.history.add(on, pool);
    return result;
  }

  /** Whether a task may quote its item. A run shows its inputs to the readers of the dispatch repository. */
  async mayQuote(item: Visibility, { mention }: RunRequest): Promise<boolean> {
    return mention !== undefined || mayShow(item, await this.dispatchRepository());
  }

  /** How the pools stand by the usage snapshot. One that cannot be read holds every pool, and is no error. */
  async snapshotPace(): Promise<Pace | undefined> {
    const { github, settings, clock } = this.context;
    const source = settings.config.pace && usageSourceOf(settings.config.pace);
    if (!source) return undefined;
    this.usage ??= attempt(() => readComments(github, itemAt(source))).then((comments) =>
      comments.known ? readUsageSnapshot(comments.value, source.bot) : comments,
    );
    return paceOf(settings, await this.usage, clock.now());
  }

  private readers(
    { item, origin }: RunRequest,
    reserved: readonly string[],
  ): { [Name in keyof RunFacts]: () => Promise<RunFacts[Name]> } {
    const { history } = this;
    const { settings, clock } = this.context;
    const charges = async (): Promise<Charge[]> => {
      const ahead = reserved.map((pool) => chargeAhead(pool, settings.pools, clock.now()));
      if (!countsCharges(settings.config)) return [];
      const read = await history.charges();
      this.hasCharges = true;
      return [...read, ...ahead];
    };
    return {
      pause: () => readPause(this.context),
      unfinishedRuns: () => history.unfinished(),
      runsToday: async () => (await history.startedToday()).length + reserved.length,
      trippedAt: () => history.trippedAt(item.repository),
      charges,
      itemUsd: () => history.itemTotal(item, origin),
      pace: async () => {
        // Charges come first, as their notes include those that show the walls.
        const charged = await charges();
        const pace = (await this.snapshotPace()) ?? paceByCharges(settings, charged, clock.now());
        return (this.lastPace = withWalls(pace, await history.quotaHolds()));
      },
    };
  }

  private async dispatchRepository(): Promise<RepositoryFacts> {
    const { github, settings } = this.context;
    return (this.repository ??= await readRepository(github, settings.config.dispatchRepo));
  }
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
