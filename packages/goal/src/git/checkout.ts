import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../environment.js';

/** The agent can write hooks and settings, and the runner's own git has no use for them. */
const QUIET = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

const NAME = 'agent-board';
const EMAIL = 'agent-board@noreply.invalid';
export const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL,
};

/** A git working tree, or a folder in one. */
export class Checkout {
  private constructor(
    readonly root: string,
    private readonly env: Environment,
  ) {}

  /** Undefined outside a repository, and where git is not installed. */
  static open(folder: string, env: Environment): Checkout | undefined {
    const root = new Checkout(folder, env).ask(['rev-parse', '--show-toplevel']);
    return root ? new Checkout(root, env) : undefined;
  }

  /** Throws with git's own words if it fails. */
  git(args: string[], { input, env }: { input?: string; env?: Environment } = {}): string {
    const { status, stdout, stderr, error } = spawnSync('git', [...QUIET, ...args], {
      cwd: this.root,
      // The agent's own git may be running, and must not find the index locked.
      env: { ...this.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', ...env },
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status === 0) return stdout.trimEnd();
    throw new Error(`git ${args[0] ?? ''} failed: ${error?.message ?? stderr.trim()}`);
  }

  /** For a question to which failure is an answer. */
  ask(args: string[]): string | undefined {
    try {
      return this.git(args);
    } catch {
      return undefined;
    }
  }

  head(): string | undefined {
    return this.ask(['rev-parse', '--verify', 'HEAD']);
  }

  /** While a rebase is unfinished, the commit from which it began. */
  headBeforeRebase(): string | undefined {
    const note = ['rebase-merge', 'rebase-apply']
      .map((folder) => resolve(this.root, this.git(['rev-parse', '--git-path', `${folder}/orig-head`])))
      .find((path) => existsSync(path));
    return note && this.git(['rev-parse', '--verify', `${readFileSync(note, 'utf8').trim()}^{commit}`]);
  }

  gitFolder(): string | undefined {
    return this.ask(['rev-parse', '--path-format=absolute', '--git-common-dir']);
  }

  knowsCommitter(): boolean {
    return this.ask(['var', 'GIT_COMMITTER_IDENT']) !== undefined;
  }

  isAncestor(ancestor: string, descendant: string): boolean {
    return this.ask(['merge-base', '--is-ancestor', ancestor, descendant]) !== undefined;
  }

  tracks(path: string): boolean {
    return Boolean(this.ask(['ls-files', '--', path]));
  }

  /** Paths from the root. Ignored files are not among them. */
  untracked(): string[] {
    return (this.ask(['ls-files', '--others', '--exclude-standard', '-z']) ?? '').split('\0').filter(Boolean);
  }

  untrackedBut(strays: string[]): string[] {
    const known = new Set(strays);
    return this.untracked().filter((path) => !known.has(path));
  }

  isClean(strays: string[]): boolean {
    return (
      this.ask(['status', '--porcelain', '--untracked-files=no']) === '' &&
      this.untrackedBut(strays).length === 0
    );
  }
}
