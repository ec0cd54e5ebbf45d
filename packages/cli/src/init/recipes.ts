/** What init knows of each agent: whose pull requests are its own, what runs its rounds, and with which key. */
import type { Login } from '@agent-board/core/model/account';
import { commented } from './commented-json.js';

export interface PoolRecipe {
  /** Its keys in pools.json, with what `spend` needs to stop it at its budget. */
  keys: object;
  runUsd: number;
}

export interface Recipe {
  /** Text in a workflow, or in a workflow's file name, that shows the agent is in use. */
  sign: RegExp;
  /** Entries of the setting `agents`. */
  authors(operators: string[]): { author: Login; branches?: string; mention?: string }[];
  /** An agent that answers a mention has none. */
  pool?: PoolRecipe;
  /** Any one of these secrets will do. */
  keys: string[];
}

export const RECIPES = {
  claude: {
    sign: /anthropics\/claude-code-action/,
    // claude-code-action pushes a branch, and leaves it to a person to open the pull request.
    authors: (operators) => [
      { author: 'claude[bot]' },
      ...operators.map((author) => ({ author, branches: 'claude/**' })),
    ],
    pool: { keys: { agent: 'claude' }, runUsd: 5 },
    keys: ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  },
  codex: {
    sign: /openai\/codex-action/,
    authors: (operators) => operators.map((author) => ({ author, branches: 'codex/**' })),
    pool: {
      keys: {
        agent: 'codex',
        prices: commented(
          { input: 5, cachedInput: 0.5, output: 30 },
          "Dollars a million tokens. Put in your model's own.",
        ),
      },
      runUsd: 5,
    },
    keys: ['OPENAI_API_KEY'],
  },
  copilot: {
    sign: /copilot-setup-steps/,
    authors: () => [{ author: 'Copilot', mention: '@copilot' }],
    keys: [],
  },
} satisfies Record<string, Recipe>;

/** Each run is charged in full, so a budget as large as the others' would leave four runs a day. */
export function commandPool(command: string): PoolRecipe {
  const flatRate = commented(
    true,
    'Nothing can stop a command at a budget, so each run counts as its whole budget.',
  );
  return { keys: { agent: 'command', command, flatRate }, runUsd: 1 };
}

export type AgentName = keyof typeof RECIPES;
export const AGENT_NAMES = Object.keys(RECIPES) as AgentName[];

export function recipesOf(names: readonly AgentName[]): (Recipe & { name: AgentName })[] {
  return names.map((name) => ({ name, ...RECIPES[name] }));
}
