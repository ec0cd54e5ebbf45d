/** What a dispatched run leaves behind: its title, and its one comment with what it cost. */
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import type { Item } from '../model/item.js';
import { unixLines } from '../text/line.js';

const RUN_KINDS = ['implement', 'triage', 'research', 'review', 'fix'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** What a dispatched run's title says: `KIND OWNER/REPO#N`, then ` (POOL)` if it was given one. */
export interface RunTitle {
  kind: RunKind;
  item: Item;
  pool?: string;
}

export function readRunTitle(title: string): RunTitle | undefined {
  const [, word, repository, number, pool] =
    /^(\w+) ([\w.-]+\/[\w.-]+)#(\d+)(?: \(([^()]+)\)$| |$)/.exec(title) ?? [];
  const kind = RUN_KINDS.find((known) => known === word);
  return kind && repository ? { kind, item: { repository, number: Number(number) }, pool } : undefined;
}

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

const REFUSED = '<!-- agent-board-delivery: refused -->';

export interface DeliveryNote extends RunRecord {
  /** Safe Markdown. */
  text: string;
  /** The run was paid for and delivered nothing, so a re-run may try again. */
  refused: boolean;
}

export function writeDeliveryNote(note: DeliveryNote, footer: string): string {
  const hidden = [...(note.refused ? [REFUSED] : []), writeRunRecord(note)].join('\n');
  return [note.text, hidden, footer].join('\n\n');
}

export interface RunNotes {
  delivery?: Comment;
  refusal?: Comment;
}

export function notesOfRun(comments: readonly Comment[], bot: Login, run: number): RunNotes {
  const notes = comments.filter(
    ({ author, body }) =>
      sameAccount(author, bot) && readRunRecords(body).some((record) => record.run === run),
  );
  return {
    delivery: notes.find(({ body }) => !body.includes(REFUSED)),
    refusal: notes.find(({ body }) => body.includes(REFUSED)),
  };
}
