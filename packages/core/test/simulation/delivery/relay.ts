/** Git is a process of its own. A relay puts its requests on a job's line, where they take turns and meet faults. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Line } from '../scheduler.js';

/**
 * Runs `work` on a line whose clone addresses lead to the relay. Once `over` is aborted, all that it waits for fails
 * unheard, so that a job which crashed leaves no process or folder behind.
 */
export async function relayed<T>(
  line: Line,
  over: AbortSignal,
  work: (line: Line) => Promise<T>,
): Promise<T> {
  const cutOff = once(over, 'abort');
  const unlessOver = <Result>(begin: () => Promise<Result>): Promise<Result> => {
    const failure = cutOff.then(() => Promise.reject(new Error('The job is over.')));
    return over.aborted ? failure : Promise.race([begin(), failure]);
  };
  const send = (path: string, init?: RequestInit): Promise<Response> =>
    unlessOver(() => line.fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, init));

  async function pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '/', method, headers } = request;
    const body = method === 'POST' ? await buffer(request) : undefined;
    const reply = await send(url, { method, headers: headers as Record<string, string>, body });
    const bytes = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(bytes);
  }
  const server = createServer((request, response) => {
    pass(request, response).catch(() => response.destroy());
  });
  // Its timeouts run on real time, which says nothing here.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  try {
    return await work({
      fetch: (url, init) => {
        const { pathname, search } = new URL(url as string);
        return send(pathname + search, init);
      },
      clock: { now: line.clock.now, sleep: (time) => unlessOver(() => line.clock.sleep(time)) },
      say: (text) => void (over.aborted || line.say(text)),
    });
  } finally {
    server.close().closeAllConnections();
  }
}
