/** Rewrites this repository's own address, version and runtime, wherever its files name them. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';

export interface Identity {
  owner: string;
  version: string;
}

const OWNER = /^[a-z\d](?:[a-z\d-]{0,37}[a-z\d])?$/i;
const VERSION = /^[1-9]\d*(\.(0|[1-9]\d*)){2}$/;
const RUNTIMES = ['node20', 'node24'];
/** Not the end of a longer name. */
const START = String.raw`(?<![\w.-])`;

export function identityOf(root: string): Identity {
  const { repository, version } = readJson(join(root, 'package.json')) as Record<
    'repository' | 'version',
    string
  >;
  return { owner: repository.replace(/^github:|\/.*/g, ''), version };
}

/** Gives the files that changed. */
export function stampOwner(root: string, owner: string): string[] {
  if (!OWNER.test(owner)) throw new Mistake(`"${owner}" is not the login of a user or an organization.`);
  // In a regular expression the slash is escaped.
  const address = new RegExp(String.raw`${START}${identityOf(root).owner}(?=\\?/agent-board(?![\w-]))`, 'g');
  return rewrite(root, (text) => text.replace(address, owner));
}

/** A reference to an exact version gets the new one, and a reference to a major version the new major. */
export function stampVersion(root: string, version: string): string[] {
  if (!VERSION.test(version)) throw new Mistake(`"${version}" is not a version such as 1.2.3.`);
  const { owner, version: current } = identityOf(root);
  if (version.localeCompare(current, 'en', { numeric: true }) < 0) {
    throw new Mistake(`${version} is older than the current version, ${current}.`);
  }
  const reference = new RegExp(
    String.raw`${START}(${owner}/agent-board(?:(?:/[\w./-]+)?@|[#/]))v\d+(\.\d+\.\d+)?\b`,
    'g',
  );
  const [major = ''] = version.split('.');
  const stamped = (_all: string, address: string, isExact?: string): string =>
    `${address}v${isExact ? version : major}`;
  return rewrite(root, (text, path) =>
    /^package(-lock)?\.json$/.test(path) ? withVersion(text, version) : text.replace(reference, stamped),
  );
}

/** Sets the Node on which runners start every action. */
export function stampRuntime(root: string, runtime: string): string[] {
  if (!RUNTIMES.includes(runtime)) {
    throw new Mistake(
      `"${runtime}" is not a runtime that the actions are tested on: ${RUNTIMES.join(' or ')}.`,
    );
  }
  return rewrite(root, (text, path) =>
    basename(path) === 'action.yml' ? text.replace(/(?<=^ +using: )node\d+$/m, runtime) : text,
  );
}

/** The lock file has it twice. */
function withVersion(json: string, version: string): string {
  return json.replace(/("name": "agent-board",\s*"version": ")[^"]+/g, `$1${version}`);
}

/** Every tracked text file but the bundles, which are built from them. */
function rewrite(root: string, change: (text: string, path: string) => string): string[] {
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: root, encoding: 'utf8' }).split('\0');
  const changed: string[] = [];
  for (const path of tracked.filter((path) => path !== '' && !path.includes('/dist/'))) {
    const file = join(root, path);
    const before = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const after = before.includes('\0') ? before : change(before, path);
    if (after === before) continue;
    writeFileSync(file, after);
    changed.push(path);
  }
  return changed;
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}
