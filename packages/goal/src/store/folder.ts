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
  baseline: 'baseline.json',
  session: 'session-id',
  workflowRun: 'workflow-run-id',
  agentLog: 'worker.log',
  runnerLog: 'supervisor.log',
  runnerErrors: 'errors.log',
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
/** A log of this size is set aside as `NAME.1`, in place of the last one. */
const MAX_LOG_BYTES = 8 * 1024 * 1024;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** The `.supervisor` folder of one working directory. An agent may delete it at any time, so each write remakes it. */
export class Folder {
  readonly root: string;

  /** With `onFull`, a write that finds no room calls that and does not throw. */
  constructor(
    readonly workingDirectory: string,
    private readonly onFull?: () => void,
  ) {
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
  read(name: string, length = MAX_READ_BYTES, start = 0): string | undefined {
    const stats = fs.lstatSync(this.path(name), { throwIfNoEntry: false });
    return stats?.isFile() ? readRange(this.path(name), start, length).toString() : undefined;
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
      try {
        fs.writeFileSync(draft, content, { flush: true });
        fs.renameSync(draft, this.path(name));
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  }

  append(name: string, text: string): void {
    this.within(name, () => fs.appendFileSync(this.path(name), text));
  }

  /** A log never grows without bound, and never fails the work that it tells of. */
  log(name: string, text: string): void {
    try {
      const size = fs.statSync(this.path(name), { throwIfNoEntry: false })?.size ?? 0;
      if (size >= MAX_LOG_BYTES) fs.renameSync(this.path(name), this.path(`${name}.1`));
      this.append(name, text);
    } catch {
      // The same lines go to the terminal or the step's log.
    }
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
      const { code = '' } = thrown as NodeJS.ErrnoException;
      if (this.onFull && NO_ROOM.includes(code)) this.onFull();
      else if (code === 'ENOENT' && tries > 1) this.within(name, write, tries - 1);
      else throw thrown;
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
