import { createHash } from 'node:crypto';
import type { Call, Operation } from '../http/call.js';
import { json, parseJson, Reply, type Incoming } from '../http/exchange.js';
import { Misuse, unmodelled } from '../world/refusal.js';
import { appRoutes } from './apps.js';
import { RestCall } from './call.js';
import { contractOf, describedRoutes } from './openapi.js';
import { Router } from './router.js';
import { ROUTES } from './routes.js';

const router = new Router(Object.keys(ROUTES));

export function restService({ method, url, body }: Incoming): Operation {
  const write = method !== 'GET';
  const match = router.find(method, url.pathname);
  if (!match) {
    const route = `${method} ${url.pathname}`;
    return { route, name: route, resource: 'core', write, perform: unknownRoute };
  }
  const contract = contractOf(match.route);
  return {
    route: match.route,
    name: contract.id,
    resource: url.pathname.startsWith('/search/') ? 'search' : 'core',
    write,
    params: contract.typed({ ...Object.fromEntries(url.searchParams), ...match.params }),
    body: parseJson(body),
    perform,
  };
}

function unknownRoute({ incoming: { method, url } }: Call): never {
  const described = new Router(describedRoutes()).find(method, url.pathname);
  throw described
    ? unmodelled(described.route)
    : new Misuse(404, `GitHub has no route ${method} ${url.pathname}`);
}

function perform({ world, incoming, record, misused, distortion }: Call): Reply {
  const call = new RestCall(world, incoming, record, misused);
  const secret = record.route in appRoutes ? call.credential : call.token.secret;
  Object.assign(call.distortion, distortion);
  contractOf(record.route).check(record.params, record.body);
  const reply = asReply(ROUTES[record.route]?.(call));
  Object.assign(reply.headers, call.replyHeaders);
  record.applied = record.write && reply.status < 300;
  return record.write || reply.status !== 200 ? reply : conditional(reply, secret, incoming);
}

function asReply(result: unknown): Reply {
  if (result instanceof Reply) return result;
  return result === undefined ? new Reply(204) : json(200, result);
}

/** An ETag holds only for the token that it was given to. */
function conditional(reply: Reply, secret: string, { headers }: Incoming): Reply {
  const etag =
    (reply.headers.etag = `W/"${createHash('sha1').update(secret).update(reply.body).digest('hex')}"`);
  return headers['if-none-match'] === etag ? new Reply(304, '', reply.headers) : reply;
}
