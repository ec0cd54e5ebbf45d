import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import { transformSync } from 'esbuild';

export interface Bundle {
  name: string;
  entry: string;
  /** Where it is committed, from the repository's root. */
  dist: string;
}

export interface Compiled {
  files: Map<string, string | Buffer>;
  /** Our own files that went into it. */
  sources: string[];
}

export const ON_DEMAND: Bundle = {
  name: 'on-demand',
  entry: 'packages/action-kit/src/on-demand.ts',
  dist: 'packages/action-kit/dist',
};
const ON_DEMAND_IMPORT = "'@agent-board/action-kit/on-demand'";
const UNDICI_STAND_IN = 'scripts/build/undici.cjs';

export function allBundles(): Bundle[] {
  const actions = readdirSync('.').filter((folder) => folder.startsWith('action-'));
  const programs = [...actions.sort(), 'packages/cli'].map((folder) => ({
    name: folder.replace(/^action-|^packages\//, ''),
    entry: `${folder}/src/main.ts`,
    dist: `${folder}/dist`,
  }));
  return [ON_DEMAND, ...programs.filter(({ entry }) => existsSync(entry))];
}

/** ncc's bytes depend on the working directory, which must be the repository's root. */
export async function compile(bundle: Bundle): Promise<Compiled> {
  const { default: ncc } = await import('@vercel/ncc');
  const isProgram = bundle !== ON_DEMAND;
  const { code, assets, stats } = await ncc(resolve(bundle.entry), {
    cache: false,
    quiet: true,
    transpileOnly: true,
    license: 'licenses.txt',
    externals: isProgram ? { undici: './undici.cjs' } : {},
  });

  const files: Compiled['files'] = new Map([['index.js', code]]);
  for (const [name, { source }] of Object.entries(assets)) files.set(name, source);
  for (const [name, content] of files) {
    if (name.endsWith('.js'))
      files.set(name, withoutComments(isProgram ? linked(bundle, content) : content.toString()));
  }
  if (isProgram) files.set('undici.cjs', linked(bundle, readFileSync(UNDICI_STAND_IN)));
  const sources = [...stats.compilation.fileDependencies].filter(
    (path) => path.endsWith('.ts') && !path.includes('node_modules'),
  );
  return { files, sources };
}

function linked({ dist }: Bundle, content: string | Buffer): string {
  const code = content.toString();
  // ncc leaves an import that it cannot find to fail at run time.
  const missing = /eval\("require"\)\((".*?")\)/.exec(code)?.[1];
  if (missing) throw new Mistake(`it imports ${missing}, which was not found`);
  return code.replaceAll(ON_DEMAND_IMPORT, `'${posix.relative(dist, ON_DEMAND.dist)}/index.js'`);
}

/**
 * Comments are a quarter of the archive that a runner downloads. Nothing is minified: names and layout stay, and so
 * do licence notices and the lines that name the modules' source files.
 */
function withoutComments(code: string): string {
  const marked = code.replace(/^;\/\/ CONCATENATED MODULE: (.*)$/gm, ';\n/*! $1 */');
  return transformSync(marked, { legalComments: 'inline' }).code;
}
