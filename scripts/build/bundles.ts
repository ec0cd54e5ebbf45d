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
const LICENSES = 'licenses.txt';
const ON_DEMAND_IMPORT = "'@agent-board/action-kit/on-demand'";

/** Packages that a program does without, and the files of this folder that stand in for them. */
export const STAND_INS = {
  undici: './undici.cjs',
  '@octokit/plugin-rest-endpoint-methods': './rest-endpoint-methods.js',
};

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
    // ncc writes these for each chunk, and under one name they would overwrite each other.
    license: `[name].${LICENSES}`,
    externals: isProgram ? STAND_INS : {},
  });
  // ncc takes a computed path with a fixed ending for one of our files, and points it into the bundle's folder.
  const rewritten = /^.*__nccwpck_require__\d*\.ab \+.*$/m.exec(code)?.[0];
  if (rewritten)
    throw new Error(`ncc rewrote a path in ${bundle.entry}. Build it in two steps: ${rewritten.trim()}`);

  const files: Compiled['files'] = new Map([['index.js', code]]);
  const licenses: string[] = [];
  for (const [name, { source }] of Object.entries(assets)) {
    if (name.endsWith(LICENSES)) licenses.push(source.toString());
    else files.set(name, source);
  }
  files.set(LICENSES, licenses.sort().join('\n'));
  for (const [name, content] of files) {
    if (name.endsWith('.js'))
      files.set(name, withoutComments(isProgram ? linked(bundle, content) : content.toString()));
  }
  for (const file of isProgram ? Object.values(STAND_INS) : [])
    files.set(posix.basename(file), linked(bundle, readFileSync(posix.join('scripts/build', file))));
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
