// Installs the locked dependencies, unless they are installed already. It runs before there are any, so it uses none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** npm's record of what it installed. */
const INSTALLED = 'node_modules/.package-lock.json';

function packagesOf(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

function isCurrent() {
  const installed = packagesOf(INSTALLED);
  return Object.entries(packagesOf('package-lock.json'))
    .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
    .every(([path, { version }]) => path in installed && installed[path].version === version);
}

function npm(command) {
  console.log('Installing dependencies...');
  // Through a shell, as npm is a batch file on Windows.
  const { status } = spawnSync(`npm ${command} --include=dev --loglevel=error`, {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!existsSync(INSTALLED)) npm('ci');
else if (!isCurrent()) npm('install --no-save');
