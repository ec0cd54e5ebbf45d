/** Results go to standard output, and all else to standard error. Either may be a workflow's log. */
import { randomUUID } from 'node:crypto';
import type { Log } from '@agent-board/core/model/log';
import { redact } from '@agent-board/core/text/secrets';
import { inertLine, inertLines } from '@agent-board/core/text/terminal';

export const EXIT = { done: 0, failed: 1, usage: 2 };

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
export type Style = keyof typeof STYLES;

const ERASE_LINE = '\r\x1b[K';
const PROGRESS_MILLISECONDS = 200;

const secrets: string[] = [];
let progressShown = false;

/** Keeps a value out of all that is printed. */
export function mask(secret: string): void {
  secrets.push(secret);
}

export const log: Log = {
  info: (line) => write(process.stderr, inertLine(line, secrets)),
  warn: (line) => write(process.stderr, `warning: ${inertLines(line, secrets)}`, 'yellow'),
};

/** Makes the command exit with a failure. The rest of it still runs. */
export function fail(message: string, status = EXIT.failed): void {
  write(process.stderr, `error: ${inertLines(message, secrets)}`, 'red');
  process.exitCode = status;
}

/** Text for people. */
export function print(text: string, style?: Style): void {
  write(process.stdout, inertLines(text, secrets), style);
}

/** For `--json`. Whatever a terminal or the runner would obey is escaped, so the value still parses as it was. */
export function printJson(value: unknown, indent = 2): void {
  const scrub = (_key: string, part: unknown): unknown =>
    typeof part === 'string' ? redact(part, secrets) : part;
  const json = JSON.stringify(value, scrub, indent).replace(
    /[^\n -~]|(?<=#)#(?=\[)/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  write(process.stdout, json);
}

/** `key=value` lines as `>> "$GITHUB_OUTPUT"` takes them. A list is JSON, and what is absent is left out. */
export function printValues(
  values: Record<string, string | number | boolean | readonly string[] | null | undefined>,
  { json }: { json?: boolean } = {},
): void {
  if (json) {
    printJson(values);
    return;
  }
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined || value === null) continue;
    const text = inertLines(typeof value === 'string' ? value : JSON.stringify(value), secrets);
    const delimiter = `EOF_${randomUUID()}`;
    write(
      process.stdout,
      text.includes('\n') ? `${key}<<${delimiter}\n${text}\n${delimiter}` : `${key}=${text}`,
    );
  }
}

/** Shows a changing status line while `work` runs, on a terminal only. */
export async function withProgress<T>(status: () => string, work: () => Promise<T>): Promise<T> {
  if (!isTerminal(process.stderr)) return work();
  const timer = setInterval(() => {
    // A line that wraps could not be erased.
    const line = inertLine(status(), secrets).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(ERASE_LINE + styled(process.stderr, line, 'dim'));
    progressShown = true;
  }, PROGRESS_MILLISECONDS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    eraseProgress();
  }
}

/** Whether colour and bars are wanted. */
export function isDecorated(stream: NodeJS.WriteStream): boolean {
  return isTerminal(stream) && !process.env.NO_COLOR;
}

function write(stream: NodeJS.WriteStream, text: string, style?: Style): void {
  eraseProgress();
  stream.write(`${styled(stream, text, style)}\n`);
}

function eraseProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}

function styled(stream: NodeJS.WriteStream, text: string, style: Style | undefined): string {
  return style && isDecorated(stream) ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb';
}
