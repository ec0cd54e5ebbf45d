/** The variables that hold a model's key, and which of them an agent is given. Nothing else is given any. */
import type { Environment } from '../environment.js';
import type { Settings } from '../settings.js';
import type { Wall } from './walls/wall.js';

const CLAUDE = [
  'ANTHROPIC_API_KEY',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'AWS_BEARER_TOKEN_BEDROCK',
];
/** Codex's settings file may name another provider. */
const CODEX = ['CODEX_API_KEY', 'OPENAI_API_KEY', 'AZURE_OPENAI_API_KEY', 'OPENROUTER_API_KEY'];
const OTHERS = [
  'AGENT_API_KEY',
  'GEMINI_API_KEY',
  'COPILOT_GITHUB_TOKEN',
  'COPILOT_PROVIDER_API_KEY',
  'CURSOR_API_KEY',
  'OPENCODE_API_KEY',
];
const ALL = [...CLAUDE, ...CODEX, ...OTHERS];

/** The secret to set where an agent has no key. */
const EXPECTED: Partial<Record<Settings['agent'], string>> = {
  claude: 'ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN',
  codex: 'CODEX_API_KEY',
};

export function isModelKey(name: string): boolean {
  return ALL.includes(name);
}

/** The agent's own keys, and any that its command line names. A workflow gives an unset secret as an empty one. */
export function keysFor({ agent, command = '', args }: Settings, env: Environment): Environment {
  // Without AGENT_API_KEY there is no telling which provider another agent uses.
  const own = agent === 'claude' ? CLAUDE : agent === 'codex' ? CODEX : env.AGENT_API_KEY ? OTHERS : ALL;
  const words = [command, ...args].flatMap((text) => text.split(/\W+/));
  const names = ALL.filter((name) => env[name] && (own.includes(name) || words.includes(name)));
  return Object.fromEntries(names.map((name) => [name, env[name]]));
}

/** A sentence that tells the operator which secret to look at. A login may have met a quota, with no key at all. */
export function describeKeys(
  agent: Settings['agent'],
  keys: Environment,
  { kind }: Wall,
): string | undefined {
  const given = Object.keys(keys).join(' or ');
  if (!given && kind !== 'key') return undefined;
  const sentence = given
    ? `Its key is in ${given}`
    : `No key is set in ${EXPECTED[agent] ?? 'AGENT_API_KEY'}`;
  return `${sentence.replace('CODEX_API_KEY', 'CODEX_API_KEY, which the workflows fill from OPENAI_API_KEY')}.`;
}
