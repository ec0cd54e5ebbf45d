import { runnerEnvironment, type JobEnvironment } from './artifacts/runner.js';
import { Faults, matches, type Match } from './faults/faults.js';
import { GitStores } from './git/store.js';
import { Call, type Operation } from './http/call.js';
import { refused, type Incoming, type Reply, type RequestRecord } from './http/exchange.js';
import { fetchFrom } from './http/in-process.js';
import { RateLimits } from './http/rate-limits.js';
import { listenOnLoopback, type Listener } from './http/server.js';
import { recognise } from './http/services.js';
import type { Who } from './world/account.js';
import { AsyncMerges } from './world/async-merges.js';
import { Clock, type Time } from './world/clock.js';
import { Misuse, Refusal } from './world/refusal.js';
import type { Run } from './world/run.js';
import type { TokenOptions } from './world/token.js';
import { World } from './world/world.js';

export interface SimulatorOptions {
  now?: Time;
  /** The clock follows real time, as a built action's does. */
  realTime?: boolean;
  /** Milliseconds added to each request, and for each pull request that it returns in detail. */
  latency?: { request: number; pullRequest: number };
  /** False lifts the hourly and the secondary limits. */
  rateLimits?: boolean;
  /** Hears of each request that is wrong or not modelled. By default that is an uncaught error. */
  onMisuse?: (misuse: Error) => void;
}

export interface Connection {
  token: string;
  apiUrl: string;
  serverUrl: string;
  clock: Clock;
  fetch: typeof fetch;
}

/** A hook that throws makes the request fail as a lost connection does. */
export type Hook = (request: RequestRecord) => unknown;

/** A name that never resolves, so a client that was not given `fetch` reaches nobody. */
const IN_PROCESS_URL = 'https://api.github.invalid';

export class Simulator extends World {
  readonly faults = new Faults();
  readonly requests: RequestRecord[] = [];
  /** The requests that changed something, in the order in which they did. */
  readonly writes: RequestRecord[] = [];
  readonly fetch = fetchFrom((incoming) => this.handle(incoming), this.clock);
  private readonly hooks = { before: new Set<Hook>(), after: new Set<Hook>() };
  private listener: Listener | undefined;

  constructor(private readonly options: SimulatorOptions = {}) {
    super(new Clock(options.now, options.realTime ?? false));
    this.part(RateLimits).enforced = options.rateLimits ?? true;
  }

  get apiUrl(): string {
    return this.listener?.url ?? IN_PROCESS_URL;
  }

  /** The GraphQL points of the recorded requests. */
  get points(): number {
    return this.requests.reduce((sum, request) => sum + request.points, 0);
  }

  /** All that a client needs to talk to the simulator in process, with a new token. */
  connection(who: Who, options?: TokenOptions): Connection {
    const { apiUrl, serverUrl, clock, fetch } = this;
    return { token: this.token(who, options), apiUrl, serverUrl, clock, fetch };
  }

  /** The `GITHUB_*` and `ACTIONS_*` variables of a job in this run. Call `listen` first. */
  runnerEnvironment(run: Run, job = 'job'): JobEnvironment {
    return runnerEnvironment(run, job, this.apiUrl);
  }

  requestsTo(match: Match): RequestRecord[] {
    return this.requests.filter((request) => matches(match, request));
  }

  /** Empties `requests` and `writes`, so that a test can look at one pass alone. */
  forgetRequests(): void {
    this.requests.length = this.writes.length = 0;
  }

  /** Gives a function that removes the hook. */
  beforeRequest(hook: Hook): () => void {
    this.hooks.before.add(hook);
    return () => void this.hooks.before.delete(hook);
  }

  /** Runs once a request has taken effect, before its reply is sent. */
  afterRequest(hook: Hook): () => void {
    this.hooks.after.add(hook);
    return () => void this.hooks.after.delete(hook);
  }

  /** Serves over HTTP too, and gives the new `apiUrl`. */
  async listen(port = 0): Promise<string> {
    this.listener ??= await listenOnLoopback((incoming) => this.handle(incoming), port);
    return this.apiUrl;
  }

  async close(): Promise<void> {
    await this.listener?.close();
    this.listener = undefined;
    this.part(GitStores).remove();
  }

  private async handle(incoming: Incoming): Promise<Reply> {
    this.part(AsyncMerges).finish(this.clock.now());
    const operation = recognise(incoming);
    const record = newRecord(incoming, operation, this.clock.now());
    const call = new Call(this, incoming, record, this.options.onMisuse ?? throwUncaught);
    record.account = this.tokens.get(call.credential)?.account.login ?? null;
    for (const hook of [...this.hooks.before]) await hook(record);
    record.at = this.clock.now();
    this.requests.push(record);

    const effects = this.faults.striking(record);
    for (const effect of effects) effect.distort?.(call.distortion);
    let reply = effects.at(-1)?.instead?.(record) ?? (await this.answer(operation, call));
    if (record.applied) this.writes.push(record);
    for (const effect of effects) reply = effect.after?.(reply, record) ?? reply;
    reply.headers.date = new Date(this.clock.now()).toUTCString();
    record.status = reply.status || null;

    const { latency } = this.options;
    if (latency) await this.clock.sleep(latency.request + latency.pullRequest * record.detailed);
    for (const hook of [...this.hooks.after]) await hook(record);
    return reply;
  }

  private async answer(operation: Operation, call: Call): Promise<Reply> {
    const limits = operation.resource && call.record.account ? this.part(RateLimits) : undefined;
    const limited = limits?.admit(call);
    if (limited) return limited;
    const reply = await perform(operation, call);
    Object.assign(reply.headers, limits?.charge(call, reply));
    return reply;
  }
}

async function perform(operation: Operation, call: Call): Promise<Reply> {
  try {
    return await operation.perform(call);
  } catch (thrown) {
    const refusal =
      thrown instanceof Refusal
        ? thrown
        : new Misuse(500, `The simulator broke: ${String((thrown as Error).stack)}`);
    if (refusal instanceof Misuse) call.misused(refusal);
    return refused(refusal);
  }
}

function newRecord({ method, url }: Incoming, operation: Operation, at: number): RequestRecord {
  const { route, name, resource, write, aliases = [], params = {}, body } = operation;
  const unanswered = { account: null, status: null, applied: false, points: 0, nodes: 0, detailed: 0 };
  return {
    method,
    path: url.pathname + url.search,
    route,
    name,
    aliases,
    resource,
    params,
    body,
    write,
    at,
    inDetail: [],
    ...unanswered,
  };
}

/** The client would take an error reply for GitHub's trouble and carry on, and its test might pass. */
function throwUncaught(misuse: Error): void {
  queueMicrotask(() => {
    throw misuse;
  });
}
