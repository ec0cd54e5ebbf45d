import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PROMISED_NAMES } from '../public-names.js';
import { Scratch } from './scratch.js';

const OF_SETTINGS = ['public-names', 'settings-reference', 'settings-schemas'];

test('one run is enough after a setting is added', () => {
  const scratch = new Scratch();
  symlinkSync(resolve('node_modules'), join(scratch.root, 'node_modules'));
  const generate = (...args: string[]): string =>
    scratch.run(process.execPath, ['--import=tsx', 'scripts/generate.ts', ...OF_SETTINGS, ...args]);
  const read = (path: string): string => readFileSync(join(scratch.root, path), 'utf8');
  // As the generated files were before the source had the setting.
  for (const path of ['schemas/pools.json', PROMISED_NAMES]) {
    writeFileSync(join(scratch.root, path), read(path).replaceAll('budgetUsd', 'model'));
  }

  generate();

  expect(read(PROMISED_NAMES)).toContain('pools.json key *.budgetUsd');
  expect(generate('--check')).toContain('generated files are current');
}, 180_000);
