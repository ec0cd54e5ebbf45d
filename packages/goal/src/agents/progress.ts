import type { Instant } from '@agent-board/core/model/time';
import { Tail } from '../process/tail.js';
import type { TurnCost } from '../rules/spend.js';
import type { Settings } from '../settings.js';
import type { Wall } from './walls/wall.js';

const MAX_MESSAGE_CHARACTERS = 60_000;
const MAX_OPENING_CHARACTERS = 1000;
const MAX_PLAIN_CHARACTERS = 32_000;
/** Only a recent request is reported again. */
const REMEMBERED_ESTIMATES = 100;

/** What one turn's output has said so far. */
export class Progress {
  session?: string;
  model?: string;
  /** The ids of the tool calls and subagents that are running. */
  readonly tools = new Set<string>();
  readonly subagents = new Set<string>();
  toolsEnded = 0;
  /** The tool calls that were not permitted. */
  readonly denied: string[] = [];
  /** The size of the conversation, at its first and latest reading, and how large it may get. */
  firstTokens?: number;
  tokens?: number;
  window?: number;
  readonly cost: Omit<TurnCost, 'saved'> = { estimatedUsd: 0 };
  /** The end of the last wait that the agent announced. */
  waitsUntil?: Instant;
  /** The end of the output that is no event, where a program that fails says why. */
  readonly plainOutput = new Tail(MAX_PLAIN_CHARACTERS);
  wall?: Wall;
  /** What to say if the program ends now, before it has shown that it is an agent at all. */
  notAnAgent?: string;
  unresumable?: boolean;
  budgetSpent?: boolean;
  /** In a dialogue a turn ends before its program does, and the exit status says nothing of it. */
  endedAt?: Instant;
  failed?: boolean;
  /** Ends the sentence "The agent ...". */
  ending?: string;

  private message: string | Tail = '';
  private opening = '';
  private readonly estimates = new Map<string, number>();

  constructor(readonly settings: Settings) {}

  get lastMessage(): string {
    const text = String(this.message);
    const isCut = typeof this.message !== 'string' && text.length === MAX_MESSAGE_CHARACTERS;
    // The first line may name a pull request.
    return isCut ? `${this.opening.split('\n')[0] ?? ''}\n[cut]\n${text}` : text;
  }

  set lastMessage(text: string) {
    this.message = text;
  }

  /** For a message that comes in pieces. It begins when the last one was set whole. */
  extendMessage(piece: string, end = ''): void {
    if (typeof this.message === 'string')
      [this.message, this.opening] = [new Tail(MAX_MESSAGE_CHARACTERS), ''];
    if (this.opening.length < MAX_OPENING_CHARACTERS)
      this.opening = `${this.opening}${piece}${end}`.trimStart().slice(0, MAX_OPENING_CHARACTERS);
    this.message.add(piece, end);
  }

  /** Returns what to show of it. */
  notePlain(line: string): string[] {
    this.plainOutput.addLine(line);
    return [line];
  }

  noteTokens(tokens: number): void {
    this.firstTokens ??= tokens;
    this.tokens = tokens;
  }

  noteCost(usd: number): void {
    this.cost.firstReportedUsd ??= usd;
    this.cost.reportedUsd = usd;
  }

  noteToolEnded(id: string): void {
    this.tools.delete(id);
    this.toolsEnded += 1;
  }

  /** A later estimate of the same request replaces the earlier. */
  noteEstimate(request: string | undefined, usd: number): void {
    this.cost.estimatedUsd += usd;
    if (request === undefined) return;
    this.cost.estimatedUsd -= this.estimates.get(request) ?? 0;
    if (this.estimates.size >= REMEMBERED_ESTIMATES) this.estimates.clear();
    this.estimates.set(request, usd);
  }

  /** Whether a model was reached. */
  agentSpoke(): boolean {
    return this.message !== '' || this.toolsEnded > 0 || this.tokens !== undefined;
  }
}
