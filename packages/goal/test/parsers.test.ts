/** Every reader of what an agent prints or leaves behind. */
import { sample } from '../../core/test/compatibility/stored.js';
import { fuzz, type Parser } from '../../core/test/hostile/parsers.js';
import { Updates } from '../src/agents/acp/updates.js';
import { jsonIn, type Adapter } from '../src/agents/adapter.js';
import { claude } from '../src/agents/claude.js';
import { codex } from '../src/agents/codex.js';
import { command } from '../src/agents/command.js';
import { Progress } from '../src/agents/progress.js';
import { wallAtExit } from '../src/agents/walls/exit.js';
import { wallInOutput } from '../src/agents/walls/output.js';
import { wallInError } from '../src/agents/walls/wording.js';
import { checkpointFrom } from '../src/rules/notes.js';
import { resolveSettings } from '../src/settings.js';
import { parseState } from '../src/store/state.js';

const settings = resolveSettings({ workingDirectory: '/', task: 'Mend.', prices: { input: 1, output: 1 } });

function events(adapter: Adapter, ...lines: object[]): Parser {
  return {
    sample: lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    read(text) {
      const progress = new Progress(settings);
      for (const line of text.split('\n')) adapter.read(line, 'stdout', progress, 0);
      adapter.readTranscript?.(text.split('\n'), progress);
      wallAtExit({ code: 1, signal: null }, progress, 0);
    },
  };
}

const usage = { input_tokens: 1, output_tokens: 1 };
const call = { type: 'tool_use', id: 't', name: 'Bash', input: { command: 'ls' } };

fuzz({
  "Claude Code's events": events(
    claude,
    { type: 'system', subtype: 'api_retry', retry_delay_ms: 500, usage_limit: { resets_at: 1 } },
    { type: 'assistant', message: { model: 'sonnet', usage, content: [call] } },
    { type: 'assistant', error: 'billing_error', message: { content: [{ type: 'text', text: 'No.' }] } },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 't' }] } },
    { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt: 1 } },
    { type: 'result', is_error: true, result: 'usage limit reached', total_cost_usd: 1, modelUsage: {} },
  ),
  "Codex's events": events(
    codex,
    { type: 'thread.started', thread_id: 't' },
    { type: 'item.completed', item: { id: 'i', type: 'agent_message', text: 'Done.' } },
    { type: 'turn.failed', error: { message: 'quota exceeded' } },
    { payload: { type: 'token_count', info: { last_token_usage: usage, model_context_window: 9 } } },
  ),
  "a command's output": events(command, { total_cost_usd: 1 }),
  "an ACP agent's updates": {
    sample: [
      { sessionUpdate: 'agent_message_chunk', content: { text: 'Error: no\n' } },
      { sessionUpdate: 'tool_call', toolCallId: 't', status: 'completed', rawInput: { command: 'ls' } },
      { sessionUpdate: 'usage_update', used: 1, size: 9, cost: { amount: 1, currency: 'USD' } },
    ]
      .map((update) => `${JSON.stringify({ params: { update }, usage: { inputTokens: 1 } })}\n`)
      .join(''),
    read(text) {
      const updates = new Updates(new Progress(settings), () => undefined);
      for (const message of text.split('\n').map(jsonIn)) {
        updates.read(message);
        updates.readReply(message);
      }
    },
  },
  'a quota wall': {
    sample: 'You hit your weekly limit. Try again in 2 days, 3h and 1m. It resets at 2026-03-02T09:00:00',
    read: (text) => [wallInError(text, 0), wallInOutput(text, true, 0)],
  },
  "the agent's notes": {
    sample: sample('supervisor/checkpoint.md'),
    read: (text) => checkpointFrom(text, { outcome: 'paused', reason: '' }),
  },
  'the state': { sample: sample('supervisor/state.json').replace(/\n +/g, ''), read: parseState },
});
