/** The block of requests in the supervisor agent's answer. What each request may hold is its validator's business. */
import { known, unknown, type Known } from '../model/known.js';
import { findFence, withoutFences } from '../text/fence.js';
import { parseStrictJson } from './strict-json.js';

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
