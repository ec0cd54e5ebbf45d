/** The block in which a reviewing agent reports what it found. */
import * as z from 'zod';
import { known, type Known } from '../model/known.js';
import { boundedText, faultyBlock, readBlockOf, requestForJson } from './answer-blocks.js';

export const FINDINGS_FENCE = 'agent-board-review';

const MAX_FINDINGS = 20;
const MAX_ID = 40;
const MAX_PATH = 500;
export const MAX_FINDING_TEXT = 1200;

/** Other fields are allowed, and ignored. So no word of the agent's, such as a verdict, can approve. */
const findingSchema = z.object(
  {
    id: boundedText(MAX_ID).describe('A short name, which no other finding has, nor any earlier one.'),
    severity: z.enum(['blocker', 'note'], 'must be "blocker" or "note"'),
    path: boundedText(MAX_PATH).nullish().describe("From the repository's root."),
    line: z.int('is no whole number').nullish().describe('In that file, as the patch leaves it.'),
    text: boundedText(MAX_FINDING_TEXT).describe('In Markdown: what goes wrong, when, and for whom.'),
  },
  'is no object',
);

const blockSchema = z.object(
  {
    findings: z
      .array(findingSchema, 'is missing, or is no list')
      .max(MAX_FINDINGS, `has more than ${MAX_FINDINGS} entries`)
      .describe('Empty if you found nothing.'),
    resolved: z
      .array(boundedText(MAX_ID), 'is no list')
      .default([])
      .describe('The ids of the earlier blockers that no longer hold.'),
  },
  'is no object',
);

export type ReviewFinding = z.infer<typeof findingSchema>;
export type Findings = z.infer<typeof blockSchema>;

/** The cause completes "the answer ...", and never quotes it. */
export function readFindings(answer: string): Known<Findings> {
  const block = readBlockOf(answer, FINDINGS_FENCE, blockSchema, 'the top level');
  if (!block.known) return block;
  const ids = block.value.findings.map(({ id }) => id);
  const repeats = ids.flatMap((id, index) =>
    ids.indexOf(id) < index ? `findings[${index}].id is also that of findings[${ids.indexOf(id)}]` : [],
  );
  return repeats.length > 0 ? faultyBlock(FINDINGS_FENCE, repeats) : known(block.value);
}

export const FINDINGS_BLOCK = {
  fence: FINDINGS_FENCE,
  request: requestForJson(FINDINGS_FENCE, 'Its findings are posted as your review.', blockSchema),
  read: readFindings,
};
