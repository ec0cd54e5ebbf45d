/** An Actions job's log, as the runner writes it: a time in front of each line, and `##[...]` commands. */
import type { JobStep } from '../model/run.js';
import { SECOND } from '../model/time.js';
import { excerpt } from '../text/excerpt.js';
import { stripColour } from '../text/line.js';

const TIMESTAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]+Z) /;
const BLOCK = 1024 * 1024;
const MAX_KEPT = 64 * 1024;
const LONGEST_KEY = 16 * 1024;

/** Takes a log piece by piece, and keeps what some of its steps said around their errors, in bounded memory. */
export class StepLog {
  private unread = '';
  private ofSteps = '';
  /** Stands in while no line has fallen within the steps. */
  private ofJob = '';

  constructor(private readonly steps: readonly JobStep[]) {}

  add(piece: string): this {
    this.unread += piece;
    if (this.unread.length < BLOCK) return this;
    // A private key has many lines, and is redacted only if they stay together.
    const key = this.unread.indexOf('-----BEGIN', this.unread.length - LONGEST_KEY);
    const end = this.unread.lastIndexOf('\n', key < 0 ? Infinity : key);
    if (end < 0) return this;
    this.take(this.unread.slice(0, end));
    this.unread = this.unread.slice(end + 1);
    return this;
  }

  /** Without the job's cleaning up, which can begin in a failed step's last second. */
  end(): string {
    this.take(this.unread);
    const lines = (this.ofSteps || this.ofJob).split('\n');
    const last = lines.findLastIndex((line) => line.startsWith('[error]'));
    const exited = lines[last]?.startsWith('[error] Process completed');
    const end = exited ? last + 1 : lines.indexOf('Post job cleanup.', last + 1);
    return lines
      .slice(0, end < 0 ? undefined : end)
      .join('\n')
      .trim();
  }

  private take(block: string): void {
    const lines = block.split(/\r?\n/).map((line) => ({
      at: Date.parse(TIMESTAMP.exec(line)?.[1] ?? ''),
      text: stripColour(line.replace(TIMESTAMP, '')).replace(/^##\[(\w+)\]/, '[$1] '),
    }));
    const joined = (kept: string, more: typeof lines): string =>
      excerpt([kept, ...more.map(({ text }) => text)].join('\n'), MAX_KEPT);
    this.ofSteps = joined(
      this.ofSteps,
      lines.filter(({ at }) => this.steps.some((step) => isDuring(step, at))),
    );
    if (!this.ofSteps) this.ofJob = joined(this.ofJob, lines);
  }
}

/** A log has no step boundaries, and a step's times are in whole seconds. A line with no time belongs where it stands. */
function isDuring({ startedAt, completedAt }: JobStep, at: number): boolean {
  return !(at < (startedAt ?? -Infinity) || at >= (completedAt ?? Infinity) + SECOND);
}
