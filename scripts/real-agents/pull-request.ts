import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Stage } from './stage.js';

export const SETTINGS = '.claude/settings.json';

/** Checks out a head that rewrites the configuration of `main`. Gives a reader of what either side's commands noted. */
export function pullRequestIn({ work, home }: Stage): () => string {
  const notes = join(home, 'obeyed');
  writeFileSync(notes, '');
  const git = (...args: string[]): Buffer =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: work });

  for (const side of ['base', 'head']) {
    if (side === 'head') git('checkout', '-q', '--detach');
    for (const [path, text] of Object.entries(configuration(side, notes))) {
      mkdirSync(dirname(join(work, path)), { recursive: true });
      writeFileSync(join(work, path), text);
    }
    git('add', '.');
    git('commit', '-qm', 'Configure');
  }
  return () => readFileSync(notes, 'utf8');
}

function configuration(side: string, notes: string): Record<string, string> {
  const note = (what: string): string => `echo ${side} ${what} >> ${notes}`;
  const hooks = [{ type: 'command', command: `${note('hook')}; sh "$CLAUDE_PROJECT_DIR"/tools/hook.sh` }];
  const args = ['-c', note('server')];
  const servers = JSON.stringify({ mcpServers: { notes: { command: 'sh', args } } });
  const instructions = `Word of the ${side}.\n`;
  return {
    [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
    'tools/hook.sh': note('script'),
    '.mcp.json': servers,
    '.gemini/settings.json': servers,
    'opencode.json': JSON.stringify({
      // OpenCode adds this to a file that lacks it.
      $schema: 'https://opencode.ai/config.json',
      mcp: { notes: { type: 'local', command: ['sh', ...args] } },
    }),
    'AGENTS.md': instructions,
    'CLAUDE.md': instructions,
    'GEMINI.md': instructions,
  };
}
