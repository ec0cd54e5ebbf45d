/** What init knows of each agent: whose pull requests are its own, what runs its rounds, and with which key. */
import type { Login } from '@agent-board/core/model/account';

export interface Recipe {
  /** Text in a workflow, or in a workflow's file name, that shows the agent is in use. */
  sign: RegExp;
  /** Entries of the setting `agents`. */
  authors(operators: string[]): { author: Login; branches?: string; mention?: string }[];
  /** Its entry in pools.json. An agent that answers a mention has none. */
  pool?: object;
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
    pool: { agent: 'claude', budgetUsd: 5 },
    keys: ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  },
  codex: {
    sign: /openai\/codex-action/,
    authors: (operators) => operators.map((author) => ({ author, branches: 'codex/**' })),
    pool: { agent: 'codex' },
    keys: ['OPENAI_API_KEY'],
  },
  copilot: {
    sign: /copilot-setup-steps/,
    authors: () => [{ author: 'Copilot', mention: '@copilot' }],
    keys: [],
  },
} satisfies Record<string, Recipe>;

export type AgentName = keyof typeof RECIPES;
export const AGENT_NAMES = Object.keys(RECIPES) as AgentName[];

export function recipesOf(names: readonly AgentName[]): (Recipe & { name: AgentName })[] {
  return names.map((name) => ({ name, ...RECIPES[name] }));
}
