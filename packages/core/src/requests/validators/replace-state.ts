import type * as z from 'zod';
import { itemAt } from '../../config/fields.js';
import { redact } from '../../text/secrets.js';
import { dailyCapOf, requestSchema, type Validator } from './form.js';
import { boundedText } from './public-text.js';

const stateSchema = requestSchema('replace_state', {
  body: boundedText(60_000).describe('Any text, or none. It takes the place of all that was there.'),
});

export const replaceState: Validator<z.infer<typeof stateSchema>, unknown> = {
  action: 'replace_state',
  description: "Replaces the body of the state issue, which is the agent's memory between passes.",
  conditions: '`agent.state` is set.',
  schema: stateSchema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'replace_state',
      body: 'Asked about the nightly build. No answer yet.',
    },
  ],
  dailyCap: dailyCapOf('replace_state'),

  judge({ body }, _facts, { agent }) {
    if (!agent.state) return { refused: 'agent.state is not set' };
    // Memory must come back as it was written, and nothing reads a marker from an issue's body.
    return { write: { is: 'new-body', item: itemAt(agent.state), body: redact(body) } };
  },
};
