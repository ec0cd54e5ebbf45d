import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Reply } from './exchange.js';
import type { Handler } from './in-process.js';

export interface Listener {
  url: string;
  close: () => Promise<void>;
}

export async function listenOnLoopback(handle: Handler, port: number): Promise<Listener> {
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const reply = await handle({
      method: request.method ?? 'GET',
      url: new URL(`http://127.0.0.1:${request.socket.localPort ?? port}${request.url ?? '/'}`),
      headers: request.headers as Record<string, string>,
      body: await buffer(request),
    });
    send(reply, response);
  };
  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function send({ status, headers, body, breaks }: Reply, response: ServerResponse): void {
  if (breaks === 'hang') return;
  if (breaks === 'reset') {
    response.destroy();
    return;
  }
  const bytes = Buffer.from(body);
  response.writeHead(status, { ...headers, 'content-length': bytes.length });
  if (breaks === 'cut') response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  else response.end(bytes);
}
