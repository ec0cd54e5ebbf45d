import type { Refusal } from '../world/refusal.js';

export interface Incoming {
  method: string;
  url: URL;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
  body: Buffer;
}

export class Reply {
  /** How the connection fails, in place of this reply or halfway through it. */
  breaks?: 'reset' | 'hang' | 'cut';

  constructor(
    readonly status: number,
    readonly body: string | Buffer = '',
    readonly headers: Record<string, string> = {},
  ) {}
}

export interface RequestRecord {
  method: string;
  /** With the query string. */
  path: string;
  /** Such as `GET /repos/{owner}/{repo}`, or `POST /graphql`. */
  route: string;
  /** The OpenAPI operation id, the GraphQL query's name, or the mutation's field. */
  name: string;
  /** A GraphQL request's operation name and root fields. */
  aliases: string[];
  /** The hourly limit that it counts against. Artifact and log storage has none. */
  resource: 'core' | 'graphql' | 'search' | null;
  /** The parameters of the path and the query string, or the GraphQL variables. */
  params: Record<string, unknown>;
  /** The parsed JSON body. */
  body: unknown;
  write: boolean;
  at: number;
  account: string | null;
  /** Null until it is answered, and when no answer is sent. */
  status: number | null;
  /** A write that changed something, whether or not its reply arrived. */
  applied: boolean;
  /** GraphQL points, and the nodes that the query could have returned. */
  points: number;
  nodes: number;
  /** Pull requests returned with more than a listing shows. */
  detailed: number;
  /** Those, each as `owner/name#number`. */
  inDetail: string[];
}

export function json(status: number, body: unknown, headers: Record<string, string> = {}): Reply {
  return new Reply(status, JSON.stringify(body), {
    'content-type': 'application/json; charset=utf-8',
    ...headers,
  });
}

export function refused({ status, message, errors }: Pick<Refusal, 'status' | 'message' | 'errors'>): Reply {
  return json(status, {
    message,
    errors,
    documentation_url: 'https://docs.github.com/rest',
    status: String(status),
  });
}

export function broken(how: NonNullable<Reply['breaks']>, reply = new Reply(0)): Reply {
  return Object.assign(reply, { breaks: how });
}

/** Undefined for a body that is empty or no JSON. */
export function parseJson(body: Buffer): unknown {
  if (body.length === 0) return undefined;
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

export function badGateway(): Reply {
  const page =
    '<html>\n<head><title>502 Bad Gateway</title></head>\n<body><h1>502 Bad Gateway</h1></body>\n</html>\n';
  return new Reply(502, page, { 'content-type': 'text/html' });
}
