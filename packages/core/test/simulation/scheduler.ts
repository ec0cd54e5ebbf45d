/**
 * Runs real passes at once, one request at a time. Each request waits at a gate and each sleep on the virtual clock,
 * so the order follows from the scene alone. A crash is a request that is never answered: no `catch` or `finally` runs.
 */
import { setImmediate as idle } from 'node:timers/promises';
import { SECOND, type PullRequest, type Simulator } from '@agent-board/simulator';
import type { Cue, Fault, FaultName, Scene } from './history.js';
import type { Journal, PassRecord } from './journal.js';

/** What a pass has in place of the network, the clock and the log. */
export interface Line {
  fetch: typeof fetch;
  clock: { now: () => number; sleep: (milliseconds: number) => Promise<void> };
  say: (text: string) => void;
}

export interface Job extends Pick<PassRecord, 'is' | 'answer'> {
  run: (line: Line, record: PassRecord) => Promise<unknown>;
}

export interface Venue {
  sim: Simulator;
  journal: Journal;
  pullRequests: PullRequest[];
  /** The six fields that a partial answer may lack, where they are not a pull request's. */
  holes?: string[];
}

export interface Script extends Partial<Pick<Scene, 'turns' | 'faults'>> {
  during?: (Cue & { happen: () => void })[];
  /** Asked between two requests, for the jobs that begin then. */
  joining?: () => Job[];
}

interface Waiting {
  kinds: Cue['at'][];
  send: () => Promise<Response>;
  answer: (reply: Promise<Response>) => void;
}

/** Several requests fit in one second, which is as fine as GitHub tells time. */
const REQUEST_TIME = 300;
const HOLES = ['reviews', 'labels', 'statusCheckRollup', 'timelineItems', 'comments', 'checkSuites'];
const LAGS = [1, 2, 2, 5, 5, 20].map((seconds) => seconds * SECOND);

const STRIKES: Record<FaultName, (faults: Simulator['faults'], variant: number, holes: string[]) => unknown> =
  {
    'crash-before': () => undefined,
    'crash-after': () => undefined,
    'lost-reply': (faults, variant) => faults.loseReply('*', { as: variant % 2 ? 502 : 'reset' }),
    'bad-gateway': (faults) => faults.badGateway('*'),
    'cut-off': (faults) => faults.cutOff('*'),
    hang: (faults) => faults.hang('*'),
    refused: (faults) => faults.status('*', 403, { message: 'Resource not accessible by integration' }),
    'secondary-limit': (faults) => faults.secondaryLimit('*', { retryAfter: 60 }),
    'primary-limit': (faults) => faults.primaryLimit('*'),
    partial: (faults, variant, holes) => faults.partial(holes[variant] as string),
    lag: (faults, variant) => faults.lag('*', LAGS[variant] as number),
  };

class Runner {
  readonly record: PassRecord;
  readonly waiting: Waiting[] = [];
  sleepers: { until: number; wake: () => void }[] = [];
  private onBlocked = (): void => undefined;

  constructor({ sim, journal }: Venue, job: Job) {
    const record = (this.record = journal.begin(job));
    const fetch: Line['fetch'] = (url, init) =>
      new Promise((answer) => {
        // Its timeout runs on real time, which says nothing here.
        const send = (): Promise<Response> => sim.fetch(url, { ...init, signal: undefined });
        this.waiting.push({ kinds: kindsOf(url as string, init), send, answer });
        this.onBlocked();
      });
    const sleep = (milliseconds: number): Promise<void> => {
      record.slept += milliseconds;
      this.onBlocked();
      return new Promise((wake) => this.sleepers.push({ until: sim.clock.now() + milliseconds, wake }));
    };
    void job
      .run({ fetch, clock: { now: sim.clock.now, sleep }, say: (text) => record.said.push(text) }, record)
      .then(
        (report) => (record.end ??= { report }),
        (thrown: unknown) => (record.end ??= { thrown }),
      )
      .finally(() => this.onBlocked());
  }

