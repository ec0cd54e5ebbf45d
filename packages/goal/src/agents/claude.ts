import { join } from 'node:path';
import { duration, SECOND, type Instant } from '@agent-board/core/model/time';
import { jsonIn, option, type Adapter } from './adapter.js';
import { claudeEvent, type ClaudeEvent, type Usage } from './claude-events.js';
import type { Progress } from './progress.js';
import { homeOf, transcriptFolder } from './transcript.js';
import type { Wall } from './walls/wall.js';
import { wallInError } from './walls/wording.js';

const WALLS: Record<string, Wall['kind'] | undefined> = {
  billing_error: 'quota',
  authentication_failed: 'key',
  oauth_org_not_allowed: 'key',
  model_not_found: 'prerequisite',
};
const UNRESUMABLE = /^No conversation found with session ID/;

/** Claude Code reloads settings that change as it works, and at a conflict git writes the head's. This hook refuses that. */
const NO_RELOAD = JSON.stringify({
  hooks: { ConfigChange: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] },
});

/** Dollars for a million input tokens: on the high side, as they only stand in for a report that never came. */
const PRICES = Object.entries({ haiku: 1, sonnet: 3 });
const OTHER_PRICE = 5;

export const claudeTranscripts = transcriptFolder((env) =>
  join(env.CLAUDE_CONFIG_DIR ?? join(homeOf(env), '.claude'), 'projects'),
);

export const claude: Adapter = {
  program: { name: 'claude', install: 'npm install --global @anthropic-ai/claude-code' },
  permissionModes: ['acceptEdits', 'bypassPermissions', 'auto', 'dontAsk', 'plan', 'manual', 'default'],
  pinsSession: true,

  launch: ({ settings, session, budgetUsd, distrustsCheckout }) => ({
    file: 'claude',
    args: [
      ...['-p', '--output-format', 'stream-json', '--verbose'],
      ...option(session?.resume ? '--resume' : '--session-id', session?.id),
      ...option('--permission-mode', settings.permissionMode),
      ...option('--model', settings.model),
      ...option('--max-budget-usd', budgetUsd?.toString()),
      ...(distrustsCheckout ? ['--settings', NO_RELOAD] : []),
      ...settings.args,
    ],
  }),

  read(line, stream, progress, now) {
    const json = stream === 'stdout' ? jsonIn(line) : undefined;
    if (json === undefined) return readPlain(line, progress);
    progress.plainOutput.clear();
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

  transcripts: claudeTranscripts,
};

function readPlain(line: string, progress: Progress): string[] {
  if (UNRESUMABLE.test(line)) progress.unresumable = true;
  return progress.notePlain(line);
}

/** Settings can forbid a mode, and Claude Code then takes another without a word. */
function wallInMode(asked: string, actual = asked): Wall | undefined {
  const [a, b] = [asked, actual].map((mode) => (mode === 'manual' ? 'default' : mode));
  if (a === b) return undefined;
  const evidence =
    `it was asked for the permission mode "${asked}", but runs in "${actual}". ` +
    "Look at Claude Code's settings, such as permissions.disableBypassPermissionsMode.";
  return { kind: 'prerequisite', evidence };
}

function readSystem(event: ClaudeEvent<'system'>, progress: Progress, now: Instant): string[] {
  const { subtype, task_id: task = '', retry_delay_ms: delay = 0, usage_limit: limit } = event;
  if (subtype === 'init') {
    // The agent may change its mode itself later on.
    if (!progress.agentSpoke())
      progress.wall ??= wallInMode(progress.settings.permissionMode, event.permissionMode);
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
  // One refusal may only mean that a login was due for renewal.
  if (event.error_status === 401 && (event.attempt ?? 0) > 1)
    progress.wall = { kind: 'key', evidence: 'The API answered 401 twice.' };
  return [evidence];
}

function readAssistant(event: ClaudeEvent<'assistant'>, progress: Progress, now: Instant): string[] {
  const { id, model = '', usage, content } = event.message;
  const text = content
    .filter((block) => block.text)
    .map((block) => block.text)
    .join('\n');
  if (event.error) {
    const kind = WALLS[event.error];
    progress.wall ??= wallInError(text, now) ?? (kind && { kind, evidence: text || event.error });
    return [text];
  }
  const calls = content.filter((block) => block.type === 'tool_use');
  const shown = [text, ...calls.map((call) => describeCall(call.name, call.input))];
  if (usage) {
    const usd = estimate(
      model,
      usage,
      shown.reduce((sum, one) => sum + one.length, 0),
    );
    progress.noteEstimate(id, usd);
  }
  // A subagent has a context of its own.
  if (event.parent_tool_use_id) return [];

  if (usage) {
    progress.noteTokens(
      usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
    );
  }
  if (text) progress.lastMessage = text;
  for (const call of calls) progress.tools.add(call.id ?? '');
  return shown;
}

function readToolResults(event: ClaudeEvent<'user'>, progress: Progress): string[] {
  if (event.parent_tool_use_id) return [];
  for (const { tool_use_id: id } of event.message.content) if (id) progress.noteToolEnded(id);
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
  const { total_cost_usd: usd } = event;
  if (usd !== undefined && (usd > 0 || !event.is_error)) progress.noteCost(usd);
  progress.window = event.modelUsage[progress.model ?? '']?.contextWindow ?? progress.window;
  if (event.subtype === 'error_max_budget_usd') progress.budgetSpent = true;
  if (event.startup_failure_reason === 'resume_target_not_found') progress.unresumable = true;
  for (const call of event.permission_denials)
    progress.denied.push(describeCall(call.tool_name, call.tool_input));
  // An API error arrives with the subtype `success`, so only this flag tells.
  if (!event.is_error) {
    progress.lastMessage = event.result || progress.lastMessage;
    return [];
  }
  const error = event.result ?? event.errors.join('\n');
  if (!progress.budgetSpent) progress.wall ??= wallInError(error, now, event.api_error_status);
  // Claude Code sits out a short rate limit. One that it would not even wait for is long.
  if (event.api_error_status === 429 && progress.waitsUntil === undefined) {
    progress.wall ??= { kind: 'quota', evidence: error };
  }
  return [error];
}

function describeCall(tool = 'tool', input: unknown = {}): string {
  return `${tool} ${JSON.stringify(input)}`;
}

/** The stream counts a message's output before it is written, so its length stands in, at four characters a token. */
function estimate(model: string, usage: Usage, characters: number): number {
  const price = PRICES.find(([family]) => model.includes(family))?.[1] ?? OTHER_PRICE;
  const input =
    usage.input_tokens + 1.25 * usage.cache_creation_input_tokens + 0.1 * usage.cache_read_input_tokens;
  const output = Math.max(usage.output_tokens, characters / 4);
  return (price * (input + 5 * output)) / 1_000_000;
}

function instant(epochSeconds: number | undefined): Instant | undefined {
  return epochSeconds === undefined ? undefined : epochSeconds * SECOND;
}
