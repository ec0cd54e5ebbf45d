/** Finds a wall in output where work and errors are mixed. A line counts if it announces one, and not if it speaks of one. */
import type { Instant } from '@agent-board/core/model/time';
import { printable } from '@agent-board/core/text/line';
import type { Wall } from './wall.js';
import { mentionIn, resetIn, wallInError } from './wording.js';

/** How far back a wall may be. An agent that failed may have printed a report after it. */
const LAST_LINES = { failed: 60, succeeded: 6 };
const MAX_LINE_CHARACTERS = 300;

const STACK_FRAME = /^\s+(at |File ")/;
/** What came before the end of a test run or a commit was work, whatever it said. */
const END_OF_WORK = [
  /^(Tests?|Test Suites|test result):|^\s*\d+ (passing|failing)\b|^=+ .*\d (passed|failed)/,
  /^[#ℹ] (pass|fail) \d|^(FAIL|PASS|ok)\s|^\s*\d+ files? changed/,
];
const WORK = [
  // A diff, a search, a command or a commit.
  /^\s*(\+|-\s{2}|\$ |>? *\d+ \|)|^\S+\.\w{1,4}:\d+:|^\[\S+ [0-9a-f]{7}/,
  // Source code.
  /^\s*(\/\/|\/?\* |return )|\b(throw new|raise \w+\(|const \w+ =)|;$/,
  // A test, or its report.
  /\b(expect|test|it|describe)\(|\b[Aa]ssert|\btest_\w|^\s*([✓✔]|(not )?ok \d|(Expected|Received)\b)|\(\d+ ?ms\)$/,
];

/** Before a line's first word: a symbol, a time, and a tag in brackets or a program's name. */
const OPENING = /^[^\p{L}\d{]*(\d[\d:.,TZ -]{7,}\W*)?(\[[\w.-]+\] +|[a-z][\w.-]*: +)?/u;
const MARKED_AS_ERROR = [
  /(error|\berr|exception|fatal|failed)\b ?([:(\]{]|\d{3})|^\W*(error|fatal|40[123]|429)\b/i,
  /^\s*(\{|"(message|error|code|type|status)":)/,
];
const ADDRESSED_TO_USER = /^(sorry, )?(you|your|please)\b|\byou must\b/i;
/** How an agent begins to tell of its own work: "I", "Fix", "Added", "Handling". */
const NARRATION =
  /^(I|we|let|now|next|then|done|found|wrote|add|fix|handle|return|test|(?!fail|unexp|bill|spend|miss)\w+(ed|ing))\b/i;
/** Before a wall's words, these make them a quotation or a condition. */
const INDIRECT = /["`]|(^| )'|\b(when|if|whenever|where)\b/i;
/** After a wall's words, anything else makes them part of a name, as in "quota exceeded banner". */
const FOLLOWS_A_WALL =
  /^\s*($|[^\w\s"'`]|(for|on|in|to|at|by|and|or|but|because|until|with|from|this|today|limit|provided|found|environment|please|resets)\b)/i;
const MAX_WORDS_BEFORE = 5;

export function wallInOutput(output: string, failed: boolean, now: Instant): Wall | undefined {
  const all = printable(output).split('\n');
  const lines = all
    .slice(all.findLastIndex((line) => matches(END_OF_WORK, line)) + 1)
    .filter((line) => line.trim() && !STACK_FRAME.test(line))
    .slice(-LAST_LINES[failed ? 'failed' : 'succeeded']);
  for (const [index, line] of [...lines.entries()].reverse()) {
    const wall = mayAnnounce(line, failed) && wallInError(line, now);
    if (!wall) continue;
    // The reset may be on a later line.
    return wall.kind === 'quota' ? { ...wall, resetsAt: resetIn(lines.slice(index).join('\n'), now) } : wall;
  }
  return undefined;
}

function mayAnnounce(line: string, failed: boolean): boolean {
  if (matches(WORK, line)) return false;
  const sentence = line.slice(0, MAX_LINE_CHARACTERS).replace(OPENING, '');
  if (matches(MARKED_AS_ERROR, line.slice(0, 80)) && !NARRATION.test(sentence)) return true;

  const mention = mentionIn(sentence);
  const lead = (mention?.before ?? '').split(/[.!·] /).at(-1) ?? '';
  if (ADDRESSED_TO_USER.test(sentence)) return !INDIRECT.test(lead.replace(/^when\b/i, ''));
  if (!failed || !mention || NARRATION.test(mention.before) || INDIRECT.test(lead)) return false;
  return lead.split(' ').length <= MAX_WORDS_BEFORE && FOLLOWS_A_WALL.test(mention.after);
}

function matches(patterns: RegExp[], line: string): boolean {
  const start = line.slice(0, MAX_LINE_CHARACTERS);
  return patterns.some((pattern) => pattern.test(start));
}
