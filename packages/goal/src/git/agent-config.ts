/** The files from which agents take their settings, hooks, MCP servers and instructions. */
import { dirname, join } from 'node:path';
import type { Checkout } from './checkout.js';
import type { GitPath } from './paths.js';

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

const ANY_NAME = Object.values(NAMES).flat().join('|').replaceAll('.', '\\.');
/** In any case, as on macOS. `.github` or `.vscode` as a whole path is a link in place of the folder. */
const AGENT_CONFIG = new RegExp(`(^|/)((${ANY_NAME})(/|$)|\\.(github|vscode)$)`, 'i');

export const LINK = '120000';

/** Each path's mode and object, apart by a blank. */
export type Tree = Map<GitPath, string>;

export function isAgentConfig(path: GitPath): boolean {
  return AGENT_CONFIG.test(path);
}

export function treeOf(checkout: Checkout, commit: string): Tree {
  return parsed(checkout.records(['ls-tree', '-r', '-z', commit]), /^(\d+) \w+ (\w+)\t(.*)$/s);
}

/** A path with a conflict is not in it. */
export function indexOf(checkout: Checkout): Tree {
  return parsed(checkout.records(['ls-files', '--stage', '-z']), /^(\d+) (\w+) 0\t(.*)$/s);
}

export function contentOf(checkout: Checkout, entry: string): Buffer {
  return checkout.bytes(['cat-file', 'blob', entry.slice(entry.indexOf(' ') + 1)]);
}

/** Tells the paths that configure an agent in a tree: those by name, and those that they link to or import. */
export function agentConfigIn(checkout: Checkout, tree: Tree): (path: GitPath) => boolean {
  const targets = new Set<GitPath>();
  const isTarget = (path: GitPath): boolean =>
    [...targets].some((target) => `${path}/`.startsWith(`${target}/`) || target.startsWith(`${path}/`));
  // The loop also visits what it adds.
  const sources = new Set([...tree.keys()].filter(isAgentConfig));
  for (const source of sources) {
    const found = referencesOf(checkout, source, tree.get(source) ?? '');
    for (const reference of found) targets.add(join(dirname(source), reference).replace(/\/$/, ''));
    if (found.length > 0) for (const path of tree.keys()) if (isTarget(path)) sources.add(path);
  }
  return (path) => isAgentConfig(path) || isTarget(path);
}

/** Only Markdown imports count. Instructions often import `package.json`, which the agent needs as the head has it. */
function referencesOf(checkout: Checkout, path: GitPath, entry: string): GitPath[] {
  const text = (): string => contentOf(checkout, entry).toString('latin1');
  if (entry.startsWith(LINK)) return [text()];
  if (!path.endsWith('.md')) return [];
  return text().match(/(?<=(?:^|\s)@)\S+\.md\b/g) ?? [];
}

function parsed(records: string[], format: RegExp): Tree {
  return new Map(
    records.flatMap((record) => {
      const [, mode, object = '', path = ''] = format.exec(record) ?? [];
      return mode ? [[path, `${mode} ${object}`]] : [];
    }),
  );
}
