import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** What the model does at one request. */
export type Move = { tokens?: number } & (
  | { say: string }
  | { run: string }
  | { write: string }
  | { status: number; error: object; headers?: Record<string, string> }
);

export interface Model {
  url: string;
  /** The body of each request. */
  requests: string[];
  close(): void;
}

type Answer = Exclude<Move, { status: number }>;
type Event = { type: string } & Record<string, unknown>;

const OUTPUT_TOKENS = 100;

/** Anthropic's Messages API and OpenAI's Responses API, as far as the two agents need them. The last move repeats. */
export async function serveModel(moves: Move[]): Promise<Model> {
  const requests: string[] = [];
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const api = /\/(messages|responses)(\?|$)/.exec(request.url ?? '')?.[1];
    const body = await text(request);
    const move = api && (moves[requests.push(body) - 1] ?? moves.at(-1));
    if (!move) {
      response.writeHead(404).end();
    } else if ('status' in move) {
      response.writeHead(move.status, { 'content-type': 'application/json', ...move.headers });
      response.end(JSON.stringify({ type: 'error', error: move.error }));
    } else {
      const { model } = JSON.parse(body) as { model: string };
      const events = (api === 'messages' ? message : turn)(move, String(requests.length), model);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(
        events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
      );
    }
  };
  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}

function message(move: Answer, id: string, model: string): Event[] {
  const call = (name: string, input: object): object[] => [
    { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ];
  const [block, delta] =
    'say' in move
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: move.say },
        ]
      : 'run' in move
        ? call('Bash', { command: move.run })
        : call('Write', { file_path: move.write, content: 'written\n' });
  const usage = { input_tokens: move.tokens ?? 10_000, output_tokens: 1 };
  return [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: 'say' in move ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: OUTPUT_TOKENS },
    },
    { type: 'message_stop' },
  ];
}

function turn(move: Answer, id: string): Event[] {
  const call = (cmd: string): object => ({
    type: 'function_call',
    call_id: `call_${id}`,
    name: 'exec_command',
    arguments: JSON.stringify({ cmd }),
  });
  const item =
    'say' in move
      ? {
          type: 'message',
          role: 'assistant',
          id: `msg_${id}`,
          content: [{ type: 'output_text', text: move.say }],
        }
      : call('run' in move ? move.run : `echo written > ${move.write}`);
  const { tokens = 10_000 } = move;
  const usage = { input_tokens: tokens, output_tokens: OUTPUT_TOKENS, total_tokens: tokens + OUTPUT_TOKENS };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ];
}
