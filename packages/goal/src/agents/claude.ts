import { homedir } from 'node:os';
import { join } from 'node:path';
import { duration, SECOND, type Instant } from '@agent-board/core/model/time';
import { jsonIn, noteTokens, noteToolEnded, option, type Adapter, type Progress } from './adapter.js';
import { claudeEvent, type ClaudeEvent, type Usage } from './claude-events.js';
import { quotaWallIn } from './quota.js';

const WALLS: Record<string, 'quota' | 'prerequisite' | undefined> = {
  billing_error: 'quota',
  authentication_failed: 'prerequisite',
  model_not_found: 'prerequisite',
};
const REFUSES_TO_START = /^error: (unknown option|option ')|cannot be used with root/;
const UNRESUMABLE = /^No conversation found with session ID/;

/** Dollars for a million input tokens: on the high side, as they only stand in for a report that never came. */
const PRICES = { haiku: 1, sonnet: 3 };
const OTHER_PRICE = 5;

export const claude: Adapter = {
  program: { name: 'claude', install: 'npm install --global @anthropic-ai/claude-code' },
  permissionModes: ['acceptEdits', 'bypassPermissions', 'auto', 'dontAsk', 'plan', 'manual', 'default'],
  pinsSession: true,

  launch: ({ settings, session, budgetUsd }) => ({
    file: 'claude',
    args: [
      ...['-p', '--output-format', 'stream-json', '--verbose'],
      ...option(session?.resume ? '--resume' : '--session-id', session?.id),
      ...option('--permission-mode', settings.permissionMode),
      ...option('--model', settings.model),
      ...option('--max-budget-usd', budgetUsd?.toString()),
      ...settings.args,
    ],
  }),

  read(line, stream, progress, now) {
    const json = stream === 'stdout' ? jsonIn(line) : undefined;
    if (json === undefined) return readPlain(line, progress);
    const event = claudeEvent.safeParse(json).data;
    switch (event?.type) {
      case 'system':
        return readSystem(event, progress, now);
      case 'assistant':
        return readAssistant(event, progress, now);
      case 'user':
        return readToolResults(event, progress);
      case 'rate_limit_event':
        return readRateLimit(event, progress);
      case 'result':
        return readResult(event, progress, now);
      default:
        return [];
    }
  },

  windowOf(model) {
    const [, major = 0, minor = 0] = /-(\d)(?:-(\d))?\b/.exec(model) ?? [];
    const large = model.includes('[1m]') || Number(`${major}.${minor}`) >= 4.7;
    return large ? 1_000_000 : 200_000;
  },

  transcripts: {
    folder: (env) => join(env.CLAUDE_CONFIG_DIR ?? join(env.HOME ?? homedir(), '.claude'), 'projects'),
  },
};

function readPlain(line: string, progress: Progress): string[] {
  if (UNRESUMABLE.test(line)) progress.unresumable = true;
  if (!progress.model && REFUSES_TO_START.test(line))
    progress.wall = { kind: 'prerequisite', evidence: line };
  return [line];
}

function readSystem(event: ClaudeEvent<'system'>, progress: Progress, now: Instant): string[] {
  const { subtype, task_id: task = '', retry_delay_ms: delay = 0, usage_limit: limit } = event;
  if (subtype === 'init') {
    progress.session = event.session_id;
    progress.model = event.model;
  }
  if (subtype === 'task_started' && event.task_type !== 'local_bash') progress.subagents.add(task);
  if (subtype === 'task_notification') progress.subagents.delete(task);
  if (subtype === 'compact_boundary') progress.tokens = 0;
  if (subtype !== 'api_retry') return [];

  progress.waitsUntil = now + delay;
  const evidence = `The API refused; Claude Code would try again in ${duration(delay)}.`;
  if (limit) progress.wall = { kind: 'quota', evidence, resetsAt: instant(limit.resets_at) ?? now + delay };
  return [evidence];
}

function readAssistant(event: ClaudeEvent<'assistant'>, progress: Progress, now: Instant): string[] {
  const { id, model = '', usage, content } = event.message;
  const text = content.flatMap((block) => block.text ?? []).join('\n');
  if (event.error) {
    const kind = WALLS[event.error];
    progress.wall ??= quotaWallIn(text, now) ?? (kind && { kind, evidence: text || event.error });
    return [text];
  }
  if (usage) {
    const usd = estimate(model, usage, JSON.stringify(content).length);
    progress.estimates.set(id ?? String(progress.estimates.size), usd);
  }
  // A subagent has a context of its own.
  if (event.parent_tool_use_id) return [];

  if (usage) {
    noteTokens(
      progress,
      usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
    );
  }
  if (text) progress.lastMessage = text;
  const calls = content.filter((block) => block.type === 'tool_use');
  for (const call of calls) progress.tools.add(call.id ?? '');
  return [text, ...calls.map((call) => `${call.name ?? 'tool'} ${JSON.stringify(call.input ?? {})}`)];
}

function readToolResults(event: ClaudeEvent<'user'>, progress: Progress): string[] {
  if (event.parent_tool_use_id) return [];
  for (const { tool_use_id: id } of event.message.content) if (id) noteToolEnded(progress, id);
  return [];
}

function readRateLimit(
  { rate_limit_info: info }: ClaudeEvent<'rate_limit_event'>,
  progress: Progress,
): string[] {
  // With paid overage allowed, a spent allowance stops nothing.
  if (info.status !== 'rejected' || info.overageStatus?.startsWith('allowed')) return [];
  const evidence = `The ${info.rateLimitType ?? 'usage'} limit rejected the request.`;
  progress.wall = { kind: 'quota', evidence, resetsAt: instant(info.resetsAt) };
  return [evidence];
}

function readResult(event: ClaudeEvent<'result'>, progress: Progress, now: Instant): string[] {
  // A crash may report zero, which says nothing.
  if (event.total_cost_usd || !event.is_error) progress.reportedUsd = event.total_cost_usd;
  progress.window = event.modelUsage[progress.model ?? '']?.contextWindow ?? progress.window;
  if (event.subtype === 'error_max_budget_usd') progress.budgetSpent = true;
  if (event.startup_failure_reason === 'resume_target_not_found') progress.unresumable = true;
  // An API error arrives with the subtype `success`, so only this flag tells.
  if (!event.is_error) {
    progress.lastMessage = event.result || progress.lastMessage;
    return [];
  }
  const error = event.result ?? event.errors.join('\n');
  progress.wall ??= quotaWallIn(error, now);
  // Claude Code sits out a short rate limit. One that it would not even wait for is long.
  if (event.api_error_status === 429 && progress.waitsUntil === undefined) {
    progress.wall ??= { kind: 'quota', evidence: error };
  }
  return [error];
}

/** The stream counts a message's output before it is written, so its length stands in, at four characters a token. */
function estimate(model: string, usage: Usage, characters: number): number {
  const price = Object.entries(PRICES).find(([family]) => model.includes(family))?.[1] ?? OTHER_PRICE;
  const input =
    usage.input_tokens + 1.25 * usage.cache_creation_input_tokens + 0.1 * usage.cache_read_input_tokens;
  const output = Math.max(usage.output_tokens, characters / 4);
  return (price * (input + 5 * output)) / 1_000_000;
}

function instant(epochSeconds: number | undefined): Instant | undefined {
  return epochSeconds === undefined ? undefined : epochSeconds * SECOND;
}
