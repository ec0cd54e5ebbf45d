import { HOUR, MINUTE, SECOND, type Clock } from '../world/clock.js';
import type { Call } from './call.js';
import { json, refused, type Reply, type RequestRecord } from './exchange.js';

export interface Quota {
  limit: number;
  used: number;
  resetsAt: number;
}

interface Burst {
  window: number;
  most: number;
  weight: (request: RequestRecord) => number;
}

const SEARCHES_A_MINUTE = 30;
const CREATES_CONTENT = new Set([
  'issues/create',
  'issues/create-comment',
  'pulls/create',
  'pulls/create-review',
  'addComment',
]);

const pointsIn =
  (resource: string) =>
  (request: RequestRecord): number => {
    if (request.resource !== resource) return 0;
    return request.write ? 5 : 1;
  };
const content = (request: RequestRecord): number => Number(CREATES_CONTENT.has(request.name));

const SECONDARY_LIMITS: Burst[] = [
  { window: MINUTE, most: 900, weight: pointsIn('core') },
  { window: MINUTE, most: 2000, weight: pointsIn('graphql') },
  { window: MINUTE, most: 80, weight: content },
  { window: HOUR, most: 500, weight: content },
];

/** The hourly and the secondary limits of each account. */
export class RateLimits {
  enforced = true;
  private readonly quotas = new Map<string, Quota>();
  private readonly clock: Clock;

  constructor({ clock }: { clock: Clock }) {
    this.clock = clock;
  }

  quota({ token, record }: Call, resource = record.resource): Quota {
    const [limit, window] = resource === 'search' ? [SEARCHES_A_MINUTE, MINUTE] : [token.hourlyLimit, HOUR];
    return this.current(`${token.quotaKey} ${resource ?? ''}`, limit, window);
  }

  /** The refusal, where a limit stands in this request's way. */
  admit(call: Call): Reply | undefined {
    const { used, limit, resetsAt } = this.quota(call);
    if (!this.enforced) return undefined;
    if (used >= limit) return primaryLimit(call.record, resetsAt);
    for (const [index, { window, most, weight }] of SECONDARY_LIMITS.entries()) {
      if (weight(call.record) === 0) continue;
      const burst = this.current(`${call.token.quotaKey} ${index}`, most, window);
      burst.used += weight(call.record);
      if (burst.used > most)
        return secondaryLimit(403, Math.ceil((burst.resetsAt - this.clock.now()) / SECOND));
    }
    return undefined;
  }

  /** Counts an answered request and gives its headers. A 304 is free. */
  charge(call: Call, reply: Reply): Record<string, string> {
    const { resource, points, name } = call.record;
    const quota = this.quota(call);
    if (this.enforced && reply.status !== 304 && name !== 'rate-limit/get') quota.used += Math.max(1, points);
    return headersOf(quota, resource);
  }

  private current(key: string, limit: number, window: number): Quota {
    const running = this.quotas.get(key);
    if (running && this.clock.now() < running.resetsAt) return running;
    const fresh = { limit, used: 0, resetsAt: this.clock.stamp() + window };
    this.quotas.set(key, fresh);
    return fresh;
  }
}

function headersOf({ limit, used, resetsAt }: Quota, resource: string | null): Record<string, string> {
  return {
    'x-ratelimit-limit': String(limit),
    'x-ratelimit-used': String(used),
    'x-ratelimit-remaining': String(Math.max(0, limit - used)),
    'x-ratelimit-reset': String(Math.ceil(resetsAt / SECOND)),
    'x-ratelimit-resource': resource ?? 'core',
  };
}

/** GraphQL says it with a 200. */
export function primaryLimit({ resource }: RequestRecord, resetsAt: number): Reply {
  const message = 'API rate limit exceeded';
  const headers = headersOf({ limit: 5000, used: 5000, resetsAt }, resource);
  if (resource === 'graphql') return json(200, { errors: [{ type: 'RATE_LIMITED', message }] }, headers);
  return json(403, { message }, headers);
}

export function secondaryLimit(status: number, retryAfter: number | undefined): Reply {
  const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
  const reply = refused({ status, message, errors: undefined });
  if (retryAfter !== undefined) reply.headers['retry-after'] = String(retryAfter);
  return reply;
}
