import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Instant } from '@agent-board/core/model/time';
import * as z from 'zod';
import { jsonIn, noteTokens, noteToolEnded, option, type Adapter, type Progress } from './adapter.js';
import { quotaWallIn } from './quota.js';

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
const REFUSES_TO_START = /^error: (unexpected argument|invalid value)/;
const UNRESUMABLE = /no rollout found for thread/;

const item = z.object({
  id: z.string(),
  type: z.string(),
  text: z.string().optional(),
  command: z.string().optional(),
});

const codexEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.enum(['item.started', 'item.completed']), item }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal('error'), message: z.string() }),
]);

const tokenCount = z.object({
  payload: z.object({
    type: z.literal('token_count'),
    info: z.object({
      last_token_usage: z.object({ input_tokens: z.number() }),
      model_context_window: z.number(),
    }),
  }),
});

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
      case 'turn.failed':
        return readFailure(event.error.message, progress, now);
      case 'error':
        return [event.message];
      default:
        return [];
    }
  },

  transcripts: {
    folder: (env) => join(env.CODEX_HOME ?? join(env.HOME ?? homedir(), '.codex'), 'sessions'),
    // The output has only a running total, at a turn's end. Each request's own usage is in the transcript.
    read(lines, progress) {
      const counts = lines.filter((line) => line.includes('"token_count"'));
      const info = counts
        .flatMap((line) => tokenCount.safeParse(jsonIn(line)).data?.payload.info ?? [])
        .at(-1);
      if (!info) return;
      noteTokens(progress, info.last_token_usage.input_tokens);
      progress.window = info.model_context_window;
    },
  },
};

function readPlain(line: string, progress: Progress): string[] {
  if (!progress.session && UNRESUMABLE.test(line)) progress.unresumable = true;
  if (!progress.session && REFUSES_TO_START.test(line))
    progress.wall = { kind: 'prerequisite', evidence: line };
  return [line];
}

function readCompleted({ id, type, text = '' }: z.infer<typeof item>, progress: Progress): string[] {
  if (TOOLS.includes(type)) noteToolEnded(progress, id);
  if (type !== 'agent_message') return [];
  progress.lastMessage = text;
  return [text];
}

function readFailure(error: string, progress: Progress, now: Instant): string[] {
  const refused = /\b401 Unauthorized/.test(error);
  progress.wall = refused ? { kind: 'prerequisite', evidence: error } : quotaWallIn(error, now);
  return [error];
}
