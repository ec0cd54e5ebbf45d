/** How an agent says that its work is not finished: a checkpoint, or a title or description. */
import * as z from 'zod';
import { unixLines } from '../text/line.js';

export const CHECKPOINT_REASONS = ['budget', 'runtime', 'cap', 'incomplete'] as const;
export const MAX_CHECKPOINT_BYTES = 8192;
const OPENING_FENCE = '```checkpoint';

const sentence = z.string().refine((text) => text.trim() !== '');
const schema = z.strictObject({
  reason: z.enum(CHECKPOINT_REASONS),
  done: sentence,
  left: sentence,
  next: sentence,
});

/** Where an agent stopped, left in its head commit's message or in the draft's description. */
export type Checkpoint = z.infer<typeof schema>;

/** `malformed` is in our own words, never the agent's, so that a stop may quote it. */
export type FoundCheckpoint = { checkpoint: Checkpoint } | { malformed: string };

/** The checkpoint of the first of these texts that has one. */
export function readCheckpoint(...texts: string[]): FoundCheckpoint | undefined {
  return texts.map(checkpointIn).find((found) => found !== undefined);
}

function checkpointIn(text: string): FoundCheckpoint | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const opening = lines.findIndex((line) => line.startsWith(OPENING_FENCE));
  if (opening < 0) return undefined;
  if (lines.findLastIndex((line) => line.startsWith(OPENING_FENCE)) !== opening) {
    return { malformed: 'there is more than one block' };
  }
  if (lines[opening] !== OPENING_FENCE) return { malformed: 'its opening fence has more text on it' };
  const closing = lines.indexOf('```', opening);
  if (closing < 0) return { malformed: 'its block is never closed' };

  const json = lines.slice(opening + 1, closing).join('\n');
  if (Buffer.byteLength(json) > MAX_CHECKPOINT_BYTES) {
    return { malformed: `it is over ${MAX_CHECKPOINT_BYTES} bytes` };
  }
  try {
    return { checkpoint: schema.parse(JSON.parse(json)) };
  } catch {
    return { malformed: 'it is not a JSON object of exactly reason, done, left and next' };
  }
}

/** The fenced block. Its three texts are shortened until it fits. */
export function writeCheckpoint({ reason, done, left, next }: Checkpoint): string {
  for (let most = MAX_CHECKPOINT_BYTES; ; most = Math.floor(most * 0.75)) {
    const fit = (text: string): string => Array.from(text.trim()).slice(0, most).join('') || 'not stated';
    const json = JSON.stringify({ reason, done: fit(done), left: fit(left), next: fit(next) });
    if (Buffer.byteLength(json) <= MAX_CHECKPOINT_BYTES) return `${OPENING_FENCE}\n${json}\n\`\`\``;
  }
}

/** The text without any block that `readCheckpoint` would find, whole or not. */
export function withoutCheckpoint(text: string): string {
  const lines = text.split('\n');
  const bare = lines.map((line) => line.trim());
  const lastClosing = bare.lastIndexOf('```');
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!bare[at]?.startsWith(OPENING_FENCE)) {
      kept.push(lines[at] ?? '');
      continue;
    }
    if (at < lastClosing) at = bare.indexOf('```', at);
    if (bare[at + 1] === '') at++;
  }
  return kept.join('\n');
}

/** What the harness writes where the agent gave no message. */
export const PLACEHOLDER = /^Agent run \d+$/;
const PARTIAL_TITLE = '[partial:';
const PARTIAL_BODY = '**Partial work.**';

export function saysPartial({ title, body }: { title: string; body: string }): boolean {
  return PLACEHOLDER.test(title) || title.startsWith(PARTIAL_TITLE) || body.startsWith(PARTIAL_BODY);
}

/** Empty where nothing else is in it. */
export function finishedTitle(title: string): string {
  const rest = title.replace(/^(?:\[partial:[^\]]*\]?\s*)+/, '');
  return PLACEHOLDER.test(rest) ? '' : rest;
}

/** Only the notice's own line goes: the next may be the one that closes an issue. */
export function finishedBody(body: string): string {
  return unixLines(body).replace(/^(?:\*\*Partial work\.\*\*.*\s*)+/, '');
}
