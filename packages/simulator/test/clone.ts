import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Repository, Simulator } from '../src/index.js';

/** A working copy of a simulated repository, driven by the real git. */
export class Clone {
  readonly folder = mkdtempSync(join(tmpdir(), 'agent-board-clone-'));
  /** The date of its commits. Left out, the real time. */
  time: number | undefined;

  private constructor(private readonly token?: string) {}

  static async of(
    sim: Simulator,
    repository: Repository,
    { token, at }: { token?: string; at?: string } = {},
  ): Promise<Clone> {
    const clone = new Clone(token);
    await clone.git('clone', '--quiet', `${await sim.listen()}/${repository.fullName}.git`, '.');
    if (at) await clone.git('checkout', '--quiet', at);
    return clone;
  }

  async git(...args: string[]): Promise<string> {
    const basic = Buffer.from(`x-access-token:${this.token ?? ''}`).toString('base64');
    const settings = ['user.name=Agent', 'user.email=agent@example.com'];
    if (this.token) settings.push(`http.extraHeader=Authorization: Basic ${basic}`);
    const date = this.time === undefined ? undefined : new Date(this.time).toISOString();
    const dates = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_TERMINAL_PROMPT: '0', ...dates };
    const all = [...settings.flatMap((setting) => ['-c', setting]), ...args];
    return (await promisify(execFile)('git', all, { cwd: this.folder, env })).stdout.trim();
  }

  /** Gives the new commit's id. */
  async commit(
    files: Record<string, string | Uint8Array>,
    message = 'Fix it',
    ...flags: string[]
  ): Promise<string> {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), content);
    }
    await this.git('add', '--all');
    await this.git('commit', '--quiet', '--allow-empty', '--message', message, ...flags);
    return this.git('rev-parse', 'HEAD');
  }
}
