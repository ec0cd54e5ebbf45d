import * as z from 'zod';

// The parts of Claude Code's `stream-json` that the runner uses. Anything else may change without harm.

// A default is much quicker than a catch, which first words the error.
const tokens = z.number().default(0).catch(0);
const epochSeconds = z.number().max(1e11).optional().catch(undefined);

const usage = z.object({
  input_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
  output_tokens: tokens,
});

const block = z.object({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
  tool_use_id: z.string().optional(),
});
const content = z.array(block).catch([]);

export const claudeEvent = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('system'),
    subtype: z.string(),
    session_id: z.string().optional(),
    model: z.string().optional(),
    permissionMode: z.string().optional(),
    task_id: z.string().optional(),
    task_type: z.string().optional(),
    attempt: z.number().optional(),
    error_status: z.number().nullish(),
    retry_delay_ms: z.number().optional(),
    usage_limit: z.object({ resets_at: epochSeconds }).nullish(),
  }),
  z.object({
    type: z.literal('assistant'),
    parent_tool_use_id: z.string().nullish(),
    error: z.string().nullish(),
    message: z.object({
      id: z.string().optional(),
      model: z.string().optional(),
      usage: usage.nullish(),
      content,
    }),
  }),
  z.object({
    type: z.literal('user'),
    parent_tool_use_id: z.string().nullish(),
    message: z.object({ content }),
  }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({
      status: z.string(),
      resetsAt: epochSeconds,
      rateLimitType: z.string().optional(),
      overageStatus: z.string().optional(),
    }),
  }),
  z.object({
    type: z.literal('result'),
    subtype: z.string().optional(),
    is_error: z.boolean().optional(),
    result: z.string().nullish(),
    errors: z.array(z.string()).catch([]),
    api_error_status: z.number().nullish(),
    startup_failure_reason: z.string().nullish(),
    permission_denials: z
      .array(z.object({ tool_name: z.string(), tool_input: z.unknown().optional() }))
      .catch([]),
    total_cost_usd: z.number().optional(),
    modelUsage: z.record(z.string(), z.object({ contextWindow: z.number().optional() })).catch({}),
  }),
]);

export type ClaudeEvent<Type> = Extract<z.infer<typeof claudeEvent>, { type: Type }>;
export type Usage = z.infer<typeof usage>;
