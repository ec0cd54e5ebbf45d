/** unseen.json: the new offenders that the supervisor's agent could not be woken for yet, as in its cooldown. */
import * as z from 'zod';

export const UNSEEN_FILE = 'unseen.json';

const unseenSchema = z.object({ offenders: z.array(z.object({ check: z.string(), key: z.string() })) });

type Unseen = z.output<typeof unseenSchema>['offenders'];

/** A file that is missing or unreadable holds none. */
export function readUnseen(text: string | undefined): Unseen {
  try {
    return unseenSchema.parse(JSON.parse(text ?? '')).offenders;
  } catch {
    return [];
  }
}

export function writeUnseen(offenders: Readonly<Unseen>): string {
  return `${JSON.stringify({ offenders })}\n`;
}
