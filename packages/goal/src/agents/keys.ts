/** Which of the models' keys an agent is given. Nothing else is given any. */
import type { Environment } from '../environment.js';
import type { Settings } from '../settings.js';
import { ALL_KEYS, CLAUDE_KEYS, CODEX_KEYS, OTHER_KEYS } from './key-names.js';
import type { Wall } from './walls/wall.js';

/** The secret to set where an agent has no key. */
const EXPECTED: Partial<Record<Settings['agent'], string>> = {
  claude: 'ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN',
  codex: 'CODEX_API_KEY',
};

/** The agent's own keys, and any that its command line names. A workflow gives an unset secret as an empty one. */
export function keysFor({ agent, command = '', args }: Settings, env: Environment): Environment {
  // Without AGENT_API_KEY there is no telling which provider another agent uses.
  const own =
    agent === 'claude'
      ? CLAUDE_KEYS
      : agent === 'codex'
        ? CODEX_KEYS
        : env.AGENT_API_KEY
          ? OTHER_KEYS
          : ALL_KEYS;
  const words = [command, ...args].flatMap((text) => text.split(/\W+/));
  const names = ALL_KEYS.filter((name) => env[name] && (own.includes(name) || words.includes(name)));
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
