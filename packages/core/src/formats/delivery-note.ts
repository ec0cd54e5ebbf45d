/** The one comment that a run leaves on its item. It is also the record that the run has been delivered. */
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { readRunRecords, writeRunRecord, type RunRecord } from './run-cost.js';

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