  /** Lets it compute until it needs GitHub or the clock. */
  async untilBlocked(): Promise<void> {
    await idle();
    if (this.record.end || this.waiting.length + this.sleepers.length > 0) return;
    // It waits for a file or for git.
    await new Promise<void>((resolve) => (this.onBlocked = resolve));
    await idle();
  }

  async wake(now: number): Promise<void> {
    const due = this.sleepers.filter(({ until }) => until <= now);
    if (due.length === 0) return;
    this.sleepers = this.sleepers.filter(({ until }) => until > now);
    for (const { wake } of due) wake();
    await this.untilBlocked();
  }
}

function kindsOf(url: string, { method = 'GET', body }: RequestInit = {}): Cue['at'][] {
  // Git asks for the refs before it fetches or pushes, and sends either as a POST.
  if (url.endsWith('git-upload-pack')) return ['request'];
  if (url.endsWith('git-receive-pack')) return ['request', 'write'];
  const text = typeof body === 'string' ? body : '';
  const isQuery = /^\{"query":"(?:\\n|\s)*query/.test(text);
  if (isQuery) return /reviews\(|query IssueHistories/.test(text) ? ['request', 'details'] : ['request'];
  return method === 'GET' ? ['request'] : ['request', 'write'];
}

export async function runAtOnce(venue: Venue, jobs: Job[], script: Script = {}): Promise<PassRecord[]> {
  const { clock } = venue.sim;
  const { turns = [{ pass: 0, requests: 1 }], faults = [], during = [], joining } = script;
  const order = turns.flatMap(({ pass, requests }) => Array<number>(requests).fill(pass));
  const runners = jobs.map((job) => new Runner(venue, job));
  for (const runner of runners) await runner.untilBlocked();
  const stillLive = async (): Promise<Runner[]> => {
    for (const job of joining?.() ?? []) {
      const runner = new Runner(venue, job);
      runners.push(runner);
      await runner.untilBlocked();
    }
    return runners.filter(({ record }) => !record.end);
  };

  const sent = { request: 0, write: 0, details: 0 };
  for (let live = await stillLive(); live.length > 0; live = await stillLive()) {
    for (const runner of live) await runner.wake(clock.now());
    const ready = live.filter(({ record, waiting }) => !record.end && waiting.length > 0);
    const runner = ready[(order[sent.request % order.length] ?? 0) % ready.length];
    const request = runner?.waiting.shift();
    if (!runner || !request) {
      const alarms = live.flatMap(({ sleepers }) => sleepers.map(({ until }) => until));
      if (alarms.length > 0) clock.advance(Math.min(...alarms) - clock.now());
      continue;
    }
    const isDue = ({ at, nth }: Cue, lasts = 1): boolean =>
      request.kinds.includes(at) && nth <= sent[at] && sent[at] < nth + lasts;
    for (const event of during) if (isDue(event)) event.happen();
    const fault = faults.find((one) => isDue(one, one.name.startsWith('crash') ? 1 : one.lasts));
    for (const kind of request.kinds) sent[kind] += 1;
    await serve(venue, runner, request, fault);
    clock.advance(REQUEST_TIME);
  }
  return runners.map(({ record }) => record);
}

async function serve(venue: Venue, runner: Runner, request: Waiting, fault?: Fault): Promise<void> {
  const { sim, journal, pullRequests, holes = HOLES } = venue;
  if (fault?.name.startsWith('crash')) runner.record.end = 'crashed';
  if (fault?.name === 'crash-before') return;

  if (fault) STRIKES[fault.name](sim.faults, fault.variant, holes);
  const lag = fault?.name === 'lag' ? (LAGS[fault.variant] as number) : 0;
  const watched = request.kinds.length > 1 ? pullRequests : [];
  const hole = fault?.name === 'partial' ? HOLES[fault.variant] : undefined;
  const reply = journal.record(runner.record, { fault: fault?.name, hole, lag, watched }, request.send);
  await Promise.allSettled([reply]);
  sim.faults.clear();
  if (runner.record.end) return;
  request.answer(reply);
  await runner.untilBlocked();
}
