/** The files from which agents take their settings, hooks, MCP servers and instructions. */

/**
 * Those that can make an agent or git run a command, or send the model's key elsewhere. Each name counts at any depth,
 * as a file, a link or a folder with all that is in it.
 */
export const COMMAND_NAMES = Object.values({
  shared: ['.agents', '.mcp.json', '.ripgreprc', '.husky'],
  claude: ['.claude', '.claude.json'],
  codex: ['.codex'],
  // Gemini CLI reads `.env`, which can name another address for the model.
  gemini: ['.gemini', '.env'],
  copilot: [
    '.copilot',
    '.vscode/mcp.json',
    ...['mcp.json', 'lsp.json', 'agents', 'copilot', 'extensions', 'hooks', 'skills'].map(
      (name) => `.github/${name}`,
    ),
  ],
  opencode: ['.opencode', 'opencode.json', 'opencode.jsonc'],
  cursor: ['.cursor'],
}).flat();

/** Those that only tell an agent something. */
const INSTRUCTION_NAMES = Object.values({
  shared: ['AGENTS.md'],
  claude: ['CLAUDE.md', 'CLAUDE.local.md'],
  codex: ['AGENTS.override.md'],
  gemini: ['GEMINI.md', '.geminiignore'],
  copilot: ['.github/copilot-instructions.md', '.github/instructions'],
  opencode: ['CONTEXT.md'],
  cursor: ['.cursorrules'],
}).flat();

/** In any case, as on macOS. `.github` or `.vscode` as a whole path is a link in place of the folder. */
function anyOf(names: readonly string[]): RegExp {
  return new RegExp(`(^|/)((${names.join('|').replaceAll('.', '\\.')})(/|$)|\\.(github|vscode)$)`, 'i');
}

const AGENT_CONFIG = anyOf([...COMMAND_NAMES, ...INSTRUCTION_NAMES]);
const RUNS_COMMANDS = anyOf(COMMAND_NAMES);

export function isAgentConfig(path: string): boolean {
  return AGENT_CONFIG.test(path);
}

export function runsCommands(path: string): boolean {
  return RUNS_COMMANDS.test(path);
}
