/** The hidden lines in a run's comment that name the run and what it cost. The spend split adds them up. */
import { unixLines } from '../text/line.js';

export interface RunCost {
  usd: number;
  /** The run cost at least this much. */
  partial: boolean;
}

export interface RunRecord {
  /** The workflow run's id. */
  run: number;
  cost?: RunCost;
}

const RUN_LINE = /^<!-- agentic-job-run: (\d+) -->$/gm;
const COST_LINE = /^<!-- agentic-job-cost: (\d+) usd=(\d{1,9}(?:\.\d+)?) partial=(true|false) -->$/gm;

export function writeRunRecord({ run, cost }: RunRecord): string {
  const runLine = `<!-- agentic-job-run: ${run} -->`;
  if (!cost) return runLine;
  return `<!-- agentic-job-cost: ${run} usd=${cost.usd.toFixed(4)} partial=${String(cost.partial)} -->\n${runLine}`;
}

/** The runs that a comment names. Only the bot's own comment can be believed. */
export function readRunRecords(body: string): RunRecord[] {
  const text = unixLines(body);
  const costs = new Map<string | undefined, RunCost>();
  for (const [, run, usd, partial] of text.matchAll(COST_LINE)) {
    costs.set(run, { usd: Number(usd), partial: partial === 'true' });
  }
  return Array.from(text.matchAll(RUN_LINE), ([, run]) => ({ run: Number(run), cost: costs.get(run) }));
}
