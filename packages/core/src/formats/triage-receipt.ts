/** The block that ends a triage run's answer. A `done` in the bot's comment is the evidence that closes an issue. */
import * as z from 'zod';
import { known, unknown, type Known } from '../model/known.js';
import { findFence } from '../text/fence.js';
import { parseStrictJson } from './strict-json.js';

export const TRIAGE_FENCE = 'schedule-triage';
export const TRIAGE_VERDICTS = ['done', 'partly', 'not-done', 'needs-design'] as const;
export type TriageVerdict = (typeof TRIAGE_VERDICTS)[number];

/** What a triage run's task says about it. */
export const RECEIPT_REQUEST = [
  `End your answer with exactly one fenced block whose info string is ${TRIAGE_FENCE} and whose fences start in`,
  `the first column. It holds {"verdict":"VERDICT"}, where VERDICT is one of ${TRIAGE_VERDICTS.join(', ')}.`,
  'Say done only if nothing is left to do: the issue may be closed on it.',
].join(' ');

/** An older receipt. It proves nothing, and the supervisor's agent may not write it. */
export const OLD_RECEIPT_PHRASE = 'Triage found this issue done:';

/** Other fields are allowed, and ignored. */
const receiptSchema = z.object({ verdict: z.enum(TRIAGE_VERDICTS) });

export function writeTriageReceipt(verdict: TriageVerdict): string {
  return `\`\`\`${TRIAGE_FENCE}\n${JSON.stringify({ verdict })}\n\`\`\``;
}

/** The cause never quotes the text. */
export function readTriageVerdict(text: string): Known<TriageVerdict> {
  const fence = findFence(text, TRIAGE_FENCE);
  if (fence.found === 'several') return unknown(`it holds more than one ${TRIAGE_FENCE} block`);
  if (fence.found !== 'one') return unknown(`it holds no whole ${TRIAGE_FENCE} block`);
  const json = parseStrictJson(fence.content);
  if (!json.known) return unknown(`its ${TRIAGE_FENCE} block ${json.cause}`);
  const receipt = receiptSchema.safeParse(json.value).data;
  return receipt ? known(receipt.verdict) : unknown(`its ${TRIAGE_FENCE} block gives no known verdict`);
}
