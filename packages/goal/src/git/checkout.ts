import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '../environment.js';
import { readable, type GitPath } from './paths.js';

export const MIB = 1024 * 1024;

const SETTINGS = [
  // The agent can write hooks and settings, and the runner's own git has no use for them.
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'log.showSignature=false',
  'color.ui=false',
  // Large files are streamed, so that git's memory does not grow with them.
  'core.bigFileThreshold=16m',
  'core.packedGitLimit=64m',
  'core.packedGitWindowSize=16m',
  'pack.threads=1',
  'pack.windowMemory=32m',
].flatMap((setting) => ['-c', setting]);

const DEFAULT_IDENTITY = { NAME: 'agent-board', EMAIL: 'agent-board@noreply.invalid' };

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  /** More output than this is a failure. */
  maxBytes?: number;
  /** An open file that takes the output. */
  into?: number;
}

/** A git working tree, or a folder in one. */
export class Checkout {
  private gitDir?: string;

  private constructor(
    readonly root: string,
    private readonly env: Environment,
  ) {}

  /** Undefined outside a repository, and where git is not installed. */
  static open(folder: string, env: Environment): Checkout | undefined {
    const root = new Checkout(folder, env).ask(['rev-parse', '--show-toplevel']);
    return root ? new Checkout(root, env) : undefined;
  }

  /** The repository in one of its folders. Undefined for a submodule that is not checked out. */
  inner(path: GitPath): Checkout | undefined {
    const root = join(this.root, readable(path));
    return existsSync(join(root, '.git')) ? new Checkout(root, this.env) : undefined;
  }

  /** Throws with git's own words if it fails. */
  bytes(args: string[], { input, env, maxBytes = Infinity, into }: GitOptions = {}): Buffer {
    const { status, stdout, stderr, error } = spawnSync('git', [...SETTINGS, ...args], {
      cwd: this.root,
      // The agent's own git may be running, and must not find the index locked.
      env: { ...this.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', ...env },
      input,
      stdio: ['pipe', into ?? 'pipe', 'pipe'],
      maxBuffer: maxBytes,
    });
    if (status === 0 && error === undefined) return into === undefined ? stdout : Buffer.alloc(0);
    throw new Error(`git ${args[0] ?? ''} failed: ${String(stderr).trim() || (error?.message ?? '')}`);
  }

  git(args: string[], options?: GitOptions): string {
    return this.bytes(args, options).toString().trimEnd();
  }

  /** For a question to which failure is an answer. */
  ask(args: string[], options?: GitOptions): string | undefined {
    try {
      return this.git(args, options);
    } catch {
      return undefined;
    }
  }

  lines(args: string[], options?: GitOptions): string[] {
    return this.git(args, options).split('\n').filter(Boolean);
  }

  /** For a command with `-z`. What goes in and what comes out hold paths as `GitPath`s. */
  records(args: string[], input: string[] = [], env?: Environment): string[] {
    const bytes = Buffer.from(input.map((record) => `${record}\0`).join(''), 'latin1');
    return this.bytes(args, { input: bytes, env }).toString('latin1').split('\0').filter(Boolean);
  }

  /** Where a file is on the disk. */
  file(path: GitPath): Buffer {
    return Buffer.concat([Buffer.from(`${this.root}/`), Buffer.from(path, 'latin1')]);
  }

  /** One of git's files for this working tree, such as `MERGE_HEAD`. */
  gitFile(name: string): string {
    this.gitDir ??= this.git(['rev-parse', '--absolute-git-dir']);
    return resolve(this.gitDir, name);
  }

  readGitFile(name: string): string | undefined {
    const path = this.gitFile(name);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  /** The folder that all working trees of the repository share. */
  gitFolder(): string | undefined {
    return this.ask(['rev-parse', '--path-format=absolute', '--git-common-dir']);
  }

  commit(revision: string): string | undefined {
    return this.ask(['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]);
  }

  head(): string | undefined {
    return this.commit('HEAD');
  }

  isAncestor(ancestor: string, descendant: string): boolean {
    return this.ask(['merge-base', '--is-ancestor', ancestor, descendant]) !== undefined;
  }

  tracks(path: string): boolean {
    return Boolean(this.ask(['ls-files', '--', path]));
  }

  /** One attribute's value for each of the paths that has one. */
  attribute(name: string, paths: GitPath[]): Map<GitPath, string> {
    const values = new Map<GitPath, string>();
    if (paths.length === 0) return values;
    const input = Buffer.from(paths.join('\0'), 'latin1');
    const output = this.bytes(['check-attr', '-z', '--stdin', name], { input }).toString('latin1');
    for (const [, path = '', value = ''] of output.matchAll(/([^\0]+)\0[^\0]+\0([^\0]*)\0/g)) {
      if (value !== 'unspecified') values.set(path, value);
    }
    return values;
  }

  /** The variables that fill in what is not configured of an identity. Git would fail, or guess from the host's name. */
  missingIdentity(): Environment {
    const configured = this.ask(['config', '--get-regexp', '^(user|author|committer)\\.(name|email)$']) ?? '';
    const missing: Environment = {};
    for (const role of ['AUTHOR', 'COMMITTER']) {
      for (const [part, fallback] of Object.entries(DEFAULT_IDENTITY)) {
        const variable = `GIT_${role}_${part}`;
        const inConfig = new RegExp(`^(user|${role})\\.${part} .`, 'im').test(configured);
        if (!inConfig && !this.env[variable] && !(part === 'EMAIL' && this.env.EMAIL))
          missing[variable] = fallback;
      }
    }
    return missing;
  }
}

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-git-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
