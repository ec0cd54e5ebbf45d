import type { Instant } from '@agent-board/core/model/time';
import * as z from 'zod';
import { jsonIn, option, type Adapter } from './adapter.js';
import {
  codexTranscripts,
  latestCounts,
  meterSubagents,
  priceOfUsage,
  totalUsage,
  type TotalUsage,
} from './codex-transcripts.js';
import type { Progress } from './progress.js';
import { wallInError } from './walls/wording.js';

/** Claude Code's modes, so that one setting serves both agents, and Codex's own. */
const SANDBOXES: Record<string, string> = {
  acceptEdits: 'workspace-write',
  bypassPermissions: 'danger-full-access',
  plan: 'read-only',
  'workspace-write': 'workspace-write',
  'danger-full-access': 'danger-full-access',
  'read-only': 'read-only',
};
const TOOLS = ['command_execution', 'file_change', 'mcp_tool_call', 'collab_tool_call', 'web_search'];
/** An administrator's requirements can forbid a sandbox, and Codex then takes another. */
const OTHER_SANDBOX = /`(sandbox_mode|permission_profile)` is disallowed by requirements/;
const UNRESUMABLE = /no rollout found for thread/;

const item = z.object({
  id: z.string(),
  type: z.string(),
  text: z.string().optional(),
  tool: z.string().optional(),
  command: z.string().optional(),
  status: z.string().optional(),
  message: z.string().optional(),
});

const codexEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.enum(['item.started', 'item.completed']), item }),
  z.object({ type: z.literal('turn.completed'), usage: totalUsage }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal('error'), message: z.string() }),
]);

export const codex: Adapter = {
  program: { name: 'codex', install: 'npm install --global @openai/codex' },
  permissionModes: Object.keys(SANDBOXES),
  costless: true,

  launch({ settings, session, gitFolder }) {
    const sandbox = SANDBOXES[settings.permissionMode];
    return {
      file: 'codex',
      args: [
        ...['exec', '--json', '--skip-git-repo-check'],
        // Left to itself, a resumed thread goes back to the folder in which it began.
        ...option('--cd', settings.workingDirectory),
        ...option('--sandbox', sandbox),
        // This sandbox keeps `.git` read-only, and the agent is asked to commit.
        ...option('--add-dir', sandbox === 'workspace-write' ? gitFolder : undefined),
        // With no sandbox there is nothing to approve, and a request for approval would only fail.
        ...option('-c', sandbox === 'danger-full-access' ? 'approval_policy="never"' : undefined),
        ...option('--model', settings.model),
        ...settings.args,
        ...option('resume', session?.id),
        '-',
      ],
    };
  },

  read(line, stream, progress, now) {
    const json = stream === 'stdout' ? jsonIn(line) : undefined;
    if (json === undefined) return readPlain(line, progress);
    progress.plainOutput.clear();
    const event = codexEvent.safeParse(json).data;
    switch (event?.type) {
      case 'thread.started':
        progress.session = event.thread_id;
        return [];
      case 'item.started':
        if (TOOLS.includes(event.item.type)) progress.tools.add(event.item.id);
        return [event.item.command ?? ''];
      case 'item.completed':
        return readCompleted(event.item, progress);
      case 'turn.completed':
        noteUsage(event.usage, progress);
        progress.cost.partial = false;
        return [];
      case 'turn.failed':
        return readFailure(event.error.message, progress, now);
      case 'error':
        return [event.message];
      default:
        return [];
    }
  },

  transcripts: codexTranscripts,
  meterSubagents,

  // The output has only a running total, at a turn's end. Each request's own usage is in the transcript.
  readTranscript(lines, progress) {
    const info = latestCounts(lines);
    if (!info) return;
    progress.noteTokens(info.last_token_usage.input_tokens);
    progress.window = info.model_context_window;
    noteUsage(info.total_token_usage, progress);
    // A request is counted only when its tool calls have ended.
    progress.cost.partial ??= true;
  },
};

function noteUsage(usage: TotalUsage, progress: Progress): void {
  const { prices } = progress.settings;
  if (!prices || !usage?.input_tokens) return;
  // The transcript may lag behind the output.
  progress.noteCost(Math.max(progress.cost.reportedUsd ?? 0, priceOfUsage(usage, prices)));
}

function readPlain(line: string, progress: Progress): string[] {
  if (!progress.session && UNRESUMABLE.test(line)) progress.unresumable = true;
  return progress.notePlain(line);
}

function readCompleted(completed: z.infer<typeof item>, progress: Progress): string[] {
  const { id, type, text = '', message = '' } = completed;
  if (TOOLS.includes(type)) progress.noteToolEnded(id);
  if (type === 'collab_tool_call' && completed.tool === 'spawn_agent' && completed.status === 'completed')
    progress.cost.hasSubagents = true;
  if (completed.status === 'declined') progress.denied.push(completed.command ?? type);
  if (type === 'error' && OTHER_SANDBOX.test(message))
    progress.wall = { kind: 'prerequisite', evidence: message };
  if (type !== 'agent_message') return [message];
  progress.lastMessage = text;
  return [text];
}

function readFailure(error: string, progress: Progress, now: Instant): string[] {
  progress.wall ??= wallInError(error, now);
  return [error];
}
