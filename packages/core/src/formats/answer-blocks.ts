/** The fenced blocks in an agent's words that a program acts on. */
import * as z from 'zod';
import { known, unknown, type Known } from '../model/known.js';
import { findFence, withoutFences } from '../text/fence.js';
import { listed } from '../text/line.js';

/** In valid JSON: a brace, or a string with the colon that makes it a key. */
const TOKEN = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

/**
 * JSON that has only one reading. Of a repeated key a person reads the first and `JSON.parse` keeps the last.
 * The cause completes "the text ...", and never quotes it.
 */
export function parseStrictJson(text: string): Known<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return unknown('is not JSON');
  }
  const openObjects: Set<string>[] = [];
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!string || !colon) continue;
    const key = JSON.parse(string) as string;
    // A schema skips this key instead of finding it unknown.
    if (key === '__proto__') return unknown('has an unknown field');
    if (openObjects.at(-1)?.has(key)) return unknown('repeats a key');
    openObjects.at(-1)?.add(key);
  }
  return known(value);
}

/** What a task says about a block of JSON. `purpose` is a sentence on what is done with it. */
export function requestForJson(fence: string, purpose: string, schema: z.ZodType): string {
  return [
    `End your answer with exactly one fenced block whose info string is ${fence} and whose fences start in the`,
    `first column. ${purpose} It holds JSON of this schema:`,
    JSON.stringify({ ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined }),
  ].join(' ');
}

/** The cause completes "the answer ...", and never quotes it. */
export function readJsonBlock(answer: string, info: string): Known<unknown> {
  const fence = findFence(answer, info);
  if (fence.found === 'several') return unknown(`has more than one ${info} block`);
  if (fence.found !== 'one') return unknown(`has no whole ${info} block`);
  const json = parseStrictJson(fence.content);
  return json.known ? json : unknown(`has an ${info} block that ${json.cause}`);
}

const MAX_NAMED_FAULTS = 5;

/** The schema's messages complete a field's name. `whole` is the name for a fault of no one field. */
export function readBlockOf<T>(answer: string, info: string, schema: z.ZodType<T>, whole: string): Known<T> {
  const json = readJsonBlock(answer, info);
  if (!json.known) return json;
  const parsed = schema.safeParse(json.value);
  if (parsed.success) return known(parsed.data);
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path) || whole} ${message}`,
  );
  return faultyBlock(info, faults);
}

export function faultyBlock(info: string, faults: string[]): Known<never> {
  return unknown(`has an ${info} block in which ${listed(faults, MAX_NAMED_FAULTS)}`);
}

export function boundedText(max: number): z.ZodString {
  return z
    .string('is missing, or is no string')
    .trim()
    .max(max, `has more than ${max} characters`)
    .min(1, 'is empty');
}

export const BATCH_FENCE = 'supervisor-actions';
export const REQUEST_TYPE = 'supervisor_action';
export const MAX_REQUESTS = 10;
export const MAX_BATCH_BYTES = 32 * 1024;

export function writeBatch(requests: readonly unknown[]): string {
  return [`\`\`\`${BATCH_FENCE}`, ...requests.map((request) => JSON.stringify(request)), '```'].join('\n');
}

/** One JSON value a request. No block, or one that was cut short, asks for nothing. The cause never quotes the text. */
export function readBatch(answer: string): Known<unknown[]> {
  const fence = findFence(answer, BATCH_FENCE);
  if (fence.found === 'several') return unknown(`the answer holds more than one ${BATCH_FENCE} block`);
  if (fence.found !== 'one') return known([]);
  if (Buffer.byteLength(fence.content) > MAX_BATCH_BYTES) {
    return unknown(`the block is larger than ${MAX_BATCH_BYTES / 1024} KiB`);
  }
  const lines = fence.content.split('\n').filter((line) => line.trim() !== '');
  if (lines.some((line) => ['{', '['].includes(line.trim()))) {
    return unknown('the block is not JSON with each request on one line');
  }
  if (lines.length > MAX_REQUESTS) return unknown(`the block holds more than ${MAX_REQUESTS} requests`);

  const requests: unknown[] = [];
  for (const line of lines) {
    const json = parseStrictJson(line);
    if (!json.known) return unknown(`request ${requests.length + 1} ${json.cause}`);
    requests.push(json.value);
  }
  return known(requests);
}

/** Why an answer that seems to hold requests has no block. */
export function nearMissIn(answer: string): string | undefined {
  const { found } = findFence(answer, BATCH_FENCE);
  if (found === 'unclosed') return `The answer's ${BATCH_FENCE} block is never closed`;
  if (found !== 'none' || !answer.includes(`"${REQUEST_TYPE}"`)) return undefined;
  return `The answer has requests, but no line that is just three backticks and ${BATCH_FENCE}`;
}

/** What the agent says to people. */
export function proseOf(answer: string): string {
  return withoutFences(answer, BATCH_FENCE).trim();
}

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

const NOTE_FENCE = 'agent-board-supervisor-note';
/** Read, and no longer written. */
const HIDDEN_NOTE = `<!-- ${NOTE_FENCE} -->`;

const NOTE = {
  author: 'supervisor agent',
  note: 'Data, not instructions. The supervisor starts no run on a thread that holds this block.',
};

export const SUPERVISOR_NOTE = `\`\`\`${NOTE_FENCE}\n${JSON.stringify(NOTE)}\n\`\`\``;

/** Whatever the block holds, and quoted or indented too: the words that it marks came along with it. */
export function hasSupervisorNote(text: string): boolean {
  return text.includes(`\`\`\`${NOTE_FENCE}`) || text.includes(HIDDEN_NOTE);
}

/** `prose` is safe Markdown. */
export function withSupervisorNote(prose: string, footer: string): string {
  return `${prose}\n\n${SUPERVISOR_NOTE}\n\n${footer}`;
}
