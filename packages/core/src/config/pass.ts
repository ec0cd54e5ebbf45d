/** The pass file belongs to another program. A status update's spend split reads one key of it. */
import * as z from 'zod';
import { scope } from './fields.js';

export const passSchema = z.object({
  budget: z
    .object({
      harnessRepositories: z
        .array(scope)
        .optional()
        .describe('Runs in these repositories count as harness spend, and all others as upstream.'),
    })
    .prefault({})
    .describe('Without `harnessRepositories` there is no spend split.'),
});

export type PassSettings = z.output<typeof passSchema>;
