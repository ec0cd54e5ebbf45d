import { known, unknown, type Known } from '../../model/known.js';
import { messageOf } from '../../model/mistake.js';
import { SECOND, type Instant } from '../../model/time.js';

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

/** A part of an answer that the schema lets be null, but that is null only when it was not read. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value == null) throw new GitHubError('partial', `GitHub left ${what} out of its answer`);
  return value;
}

/** For a list that may be too long to read whole. */
export async function nullIfPartial<T>(read: Promise<T>): Promise<T | null> {
  try {
    return await read;
  } catch (thrown) {
    if (isFailure(thrown, 'partial')) return null;
    throw thrown;
  }
}

/** For a request where a 404 is an answer. */
export async function nullIfMissing<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (thrown) {
    if (isFailure(thrown, 'refused', 404)) return null;
    throw thrown;
  }
}

export interface GraphqlProblem {
  type?: string;
  message: string;
  path?: FieldPath;
}

const STATUS_OF_PROBLEM: Record<string, number> = {
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPES: 403,
  NOT_FOUND: 404,
  UNPROCESSABLE: 422,
};

/** A GraphQL error with no type of refusal is GitHub's own trouble, after which a mutation may have run. */
export function graphqlFailure(problem: GraphqlProblem): GitHubError {
  const isUnknownField = /^Field '\w+' doesn't exist on type/.test(problem.message);
  const status = isUnknownField ? 422 : STATUS_OF_PROBLEM[problem.type ?? ''];
  const need = problem.type === 'FORBIDDEN' ? neededFor(problem.path ?? []) : undefined;
  const message = `GitHub answered: ${problem.message}${advice(need)}`;
  return new GitHubError(status ? 'refused' : 'lost', message, status);
}

function advice(need: string | number | undefined): string {
  return need ? ` (the token needs ${need})` : '';
}

const ACCEPTED_PERMISSIONS = 'x-accepted-github-permissions';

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
  const toldToWait = status === 429 || (status === 403 && (spent || headers['retry-after'] !== undefined));
  if (toldToWait || saysLimit(message, thrown as Thrown)) {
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
  const need = message.startsWith('Resource not accessible') ? headers[ACCEPTED_PERMISSIONS] : undefined;
  const refusal = `GitHub answered ${status}: ${message.slice(0, 500)}${advice(need)}`;
  return new GitHubError('refused', refusal, status);
}

/** A refusal can quote a check's name, so its words are no sign of a limit. */
function saysLimit(message: string, { status, errors = [] }: Thrown): boolean {
  if (errors.some(({ type }) => type === 'RATE_LIMITED')) return true;
  if (errors.some(({ type }) => type === 'UNPROCESSABLE')) return false;
  // The limit on creating content can come as a failed validation.
  if (status === 422) return message.includes('"was submitted too quickly"');
  return (status === undefined || status === 403) && /rate limit/i.test(message);
}

function liftsAt(headers: Headers, spent: boolean, now: Instant): Instant {
  const retryAfter = Number(headers['retry-after']);
  const reset = Number(headers['x-ratelimit-reset']);
  if (retryAfter >= 0) return now + retryAfter * SECOND;
  return spent && reset > 0 ? (reset + 1) * SECOND : now + 60 * SECOND;
}

/** Where in a GraphQL answer an error lies. */
export type FieldPath = readonly (string | number)[];

/**
 * Fields that are refused whatever the token may do in the repository, and whose readers can do without them: the
 * App behind a check, if it is a private one, a team that was asked for a review, and a blocker or a sub-issue in
 * another repository.
 */
const DISPENSABLE = /\.(?:checkSuite\.app|requestedReviewer|(?:blockedBy|subIssues)\.nodes\.\d+)(?:\.\w+)?$/;

const CHECKS = 'read access to Checks and Commit statuses, which a fine-grained token cannot have';

/** What the fields of a private repository need, by name. */
const NEEDS = new Map([
  ['workflowRun', 'read access to Actions'],
  ['statusCheckRollup', CHECKS],
  ['checkSuites', CHECKS],
  ['closingIssuesReferences', 'read access to Issues'],
  ['issues', 'read access to Issues'],
  ['pullRequests', 'read access to Pull requests'],
  ['commit', 'read access to Contents'],
  ['defaultBranchRef', 'read access to Contents'],
]);

export function isDispensable(path: FieldPath): boolean {
  return DISPENSABLE.test(path.join('.'));
}

/** GitHub's own message names neither the field nor the permission. */
function neededFor(path: FieldPath): string | undefined {
  return path.map((key) => NEEDS.get(String(key))).findLast((need) => need !== undefined);
}
