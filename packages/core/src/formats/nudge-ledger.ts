/** The give-up ledger: one comment of the bot's on the nudges issue, edited in place. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { known, unknown, type Known } from '../model/known.js';
import { timestamp, type Instant } from '../model/time.js';
import { code, table } from '../text/markdown.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const TAG = 'agent-board-nudge-ledger';
const SCHEMA = 'agent-board/nudge-ledger/v1';

/** So that the comment stays within what GitHub stores. */
export const MAX_LEDGER_ENTRIES = 150;
const MAX_ROWS_SHOWN = 25;

const entrySchema = z.object({
  check: z.string(),
  /** The offender's. With `check`, it names the incident. */
  key: z.string(),
  kind: z.string(),
  target: z.string(),
  attempts: z.int().min(0),
  nudgedAt: z.number(),
  escalated: z.boolean(),
});

const ledgerSchema = z.object({
  schema: z.literal(SCHEMA),
  asOf: z.number(),
  entries: z.array(entrySchema),
});

/** The `kind` of an entry for trouble that has no remedy. Its `target` is empty. */
export const NO_REMEDY = 'none';

/** An incident that was nudged or escalated, and has not been seen gone since. */
export type LedgerEntry = z.output<typeof entrySchema>;

export interface Ledger {
  /** When the newest report that changed it was read. An older report has nothing to add. */
  asOf: Instant;
  entries: LedgerEntry[];
}

export const EMPTY_LEDGER: Ledger = { asOf: 0, entries: [] };

export function isLedger({ author, body }: Comment, bot: Login): boolean {
  return sameAccount(author, bot) && body.startsWith(`<!-- ${TAG}:`);
}

/** A damaged ledger is never an empty one: that would give every incident its nudges again. */
export function readLedger(comment: Comment, bot: Login): Known<Ledger> {
  const spoilt = (how: string): Known<Ledger> =>
    unknown(`the nudges' ledger, ${comment.url}, ${how}; delete that comment to start a new one`);
  if (comment.edit && !sameAccount(comment.edit.by, bot)) return spoilt('was edited by someone else');
  const parsed = ledgerSchema.safeParse(readTagged(TAG, comment, bot));
  return parsed.success
    ? known({ asOf: parsed.data.asOf, entries: parsed.data.entries })
    : spoilt('is damaged');
}

export function writeLedger(ledger: Ledger, footer: string): string {
  const text = `**Nudge ledger.** The supervisor edits this comment; please leave it as it is.\n\n${shown(ledger)}`;
  return writeTagged(TAG, { schema: SCHEMA, ...ledger }, text, footer);
}

function shown({ entries }: Ledger): string {
  if (entries.length === 0) return 'No incident is open.';
  const rows = entries
    .slice(0, MAX_ROWS_SHOWN)
    .map((entry) => [
      code(entry.check),
      code(entry.key),
      code(entry.kind),
      String(entry.attempts),
      entry.attempts > 0 ? timestamp(entry.nudgedAt) : '',
      entry.escalated ? '**escalated**' : 'pending',
    ]);
  const more = entries.length > rows.length ? `\n\nAnd ${entries.length - rows.length} more.` : '';
  return table(['Check', 'Offender', 'Remedy', 'Nudges', 'Last', 'State'], rows) + more;
}
