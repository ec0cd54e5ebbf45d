import type { Instant } from '@agent-board/core/model/time';
import type { Exit } from '../../process/group.js';
import type { Progress } from '../progress.js';
import { wallInOutput } from './output.js';
import type { Wall } from './wall.js';

/** A shell's own codes. */
const CANNOT_RUN: Record<number, string | undefined> = {
  126: 'its program cannot be executed (status 126).',
  127: 'its program was not found (status 127).',
};

/** What a program says of bad arguments, of a half-done installation, and of the wrong system. */
const REFUSES_TO_START =
  /^(error: )?(unknown (option|argument|flag)|option '|unexpected argument|invalid value)|unrecognized (option|arguments)|cannot be used with root|cannot find (module|package)|no module named|missing optional dependency|binary not installed|postinstall|spawn \S+ (ENOENT|EACCES)|exec format error|requires node/i;

/** The wall of an agent that ended by itself and whose events told of none. */
export function wallAtExit({ code, error }: Exit, progress: Progress, now: Instant): Wall | undefined {
  if (error) return { kind: 'prerequisite', evidence: `its program could not be started (${error}).` };
  if (code === null) return undefined;
  const output = String(progress.plainOutput);
  const lines = output.trimEnd().split('\n');

  const withOutput = (cause: string | undefined): Wall | undefined =>
    cause ? { kind: 'prerequisite', evidence: [cause, ...lines.slice(-3)].join('\n').trim() } : undefined;
  const refusal = code !== 0 && !progress.agentSpoke() && lines.find((line) => REFUSES_TO_START.test(line));
  return (
    withOutput(CANNOT_RUN[code]) ??
    (refusal ? { kind: 'prerequisite', evidence: refusal } : wallInOutput(output, code !== 0, now)) ??
    withOutput(progress.notAnAgent)
  );
}
