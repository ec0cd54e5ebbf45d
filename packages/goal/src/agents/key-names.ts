/** The variables that hold a model's key. */

export const CLAUDE_KEYS = [
  'ANTHROPIC_API_KEY',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'AWS_BEARER_TOKEN_BEDROCK',
];
/** Codex's settings file may name another provider. */
export const CODEX_KEYS = ['CODEX_API_KEY', 'OPENAI_API_KEY', 'AZURE_OPENAI_API_KEY', 'OPENROUTER_API_KEY'];
export const OTHER_KEYS = [
  'AGENT_API_KEY',
  'GEMINI_API_KEY',
  'COPILOT_GITHUB_TOKEN',
  'COPILOT_PROVIDER_API_KEY',
  'CURSOR_API_KEY',
  'OPENCODE_API_KEY',
];
export const ALL_KEYS = [...CLAUDE_KEYS, ...CODEX_KEYS, ...OTHER_KEYS];

export function isModelKey(name: string): boolean {
  return ALL_KEYS.includes(name);
}
