/** The installed command on a terminal of its own, which `script` gives it. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export class Terminal {
  /** Its home, and its place for temporary files. */
  readonly home = mkdtempSync(join(tmpdir(), 'agent-board-home-'));
  readonly exitCode: Promise<number>;
  screen = '';
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly opened = join(this.home, 'opened');
  private pagesOpened = 0;

  /** `installedFrom` names a prefix that test-setup.ts has installed the command in. */
  constructor(installedFrom: string, line: string, cwd: string, env: Record<string, string>) {
    const BROWSER = join(this.home, 'browser');
    writeFileSync(this.opened, '');
    writeFileSync(BROWSER, `#!/bin/sh\necho "$1" >>'${this.opened}'\n`, { mode: 0o755 });
    const PATH =
      join(process.env.AGENT_BOARD_TEST_PREFIXES!, installedFrom, 'bin') + delimiter + process.env.PATH;
    this.child = spawn('script', ['--quiet', '--return', '--command', `exec ${line}`, '/dev/null'], {
      cwd,
      env: { ...env, PATH, BROWSER, HOME: this.home, TMPDIR: this.home, NO_COLOR: '1' },
    });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.screen += text.replaceAll('\r', '')));
    this.exitCode = once(this.child, 'close').then(([code]) => code);
  }

  async shows(text: string): Promise<void> {
    await this.until(() => this.screen.includes(text));
  }

  async answer(question: string, text: string): Promise<void> {
    await this.shows(question);
    this.type(`${text}\r`);
  }

  type(keys: string): void {
    this.child.stdin.write(keys);
  }

  /** The next address that the command asks a browser to open. */
  async opens(): Promise<string> {
    const urls = () => readFileSync(this.opened, 'utf8').split('\n').slice(0, -1);
    await this.until(() => urls().length > this.pagesOpened);
    return urls()[this.pagesOpened++];
  }

  close(): void {
    this.child.kill();
  }

  private async until(isSo: () => boolean): Promise<void> {
    while (!isSo()) {
      if (this.child.stdout.closed) throw new Error(`The command has ended:\n${this.screen}`);
      await sleep(50);
    }
  }
}
