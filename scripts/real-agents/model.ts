import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { APIS, type Answer } from './apis.js';

/** What the model does at one request. */
export type Move = Answer | { status: number; error: object; headers?: Record<string, string> };

export interface Model {
  url: string;
  /** The body of each request that took a move. */
  requests: string[];
  close(): void;
}

/** For a request that offers no tools, such as one for the session's title. */
const ASIDE: Move = { say: 'A title', tokens: 0 };

/** A model that makes these moves, on any of the APIs. The last move repeats. */
export async function serveModel(moves: Move[]): Promise<Model> {
  const requests: string[] = [];
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const api = APIS[/(\w+)(\?|$)/.exec(request.url ?? '')?.[1] ?? ''];
    const body = await text(request);
    if (!api) {
      response.writeHead(404).end();
      return;
    }
    const { model = '', tools = [] } = JSON.parse(body) as { model?: string; tools?: unknown[] };
    // Codex lists its tools among its input.
    const move =
      tools.length === 0 && api !== APIS.responses
        ? ASIDE
        : (moves[requests.push(body) - 1] ?? moves.at(-1) ?? ASIDE);
    if ('status' in move) {
      response.writeHead(move.status, { 'content-type': 'application/json', ...move.headers });
      response.end(JSON.stringify({ type: 'error', error: move.error }));
      return;
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api(move, String(requests.length), model))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  };
  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}
