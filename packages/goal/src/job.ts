import type { Log } from '@agent-board/core/model/log';
import { Mistake } from '@agent-board/core/model/mistake';
import { cut } from '@agent-board/core/text/line';
import { redact } from '@agent-board/core/text/secrets';
import { inertLine } from '@agent-board/core/text/terminal';
import type { Adapter } from './agents/adapter.js';
import { ADAPTERS } from './agents/adapters.js';
import { SUPERVISED, type Environment } from './environment.js';
import { Checkout, GIT_IDENTITY } from './git/checkout.js';
import { afterSession } from './rules/spend.js';
import type { Halt } from './rules/stops.js';
import type { Settings } from './settings.js';
import { FILES, Folder, FOLDER } from './store/folder.js';
import { newState, parseState, readState, writeState, type State } from './store/state.js';

const MAX_SHOWN_CHARACTERS = 2000;

/** What all the jobs of one run share. */
export interface Run {
  /** Already fit for a child process. */
  env: Environment;
  secrets: string[];
  log: Log;
  /** Why all work must pause, once it must. */
  halted(): Halt | undefined;
  /** Where the operator can look at this run. */
  url?: string;
}

/** An earlier job's commits that could not be put back on the branch. */
export interface UnrestoredCommits {
  /** In base64. */
  bundle: string;
  startCommit?: string;
  /** In words for the agent. */
  notice: string;
}

/** One goal in one working directory: its settings, its files and its state. */
export class Job {
  readonly folder: Folder;
  readonly adapter: Adapter;
  readonly env: Environment;
  readonly checkout: Checkout | undefined;
  unrestored?: UnrestoredCommits;
  private current: State;
  private stopAsked = false;

  constructor(
    readonly settings: Settings,
    readonly run: Run,
    readonly advisor?: { name: string; branch: string },
  ) {
    this.folder = new Folder(settings.workingDirectory);
    this.adapter = ADAPTERS[settings.agent];
    this.checkout = Checkout.open(settings.workingDirectory, run.env);
    this.env = {
      // A job's checkout knows nobody to commit as.
      ...(this.checkout?.knowsCommitter() === false && GIT_IDENTITY),
      ...run.env,
      PWD: settings.workingDirectory,
      [SUPERVISED]: this.folder.root,
    };
    const saved = settings.fresh ? parseState(this.folder.read(FILES.state) ?? '') : readState(this.folder);
    this.current = saved ?? newState();
    // Otherwise whoever wrote the branch could declare the work done, or choose the runner's state.
    if (this.checkout?.tracks(this.folder.root)) {
      throw new Mistake(
        `The repository has ${FOLDER} in it, which is the runner's. Remove it: git rm -r ${FOLDER}`,
      );
    }
  }

  get state(): Readonly<State> {
    return this.current;
  }

  /** Every change is on disk before the runner acts on it. */
  update(change: Partial<State>): void {
    const before = this.current;
    this.current = { ...before, ...change };
    if (JSON.stringify(before) === JSON.stringify(this.current) && this.folder.has(FILES.state)) return;
    writeState(this.folder, this.current);
    const session = this.current.session?.id;
    if (session === before.session?.id) return;
    if (session) this.folder.write(FILES.session, `${session}\n`);
    else this.folder.remove(FILES.session);
  }

  /** An agent's `git clean` takes the state with it. */
  restoreState(): void {
    if (!this.folder.has(FILES.state)) writeState(this.folder, this.current);
  }

  replace(state: State): void {
    const cleared = Object.fromEntries(Object.keys(this.current).map((key) => [key, undefined]));
    this.update({ ...cleared, ...state });
  }

  /** The next turn begins a new session. A workflow's journal belongs to the old one. */
  dropSession(): void {
    this.folder.remove(FILES.workflowRun);
    this.update({ session: undefined, context: undefined, spend: afterSession(this.state.spend) });
  }

  halted(): Halt | undefined {
    this.stopAsked ||= this.folder.has(FILES.stop);
    return this.run.halted() ?? (this.stopAsked ? 'stopped' : undefined);
  }

  scrub(text: string): string {
    return redact(text, this.run.secrets);
  }

  /** A file that the agent wrote, without secrets. */
  read(name: string): string | undefined {
    const text = this.folder.read(name);
    return text && this.scrub(text);
  }

  info(text: string): void {
    this.run.log.info(this.record(FILES.runnerLog, text));
  }

  warn(text: string): void {
    this.run.log.warn(this.record(FILES.runnerLog, text));
  }

  /** What the agent or a gate printed. */
  echo(text: string): void {
    for (const line of this.scrub(text).split('\n')) {
      if (line.trim()) this.run.log.info(this.record(FILES.agentLog, `| ${line}`));
    }
  }

  private record(file: string, text: string): string {
    const line = cut(inertLine(text, this.run.secrets), MAX_SHOWN_CHARACTERS);
    this.folder.append(file, `${new Date().toISOString()} ${line}\n`);
    return this.advisor ? `[${this.advisor.name}] ${line}` : line;
  }
}
