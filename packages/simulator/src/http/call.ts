import type { Account } from '../world/account.js';
import type { Entity } from '../world/entity.js';
import type { PullRequest } from '../world/pull-request.js';
import { Refusal, type Misuse } from '../world/refusal.js';
import type { Token } from '../world/token.js';
import type { World } from '../world/world.js';
import type { Incoming, Reply, RequestRecord } from './exchange.js';

/** A GraphQL field that comes back null, with an error beside the data. */
export interface Hole {
  /** `Type.field`, a field's name, or a path such as `n0.reviews`. */
  field: string;
  /** Only on this pull request, repository or other entity, or below it. */
  of?: Entity;
  type?: string;
  message?: string;
}

/** What faults do to an answer that is otherwise worked out as usual. */
export interface Distortion {
  /** Lists leave out what was made in the last so many milliseconds. */
  lag: number;
  holes: Hole[];
}

/** One request, while it is being answered. */
export class Call {
  readonly distortion: Distortion = { lag: 0, holes: [] };
  /** The pull requests whose `mergeStateStatus` it has asked for. */
  readonly mergeStates = new Set<PullRequest>();

  constructor(
    readonly world: World,
    readonly incoming: Incoming,
    readonly record: RequestRecord,
    readonly misused: (misuse: Misuse) => void,
  ) {}

  get credential(): string {
    const { authorization = '' } = this.incoming.headers;
    const basic = /^basic (.*)/i.exec(authorization)?.[1];
    if (basic) return Buffer.from(basic, 'base64').toString().replace(/^.*?:/, '');
    return authorization.replace(/^(token|bearer) /i, '');
  }

  get token(): Token {
    const token = this.world.tokens.get(this.credential);
    if (!token) throw new Refusal(401, this.credential ? 'Bad credentials' : 'Requires authentication');
    return token;
  }

  get account(): Account {
    return this.token.account;
  }

  gaveInDetail({ reference }: PullRequest): void {
    const { record } = this;
    if (!record.inDetail.includes(reference)) record.detailed = record.inDetail.push(reference);
  }

  /** The entries that a list shows by now. */
  listed<T>(entries: readonly T[]): readonly T[] {
    if (this.distortion.lag === 0) return entries;
    const horizon = this.world.clock.now() - this.distortion.lag;
    return entries.filter((entry) => ((entry as { createdAt?: number }).createdAt ?? -Infinity) <= horizon);
  }
}

/** A request that a service has recognised. */
export interface Operation extends Pick<RequestRecord, 'route' | 'name' | 'resource' | 'write'> {
  aliases?: string[];
  params?: Record<string, unknown>;
  body?: unknown;
  perform: (call: Call) => Reply | Promise<Reply>;
}

export type Service = (incoming: Incoming) => Operation | undefined;
