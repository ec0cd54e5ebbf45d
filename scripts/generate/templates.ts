import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fenced } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';
import { readWorkflows, TEMPLATES } from '../workflows.js';

/**
 * The caller templates, for `init` and for the docs. The poll's README or a page under docs/ shows
 * agent-board-NAME.yml in a section named `template-NAME`.
 */
export default function templates(): Generated[] {
  const all = readWorkflows(TEMPLATES);
  const pages = ['action-poll/README.md', ...readdirSync('docs').map((page) => `docs/${page}`)];
  const shown = pages
    .filter((path) => path.endsWith('.md') && existsSync(path))
    .flatMap((path) =>
      all
        .map(({ name, text }) => ({
          path,
          section: `template-${name}`,
          content: fenced(text.trimEnd(), 'yaml'),
        }))
        .filter(({ section }) => readFileSync(path, 'utf8').includes(`<!-- generated: ${section} -->`)),
    );
  const byName = JSON.stringify(Object.fromEntries(all.map(({ name, text }) => [name, text])), null, 2);
  const content = `// Generated from ${TEMPLATES}/ by "npm run generate".\nexport const TEMPLATES = ${byName};\n`;
  return [{ path: 'packages/cli/src/init/generated/templates.ts', content }, ...shown];
}
