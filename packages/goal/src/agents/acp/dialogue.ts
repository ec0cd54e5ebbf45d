import { PassThrough } from 'node:stream';
import { ReadableStream, WritableStream, type ReadableStreamDefaultController } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import { cut, oneLine } from '@agent-board/core/text/line';
import {
  client,
  PROTOCOL_VERSION,
  RequestError,
  type AnyMessage,
  type ClientConnection,
  type InitializeRequest,
  type InitializeResponse,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
} from '@agentclientprotocol/sdk';
import { jsonIn, type Dialogue, type DialogueRequest } from '../adapter.js';
import { wallInOutput } from '../walls/output.js';
import { wallInError } from '../walls/wording.js';
import { answerPermission, PERMITTED } from './permissions.js';
import { AUTH_REQUIRED, describeError, openSession, withLogin } from './session.js';
import { Updates } from './updates.js';

/** One turn in the Agent Client Protocol: a session is opened and given one prompt. */
export class AcpDialogue implements Dialogue {
  readonly input = new PassThrough();
  private readonly connection: ClientConnection;
  private readonly updates: Updates;
  private readonly finished: Promise<void>;
  private fromAgent?: ReadableStreamDefaultController<AnyMessage>;
  /** The session, once it has been given the prompt. */
  private prompted?: string;

  constructor(private readonly request: DialogueRequest) {
    this.updates = new Updates(request.progress, request.show);
    // The runner splits the output into lines for every agent, so the SDK is handed whole messages.
    const stream = {
      readable: new ReadableStream<AnyMessage>({ start: (controller) => void (this.fromAgent = controller) }),
      writable: new WritableStream<AnyMessage>({ write: (message) => this.send(message) }),
    };
    this.connection = client({ name: 'agent-board' })
      .onRequest('session/request_permission', ({ params }) => this.permit(params))
      .connect(stream);
    this.finished = this.converse()
      .catch((thrown: unknown) => this.fail(thrown))
      .finally(() => this.hangUp());
  }

  hear(line: string): boolean {
    const message = jsonIn(line) as Partial<Record<'jsonrpc' | 'method' | 'id', unknown>> | undefined;
    if (message?.jsonrpc === undefined) return false;
    // The SDK would hand updates on later, and out of step with the replies. Those before the prompt are history.
    if (message.method === 'session/update') {
      this.request.progress.plainOutput.clear();
      if (this.prompted !== undefined) this.updates.read(message);
    }
    // Only requests, and replies with an id like ours: the SDK would print any other id, unscrubbed.
    const isForSdk = typeof message.method === 'string' ? 'id' in message : typeof message.id === 'number';
    if (isForSdk && !this.connection.signal.aborted) this.fromAgent?.enqueue(message as AnyMessage);
    return true;
  }

  async cancel(patience: number): Promise<void> {
    if (this.prompted === undefined || this.input.writableEnded) return;
    await this.connection.agent.notify('session/cancel', { sessionId: this.prompted });
    await Promise.race([this.finished, sleep(patience, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.connection.close();
    await this.finished;
  }

  private async converse(): Promise<void> {
    const { agent } = this.connection;
    const { progress, prompt } = this.request;
    progress.failed = true;
    const greeting = await this.greet();
    const sessionId = await openSession(agent, greeting, this.request);
    if (sessionId === undefined) return;

    this.prompted = sessionId;
    const response = await withLogin(agent, greeting, () =>
      agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text: prompt }] }),
    );
    // Copilot ends a turn that failed like any other: the error is its message, and its token counts are old ones.
    const [firstLine = '', ...more] = progress.lastMessage.trim().split('\n');
    const worked = progress.toolsEnded > 0;
    if (!worked || more.length === 0) progress.wall ??= wallInOutput(firstLine, false, Date.now());
    const isError = progress.wall !== undefined || /^(API )?Error: /.test(firstLine);
    this.updates.readReply(isError && !worked ? undefined : response);
    if (isError) throw new Error(progress.lastMessage.trim());
    progress.failed = response.stopReason !== 'end_turn';
    progress.ending = `ended its turn${progress.failed ? ` (${excerpt(response.stopReason)})` : ''}`;
  }

  private async greet(): Promise<InitializeResponse> {
    const { progress } = this.request;
    const evidence =
      'it did not answer in the Agent Client Protocol. Does the command lack a flag such as --acp?';
    progress.notAnAgent = evidence;
    const silence = setTimeout(
      () => (progress.wall = { kind: 'prerequisite', evidence }),
      progress.settings.timings.handshake,
    );
    try {
      // With no capabilities on offer, an agent reads files and runs commands itself.
      const hello: InitializeRequest = { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} };
      const greeting = await this.connection.agent.request('initialize', hello);
      progress.notAnAgent = undefined;
      return greeting;
    } finally {
      clearTimeout(silence);
    }
  }

  private fail(thrown: unknown): void {
    const { progress, show } = this.request;
    // The connection is closed only when the program has gone, and its exit then tells the cause.
    if (this.connection.signal.aborted) return;
    const error = describeError(thrown);
    const code = thrown instanceof RequestError ? thrown.code : undefined;
    this.updates.endMessage();
    show(error);
    progress.ending = `failed (${excerpt(error)})`;
    // Gemini CLI gives the API's status as the code.
    progress.wall ??= wallInError(error, Date.now(), code === AUTH_REQUIRED ? 401 : code);
    if (progress.notAnAgent)
      progress.wall ??= { kind: 'prerequisite', evidence: `${progress.notAnAgent} ${error}` };
    // It may have said only on its standard error which limit that was.
    if (code === 429) progress.wall ??= wallInOutput(String(progress.plainOutput), true, Date.now());
  }

  /** An agent exits when its input ends. */
  private hangUp(): void {
    this.updates.endMessage();
    this.request.progress.endedAt = Date.now();
    this.input.end();
  }

  private send(message: AnyMessage): void {
    if (!this.input.writableEnded) this.input.write(`${JSON.stringify(message)}\n`);
  }

  private permit({ toolCall, options }: RequestPermissionRequest): RequestPermissionResponse {
    const { progress } = this.request;
    const kind = toolCall.kind ?? this.updates.kinds.get(toolCall.toolCallId) ?? 'other';
    const allow = PERMITTED[progress.settings.permissionMode]?.(kind) === true;
    if (!allow) {
      progress.denied.push(toolCall.title ?? kind);
      progress.tools.delete(toolCall.toolCallId);
    }
    return { outcome: answerPermission(options, allow) };
  }
}

function excerpt(text: unknown): string {
  return cut(oneLine(String(text)), 200);
}
