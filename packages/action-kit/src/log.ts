import * as core from '@actions/core';
import type { Log } from '@agent-board/core/model/log';
import { faultTrace, messageOf, Mistake } from '@agent-board/core/model/mistake';
import { cut } from '@agent-board/core/text/line';
import { redact } from '@agent-board/core/text/secrets';
import { inertLine, inertLines } from '@agent-board/core/text/terminal';

const MAX_ANNOTATION_CHARACTERS = 4096;

const secrets: string[] = [];

/** Keeps a value out of the log, the outputs, the summary and the reports. */
export function mask(secret: string): void {
  if (secrets.includes(secret)) return;
  secrets.push(secret);
  core.setSecret(secret);
}

export function withoutSecrets(text: string): string {
  return redact(text, secrets);
}

/** The step's log. Nothing written to it can be a command to the runner. */
export const log: Log = {
  info: (line) => core.info(inertLine(line, secrets)),
  warn: (line) => core.warning(annotation(line)),
};

/** Fails the step when it ends. The rest of it still runs. */
export function fail(message: string): void {
  core.setFailed(annotation(message));
}

/** Runs an action's body, and turns whatever it throws into a failed step. */
export async function runAction(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (thrown) {
    if (thrown instanceof Mistake && thrown.annotation) fail(thrown.annotation);
    fail(messageOf(thrown));
    for (const line of faultTrace(thrown)) log.info(line);
  }
}

function annotation(text: string): string {
  return cut(inertLines(text, secrets), MAX_ANNOTATION_CHARACTERS);
}
