import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fenced } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';
import { readWorkflows, TEMPLATES } from '../workflows.js';

/** The templates of the release, from which `init --update` tells what has changed. */
const RELEASED = 'packages/cli/src/init/update/released';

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
  return [embedded('TEMPLATES', TEMPLATES), embedded('RELEASED', RELEASED), ...shown];
}

function embedded(constant: string, folder: string): Generated {
  const byName = Object.fromEntries(readWorkflows(folder).map(({ name, text }) => [name, text]));
  return {
    path: `packages/cli/src/init/generated/${constant.toLowerCase()}.ts`,
    content: `// Generated from ${folder}/ by "npm run generate".\nexport const ${constant} = ${JSON.stringify(byName, null, 2)};\n`,
  };
}
