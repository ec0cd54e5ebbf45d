import { expect, test } from 'vitest';
import { wallInOutput } from '../src/agents/walls/output.js';
import { wallInError } from '../src/agents/walls/wording.js';

const TRACE = `\n${'    at request (file:///agent/cli.js:8:51)\n'.repeat(80)}\nSession saved.\nTokens: 12k sent\nBye.\n`;

const QUOTA = [
  "You're out of extra usage · resets 9am (America/Cordoba)",
  'You’ve hit your monthly spend limit',
  "You've reached your Fable limit for this week.",
  'Your organization is out of usage credits.',
  "Your organization's usage credit cap is reached for this period",
  "Your seat type doesn't include extra usage",
  'Claude AI usage limit reached|1900000000',
  '5-hour limit reached ∙ resets 3pm',
  'Credit balance is too low',
  'API Error: 400 {"type":"error","error":{"message":"You have reached your specified workspace API usage limits."}}',
  'Your workspace is out of credits. Add credits to continue.',
  'You hit your spend cap set in your workspace.',
  'ERROR: Quota exceeded. Check your plan and billing details.',
  '2026-03-01T09:00:00.1Z ERROR codex_api: usage_limit_reached',
  '✕ [API Error: You have exhausted your daily quota on this model.]',
  'TerminalQuotaError: You have exhausted your capacity on this model.',
  '    "status": "RESOURCE_EXHAUSTED", "message": "You exceeded your current quota"',
  '✗ 402 You have no quota (Request ID: 0DAE)',
  "✗ Sorry, you've hit a rate limit that restricts the number of requests. Please try again in 2 hours.",
  'You have exceeded your premium request allowance.',
  'Error: 401: {"message":"Insufficient balance. Manage your billing here"}',
  'litellm.APIError: OpenrouterException - Key limit exceeded',
  'Ran into this error: Request failed: Bad request (400): Your credit balance is too low',
  '\x1b[31mBudget has been exceeded! Current cost: 10.1\x1b[0m',
  'Monthly allowance used up',
  'Error: HTTP 402',
  'Error: Failed to get response; retried 5 times (total retry wait time: 58 seconds) Last error: 429 You exceeded your current quota',
  'Rate limit exceeded: free-models-per-day',
  'This request requires more credits, or fewer max_tokens.',
  '403 provider.auth_error: 5-hour usage limit',
  'Error: This API method requires billing to be enabled.',
  'Error: Access denied, please make sure your account is in good standing.',
  'API Error: 429 {"error":{"code":"1113","message":"余额不足或无可用资源包,请充值。"}}',
  'Error: No payment method. Add a payment method here',
  'Error: Too many tokens per day, please wait before trying again.',
  'You have reached the limit of your plan',
  'Your GLM Coding Plan package has expired',
  'Extra usage is required for long context requests',
];
const KEY = [
  'Invalid API key · Please run /login',
  'Not logged in · Please run /login',
  'API Error: 401 {"type":"error","error":{"type":"authentication_error","message":"invalid x-api-key"}}',
  'OAuth token has expired.',
  'This organization has been disabled.',
  'unexpected status 401 Unauthorized: Incorrect API key provided',
  'ERROR: Missing environment variable: `OPENAI_API_KEY`.',
  'Your access token could not be refreshed because your refresh token was revoked.',
  'API key not valid. Please pass a valid API key.',
  'When using Gemini API, you must specify the GEMINI_API_KEY environment variable.',
  'Please set an Auth method in your settings.json',
  'Error: No authentication information found.',
  'litellm.AuthenticationError: The api_key client option must be set',
  'agent: AGENT_API_KEY is not set',
  'Error: 401',
  '× You are not authorized to use this Copilot feature, it requires an enterprise or organization policy to be enabled.',
  '✗ Failed to load models: access denied by Copilot policy. (Request ID: DD28)',
  'Execution failed: Error: Failed to list models: 403',
  'Please use /login to sign in to use Copilot',
  'Error: Classic Personal Access Tokens are not supported by Copilot.',
  'OAuth token does not meet scope requirement user:profile',
  'This credential is only authorized for use with Claude Code',
  'Could not resolve authentication method. Expected either apiKey or authToken to be set.',
  "Error: You didn't provide an API key.",
  'Error: Unable to locate credentials',
  'Error: Missing bearer or basic authentication in header',
  "Error: No provider configured. Run 'goose configure' first",
  'Error: Access denied due to invalid subscription key or wrong API endpoint.',
];
const NO_WALL = [
  'Error: connect ECONNRESET',
  'Error: EACCES: access denied, open /etc/hosts',
  'Error: 429 Too many requests',
  'API Error: 529 Overloaded',
  'API Error: Server is temporarily limiting requests (not your usage limit) · Rate limited',
  'Error: Rate limit reached on tokens per min (TPM). Please try again in 1.2s.',
  "Error: Quota exceeded for quota metric 'Requests per minute'",
  'Error: EDQUOT: disk quota exceeded, write',
  'Error: the context limit is reached: too many tokens',
  'SyntaxError: Invalid or unexpected token',
  'I added a retry for the "usage limit reached" error.',
  'Now handling the case of an invalid API key',
  'The client backs off when the quota is exceeded.',
  'Implemented the quota exceeded banner',
  'Working on: credit balance is too low',
  '+    throw new Error("You have hit your usage limit");',
  "src/limits.ts:12:  message: 'Quota exceeded',",
  '  ✓ rejects an invalid API key (3 ms)',
  '  ✕ reports quota exceeded (3 ms)',
  'AssertionError: expected "quota exceeded"',
  '[main 1a2b3c4] Say when the usage limit is reached',
  'The parser now reports "usage limit reached" properly',
  'Done: the quota exceeded path is covered',
  'You can now see a banner when the quota is exceeded.',
  'Modified the invalid API key message',
  'FAILED tests/test_quota.py::test_quota_exceeded - KeyError',
  'Cost so far: $1.20 spent of the budget',
  'Error: Quota exceeded\nTests: 1 failed, 3 passed, 4 total',
];

