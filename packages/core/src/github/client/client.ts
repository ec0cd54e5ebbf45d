import type { Endpoints } from '@octokit/types';
import { ownerAndRepo, type Item } from '../../model/item.js';
import { GitHubError, graphqlFailure, isDispensable, nullIfMissing, type GraphqlProblem } from './failure.js';
import { Meter } from './meter.js';
import { readNumberedPages } from './paging.js';
import { Transport, type Connection, type Octokit } from './transport.js';

type Route = keyof Endpoints;
export type ReadRoute = Extract<Route, `GET ${string}`>;
export type WriteRoute = Exclude<Route, ReadRoute>;
type Parameters<R extends Route> = Endpoints[R]['parameters'];
/** What a route answers, by GitHub's published description. */
export type ResponseData<R extends Route> = Endpoints[R]['response']['data'];
export type Variables = Record<string, unknown>;

export interface Reply<T> {
  status: number;
  data: T;
  headers: Record<string, string | number | undefined>;
}

const READ_RETRIES = 2;
const PAGE_SIZE = 100;
const MAX_DOWNLOAD_BYTES = 64 * 1024 * 1024;

/** A reader and a writer that share one token and one budget. A preview is given only `github`. */
export function connect(connection: Connection): { github: GitHub; writer: Writer } {
  const meter = new Meter(connection.clock, connection.maxRequests ?? 500, connection.deadlineSeconds ?? 600);
  return {
    github: new GitHub(new Transport(connection, meter, 'read')),
    writer: new Writer(new Transport(connection, meter, 'write')),
  };
}

/** Reads. Each gives a whole answer or throws a `GitHubError`; `attempt` turns that into an unknown. */
export class GitHub {
  readonly serverUrl: string;
  readonly meter: Meter;
  /** The batch sizes that GitHub was seen to manage in this pass, by query. */
  readonly batchSizes = new Map<string, number>();

  constructor(private readonly transport: Transport) {
    this.serverUrl = transport.connection.serverUrl;
    this.meter = transport.meter;
  }

  async get<R extends ReadRoute>(route: R, parameters: Parameters<R>): Promise<ResponseData<R>> {
    return (await this.reply(route, parameters)).data;
  }

  /** Like `get`, where a 404 is an answer. */
  find<R extends ReadRoute>(route: R, parameters: Parameters<R>): Promise<ResponseData<R> | null> {
    return nullIfMissing(this.get(route, parameters));
  }

  /** Like `get`, with the status and headers. A request with validators may get a 304, which has no data. */
  reply<R extends ReadRoute>(
    route: R,
    parameters: Parameters<R>,
    headers: Record<string, string> = {},
  ): Promise<Reply<ResponseData<R>>> {
    return this.transport.send((octokit) => rest(octokit, route, parameters, headers), {
      retries: READ_RETRIES,
    });
  }

  /** Every page of a list. A longer one than `maxPages` throws, as part of a list is not the list. */
  list<R extends ReadRoute, T>(
    route: R,
    parameters: Parameters<R>,
    entries: (data: ResponseData<R>) => T[],
    maxPages = 10,
  ): Promise<T[]> {
    return readNumberedPages(
      async (page) => {
        const { data, headers } = await this.reply(route, { per_page: PAGE_SIZE, ...parameters, page });
        return { entries: entries(data), more: hasNextPage(headers) };
      },
      { pages: maxPages, exceeded: `the list has more than ${maxPages} pages` },
    );
  }

  async query<T>(document: string, variables: Variables = {}): Promise<T> {
    const { data, problems } = await this.queryInPart(document, variables, READ_RETRIES);
    if (problems[0]) throw graphqlFailure(problems[0]);
    return data as T;
  }

