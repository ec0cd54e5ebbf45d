/** The lines of a tool's output that say why it failed. */
import { cut, CUT, printable } from './line.js';
import { redact } from './secrets.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** Passing tests, progress and coverage rows. Their names often hold words such as "error". */
const ROUTINE = anyOf(
  /^(?:[✓✔√○]|PASS\b|ok\s|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT|NAME)|\[endgroup\])/,
  /^(?:Compiling|Checking|Downloading|Downloaded) \S+ v\d/,
  /\.\.\. (?:ok|ignored)$|::.* (?:PASSED|SKIPPED|XFAIL)\b|\] (?:PASSED|SKIPPED) |^\S+ [.s]+ +\[ *\d+%\]$/,
  /^[^|]*(?:\| *[\d.]+ *){4}\||^\S+(?: +\d+){2,4} +[\d.]+%/,
);

/** Counts and exit codes. They say that something failed, and are the same whatever it was. */
const CLOSING = anyOf(
  /^(?:\[error\] )?(?:Process completed with exit code|The process .* failed with exit code)/,
  /^(?:make(?:\[\d+\])?: \*\*\*|ELIFECYCLE|error Command failed|exit status \d|FAIL$)/,
  /^npm (?:ERR!|error) (?:Test failed|Lifecycle|code \d|command|path|workspace|location|A complete log)/,
  /^(?:Tests|Test Suites|test result): |^Found \d+ errors?\b/,
  /^(?:=+ |[Ee]rror: )?(?:\d+ )?(?:[Tt]ests? |[Bb]uild )?failed(?:\.?$|, \d| in \d)/,
);

/** What marks an error, surest first. `doubt` is how many lines around a surer one are worth more. */
const SIGNS = [
  {
    doubt: 0,
    pattern: anyOf(
      /^● (?!Console)/, // jest
      /^E {3}|^_{3,} .* _{3,}$/, // pytest
      /^--- FAIL|^panic: |^\S+\.go:\d+:\d+: /, // go
      /^error\[E\d+\]|^thread .* panicked at /, // cargo
      /\berror TS\d+/, // tsc
      /^\[error\]|^not ok |Assertion(?:Failed)?Error|^(?:Expected|Received)\b/,
    ),
  },
  {
    doubt: 4,
    pattern: anyOf(
      /\b(?:error|fatal)(?::| {2})|(?:Error|Exception)(?::|$)|\b(?:ERROR|FATAL)\b|\bERR!|^npm error/,
      /^Traceback |^FAIL(?:ED)?\b|^\S+_test\.go:\d+: /,
    ),
  },
  {
    doubt: 10,
    pattern:
      /^[✕✗✖×]|\b(?:errors?|fail(?:s|ed|ures?)?|assert(?:ion)?|expected|cannot|could not|unable|refused|denied|invalid|not (?:found|met)|timed out)\b/i,
  },
];

const MAX_LINE = 1000;
/** An error is mostly explained after it, so a line before it counts as this many. */
const BEFORE = 3;
/** What the end of the output is worth, beside the signs' `doubt`. */
const END_DOUBT = 6;

type Sign = (typeof SIGNS)[number];

interface Line {
  text: string;
  /** Its place in the whole text. */
  index: number;
  closing: boolean;
  sign: Sign | undefined;
}

/** At most `max` characters of a text: its errors and what stands nearest to them, with `[cut]` for each gap. */
export function excerpt(text: string, max: number): string {
  // Redacted before it is cut, since half a secret is no longer shaped like one.
  const whole = redact(printable(text)).trim();
  if (whole.length <= max) return whole;
  const all = whole.split('\n');
  const lines = tellingLines(all, Math.min(MAX_LINE, Math.floor(max / 2)));
  const distances = distancesOf(lines);
  const nearestFirst = lines
    .map((line, at) => ({ ...line, distance: distances[at] ?? Infinity }))
    .sort((a, b) => a.distance - b.distance);

  const kept = new Map<number, string>();
  let left = max - CUT.length;
  for (const { index, text } of nearestFirst) {
    const opensGap = !kept.has(index - 1) && !kept.has(index + 1);
    left -= text.length + 1 + (opensGap ? CUT.length + 1 : 0);
    if (left < 0) break;
    kept.set(index, text);
  }
  if (kept.size === 0) return cut(whole, max);
  return all
    .flatMap((_, index) => kept.get(index) ?? (index === 0 || kept.has(index - 1) ? CUT : []))
    .join('\n');
}

const EXPLAINING_LINES = 15;

/** Each error with the lines that explain it, or the last lines where none is marked. No count or exit code. */
export function errorLines(text: string): string[] {
  const lines = tellingLines(text.split('\n'), MAX_LINE).filter(
    ({ text, closing }) => !closing && text.trim() !== '' && text !== CUT,
  );
  let lastSign = -Infinity;
  const errors = lines.filter(({ sign }, at) => {
    if (sign) lastSign = at;
    return at - lastSign <= EXPLAINING_LINES;
  });
  return (errors.length > 0 ? errors : lines.slice(-EXPLAINING_LINES)).map(({ text }) => text.trim());
}

function tellingLines(all: readonly string[], width: number): Line[] {
  return all.flatMap((whole, index) => {
    const text = narrowed(whole, width);
    const bare = text.trim();
    if (ROUTINE.test(bare)) return [];
    const closing = CLOSING.test(bare);
    return {
      text,
      index,
      closing,
      sign: closing ? undefined : SIGNS.find(({ pattern }) => pattern.test(bare)),
    };
  });
}

/** A long line keeps the part around its first error. */
function narrowed(line: string, width: number): string {
  if (line.length <= width) return line;
  const from = line.search(/error|fail|panic/i) - Math.floor(width / 4);
  return cut(from > width / 2 ? `${CUT} ${printable(line.slice(from, from + width))}` : line, width);
}

/**
 * How far each line is from an error or the end. Of many errors the first and the last count as nearer, so that some
 * are shown with their explanation, and not all with none.
 */
function distancesOf(lines: readonly Line[]): number[] {
  const distances = lines.map((_, at) => END_DOUBT + (lines.length - 1 - at) * BEFORE);
  for (const sign of SIGNS) {
    // Where a message comes again with other numbers, the first stands for all.
    const firsts = new Map<string, number>();
    lines.forEach((line, at) => {
      const message = line.sign === sign && line.text.replace(/\d+/g, '');
      if (message && !firsts.has(message)) firsts.set(message, at);
    });
    [...firsts.values()].forEach((at, nth) => {
      const distance = sign.doubt + Math.min(nth, 2 * (firsts.size - nth));
      distances[at] = Math.min(distances[at] ?? Infinity, distance);
    });
  }
  const spread = (at: number, from: number, step: number): void => {
    distances[at] = Math.min(distances[at] ?? Infinity, (distances[from] ?? Infinity) + step);
  };
  for (let at = 1; at < lines.length; at++) spread(at, at - 1, lines[at]?.sign ? 0.5 : 1);
  for (let at = lines.length - 2; at >= 0; at--) spread(at, at + 1, BEFORE);
  return distances;
}
