import { SECOND, type Clock } from '../world/clock.js';
import type { Incoming, Reply } from './exchange.js';

export type Handler = (incoming: Incoming) => Promise<Reply>;

/** How long a hang takes on the virtual clock, where nobody waits for a real timeout. */
const VIRTUAL_HANG = 30 * SECOND;

/** A `fetch` that opens no socket. It ignores the address's host. */
export function fetchFrom(handle: Handler, clock: Clock): typeof fetch {
  const send: typeof fetch = async (input, init = {}) => {
    init.signal?.throwIfAborted();
    const incoming = await toIncoming(input, init);
    const reply = await handle(incoming);
    if (reply.breaks === 'reset')
      throw new TypeError('fetch failed', { cause: new Error('other side closed') });
    if (reply.breaks === 'hang') return hang(clock, init.signal);
    const { location } = reply.headers;
    if (location && reply.status === 302 && init.redirect !== 'manual')
      return send(location, { signal: init.signal });
    const response = new Response(bodyOf(reply), { status: reply.status, headers: reply.headers });
    return Object.defineProperty(response, 'url', { value: incoming.url.href });
  };
  return send;
}

async function toIncoming(input: string | URL | Request, init: RequestInit): Promise<Incoming> {
  // Making a Request is slow, and Octokit never needs one.
  if (typeof input === 'string' && typeof (init.body ?? '') === 'string') {
    const headers = Object.fromEntries(new Headers(init.headers));
    return {
      method: init.method ?? 'GET',
      url: new URL(input),
      headers,
      body: Buffer.from((init.body ?? '') as string),
    };
  }
  const request = new Request(input, init);
  const body = Buffer.from(await request.arrayBuffer());
  return {
    method: request.method,
    url: new URL(request.url),
    headers: Object.fromEntries(request.headers),
    body,
  };
}

function bodyOf({ body, breaks }: Reply): string | Buffer | ReadableStream | null {
  if (body.length === 0) return null;
  if (breaks !== 'cut') return body;
  return new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(body).subarray(0, body.length / 2)),
    pull: (stream) => stream.error(new TypeError('terminated')),
  });
}

function hang(clock: Clock, signal: AbortSignal | null | undefined): Promise<never> {
  if (clock.real) {
    return new Promise((_resolve, reject) =>
      signal?.addEventListener('abort', () => reject(signal.reason as Error)),
    );
  }
  clock.advance(VIRTUAL_HANG);
  return Promise.reject(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
}
