import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { identify } from '../src/process/table.js';
import { runGoal, type GoalReport, type Host } from '../src/run-goal.js';
import type { GoalOptions } from '../src/settings.js';

const BIN = fileURLToPath(new URL('bin', import.meta.url));

/** A working directory and a scripted agent: one shell script a launch, in the words of bin/claude. The last repeats. */
export class Scene {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'agent-board-goal-')));
  readonly work = join(this.root, 'work');
  readonly resultDir = join(this.root, 'result');
  readonly lines: string[] = [];
  readonly warnings: string[] = [];
  readonly env = {
    PATH: `${BIN}:${process.env.PATH}`,
    HOME: this.root,
    PLAN: this.root,
    GIT_AUTHOR_NAME: 'agent',
    GIT_AUTHOR_EMAIL: 'agent@example.com',
    GIT_COMMITTER_NAME: 'agent',
    GIT_COMMITTER_EMAIL: 'agent@example.com',
  };

  constructor(...turns: string[]) {
    onTestFinished(() => this.clear());
    mkdirSync(this.work);
    turns.forEach((turn, index) => this.write(`../turn-${index + 1}`, turn));
    this.write('../turn-last', turns.at(-1) ?? '');
  }

  private clear(): void {
    const survivors = this.survivors();
    for (const pid of survivors) process.kill(pid, 'SIGKILL');
    rmSync(this.root, { recursive: true, force: true });
    expect(survivors).toEqual([]);
  }

  /** Makes the working directory a repository with one commit, or a clone. */
  repository(origin?: Scene, commit = 'HEAD'): this {
    this.git('init', '-q', '-b', 'main');
    if (origin) {
      this.git('fetch', '-q', origin.work, commit);
      this.git('reset', '-q', '--hard', 'FETCH_HEAD');
      return this;
    }
    this.write('README', 'first\n');
    this.git('add', '.');
    this.git('commit', '-qm', 'Begin');
    return this;
  }

  /** Writes these files and commits all that has changed. */
  commit(files: Record<string, string>): this {
    for (const [path, text] of Object.entries(files)) this.write(path, text);
    this.git('add', '-A');
    this.git('commit', '-qm', 'Change');
    return this;
  }

  run(options: Partial<GoalOptions> = {}, host: Partial<Host> = {}): Promise<GoalReport> {
    const task = options.goal || options.advisors ? undefined : 'Mend the parser.';
    const timings = { tick: 20, killGrace: 300, pauseGrace: 300, slackRetry: 1, ...options.timings };
    const log = {
      info: (line: string) => this.lines.push(line),
      warn: (line: string) => this.warnings.push(line),
    };
    return runGoal(
      { workingDirectory: this.work, task, backoff: 0, ...options, timings },
      { log, resultDir: this.resultDir, ...host, env: { ...this.env, ...host.env } },
    );
  }

  git(...args: string[]): string {
    return execFileSync('git', args, {
      cwd: this.work,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Fetches the result's bundle, as delivery would, and lists the files at its head. */
  bundledFiles(folder = this.resultDir): string[] {
    this.git('fetch', '-q', join(folder, 'changes.bundle'), 'refs/agent-board/result');
    return this.git('ls-tree', '-r', '--name-only', 'FETCH_HEAD').split('\n');
  }

  /** Paths are from the working directory. */
  write(path: string, text: string, mode?: number): string {
    mkdirSync(dirname(join(this.work, path)), { recursive: true });
    writeFileSync(join(this.work, path), text, { mode });
    return join(this.work, path);
  }

  read(path: string): string {
    return readFileSync(join(this.work, path), 'utf8');
  }

  has(path: string): boolean {
    return existsSync(join(this.work, path));
  }

  remove(path: string): void {
    rmSync(join(this.work, path), { recursive: true });
  }

  launches(): number {
    return this.has('../launches') ? Number(this.read('../launches')) : 0;
  }

  prompt(launch: number): string {
    return this.read(`../prompt-${launch}`);
  }

  /** The value that followed a flag at a launch. */
  flag(launch: number, name: string): string | undefined {
    const args = this.read(`../args-${launch}`).split('\n');
    return args.includes(name) ? args[args.indexOf(name) + 1] : undefined;
  }

  hanging(): Promise<void> {
    return until(() => this.has('../hanging'));
  }

  survivors(): number[] {
    const pids = this.has('../pids') ? this.read('../pids').trim().split('\n').map(Number) : [];
    return pids.filter((pid) => identify(pid));
  }
}

export async function until(condition: () => boolean): Promise<void> {
  for (const end = Date.now() + 40_000; !condition(); await sleep(10)) {
    if (Date.now() > end) throw new Error(`Still false: ${String(condition)}`);
  }
}
