import type { Log } from '@agent-board/core/model/log';
import { Mistake } from '@agent-board/core/model/mistake';
import { cut, printable } from '@agent-board/core/text/line';
import { redact } from '@agent-board/core/text/secrets';
import { inertLine } from '@agent-board/core/text/terminal';
import type { Adapter } from './agents/adapter.js';
import { ADAPTERS } from './agents/adapters.js';
import { SUPERVISED, type Environment } from './environment.js';
import type { Work } from './git/changes.js';
import { Checkout } from './git/checkout.js';
import type { GitPath } from './git/paths.js';
import { shortAnswer } from '@agent-board/core/formats/long-answer';
import { afterSession } from './rules/spend.js';
import type { Halt } from './rules/stops.js';
import type { Settings } from './settings.js';
import { readBaseline, writeBaseline, type Baseline } from './store/baseline.js';
import { FILES, Folder, FOLDER } from './store/folder.js';
import { newState, parseState, readState, writeState, type State } from './store/state.js';

const MAX_SHOWN_CHARACTERS = 2000;

/** What all the jobs of one run share. */
export interface Run {
  /** Already fit for a child process. It holds no model's key. */
  env: Environment;
  /** The agent's own keys, which only it is given. */
  keys: Environment;
  secrets: string[];
  log: Log;
  /** Why all work must pause, once it must. */
  halted(): Halt | undefined;
  /** Where the operator can look at this run. */
  url?: string;
  /** Whether the commits leave this checkout. On a workstation they stay where they are. */
  handsOn: boolean;
  /** Whose agent configuration takes effect, if not the checkout's. */
  trustedCommit?: string;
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
  /** The work as the agent last claimed it, before a gate could touch it. The next turn outdates it. */
  claimed?: Work;
  /** The files that this turn sees as the trusted commit has them. */
  swapped: GitPath[] = [];
  lastTurnLasted = 0;
  private current: State;
  private currentBaseline: Baseline;
  private diskFull = false;
  private stopAsked = false;

  constructor(
    readonly settings: Settings,
    readonly run: Run,
    readonly advisor?: { name: string; branch: string },
  ) {
    this.folder = new Folder(settings.workingDirectory, () => this.warnOfFullDisk());
    this.adapter = ADAPTERS[settings.agent];
    this.checkout = Checkout.open(settings.workingDirectory, run.env);
    this.env = {
      ...run.env,
      ...this.checkout?.missingIdentity(),
      PWD: settings.workingDirectory,
      [SUPERVISED]: this.folder.root,
    };
    const saved = settings.fresh ? parseState(this.folder.read(FILES.state) ?? '') : readState(this.folder);
    this.current = saved ?? newState();
    this.currentBaseline = readBaseline(this.folder, this.current);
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

  get baseline(): Baseline {
    return this.currentBaseline;
  }

  set baseline(baseline: Baseline) {
    this.currentBaseline = baseline;
    writeBaseline(this.folder, baseline);
  }

  /** Every change is on disk before the runner acts on it. */
  update(change: Partial<State>): void {
    const before = this.current;
    this.current = { ...before, ...change };
    if (change.lastMessage) this.current.lastMessage = shortAnswer(change.lastMessage);
    if (JSON.stringify(before) === JSON.stringify(this.current) && this.folder.has(FILES.state)) return;
    this.save();
    const session = this.current.session?.id;
    if (session === before.session?.id) return;
    if (session) this.folder.write(FILES.session, `${session}\n`);
    else this.folder.remove(FILES.session);
  }

  /** An agent's `git clean` takes the state with it. */
  restoreState(): void {
    if (!this.folder.has(FILES.state)) this.save();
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
    this.run.log.info(this.note(text));
  }

  warn(text: string): void {
    this.run.log.warn(this.note(text));
  }

  /** What the agent or a gate printed. It may be many lines, so they are scrubbed and written as one. */
  echo(text: string): void {
    const lines = this.scrub(printable(this.scrub(text)))
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => `| ${line.length > MAX_SHOWN_CHARACTERS ? cut(line, MAX_SHOWN_CHARACTERS) : line}`);
    for (const line of this.record(FILES.agentLog, lines)) this.run.log.info(line);
  }

  private save(): void {
    writeState(this.folder, this.current);
    if (this.checkout && !this.folder.has(FILES.baseline)) writeBaseline(this.folder, this.baseline);
  }

  /** The state is in memory too, so the runner can go on and hand over the work and its cost. */
  private warnOfFullDisk(): void {
    if (!this.diskFull) this.run.log.warn(`The disk is full, so the files in ${FOLDER} may be out of date.`);
    this.diskFull = true;
  }

  private note(text: string): string {
    const line = cut(inertLine(text, this.run.secrets), MAX_SHOWN_CHARACTERS);
    return this.record(FILES.runnerLog, [line]).join();
  }

  /** Returns the lines as the run's log shows them. */
  private record(file: string, lines: string[]): string[] {
    const time = new Date().toISOString();
    this.folder.log(file, lines.map((line) => `${time} ${line}\n`).join(''));
    const { advisor } = this;
    return advisor ? lines.map((line) => `[${advisor.name}] ${line}`) : lines;
  }
}
