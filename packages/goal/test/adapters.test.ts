import { expect, test } from 'vitest';
import type { Adapter } from '../src/agents/adapter.js';
import { checkAgent } from '../src/agents/adapters.js';
import { claude } from '../src/agents/claude.js';
import { codex } from '../src/agents/codex.js';
import { Progress } from '../src/agents/progress.js';
import { resolveSettings } from '../src/settings.js';

function after(adapter: Adapter, ...events: object[]): Progress {
  const progress = new Progress(resolveSettings({ workingDirectory: '/', task: 'Mend.' }));
  for (const event of events) adapter.read(JSON.stringify(event), 'stdout', progress, 0);
  return progress;
}

const says = (text: string, more = {}, usage?: object) => ({
  type: 'assistant',
  message: { content: [{ type: 'text', text }], usage },
  ...more,
});
const fails = (result: string, more = {}) => ({
  type: 'result',
  subtype: 'success',
  is_error: true,
  result,
  ...more,
});
const retry = { type: 'system', subtype: 'api_retry', retry_delay_ms: 1000 };
const rejected = (more = {}) => ({
  type: 'rate_limit_event',
  rate_limit_info: { status: 'rejected', ...more },
});

test.each<[string, object[], string | undefined]>([
  ['a billing error', [says('No.', { error: 'billing_error' })], 'quota'],
  ['a weekly limit', [fails("You've hit your weekly limit")], 'quota'],
  ['a 429 that was not waited for', [fails('slow down', { api_error_status: 429 })], 'quota'],
  ['a wait for a usage limit', [{ ...retry, usage_limit: { resets_at: 5 } }], 'quota'],
  ['a rejected allowance', [rejected()], 'quota'],
  ['a refused key', [says('Invalid API key', { error: 'authentication_failed' })], 'key'],
  ['a second 401', [{ ...retry, error_status: 401, attempt: 2 }], 'key'],
  ['a first 401', [{ ...retry, error_status: 401, attempt: 1 }], undefined],
  ['a 402 in any words', [fails('Nein.', { api_error_status: 402 })], 'quota'],
  ['its own budget', [fails('Reached maximum budget ($1)', { subtype: 'error_max_budget_usd' })], undefined],
  ['a 429 after retries', [retry, fails('slow down', { api_error_status: 429 })], undefined],
  ['a rejected allowance with overage', [rejected({ overageStatus: 'allowed' })], undefined],
  [
    'talk of limits',
    [says('usage limit reached'), fails('usage limit reached', { is_error: false })],
    undefined,
  ],
  ['an overloaded server', [says('Overloaded', { error: 'overloaded' })], undefined],
])('for Claude Code, %s is the wall: %j %s', (_what, events, kind) => {
  expect(after(claude, ...events).wall?.kind).toBe(kind);
});

test("the context is the last top-level message's input, cached or not", () => {
  const usage = {
    input_tokens: 1,
    cache_read_input_tokens: 20,
    cache_creation_input_tokens: 300,
    output_tokens: 9,
  };
  const subagent = says('Theirs', { parent_tool_use_id: 't' }, { input_tokens: 5000 });
  expect(after(claude, says('Mine', {}, usage), subagent)).toMatchObject({
    tokens: 321,
    lastMessage: 'Mine',
  });
});

test('a crash that reports no cost has not reported', () => {
  expect(after(claude, fails('boom', { total_cost_usd: 0 })).cost.reportedUsd).toBeUndefined();
});

test.each([
  ['claude-sonnet-4-5-20250929', 200_000],
  ['claude-opus-4-20250514', 200_000],
  ['claude-sonnet-4-6[1m]', 1_000_000],
  ['claude-opus-4-7', 1_000_000],
  ['claude-haiku-5-5', 1_000_000],
])('%s is taken to have %i tokens', (model, tokens) => {
  expect(claude.windowOf?.(model)).toBe(tokens);
});

test('Codex names its own thread, and resumes it after its options', () => {
  const progress = after(
    codex,
    { type: 'thread.started', thread_id: 'abc' },
    { type: 'item.completed', item: { id: '1', type: 'agent_message', text: 'Hello' } },
    { type: 'turn.failed', error: { message: 'You’ve hit your usage limit.' } },
  );
  expect(progress).toMatchObject({ session: 'abc', lastMessage: 'Hello', wall: { kind: 'quota' } });

  const settings = resolveSettings({ workingDirectory: '/', task: 'Mend.', agent: 'codex', args: ['--oss'] });
  expect(codex.launch({ settings, session: { id: 'abc', resume: true } }).args.join(' ')).toBe(
    'exec --json --skip-git-repo-check --cd / --sandbox workspace-write --oss resume abc -',
  );
});

test('an agent that could never start is refused with the fix', () => {
  const settings = resolveSettings({ workingDirectory: '/', task: 'Mend.' });
  expect(() => checkAgent(settings, { PATH: '/nowhere' })).toThrow(
    'npm install --global @anthropic-ai/claude-code',
  );
  expect(() => checkAgent({ ...settings, permissionMode: 'yolo' }, {})).toThrow('It has acceptEdits');
});
