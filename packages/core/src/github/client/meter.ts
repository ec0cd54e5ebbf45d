import { SECOND, timestamp, type Clock, type Instant } from '../../model/time.js';
import { GitHubError } from './failure.js';

export interface Cost {
  requests: number;
  /** GraphQL's own price. */
  points: number;
}

/** What one pass may spend, over all its tokens: requests, time, and what GitHub leaves of the hour. */
export class Meter {
  readonly cost: Cost = { requests: 0, points: 0 };
  private deadline: Instant;
  private reserved = 0;
  private readonly pausedUntil = new Map<string, Instant>();
  private readonly hourly = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private maxRequests: number,
    seconds: number,
  ) {
    this.deadline = clock.now() + seconds * SECOND;
  }

  /** Replaces the bounds, for a step that learns them from its settings. */
  bound(maxRequests: number, seconds: number): void {
    this.maxRequests = maxRequests;
    this.deadline = this.clock.now() + seconds * SECOND;
  }

  /** The least that GitHub says is left of a token's hourly limits. */
  get hourlyLeft(): number {
    return Math.min(...this.hourly.values());
  }

  get requestsLeft(): number {
    return Math.min(this.maxRequests - this.cost.requests, this.hourlyLeft);
  }

  /** What is left, less what `keeping` holds back. */
  get spendable(): number {
    return this.requestsLeft - this.reserved;
  }

  /** Why work of this many requests could not be finished, if it could not. Such work should not begin. */
  shortOf(requests: number): string | undefined {
    if (this.clock.now() >= this.deadline) return 'the pass ran out of time';
    if (Math.max(...this.pausedUntil.values()) > this.deadline) return "GitHub's rate limit was reached";
    if (this.maxRequests - this.cost.requests < requests) {
      return `the budget of ${this.maxRequests} requests is spent`;
    }
    return this.hourlyLeft < requests ? "the token's hourly limit is nearly spent" : undefined;
  }

  /** Keeps requests back from `work`, so that reading does not leave nothing to act with. */
  async keeping<T>(requests: number, work: () => Promise<T>): Promise<T> {
    this.reserved += requests;
    try {
      return await work();
    } finally {
      this.reserved -= requests;
    }
  }

  /** Runs writes that record what already happened. They are tried once, even past the bounds. */
  async overdrawing<T>(work: () => Promise<T>): Promise<T> {
    const { maxRequests, deadline } = this;
    this.maxRequests = Infinity;
    this.deadline = Math.max(deadline, this.clock.now() + 90 * SECOND);
    const blocked = [...this.pausedUntil].filter(([, until]) => until > this.deadline);
    for (const [quota] of blocked) this.pausedUntil.delete(quota);
    try {
      return await work();
    } finally {
      this.maxRequests = maxRequests;
      this.deadline = deadline;
      for (const [quota, until] of blocked) this.pausedUntil.set(quota, until);
    }
  }

  /** Waits out a rate limit on this token, then counts one request. */
  async admit(token: string): Promise<void> {
    const until = this.pausedUntil.get(token) ?? 0;
    if (until > this.deadline) {
      throw new GitHubError('limited', `GitHub's rate limit holds until ${timestamp(until)}`);
    }
    if (until > this.clock.now()) await this.clock.sleep(until - this.clock.now());
    if (this.clock.now() > this.deadline) throw new GitHubError('limited', 'the pass ran out of time');
    if (this.cost.requests + this.reserved >= this.maxRequests) {
      throw new GitHubError('limited', `the budget of ${this.maxRequests} requests is spent`);
    }
    if (this.reserved > 0 && this.hourlyLeft <= this.reserved) {
      throw new GitHubError('limited', "the token's hourly limit is nearly spent");
    }
    this.cost.requests += 1;
  }

  pause(token: string, until: Instant): void {
    this.pausedUntil.set(token, until);
  }

  observe(headers: Headers): void {
    const resource = headers.get('x-ratelimit-resource');
    const remaining = headers.get('x-ratelimit-remaining');
    // Search has a small limit of its own, by the minute.
    if (remaining !== null && (resource === 'core' || resource === 'graphql')) {
      this.hourly.set(resource, Number(remaining));
    }
  }
}
