import { known, unknown, type Known } from '../model/known.js';
import { messageOf } from '../model/mistake.js';
import { SECOND, type Instant } from '../model/time.js';

/**
 * - `refused`: GitHub said no, so nothing happened.
 * - `limited`: a rate limit, the request budget or the deadline stood in the way, so nothing happened.
 * - `lost`: no whole answer came. A write may have taken effect.
 * - `partial`: the answer came, but holds less than was asked for.
 */
export type FailureKind = 'refused' | 'limited' | 'lost' | 'partial';

export class GitHubError extends Error {
  override readonly name = 'GitHubError';

  constructor(
    readonly kind: FailureKind,
    message: string,
    /** The HTTP status, or what stands for a GraphQL error's type. */
    readonly status?: number,
    /** When a rate limit lifts. */
    readonly retryAt?: Instant,
  ) {
    super(message);
  }
}

export function isFailure(thrown: unknown, kind: FailureKind, status?: number): thrown is GitHubError {
  return thrown instanceof GitHubError && thrown.kind === kind && (status ?? thrown.status) === thrown.status;
}

/** Runs reads and turns GitHub's failure into an unknown. A fault of our own still throws. */
export async function attempt<T>(read: () => Promise<T>): Promise<Known<T>> {
  try {
    return known(await read());
  } catch (thrown) {
    if (thrown instanceof GitHubError) return unknown(thrown.message);
    throw thrown;
  }
}

/** The value of a read that the caller cannot do without. */
export function whole<T>(read: Known<T> | undefined): T {
  if (read?.known) return read.value;
  throw new GitHubError('partial', read?.cause ?? 'GitHub left it out of its answer');
}

export interface GraphqlProblem {
  type?: string;
  message: string;
  path?: (string | number)[];
}

const STATUS_OF_PROBLEM: Record<string, number> = {
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPES: 403,
  NOT_FOUND: 404,
  UNPROCESSABLE: 422,
};

/** A GraphQL error with no type of refusal is GitHub's own trouble, after which a mutation may have run. */
export function graphqlFailure(problem: GraphqlProblem): GitHubError {
  const status = STATUS_OF_PROBLEM[problem.type ?? ''];
  return new GitHubError(status ? 'refused' : 'lost', `GitHub answered: ${problem.message}`, status);
}

type Headers = Record<string, string | number | undefined>;

/** What Octokit throws: an HTTP error, a GraphQL error, or the throttling plugin's own. */
interface Thrown {
  status?: number;
  headers?: Headers;
  errors?: GraphqlProblem[];
  response?: { status?: number; headers?: Headers; data?: { message?: string; errors?: unknown } | string };
}

export function classify(thrown: unknown, now: Instant): GitHubError {
  if (thrown instanceof GitHubError) return thrown;
  const { status, response, errors, headers = response?.headers ?? {} } = thrown as Thrown;
  const message = messageOf(thrown).replace(/ - https:\/\/docs\.github\.com\S*$/, '');

  const spent = String(headers['x-ratelimit-remaining']) === '0';
  const saysLimit = /rate limit/i.test(message) || errors?.some(({ type }) => type === 'RATE_LIMITED');
  const limitable = status === undefined || status === 403;
  if (status === 429 || (limitable && saysLimit) || (status === 403 && (spent || headers['retry-after']))) {
    return new GitHubError(
      'limited',
      "GitHub's rate limit was reached",
      status,
      liftsAt(headers, spent, now),
    );
  }
  if (errors?.[0]) return graphqlFailure(errors[0]);
  // Octokit makes up a status for a reset or a timeout, but gives it no response.
  if (!response || status === undefined) return new GitHubError('lost', `GitHub did not answer: ${message}`);
  // A 5xx body is a page of HTML as often as not.
  if (status >= 500) return new GitHubError('lost', `GitHub answered ${status}`, status);
  return new GitHubError('refused', `GitHub answered ${status}: ${message.slice(0, 500)}`, status);
}

function liftsAt(headers: Headers, spent: boolean, now: Instant): Instant {
  const retryAfter = Number(headers['retry-after']);
  const reset = Number(headers['x-ratelimit-reset']);
  if (retryAfter >= 0) return now + retryAfter * SECOND;
  return spent && reset > 0 ? (reset + 1) * SECOND : now + 60 * SECOND;
}
