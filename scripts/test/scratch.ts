import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A copy of the checkout's tracked files as a repository of its own, with a bare `origin` beside it. */
export class Scratch {
  readonly home = mkdtempSync(join(tmpdir(), 'release-'));
  readonly root = join(this.home, 'checkout');
  readonly origin = join(this.home, 'origin.git');
  /** npm is offline with an empty cache, so whatever needs a dependency fails. */
  readonly env = {
    PATH: process.env.PATH,
    HOME: this.home,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };

  constructor() {
    const tracked = execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0');
    for (const path of tracked.filter((path) => existsSync(path) && !path.includes('/dist/'))) {
      cpSync(path, join(this.root, path));
    }
    this.git('config', '--global', 'user.name', 'operator');
    this.git('config', '--global', 'user.email', 'operator@example.com');
    this.git('init', '--bare', '--initial-branch=main', this.origin);
    this.git('init', '--initial-branch=main');
    this.git('remote', 'add', 'origin', this.origin);
    this.commit();
  }

  run(program: string, args: string[] = [], cwd = this.root): string {
    return execFileSync(program, args, { cwd, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  git(...args: string[]): string {
    return this.run('git', args);
  }

  commit(): void {
    this.git('add', '--all');
    this.git('commit', '--quiet', '--message', 'Change');
  }

  release(): string {
    return this.run('scripts/release/tag.sh');
  }
}
