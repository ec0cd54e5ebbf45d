import * as z from 'zod';
import { readItemRef } from '../../../model/item.js';
import { printable } from '../../../text/line.js';
import { MAX_UPDATE_CHARACTERS, updateBody, type UpdateFacts } from '../../overview/rules/update-body.js';
import { NEEDS_HUMAN_OPENING } from '../../overview/rules/update-lines.js';
import { dailyCapOf, PROJECT_STATUSES, requestSchema, type Validator } from './form.js';
import { PUBLIC_TEXT_RULE, publicText, spells, withoutFooter } from './public-text.js';

const MAX_NOTES = 20;

const note = publicText(280).refine((text) => !printable(text).includes('\n'), 'is more than one line');

const schema = requestSchema('status_update', {
  status: z.enum(PROJECT_STATUSES),
  summary: publicText(1000)
    // The next update reads its count from that line.
    .refine((text) => !spells(text, NEEDS_HUMAN_OPENING), "holds the executor's Needs human line")
    .describe(
      `What the changes mean. The executor lists them. ${PUBLIC_TEXT_RULE} Nor "${NEEDS_HUMAN_OPENING}".`,
    ),
  notes: z
    .record(z.string(), note)
    .refine((notes) => Object.keys(notes).every(readItemRef), 'has a key that is not OWNER/REPO#N')
    .refine((notes) => Object.keys(notes).length <= MAX_NOTES, `has more than ${MAX_NOTES} entries`)
    .meta({ maxProperties: MAX_NOTES })
    .optional()
    .describe('One line on why an item matters, keyed by OWNER/REPO#N.'),
});

export const statusUpdate: Validator<z.infer<typeof schema>, UpdateFacts> = {
  action: 'status_update',
  description:
    "Posts a project status update: the agent's summary and notes, with the changes since the last one.",
  conditions:
    '`agent.project` is set. A body that cannot be read or does not fit refuses this request alone.',
  schema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'status_update',
      status: 'on-track',
      summary: 'The importer has landed. acme/app#30 is the last piece of the release.',
      notes: { 'acme/app#30': 'Waits for a review.' },
    },
  ],
  dailyCap: dailyCapOf('status_update'),

  forbids: (_fields, { agent }) => (agent.project ? undefined : 'agent.project is not set'),

  judge({ status, summary, notes = {} }, facts, { config, serverUrl }) {
    const footer = config.generatedBy;
    const body = updateBody({ summary: withoutFooter(summary, footer), notes }, facts, { footer, serverUrl });
    if (body === undefined)
      return { refused: `its body does not fit in ${MAX_UPDATE_CHARACTERS} characters` };
    const remark = facts.spend?.known === false ? `no spend split: ${facts.spend.cause}` : undefined;
    return { write: { is: 'status-update', project: facts.project.id, status, body }, remark };
  },
};
