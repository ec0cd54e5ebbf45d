/** The files from which agents take their settings, hooks, MCP servers and instructions. */

/** Each counts at any depth, as a file, a link or a folder with all that is in it. */
const NAMES = {
  shared: ['AGENTS.md', '.agents', '.mcp.json', '.ripgreprc', '.husky'],
  claude: ['.claude', '.claude.json', 'CLAUDE.md', 'CLAUDE.local.md'],
  codex: ['.codex', 'AGENTS.override.md'],
  // Gemini CLI reads `.env`, which can name another address for the model.
  gemini: ['.gemini', '.geminiignore', 'GEMINI.md', '.env'],
  copilot: [
    '.copilot',
    '.vscode/mcp.json',
    ...['copilot-instructions.md', 'mcp.json', 'lsp.json'].map((file) => `.github/${file}`),
    ...['agents', 'copilot', 'extensions', 'hooks', 'instructions', 'skills'].map(
      (name) => `.github/${name}`,
    ),
  ],
  opencode: ['.opencode', 'opencode.json', 'opencode.jsonc', 'CONTEXT.md'],
  cursor: ['.cursor', '.cursorrules'],
};

export const AGENT_CONFIG_NAMES = Object.values(NAMES).flat();

/** In any case, as on macOS. `.github` or `.vscode` as a whole path is a link in place of the folder. */
function anyOf(names: readonly string[]): RegExp {
  return new RegExp(`(^|/)((${names.join('|').replaceAll('.', '\\.')})(/|$)|\\.(github|vscode)$)`, 'i');
}

const AGENT_CONFIG = anyOf(AGENT_CONFIG_NAMES);
const RUNS_COMMANDS = anyOf(AGENT_CONFIG_NAMES.filter((name) => !name.endsWith('.md')));

export function isAgentConfig(path: string): boolean {
  return AGENT_CONFIG.test(path);
}

/** All of an agent's configuration but its plain instructions, such as `AGENTS.md`. */
export function runsCommands(path: string): boolean {
  return RUNS_COMMANDS.test(path);
}
