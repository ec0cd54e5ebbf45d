/** The session file: where an operator session takes place. */
import * as z from 'zod';
import { issueKeys, schemaKey, whole } from './fields.js';

export const MAX_IDLE_MINUTES = 60;

export const sessionSchema = z.strictObject({
  $schema: schemaKey,
  enabled: z.boolean().describe('A session is composed only while this is true.'),
  ...issueKeys,
  idleMinutes: whole(1, MAX_IDLE_MINUTES).describe('The session ends after this long without the operator.'),
});

export type SessionSettings = z.output<typeof sessionSchema>;