  /** A query whose answer may hold errors beside its data. Each error returned has a path into the data. */
  queryInPart(
    document: string,
    variables: Variables,
    retries: number,
  ): Promise<{ data: Record<string, unknown>; problems: GraphqlProblem[] }> {
    const priced = withFragmentsOnce(document).replace(/(\bquery \w+[^{]*\{)/, '$1 rateLimit { cost }');
    return this.transport.send(
      async (octokit) => {
        const { data, problems } = await graphqlInPart(octokit, priced, variables);
        this.meter.cost.points += (data.rateLimit as { cost: number } | null | undefined)?.cost ?? 1;
        return { data, problems };
      },
      { retries },
    );
  }

  /** The last `maxBytes` of a file that the API redirects to, such as a job's log. */
  download<R extends ReadRoute>(
    route: R,
    parameters: Parameters<R>,
    maxBytes: number,
  ): Promise<{ bytes: Buffer; whole: boolean }> {
    return this.stream(route, parameters, (chunks) => lastBytes(chunks, maxBytes));
  }

  /** Hands such a file to `read` as it arrives. If it breaks off, `read` is called once more, from the start. */
  stream<R extends ReadRoute, T>(
    route: R,
    parameters: Parameters<R>,
    read: (chunks: AsyncIterable<Uint8Array>) => Promise<T>,
  ): Promise<T> {
    return this.transport.send(
      async (octokit) => {
        const { headers } = await octokit.request(route as string, {
          ...parameters,
          request: { redirect: 'manual' },
        });
        if (!headers.location) throw new GitHubError('partial', 'GitHub gave no address to download from');
        // The address is signed and is another host's, so the token is not sent.
        return read(chunksOf(await this.transport.fetch(headers.location)));
      },
      { retries: 1 },
    );
  }
}

/** Writes. A lost one is never sent again: it may have taken effect. */
export class Writer {
  constructor(private readonly transport: Transport) {}

  /** The same pass and budget, under another token. */
  as(token: string): Writer {
    return new Writer(new Transport({ ...this.transport.connection, token }, this.transport.meter, 'write'));
  }

  /** `waits: 0` gives up at a rate limit, for a write whose facts would be stale after the wait. */
  async send<R extends WriteRoute>(
    route: R,
    parameters: Parameters<R>,
    options?: { waits: number },
  ): Promise<ResponseData<R>> {
    return (await this.transport.send((octokit) => rest(octokit, route, parameters), options)).data;
  }

  mutate<T>(document: string, variables: Variables, options?: { waits: number }): Promise<T> {
    return this.transport.send(async (octokit) => {
      this.transport.meter.cost.points += 1;
      return objectOrLost(await octokit.graphql<T>(document, variables));
    }, options);
  }
}

/** The path parameters of an issue's routes, which serve a pull request too. */
export function issueParameters(item: Item): { owner: string; repo: string; issue_number: number } {
  return { ...ownerAndRepo(item.repository), issue_number: item.number };
}

export function hasNextPage(headers: Reply<unknown>['headers']): boolean {
  return String(headers.link ?? '').includes('rel="next"');
}

/**
 * Each fragment brings those that it uses, so a query can hold one twice. A batch brings those of all its keys, so it
 * can hold one that it does not use. GitHub refuses both.
 */
function withFragmentsOnce(document: string): string {
  const definitions = document.split(/(?=\bfragment \w+ on )/).map((definition) => definition.trim());
  const spread = new Set(document.match(/(?<=\.\.\.)\w+/g));
  const isUsed = (definition: string): boolean => {
    const name = /^fragment (\w+)/.exec(definition)?.[1];
    return name === undefined || spread.has(name);
  };
  return [...new Set(definitions)].filter(isUsed).join('\n');
}

async function rest<R extends Route>(
  octokit: Octokit,
  route: R,
  parameters: Parameters<R>,
  validators: Record<string, string> = {},
): Promise<Reply<ResponseData<R>>> {
  const headers = { 'x-github-api-version': '2022-11-28', ...validators };
  try {
    const reply = (await octokit.request(route as string, { ...parameters, headers })) as Reply<
      ResponseData<R>
    >;
    const mayBeEmpty = reply.status === 204 || (reply.status !== 200 && !reply.data);
    if (!mayBeEmpty) objectOrLost(reply.data);
    return reply;
  } catch (thrown) {
    const { response } = thrown as { response?: Reply<ResponseData<R>> };
    if (response?.status === 304) return response;
    throw thrown;
  }
}

async function graphqlInPart(
  octokit: Octokit,
  document: string,
  variables: Variables,
): Promise<{ data: Record<string, unknown>; problems: GraphqlProblem[] }> {
  try {
    return { data: objectOrLost(await octokit.graphql(document, variables)), problems: [] };
  } catch (thrown) {
    const { data, errors } = thrown as { data?: Record<string, unknown> | null; errors?: GraphqlProblem[] };
    const spoilsAll = ({ path, type }: GraphqlProblem): boolean =>
      !path?.length || type === 'RATE_LIMITED' || type === 'RESOURCE_LIMITS_EXCEEDED';
    if (!data || !errors || errors.some(spoilsAll)) throw thrown;
    const isHarmless = ({ type, path = [] }: GraphqlProblem): boolean =>
      type === 'FORBIDDEN' && isDispensable(path);
    return { data, problems: errors.filter((problem) => !isHarmless(problem)) };
  }
}

/** Octokit hands back JSON that does not parse as a string, or as nothing. */
function objectOrLost<T>(data: T): T {
  if (typeof data === 'object' && data !== null) return data;
  throw new GitHubError('lost', "GitHub's answer was cut off");
}

async function* chunksOf(response: Response): AsyncIterable<Uint8Array> {
  if (!response.ok || !response.body) {
    const kind = response.status >= 500 ? 'lost' : 'refused';
    throw new GitHubError(kind, `the download answered ${response.status}`, response.status);
  }
  let total = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    total += chunk.length;
    if (total > MAX_DOWNLOAD_BYTES) throw new GitHubError('partial', 'the file is too large to download');
    yield chunk;
  }
}

async function lastBytes(
  file: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<{ bytes: Buffer; whole: boolean }> {
  const chunks: Uint8Array[] = [];
  let total = 0;
  let held = 0;
  for await (const chunk of file) {
    total += chunk.length;
    chunks.push(chunk);
    held += chunk.length;
    while (chunks[0] && held - chunks[0].length >= maxBytes) held -= chunks.shift()?.length ?? 0;
  }
  return { bytes: Buffer.concat(chunks).subarray(-maxBytes), whole: total <= maxBytes };
}
