import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

export const FOLDER = '.supervisor';

export const FILES = {
  checkpoint: 'checkpoint.md',
  answer: 'result.md',
  evidence: 'evidence.md',
  contract: 'contract.md',
  state: 'state.json',
  session: 'session-id',
  workflowRun: 'workflow-run-id',
  agentLog: 'worker.log',
  runnerLog: 'supervisor.log',
  stop: 'stop',
  mailbox: 'mailbox',
  locks: 'locks',
  advisors: 'advisors',
} as const;

/** The first that is present counts, so a claim of success never hides a stop. */
export const SENTINELS = ['BLOCKED', 'GAVE_UP', 'DONE'] as const;
export type Sentinel = (typeof SENTINELS)[number];

/** An agent writes some of these files, so their size is not ours to choose. */
const MAX_READ_BYTES = 4 * 1024 * 1024;

/** The `.supervisor` folder of one working directory. An agent may delete it at any time, so each write remakes it. */
export class Folder {
  readonly root: string;

  constructor(readonly workingDirectory: string) {
    this.root = join(workingDirectory, FOLDER);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  sentinel(): Sentinel | undefined {
    return SENTINELS.find((name) => this.has(name));
  }

  /** Only a plain file: a link could lead anywhere, and a pipe would never end. */
  read(name: string): string | undefined {
    const stats = fs.lstatSync(this.path(name), { throwIfNoEntry: false });
    return stats?.isFile() ? readRange(this.path(name), 0, MAX_READ_BYTES).toString() : undefined;
  }

  list(name: string): string[] {
    if (!this.has(name)) return [];
    return fs
      .readdirSync(this.path(name))
      .filter((entry) => !entry.startsWith('.'))
      .sort();
  }

  /** Atomic: a crash leaves the old file or the new one. */
  write(name: string, content: string | Buffer): void {
    this.within(name, (parent) => {
      const draft = join(parent, `.${randomUUID()}`);
      fs.writeFileSync(draft, content, { flush: true });
      fs.renameSync(draft, this.path(name));
    });
  }

  append(name: string, text: string): void {
    this.within(name, () => fs.appendFileSync(this.path(name), text));
  }

  remove(...names: string[]): void {
    for (const name of names) fs.rmSync(this.path(name), { force: true, recursive: true });
  }

  /** Makes a file's folder and writes in it, again if the folder is deleted in between. */
  private within(name: string, write: (parent: string) => void, tries = 3): void {
    const parent = dirname(this.path(name));
    try {
      fs.mkdirSync(parent, { recursive: true });
      // A folder that ignores itself stays out of commits with no change to the repository.
      if (!this.has('.gitignore')) fs.writeFileSync(this.path('.gitignore'), '*\n');
      write(parent);
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code !== 'ENOENT' || tries === 1) throw thrown;
      this.within(name, write, tries - 1);
    }
  }
}

/** At most `length` bytes from `start`, which counts from the end if it is negative. */
export function readRange(path: string, start: number, length = Infinity): Buffer {
  const file = fs.openSync(path, 'r');
  try {
    const { size } = fs.fstatSync(file);
    const from = start < 0 ? Math.max(0, size + start) : Math.min(start, size);
    const buffer = Buffer.alloc(Math.min(length, size - from));
    return buffer.subarray(0, fs.readSync(file, buffer, 0, buffer.length, from));
  } finally {
    fs.closeSync(file);
  }
}
