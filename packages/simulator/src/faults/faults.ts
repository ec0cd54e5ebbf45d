import type { Distortion, Hole } from '../http/call.js';
import { badGateway, broken, refused, type Reply, type RequestRecord } from '../http/exchange.js';
import { primaryLimit, secondaryLimit } from '../http/rate-limits.js';
import { isFilteredRunList } from '../rest/runs.js';
import { MINUTE, SECOND } from '../world/clock.js';
import type { PullRequest } from '../world/pull-request.js';

/**
 * A route, an operation id, a GraphQL operation or root field, a method or `*`; a pattern for any of those or
 * for `METHOD /path`; or a predicate.
 */
export type Match = string | RegExp | ((request: RequestRecord) => boolean);

export interface Schedule {
  /** Always, by default. */
  times?: number;
  /** Lets this many matching requests through first. */
  skip?: number;
}

export interface Effect {
  /** Answers in GitHub's place, so nothing happens. */
  instead?: (request: RequestRecord) => Reply;
  distort?: (distortion: Distortion) => void;
  /** Changes the reply once the request has taken effect. */
  after?: (reply: Reply, request: RequestRecord) => Reply;
}

export class Fault {
  /** How many requests it has struck. */
  hits = 0;
  private seen = 0;
  private lifted = false;

  constructor(
    private readonly match: Match,
    private readonly schedule: Schedule,
    readonly effect: Effect,
  ) {}

  lift(): void {
    this.lifted = true;
  }

  strikes(request: RequestRecord): boolean {
    const { times = Infinity, skip = 0 } = this.schedule;
    if (this.lifted || this.hits >= times || !matches(this.match, request) || this.seen++ < skip)
      return false;
    this.hits += 1;
    return true;
  }
}

export class Faults {
  private faults: Fault[] = [];

  /** Any status, with a message in GitHub's shape. */
  status(
    match: Match,
    status: number,
    options: Schedule & { message?: string; headers?: Record<string, string> } = {},
  ): Fault {
    const instead = (): Reply => {
      const reply = refused({ status, message: options.message ?? `Simulated ${status}`, errors: undefined });
      Object.assign(reply.headers, options.headers);
      return reply;
    };
    return this.add(match, options, { instead });
  }

  /** A 502 whose body is a page of HTML. */
  badGateway(match: Match, schedule: Schedule = {}): Fault {
    return this.add(match, schedule, { instead: badGateway });
  }

  /** A 502 for each query that gives more pull requests in detail than `most`, or that asks for more nodes. */
  tooHeavy(most: number, { count = 'detailed' }: { count?: 'detailed' | 'nodes' } = {}): Fault {
    return this.add(
      isQuery,
      {},
      { after: (reply, request) => (request[count] > most ? badGateway() : reply) },
    );
  }

  /** A 502 for each query that gives one of these pull requests in detail. A listing still shows them. */
  unreadable(...pullRequests: PullRequest[]): Fault {
    const holdsOne = ({ inDetail }: RequestRecord): boolean =>
      pullRequests.some(({ reference }) => inDetail.includes(reference));
    return this.add(isQuery, {}, { after: (reply, request) => (holdsOne(request) ? badGateway() : reply) });
  }

  /** The request takes effect, and the body of its reply breaks off halfway. */
  cutOff(match: Match, schedule: Schedule = {}): Fault {
    return this.add(match, schedule, { after: (reply) => broken('cut', reply) });
  }

  /** No answer comes. In process and on the virtual clock, it times out at once and 30 seconds have passed. */
  hang(match: Match, schedule: Schedule = {}): Fault {
    return this.add(match, schedule, { instead: () => broken('hang') });
  }

  /** The connection drops before anything has happened. */
  reset(match: Match, schedule: Schedule = {}): Fault {
    return this.add(match, schedule, { instead: () => broken('reset') });
  }

  /** The request takes effect, and then its reply is lost. */
  loseReply(
    match: Match,
    { as = 'reset', ...schedule }: Schedule & { as?: 'reset' | 'hang' | 502 } = {},
  ): Fault {
    return this.add(match, schedule, { after: () => (as === 502 ? badGateway() : broken(as)) });
  }

  primaryLimit(match: Match, options: Schedule & { resetsInSeconds?: number } = {}): Fault {
    const wait = options.resetsInSeconds === undefined ? 30 * MINUTE : options.resetsInSeconds * SECOND;
    return this.add(match, options, { instead: (request) => primaryLimit(request, request.at + wait) });
  }

  /** With no `retryAfter` (seconds), the reply has no such header. */
  secondaryLimit(match: Match, options: Schedule & { retryAfter?: number; status?: 403 | 429 } = {}): Fault {
    return this.add(match, options, {
      instead: () => secondaryLimit(options.status ?? 403, options.retryAfter),
    });
  }

  /** A GraphQL field comes back null, with an error beside the data. `times` counts all queries that `match`. */
  partial(
    field: string,
    { match = 'POST /graphql', ...options }: Schedule & Omit<Hole, 'field'> & { match?: Match } = {},
  ): Fault {
    return this.add(match, options, { distort: ({ holes }) => holes.push({ field, ...options }) });
  }

  /** Lists leave out what was made in the last `milliseconds`. */
  lag(match: Match, milliseconds: number, schedule: Schedule = {}): Fault {
    return this.add(match, schedule, { distort: (distortion) => (distortion.lag = milliseconds) });
  }

  /** Lists of runs that have a filter lag by so much. The unfiltered lists do not. */
  runIndexLag(milliseconds: number): Fault {
    return this.lag(isFilteredRunList, milliseconds);
  }

  add(match: Match, schedule: Schedule, effect: Effect): Fault {
    const fault = new Fault(match, schedule, effect);
    this.faults.push(fault);
    return fault;
  }

  clear(): void {
    this.faults = [];
  }

  /** The effects on one request. Faults behind one that answers in GitHub's place keep their turn. */
  striking(request: RequestRecord): Effect[] {
    const effects: Effect[] = [];
    for (const fault of this.faults) {
      if (!fault.strikes(request)) continue;
      effects.push(fault.effect);
      if (fault.effect.instead) break;
    }
    return effects;
  }
}

export function matches(match: Match, request: RequestRecord): boolean {
  if (typeof match === 'function') return match(request);
  const { method, path, route, name, aliases } = request;
  const names = [method, route, name, `${method} ${path}`, ...aliases];
  return typeof match === 'string'
    ? match === '*' || names.includes(match)
    : names.some((each) => match.test(each));
}

function isQuery({ resource, write }: RequestRecord): boolean {
  return resource === 'graphql' && !write;
}
