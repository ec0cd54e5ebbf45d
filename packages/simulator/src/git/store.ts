import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Commit } from '../world/commit.js';
import type { Repository } from '../world/repository.js';
import { MODES, unpack, type Content } from '../world/tree.js';

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/**
 * The real objects of a repository and its forks, which share them as on GitHub. The world stays the truth: each
 * repository's refs are copied from it, into a namespace of their own, before git is asked anything.
 */
export class GitStore {
  readonly folder = mkdtempSync(join(tmpdir(), 'agent-board-simulator-'));
  readonly commits = new Map<string, Commit>();
  /** What was last copied to each namespace. Copying takes three processes, so it is not repeated. */
  private readonly mirrored = new Map<string, string>();

  constructor() {
    this.run(['init', '--quiet', '--bare', '--template=', '.']);
  }

  run(args: string[], input: string | Buffer = '', variables: Record<string, string> = {}): Buffer {
    const isolated = { PATH: process.env.PATH, HOME: this.folder, GIT_CONFIG_NOSYSTEM: '1' };
    const options = { cwd: this.folder, env: { ...isolated, ...variables }, input };
    return execFileSync('git', args, { ...options, stdio: 'pipe', maxBuffer: MAX_OUTPUT_BYTES });
  }

  lines(...args: string[]): string[] {
    return this.run(args).toString().split('\n').filter(Boolean);
  }

  /** Stores a commit that a builder or the API made, and gives its id. */
  write(commit: Commit): string {
    const { parents, changes, author, committedAt, message } = commit;
    const [first, second] = parents;
    const base = first && second && this.mergeBase(first, second);
    for (const change of base ? this.diff(base.sha, second.sha) : []) changes.set(...change);

    const stream = [
      `commit refs/scratch\nmark :1\ncommitter ${author.login} <> ${Math.floor(committedAt / 1000)} +0000\n`,
      ...data(`${message}\n`),
      ...parents.map(({ sha }, index) => `${index === 0 ? 'from' : 'merge'} ${sha}\n`),
      ...[...changes].flatMap(([path, content]) =>
        content === null ? `D ${JSON.stringify(path)}\n` : fileCommand(path, content),
      ),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    const sha = this.run(['fast-import', '--quiet', '--force'], input).toString().trim();
    this.commits.set(sha, commit);
    return sha;
  }

  /** Each path that differs, with its new content, or null where it is gone. */
  diff(from: string | undefined, to: string): Map<string, Content | null> {
    const raw = this.run(['diff-tree', '-r', '-z', '--no-commit-id', from ?? '--root', to]).toString();
    const entries = Array.from(raw.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g));
    return new Map(
      entries.map(([, mode, id = '', status, path = '']): [string, Content | null] => {
        if (status === 'D') return [path, null];
        if (mode === MODES.submodule) return [path, { kind: 'submodule', content: id }];
        const content = this.run(['cat-file', 'blob', id]);
        const kind = (['executable', 'link'] as const).find((one) => MODES[one] === mode);
        return [path, kind ? { kind, content } : content];
      }),
    );
  }

  /** The newest commit that both contain. */
  mergeBase(one: Commit, other: Commit): Commit | undefined {
    try {
      return this.commits.get(this.lines('merge-base', one.sha, other.sha)[0] ?? '');
    } catch (thrown) {
      if ((thrown as { status?: number }).status === 1) return undefined;
      throw thrown;
    }
  }

  /** Makes the repository's refs what the world says that they are, and gives their namespace. */
  mirror(repository: Repository): string {
    const namespace = String(repository.id);
    const prefix = `refs/namespaces/${namespace}/`;
    const wanted = new Map<string, string>([
      ...[...repository.branches].map(([name, { sha }]) => [`${prefix}refs/heads/${name}`, sha] as const),
      ...[...repository.tags].map(([name, { sha }]) => [`${prefix}refs/tags/${name}`, sha] as const),
      ...repository.pullRequests.map(
        ({ number, sha }) => [`${prefix}refs/pull/${number}/head`, sha] as const,
      ),
    ]);
    const state = JSON.stringify([repository.defaultBranch, ...wanted]);
    if (this.mirrored.get(namespace) === state) return namespace;

    const gone = this.lines('for-each-ref', '--format=%(refname)', `${prefix}refs`).filter(
      (ref) => !wanted.has(ref),
    );
    const commands = [
      ...gone.map((ref) => `delete ${ref}\n`),
      ...[...wanted].map(([ref, sha]) => `update ${ref} ${sha}\n`),
    ];
    this.run(['update-ref', '--stdin'], commands.join(''));
    this.run(['symbolic-ref', `${prefix}HEAD`, `${prefix}refs/heads/${repository.defaultBranch}`]);
    this.mirrored.set(namespace, state);
    return namespace;
  }

  /** A push moves refs here before the world has taken it, or refused it. */
  forgetMirrors(): void {
    this.mirrored.clear();
  }
}

/** A world's stores. */
export class GitStores {
  private readonly stores = new Map<Repository, GitStore>();

  of(repository: Repository): GitStore {
    const root = repository.parent ?? repository;
    const store = this.stores.get(root) ?? new GitStore();
    this.stores.set(root, store);
    return store;
  }

  remove(): void {
    for (const { folder } of this.stores.values()) rmSync(folder, { recursive: true, force: true });
  }
}

export function storeOf(repository: Repository): GitStore {
  return repository.world.part(GitStores).of(repository);
}

function fileCommand(path: string, given: Content): (string | Uint8Array)[] {
  const { kind, content } = unpack(given);
  const command = (source: string): string => `M ${MODES[kind]} ${source} ${JSON.stringify(path)}\n`;
  return kind === 'submodule' ? [command(String(content))] : [command('inline'), ...data(content)];
}

function data(content: string | Uint8Array): (string | Uint8Array)[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
}
