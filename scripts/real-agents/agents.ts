/** How each real agent is pointed at the mock. */
import type { GoalOptions } from '@agent-board/goal/settings';
import type { Move } from './model.js';

export interface RealAgent {
  start(url: string): { options: Partial<GoalOptions>; env: Record<string, string> };
  /** Where it keeps its sessions, from its home. */
  sessions: string;
  /** What its provider answers when the money has run out. */
  quota: Move;
  /** The secret that a refusal must name. */
  key: string;
  /** Whether it passes on each request's tokens as it works. */
  tellsTokens: boolean;
}

const NO_CREDIT = { status: 402, error: { message: 'Insufficient credits.' } };

export const AGENTS: Record<string, RealAgent> = {
  claude: {
    start: (url) => ({
      options: { agent: 'claude', args: ['--allowedTools', 'Bash'] },
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'dummy',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        // In the namespace we are root, to whom it otherwise refuses bypassPermissions.
        IS_SANDBOX: '1',
      },
    }),
    sessions: '.claude/projects',
    quota: {
      status: 400,
      error: {
        type: 'invalid_request_error',
        message: 'You have reached your specified workspace API usage limits.',
      },
    },
    key: 'ANTHROPIC_API_KEY',
    tellsTokens: true,
  },
  codex: {
    start(url) {
      const provider = `{name="mock",base_url="${url}/v1",env_key="CODEX_API_KEY",wire_api="responses"}`;
      const args = ['-c', 'model_provider="mock"', '-c', `model_providers.mock=${provider}`];
      return { options: { agent: 'codex', args }, env: { CODEX_API_KEY: 'dummy' } };
    },
    sessions: '.codex/sessions',
    quota: { status: 429, error: { type: 'usage_limit_reached', message: 'Limit reached.' } },
    key: 'OPENAI_API_KEY',
    tellsTokens: true,
  },
  gemini: {
    start: (url) => ({
      options: {
        agent: 'acp',
        command: 'GEMINI_API_KEY=$AGENT_API_KEY gemini --acp --skip-trust',
        model: 'gemini-2.5-pro',
      },
      env: { GOOGLE_GEMINI_BASE_URL: url, AGENT_API_KEY: 'dummy' },
    }),
    sessions: '.gemini/tmp',
    quota: {
      status: 429,
      error: {
        code: 429,
        message: 'You exceeded your current quota.',
        details: [
          {
            '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
            violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }],
          },
        ],
      },
    },
    key: 'AGENT_API_KEY',
    tellsTokens: true,
  },
  copilot: {
    start: (url) => ({
      options: { agent: 'acp', command: 'copilot', args: ['--acp'] },
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: 'dummy',
        COPILOT_MODEL: 'gpt-4.1',
      },
    }),
    sessions: '.copilot/session-state',
    quota: NO_CREDIT,
    key: 'COPILOT_PROVIDER_API_KEY',
    // It counts the conversation itself, so the mock cannot make it look full.
    tellsTokens: false,
  },
  opencode: {
    start(url) {
      const mock = {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${url}/v1`, apiKey: '{env:AGENT_API_KEY}' },
        models: { priced: { cost: { input: 3, output: 15 }, limit: { context: 200_000, output: 8000 } } },
      };
      return {
        options: { agent: 'acp', command: 'opencode acp', model: 'mock/priced' },
        env: {
          OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { mock } }),
          OPENCODE_DISABLE_MODELS_FETCH: '1',
          AGENT_API_KEY: 'dummy',
        },
      };
    },
    sessions: '.local/share/opencode',
    quota: NO_CREDIT,
    key: 'AGENT_API_KEY',
    tellsTokens: false,
  },
};
