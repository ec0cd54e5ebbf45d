import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILT_ROOT } from '@agent-board/action-kit/test/built';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { identityOf } from '../release/stamp.js';
import { Scratch } from './scratch.js';

const POLL = ['poll', '-R', 'acme/app', '--operator', 'operator', '--agents', 'claude[bot]'];
const [MAJOR] = identityOf('.').version.split('.');

let scratch: Scratch;
let sim: Simulator;

beforeAll(() => {
  scratch = new Scratch();
  for (const dist of ['packages/cli/dist', 'packages/action-kit/dist']) {
    cpSync(join(BUILT_ROOT, dist), join(scratch.root, dist), { recursive: true });
  }
  scratch.commit();
  scratch.git('push', 'origin', 'main');
  scratch.release();
});
beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  await sim.listen();
});
afterEach(() => sim.close());

const packed = (): string => join(scratch.root, scratch.run('npm', ['pack', '--silent']));

// `npm run test:setup` installs from a branch's git URL.
test.each([
  ['npm pack', () => [packed()]],
  ["a release's git URL", () => [`git+file://${scratch.origin}#v${MAJOR}`]],
])('installed from %s with no registry, the poll previews and merges', async (_source, source) => {
  const prefix = mkdtempSync(join(scratch.home, 'prefix-'));
  scratch.run('npm', ['install', '--global', '--prefix', prefix, ...source()], prefix);
  const pr = sim
    .repository('acme/app')
    .pullRequest({ author: 'claude[bot]' })
    .check('ci')
    .approve('operator');
  const env = { PATH: process.env.PATH, GITHUB_API_URL: sim.apiUrl, GH_TOKEN: sim.token('acme-bot') };
  const installed = (...args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(join(prefix, 'bin/agent-board'), args, { cwd: prefix, env });

  expect((await installed(...POLL)).stdout).toMatch(/\[dry-run\] acme\/app#1 \w+ merge/);
  expect(sim.writes).toEqual([]);

  await installed(...POLL, '--apply');
  expect(pr.merged).toBe(true);
  expect(readdirSync(join(prefix, 'lib/node_modules/agent-board'))).not.toContain('node_modules');
});
