/** The models' APIs, as far as the agents need them: the events with which each streams one answer. */

/** Only Codex's API can say something `toSubagent`, which starts one. */
export type Answer = { tokens?: number } & (
  { say: string; toSubagent?: true } | { run: string } | { write: string }
);

type Event = { type?: string } & Record<string, unknown>;
type Api = (answer: Answer, id: string, model: string) => Event[];

const INPUT_TOKENS = 10_000;
const OUTPUT_TOKENS = 100;

/** By the end of the request's path. */
export const APIS: Record<string, Api> = {
  messages: anthropicMessage,
  responses: openAiResponse,
  completions: openAiCompletion,
  streamGenerateContent: geminiContent,
};

function anthropicMessage(move: Answer, id: string, model: string): Event[] {
  const call = (name: string, input: object): object[] => [
    { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ];
  const [block, delta] =
    'say' in move
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: move.say },
        ]
      : 'run' in move
        ? call('Bash', { command: move.run })
        : call('Write', { file_path: move.write, content: 'written\n' });
  const usage = { input_tokens: move.tokens ?? INPUT_TOKENS, output_tokens: 1 };
  return [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: 'say' in move ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: OUTPUT_TOKENS },
    },
    { type: 'message_stop' },
  ];
}

function openAiResponse(move: Answer, id: string): Event[] {
  const call = (name: string, input: object, namespace?: string): object => ({
    type: 'function_call',
    call_id: `call_${id}`,
    namespace,
    name,
    arguments: JSON.stringify(input),
  });
  const say = (text: string, toSubagent = false): object =>
    toSubagent
      ? call('spawn_agent', { task_name: `task_${id}`, message: text }, 'collaboration')
      : { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text }] };
  const item =
    'say' in move ? say(move.say, move.toSubagent) : call('exec_command', { cmd: commandOf(move) });
  const { tokens = INPUT_TOKENS } = move;
  const usage = { input_tokens: tokens, output_tokens: OUTPUT_TOKENS, total_tokens: tokens + OUTPUT_TOKENS };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ];
}

function openAiCompletion(move: Answer, id: string, model: string): Event[] {
  const call = (command: string): object => ({
    index: 0,
    id: `call_${id}`,
    type: 'function',
    function: { name: 'bash', arguments: JSON.stringify({ command, description: 'The next step' }) },
  });
  const delta = 'say' in move ? { content: move.say } : { tool_calls: [call(commandOf(move))] };
  const { tokens = INPUT_TOKENS } = move;
  const chunk = { id, object: 'chat.completion.chunk', created: 1, model };
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    {
      ...chunk,
      choices: [{ index: 0, delta: {}, finish_reason: 'say' in move ? 'stop' : 'tool_calls' }],
      usage: {
        prompt_tokens: tokens,
        completion_tokens: OUTPUT_TOKENS,
        total_tokens: tokens + OUTPUT_TOKENS,
      },
    },
  ];
}

function geminiContent(move: Answer): Event[] {
  const part =
    'say' in move
      ? { text: move.say }
      : { functionCall: { name: 'run_shell_command', args: { command: commandOf(move) } } };
  const { tokens = INPUT_TOKENS } = move;
  return [
    {
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: tokens,
        candidatesTokenCount: OUTPUT_TOKENS,
        totalTokenCount: tokens + OUTPUT_TOKENS,
      },
    },
  ];
}

function commandOf(move: { run: string } | { write: string }): string {
  return 'run' in move ? move.run : `echo written > ${move.write}`;
}
