import { spawnSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';

/** The folders that .ci/tools fills. */
type Tools = 'workflows' | 'node-20' | 'node-24';

export const VITEST = ['node_modules/vitest/vitest.mjs', 'run'];

/** Node's arguments for the slow stories of one folder of test/, followed by this script's own. */
export function storiesIn(folder: string): string[] {
  const given = process.argv.slice(2);
  const files = given.some((argument) => argument.startsWith(`test/${folder}/`)) ? [] : [`test/${folder}/`];
  return [...VITEST, '--config=test/stories.config.js', ...files, ...given];
}

export function run(program: string, args: string[], env = process.env): void {
  const { status, error } = spawnSync(program, args, { env, stdio: 'inherit' });
  if (status !== 0) throw new Mistake(`${program} failed${error ? `: ${error.message}` : '.'}`);
}

/** With no network but loopback, and no variable but those given. It needs Linux, `unshare` and `ip`. */
export function runOffline(command: string[], env: NodeJS.ProcessEnv): void {
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  run('unshare', ['-rn', 'sh', '-c', script, 'sh', ...command], env);
}

export function installTools(): void {
  run('.ci/tools', []);
}

export function toolFolder(tools: Tools): string {
  return resolve('.cache/tools', tools, 'bin');
}

export function pathWith(...tools: Tools[]): string {
  return [...tools.map(toolFolder), process.env.PATH].join(delimiter);
}
