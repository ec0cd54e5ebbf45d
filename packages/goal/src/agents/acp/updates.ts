import * as z from 'zod';
import { priceOf } from '../../rules/spend.js';
import type { Progress } from '../progress.js';

// The parts of `session/update` and of a prompt's reply that the runner uses. Other kinds of update are ignored.

const text = z.string().nullish();
const count = z.number().nonnegative().default(0).catch(0);

const toolCall = z.object({
  sessionUpdate: z.enum(['tool_call', 'tool_call_update']),
  toolCallId: z.string(),
  title: text,
  kind: text,
  status: text,
  rawInput: z.object({ command: z.string().optional() }).nullish().catch(undefined),
});
const usageUpdate = z.object({
  sessionUpdate: z.literal('usage_update'),
  used: count,
  size: count,
  cost: z.object({ amount: z.number().nonnegative(), currency: z.string() }).nullish().catch(undefined),
});
const notification = z.object({
  params: z.object({
    update: z.discriminatedUnion('sessionUpdate', [
      z.object({
        sessionUpdate: z.literal('agent_message_chunk'),
        messageId: text,
        content: z.object({ text: z.string() }),
      }),
      toolCall,
      usageUpdate,
    ]),
  }),
});
const reply = z.object({
  usage: z.object({
    inputTokens: count,
    outputTokens: count,
    totalTokens: count,
    cachedReadTokens: count,
    cachedWriteTokens: count,
  }),
});

/** Copilot sends its own notices as if the model had said them. */
const NOTICE = /^(Error|Warning|Info): /;
/** Claude's agent gives this window for every model until the turn ends. */
const PLACEHOLDER_WINDOW = 200_000;
const MAX_UNSHOWN_CHARACTERS = 8000;

/** Notes in a turn's progress what the agent's updates say. */
export class Updates {
  /** The kind of each running tool call, which a request for permission need not repeat. */
  readonly kinds = new Map<string, string>();
  private messageId?: string;
  /** Whether the next chunk belongs to the last message. */
  private inMessage = false;
  private unshown = '';
  private window?: number;
  /** Each round of tool calls is followed by one more request to the model. */
  private requests = 1;

  constructor(
    private readonly progress: Progress,
    private readonly show: (text: string) => void,
  ) {}

  read(message: unknown): void {
    const update = notification.safeParse(message).data?.params.update;
    if (update?.sessionUpdate === 'agent_message_chunk')
      this.readChunk(update.content.text, update.messageId);
    else if (update?.sessionUpdate === 'usage_update') this.readUsage(update);
    else if (update) this.readToolCall(update);
  }

  /** The reply to the prompt, which ends the turn. */
  readReply(response: unknown): void {
    const { progress } = this;
    progress.window = this.window;
    const { prices } = progress.settings;
    const usage = reply.safeParse(response).data?.usage;
    if (!prices || !usage?.inputTokens || progress.cost.reportedUsd !== undefined) return;

    // Some agents count cached tokens among the input, and some beside it. Only the total tells which.
    const { inputTokens, outputTokens, totalTokens, cachedReadTokens, cachedWriteTokens } = usage;
    const withCached = inputTokens + cachedReadTokens + cachedWriteTokens;
    const input =
      totalTokens >= withCached + outputTokens || cachedReadTokens > inputTokens ? withCached : inputTokens;
    const output = Math.max(outputTokens, totalTokens - input);
    const usd = priceOf({ input, cachedInput: cachedReadTokens, output }, prices);
    // OpenCode counts only its last request, which a sum would exceed.
    const lastOnly = this.requests > 1 && input <= (progress.tokens ?? 0);
    progress.noteCost(lastOnly ? usd * this.requests : usd);
    progress.cost.partial = lastOnly;
    progress.cost.startsAnew = true;
  }

  endMessage(): void {
    this.show(this.unshown);
    this.unshown = '';
    this.inMessage = false;
  }

  private readChunk(chunk: string, messageId?: string | null): void {
    const { progress } = this;
    if (NOTICE.test(chunk) || (messageId && messageId !== this.messageId)) this.endMessage();
    if (!this.inMessage) progress.lastMessage = '';
    this.inMessage = true;
    this.messageId = messageId ?? undefined;
    progress.extendMessage(chunk);

    // A chunk may end within a word or a secret, so only whole lines are shown.
    const lineEnd = chunk.lastIndexOf('\n') + 1;
    if (lineEnd > 0) {
      this.show(this.unshown + chunk.slice(0, lineEnd));
      this.unshown = '';
    }
    if (this.unshown.length < MAX_UNSHOWN_CHARACTERS) this.unshown += chunk.slice(lineEnd);
  }

  private readToolCall(call: z.infer<typeof toolCall>): void {
    const { progress } = this;
    const { toolCallId: id, status } = call;
    if (call.sessionUpdate === 'tool_call') {
      this.endMessage();
      progress.tools.add(id);
    }
    if (!progress.tools.has(id)) return;
    if (call.kind) this.kinds.set(id, call.kind);
    this.show(call.rawInput?.command ?? call.title ?? '');
    if (status !== 'completed' && status !== 'failed') return;
    this.kinds.delete(id);
    progress.noteToolEnded(id);
    if (progress.tools.size === 0) this.requests += 1;
  }

  private readUsage({ used, size, cost }: z.infer<typeof usageUpdate>): void {
    const { progress } = this;
    // OpenCode reports zero for a model whose price it does not know.
    if (cost?.currency.toUpperCase() === 'USD' && cost.amount > 0) progress.noteCost(cost.amount);
    this.window = size || this.window;
    if (size !== PLACEHOLDER_WINDOW) progress.window = this.window;
    if (used === 0) return;

    // A first reading that comes after some work says nothing of how full the session began.
    if (progress.toolsEnded > 0) progress.firstTokens ??= 0;
    progress.noteTokens(used);
    // An update does not say what was cached, so until the reply comes nothing is taken to be.
    const { prices } = progress.settings;
    if (prices)
      progress.noteEstimate(
        `${this.requests}:${used}`,
        priceOf({ input: used, cachedInput: 0, output: 0 }, prices),
      );
  }
}
