/**
 * npm run generate [name...]   writes what the modules in scripts/generate/ give
 * npm run generate -- --check  writes nothing, and fails if any of it is stale
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { runScript } from './script.js';
import { withSection } from './section.js';

/** A whole file, or with `section` the part of it between `<!-- generated: NAME -->` and `<!-- /generated -->`. */
export interface Generated {
  /** From the repository's root. */
  path: string;
  section?: string;
  content: string;
}

/** Nothing is written until all have run, so a generator must not read what another one writes. */
type Generator = () => Generated | Generated[] | Promise<Generated | Generated[]>;

const FOLDER = 'scripts/generate';

await runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { check: { type: 'boolean' } },
    allowPositionals: true,
  });
  const files = new Map<string, string>();
  for (const name of chosen(positionals)) {
    const module = (await import(`./generate/${name}.js`)) as { default: Generator };
    for (const part of [await module.default()].flat()) {
      const before = files.get(part.path) ?? read(part.path);
      files.set(part.path, part.section ? withSection(before, part.section, part) : await formatted(part));
    }
  }

  const stale = [...files].filter(([path, content]) => content !== read(path));
  if (values.check && stale.length > 0) {
    throw new Mistake(`Stale, so run "npm run generate":\n${stale.map(([path]) => `  ${path}`).join('\n')}`);
  }
  for (const [path, content] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    console.log(`wrote ${path}`);
  }
  console.log(`${files.size} generated files are current`);
});

function chosen(names: string[]): string[] {
  const all = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'))
    .sort();
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Mistake(`There is no generator "${unknown}". There are: ${all.join(', ')}.`);
  return names.length > 0 ? names : all;
}

function read(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** As the lint step wants it, so that the two never undo each other. */
async function formatted({ path, content }: Generated): Promise<string> {
  const { ignored, inferredParser } = await getFileInfo(path, { ignorePath: '.prettierignore' });
  return ignored || !inferredParser
    ? content
    : format(content, { ...(await resolveConfig(path)), filepath: path });
}
