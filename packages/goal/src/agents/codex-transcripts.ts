/** Codex writes a transcript for each thread. A subagent is a thread, and no other thread's total includes it. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Prices } from '@agent-board/core/formats/prices';
import * as z from 'zod';
import type { Environment } from '../environment.js';
import { priceOf } from '../rules/spend.js';
import { readRange } from '../store/folder.js';
import { jsonIn, type SubagentMeter } from './adapter.js';
import { homeOf, lastLinesOf, pathsIn, transcriptFolder } from './transcript.js';

/** The first line also holds Codex's instructions, some 20 kB. */
const HEAD_BYTES = 256 * 1024;

/** Of the whole thread. The input includes what was cached, and the output the reasoning. */
export const totalUsage = z
  .object({ input_tokens: z.number(), cached_input_tokens: z.number().catch(0), output_tokens: z.number() })
  .optional()
  .catch(undefined);
export type TotalUsage = z.infer<typeof totalUsage>;

const counts = z.object({
  last_token_usage: z.object({ input_tokens: z.number() }),
  total_token_usage: totalUsage,
  model_context_window: z.number(),
});
const tokenCount = z.object({ payload: z.object({ type: z.literal('token_count'), info: counts }) });

/** `session_id` is the id of the first thread, at any depth below it. */
const firstLine = z.object({ payload: z.object({ id: z.string(), session_id: z.string() }) });

const folderOf = (env: Environment): string =>
  join(env.CODEX_HOME ?? join(homeOf(env), '.codex'), 'sessions');

export const codexTranscripts = transcriptFolder(folderOf);

export function latestCounts(lines: string[]): z.infer<typeof counts> | undefined {
  return lines
    .filter((line) => line.includes('"token_count"'))
    .flatMap((line) => tokenCount.safeParse(jsonIn(line)).data?.payload.info ?? [])
    .at(-1);
}

export function priceOfUsage(usage: TotalUsage, prices: Prices): number {
  if (!usage) return 0;
  const { input_tokens: input, cached_input_tokens: cachedInput, output_tokens: output } = usage;
  return priceOf({ input, cachedInput, output }, prices);
}

export function meterSubagents(env: Environment, prices: Prices): SubagentMeter {
  /** The session that each transcript is a subagent of, or `null`. */
  const sessions = new Map<string, string | null>();
  const readings = new Map<string, { size: number; usd: number }>();

  function sessionOf(path: string): string | null | undefined {
    if (sessions.has(path)) return sessions.get(path);
    const head = readRange(path, 0, HEAD_BYTES).toString();
    // The line is still being written.
    if (!head.includes('\n')) return undefined;
    const thread = firstLine.safeParse(jsonIn(head.slice(0, head.indexOf('\n')))).data?.payload;
    sessions.set(path, thread && thread.id !== thread.session_id ? thread.session_id : null);
    return sessions.get(path);
  }

  function read(path: string): void {
    const { size } = statSync(path);
    const last = readings.get(path);
    if (size === last?.size) return;
    const usd = priceOfUsage(latestCounts(lastLinesOf(path))?.total_token_usage, prices);
    // A long output can push the last count out of the lines that are read.
    readings.set(path, { size, usd: Math.max(usd, last?.usd ?? 0) });
  }

  return (session) => {
    const folder = folderOf(env);
    for (const path of pathsIn(folder).map((one) => join(folder, one)))
      if (path.endsWith('.jsonl') && sessionOf(path) === session) read(path);
    return [...readings].reduce(
      (sum, [path, { usd }]) => (sessions.get(path) === session ? sum + usd : sum),
      0,
    );
  };
}
