/** Plain HTTP to GitHub. It shares nothing with the product, whose beliefs are on trial. */

export interface Connection {
  apiUrl: string;
  token: string;
  clock: { now: () => number; sleep: (milliseconds: number) => Promise<void> };
  fetch: typeof fetch;
}

export interface Answer<T> {
  status: number;
  data: T;
  /** GitHub's words, where it refused. */
  message: string;
}

interface Errors {
  message?: string;
  errors?: (string | { message?: string })[];
}

/** GitHub refused a request that had to succeed. */
export class Refused extends Error {
  constructor(
    route: string,
    readonly answer: Answer<unknown>,
  ) {
    super(`${route} answered ${answer.status}: ${answer.message}`);
  }
}

/** GitHub asks for this much between two writes. */
const WRITE_GAP = 1000;
const REQUEST_TIMEOUT = 30_000;

export class GitHub {
  constructor(private readonly connection: Connection) {}

  /** Sends a route such as `GET /user`, and gives whatever GitHub says to it. */
  async attempt<T>(route: string, body?: object): Promise<Answer<T>> {
    const { apiUrl, token, clock, fetch } = this.connection;
    const [method = '', path = ''] = route.split(' ');
    if (method !== 'GET') await clock.sleep(WRITE_GAP);
    const response = await fetch(apiUrl + path, {
      method,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'x-github-api-version': '2022-11-28',
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT),
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
    const data = (isJson ? JSON.parse(text) : {}) as T & Errors;
    const details = (data.errors ?? []).map((error) => (typeof error === 'string' ? error : error.message));
    return { status: response.status, data, message: [data.message, ...details].filter(Boolean).join(' ') };
  }

  async send<T>(route: string, body?: object): Promise<T> {
    const answer = await this.attempt<T>(route, body);
    if (answer.status >= 300) throw new Refused(route, answer);
    return answer.data;
  }

  async graphql<T>(query: string, variables: object): Promise<T> {
    const answer = await this.attempt<{ data: T }>('POST /graphql', { query, variables });
    if (answer.status !== 200 || answer.message) throw new Refused('POST /graphql', answer);
    return answer.data.data;
  }

  /** The fields of one node. */
  async read<T>({ node_id: id }: { node_id: string }, type: string, fields: string): Promise<T> {
    const query = `query($id: ID!) { node(id: $id) { ... on ${type} { ${fields} } } }`;
    return (await this.graphql<{ node: T }>(query, { id })).node;
  }
}
