import { defaults, getUserAgentWithOrchestrationId, GitHub } from '@actions/github/lib/utils';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';
import { SECOND, type Clock } from '../../model/time.js';
import { classify } from './failure.js';
import type { Meter } from './meter.js';

export interface Connection {
  token: string;
  apiUrl: string;
  /** Where links point. */
  serverUrl: string;
  clock: Clock;
  maxRequests?: number;
  deadlineSeconds?: number;
  timeoutSeconds?: number;
  /** Stands in for the network. Octokit's queues, which run on real timers, are left out with it. */
  fetch?: typeof fetch;
}

/** The bundles leave out `rest`. */
export type Octokit = Omit<InstanceType<typeof GitHub>, 'rest'>;

/** In place of a token, for a route that takes none. */
export const ANONYMOUS = 'anonymous';

export const READS_IN_FLIGHT = 4;
const RATE_LIMIT_WAITS = 3;

/** Sends one token's reads, or its writes. */
export class Transport {
  private octokit: Octokit | undefined;

  constructor(
    readonly connection: Connection,
    readonly meter: Meter,
    private readonly role: 'read' | 'write',
  ) {}

  /**
   * Sends one request. A rate-limited request did nothing, so it is sent again after the wait that GitHub asks
   * for. A lost one is sent again only `retries` times, which a write leaves at none.
   */
  async send<T>(
    request: (octokit: Octokit) => Promise<T>,
    { retries = 0, waits = RATE_LIMIT_WAITS }: { retries?: number; waits?: number } = {},
  ): Promise<T> {
    const { token, clock } = this.connection;
    for (let lost = 0, limited = 0; ;) {
      await this.meter.admit(token);
      try {
        return await request((this.octokit ??= this.client()));
      } catch (thrown) {
        const failure = classify(thrown, clock.now());
        if (failure.retryAt !== undefined) {
          this.meter.pause(token, failure.retryAt + limited * 60 * SECOND);
          if (limited++ < waits) continue;
        }
        if (failure.kind !== 'lost' || lost >= retries) throw failure;
        await clock.sleep(2 ** lost++ * SECOND);
      }
    }
  }

  /** A bare request with our timeout, through the runner's proxy if it has one. */
  fetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
    const { timeoutSeconds = 30, fetch: send = defaults.request?.fetch as typeof fetch } = this.connection;
    return send(url, { ...init, signal: AbortSignal.timeout(timeoutSeconds * SECOND) });
  }

  private client(): Octokit {
    const fetchWhole: typeof fetch = async (url, init) => {
      const response = await this.fetch(url, init);
      this.meter.observe(response.headers);
      // Octokit takes a body that breaks off for an empty one. Reading it here makes that an error.
      const body = await response.arrayBuffer();
      return new Response(body.byteLength > 0 ? body : null, response);
    };
    // GraphQL is a POST, which the plugin would space a second apart like a write.
    const readQueues = {
      global: new Bottleneck.Group({ maxConcurrent: READS_IN_FLIGHT }),
      write: new Bottleneck.Group({ minTime: 0 }),
    };
    const throttle = {
      enabled: this.connection.fetch === undefined,
      id: this.role,
      // `send` does the waiting, as it knows the deadline.
      onRateLimit: () => false,
      onSecondaryRateLimit: () => false,
      ...(this.role === 'read' && readQueues),
    };
    const { token } = this.connection;
    const options = {
      auth: token === ANONYMOUS ? undefined : `token ${token}`,
      baseUrl: this.connection.apiUrl,
      userAgent: getUserAgentWithOrchestrationId('agent-board'),
      request: { fetch: fetchWhole },
    };
    return new (GitHub.plugin(throttling))({ ...options, throttle });
  }
}
