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

const ANY_NAME = AGENT_CONFIG_NAMES.join('|').replaceAll('.', '\\.');
/** In any case, as on macOS. `.github` or `.vscode` as a whole path is a link in place of the folder. */
const AGENT_CONFIG = new RegExp(`(^|/)((${ANY_NAME})(/|$)|\\.(github|vscode)$)`, 'i');

export function isAgentConfig(path: string): boolean {
  return AGENT_CONFIG.test(path);
}
