import type { JobStep } from '../model/run.js';
import { SECOND } from '../model/time.js';
import { stripColour } from '../text/line.js';

const TIMESTAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]+Z) /;

/** One step's lines of a job's log, up to its last error. A log has no step boundaries, but every line has a time. */
export function logOfStep(log: { text: string; whole: boolean }, step: JobStep | undefined): string {
  const lines = log.text
    .split(/\r?\n/)
    // The first line of a cut log is half a line, and may be half a secret.
    .slice(log.whole ? 0 : 1)
    .map((line) => ({
      at: Date.parse(TIMESTAMP.exec(line)?.[1] ?? ''),
      text: stripColour(line.replace(TIMESTAMP, '')),
    }));
  // A step's times are in whole seconds. A line with no time belongs wherever it stands.
  const from = step?.startedAt ?? -Infinity;
  const until = (step?.completedAt ?? Infinity) + SECOND;
  const during = lines.filter(({ at }) => !(at < from || at >= until));
  const kept = (during.some(({ text }) => text !== '') ? during : lines).map(({ text }) => text);
  const lastError = kept.findLastIndex((text) => text.startsWith('##[error]'));
  return kept
    .slice(0, lastError < 0 ? undefined : lastError + 1)
    .map((text) => text.replace(/^##\[(\w+)\]/, '[$1] '))
    .join('\n')
    .trim();
}