test.each([...QUOTA.map((text) => [text, 'quota']), ...KEY.map((text) => [text, 'key'])])(
  '%s is a wall, though a trace follows it',
  (text, kind) => expect(wallInOutput(`Reading the goal\n${text}${TRACE}`, true, 0)?.kind).toBe(kind),
);

test.each(NO_WALL)('%s is no wall', (text) => {
  expect(wallInOutput(`${text}\nSegmentation fault\n`, true, 0)).toBeUndefined();
});

test('of an agent that exits with 0, only an error or a word to its user is a wall', () => {
  const kinds = ['Error: Quota exceeded', "You're out of extra usage", 'Quota exceeded banner is done'].map(
    (text) => wallInOutput(text, false, 0)?.kind,
  );
  expect(kinds).toEqual(['quota', 'quota', undefined]);
});

test.each([
  ['Claude AI usage limit reached|1900000000', 1_900_000_000_000],
  ['{"type":"usage_limit_reached","resets_at":1900000000}', 1_900_000_000_000],
  ["You've hit your usage limit. Try again in 2 hours 5 minutes.", 7_500_000],
  ['You have exhausted your capacity on this model. Your quota will reset after 1h2m3s.', 3_723_000],
  ['Usage limit reached, resets at 2030-01-01T00:00:00Z', Date.UTC(2030, 0)],
  [
    'You have reached your API usage limits. You will regain access on 2030-01-01 at 00:00 UTC.',
    Date.UTC(2030, 0),
  ],
  ["You've hit your limit · resets 3pm", undefined],
])('"%s" resets at %s', (text, resetsAt) => {
  expect(wallInError(text, 0)).toEqual({ kind: 'quota', evidence: text, resetsAt });
});
