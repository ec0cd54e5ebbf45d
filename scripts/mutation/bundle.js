import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const COMMON = { bundle: true, format: 'esm', platform: 'node', packages: 'external', target: 'es2022' };

/**
 * Bundles test files with the code they test, and gives the bundle's URL. Its default export loads each file by name.
 * The simulator and the libraries stay outside, so they stay warm when the bundle is loaded again.
 */
export async function bundleTests(files) {
  const simulator = resolve(`packages/simulator/simulator-${process.pid}.mjs`);
  const tests = resolve(`packages/core/tests-${process.pid}.mjs`);
  const outside = {
    vitest: new URL('test-api.js', import.meta.url).href,
    '@agent-board/simulator': pathToFileURL(simulator).href,
  };
  const keepOutside = (bundler) =>
    bundler.onResolve(
      { filter: /^(?:@|vitest$)/ },
      ({ path }) => outside[path] && { path: outside[path], external: true },
    );
  const loaders = files.map((file) => `'${file}': () => import('./${file}')`);

  // Stryker enters its sandbox only after it has loaded this module, and esbuild with it.
  const options = { ...COMMON, absWorkingDir: process.cwd() };
  await build({ ...options, entryPoints: ['packages/simulator/src/index.ts'], outfile: simulator });
  await build({
    ...options,
    stdin: { contents: `export default { ${loaders.join(', ')} };`, resolveDir: process.cwd() },
    outfile: tests,
    ignoreAnnotations: true,
    plugins: [{ name: 'outside', setup: keepOutside }],
  });
  return pathToFileURL(tests).href;
}
