import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '@agent-board/core/model/mistake';
import { log, withoutSecrets } from './log.js';

/** The runner drops a larger summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
const SUMMARY_CUT = '\n\n[cut] The summary is too long to show whole.\n';

/** A list goes out as JSON. What is absent is left unset. */
export type Outputs = Record<string, string | number | boolean | readonly string[] | null | undefined>;

export function setOutputs(outputs: Outputs): void {
  for (const [name, value] of Object.entries(outputs)) {
    if (value === undefined || value === null) continue;
    const text = withoutSecrets(typeof value === 'string' ? value : JSON.stringify(value));
    // With no GITHUB_OUTPUT, the toolkit would print the value as a command to the runner.
    if (process.env.GITHUB_OUTPUT) core.setOutput(name, text);
    else log.info(`${name}=${text}`);
  }
}

/** The step's job summary; call it once. The work is done by now, so a failure only warns. */
export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, fitted(`${withoutSecrets(markdown).trimEnd()}\n`));
  } catch (thrown) {
    log.warn(`The job summary could not be written: ${messageOf(thrown)}`);
  }
}

function fitted(markdown: string): Buffer {
  const bytes = Buffer.from(markdown);
  if (bytes.length <= MAX_SUMMARY_BYTES) return bytes;
  // Cut at the end of a line, so that no escape is cut in two.
  const end = bytes.lastIndexOf('\n', MAX_SUMMARY_BYTES - SUMMARY_CUT.length);
  return Buffer.concat([bytes.subarray(0, Math.max(end, 0)), Buffer.from(SUMMARY_CUT)]);
}

/** A new folder that later steps can read, and that the runner removes after the job. */
export function temporaryFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-board-'));
}

/** Writes text, or anything else as JSON, to a file for later steps, and gives its path. */
export function writeReport(name: string, content: string | object): string {
  const path = join(temporaryFolder(), name);
  const scrub = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? withoutSecrets(value) : value;
  writeFileSync(
    path,
    typeof content === 'string' ? withoutSecrets(content) : `${JSON.stringify(content, scrub, 2)}\n`,
  );
  return path;
}
