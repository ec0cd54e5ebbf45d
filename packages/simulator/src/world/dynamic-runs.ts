/** The workflows that GitHub runs with no file in the repository. Their event is `dynamic`. */
export const DYNAMIC_WORKFLOWS = {
  'copilot-review': {
    path: 'dynamic/copilot-pull-request-reviewer/copilot-pull-request-reviewer',
    name: 'Copilot code review',
    job: 'Agent',
  },
  copilot: { path: 'dynamic/copilot-swe-agent/copilot', name: 'Copilot coding agent', job: 'copilot' },
  claude: { path: 'dynamic/agents/anthropic-code-agent', name: 'Claude', job: 'claude' },
  codex: { path: 'dynamic/agents/openai-code-agent', name: 'Codex', job: 'codex' },
  dependabot: {
    path: 'dynamic/dependabot/dependabot-updates',
    name: 'Dependabot Updates',
    job: 'Dependabot',
  },
  codeql: {
    path: 'dynamic/github-code-scanning/codeql',
    name: 'CodeQL',
    job: 'Analyze (javascript-typescript)',
  },
};

export type DynamicWorkflow = keyof typeof DYNAMIC_WORKFLOWS;
