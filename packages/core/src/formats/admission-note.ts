/** The bot's note that a writer admitted an issue by a command. The bot's label counts only after one. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { isEditedByOther, type Comment } from '../model/issue.js';
import { timestamp, type Instant } from '../model/time.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const TAG = 'agent-board-admission';

const schema = z.object({ by: z.string(), at: z.string().transform(Date.parse).pipe(z.number()) });

export interface AdmissionNote {
  by: Login;
  /** When the writer said so. They had seen the issue as it was then. */
  at: Instant;
}

export function readAdmissionNote(comment: Comment, bot: Login): AdmissionNote | undefined {
  const data = isEditedByOther(comment) ? undefined : readTagged(TAG, comment, bot);
  return data === undefined ? undefined : schema.safeParse(data).data;
}

export function writeAdmissionNote({ by, at }: AdmissionNote, text: string, footer: string): string {
  return writeTagged(TAG, { by, at: timestamp(at) }, text, footer);
}
