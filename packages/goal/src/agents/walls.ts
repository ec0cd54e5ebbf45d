/** Tells from an agent's words that it has met something which no restart can cure. */
import { DAY, HOUR, MINUTE, SECOND, type Instant } from '@agent-board/core/model/time';
import { printable } from '@agent-board/core/text/line';

export interface Wall {
  /** `key`: refused or missing. `prerequisite`: anything else that a person must mend. */
  kind: 'quota' | 'key' | 'prerequisite';
  /** The agent's own words. */
  evidence: string;
  resetsAt?: Instant;
  /** A sentence that names the secret which holds the agent's key. */
  keys?: string;
}

// Providers reword their refusals often, so these match a thing and its fate, in either order, and no fixed sentence.

const ALLOWANCE =
  /quota|credits?|balance|allowance|allocation|funds|budget|extra usage|premium requests?|free tier|(usage|spend|spending|billing|cost|credit|key|plan|session|\d+.hour|daily|weekly|monthly)( \w+)? (limit|cap)s?/;
const SPENT =
  /exceed(s|ed)?|exhausted|reached|hit|depleted|used (up|all)|insufficient|not enough|too low|r[au]n out|spent/;
const KEY = /(api|access|auth|oauth|refresh|bearer|security|login).?(key|token)|credentials?|x-api-key/;
const REFUSED =
  /invalid|incorrect|not valid|bad|wrong|expired|revoked|rejected|refused|disabled|leaked|missing|required|unset|not (set|found|configured|provided)|could not be refreshed/;

const WORDINGS: [Wall['kind'], RegExp][] = [
  ['quota', near(ALLOWANCE, SPENT)],
  [
    'quota',
    /\b(out of|have no) (\w+ )?(usage|credits?|quota|funds)\b|\bno (credits?|quota) (left|remaining)/i,
  ],
  ['quota', /\b(hit|reached|exhausted) your (?!rate )([\w.'-]+ ){0,4}(limit|capacity)/i],
  ['quota', /payment required|billing error|draw from your extra usage|upgrade (your plan|to plus)/i],
  ['quota', /\byour (seat|group|usage allocation)\b.{0,40}(n't include|set to \$0|disabled)/i],
  ['key', near(KEY, REFUSED)],
  [
    'key',
    /\b(no|must (specify|provide|set)( the| an?)?) (\w+ )?(api.?key|credentials|auth)|set an auth method/i,
  ],
  [
    'key',
    /not (logged|signed) in|unauthori[sz]ed|(not |un)authenticated|please (run \S*login|log ?in|sign in)/i,
  ],
  ['key', /(authentication|login) ?(is )?(error|failed|required)|failed to authenticate/i],
  [
    'key',
    /\b(account|organi[sz]ation|subscription)\b.{0,30}\b(disabled|suspended|deactivated|expired|not active)/i,
  ],
];
const STATUSES: Record<number, Wall['kind'] | undefined> = { 401: 'key', 402: 'quota' };
const STATUS = /\b(?:error|status|code|http|failed)\W{1,4}(40[12])\b/i;

/** These have a quota's words, but pass in a moment or are not the model's. */
const NO_QUOTA =
  /per.?(minute|second)|\b[RT]PM\b|not your usage limit|\b(disk|memory|cpu|storage|retry|thinking) /i;
/** A rate limit that lasts longer than a backoff is a quota. */
const RATE_LIMIT = /rate.?limit|too many requests/i;
const LONG_WAIT = 5 * MINUTE;

/** `error` must be known to be an error's text: an agent that works on rate limits says these things all day. */
export function wallInError(error: string, now: Instant, status?: number | null): Wall | undefined {
  // `insufficient_quota` and `AuthenticationError` are words too.
  const words = error
    .slice(0, MAX_ERROR_CHARACTERS)
    .replace(/_|(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replaceAll('’', "'");
  const resetsAt = resetIn(words, now);
  const longLimit = RATE_LIMIT.test(words) && resetsAt !== undefined && resetsAt - now > LONG_WAIT;
  const kind =
    WORDINGS.find(
      ([kind, wording]) => wording.test(words) && !(kind === 'quota' && NO_QUOTA.test(words)),
    )?.[0] ?? (longLimit ? 'quota' : (STATUSES[status ?? 0] ?? STATUSES[Number(STATUS.exec(words)?.[1])]));
  return kind && { kind, evidence: error.trim(), resetsAt: kind === 'quota' ? resetsAt : undefined };
}

const MAX_ERROR_CHARACTERS = 4000;
/** How far back a wall may be. An agent that failed may have printed a report after it. */
const LAST_LINES = { failed: 60, succeeded: 6 };

const STACK_FRAME = /^\s+(at |File ")/;
/** The end of a test run, or a commit. What came before it was work, whatever it said. */
const END_OF_WORK =
  /^(Tests?|Test Suites|test result):|^\s*\d+ (passing|failing)\b|^=+ .*\d+ (passed|failed)|^[#ℹ] (pass|fail) \d|^(FAIL|PASS|ok)\s|^\s*\d+ files? changed/;
/** A line of a diff, of a search, of source code or of a test's report. */
const WORK =
  /^\s*([+✓✔]|-\s{2}|\/\/|\/?\* |>? *\d+ \||(not )?ok \d|(Expected|Received)\b)|^\S+\.\w{1,4}:\d+:|\b(throw new|raise \w+\(|const \w+ =|expect\(|(test|it|describe)\(|assert)|\(\d+ ?ms\)$|Assertion|\bshould\b|[;{]\s*$/;
/** Before a line's first word: a symbol, a time, a tag in brackets, a program's name. */
const OPENING = /^[^\p{L}\d{]*(\d[\d:.,TZ -]{7,}\W*)?(\[?[\w.-]+(\]|:) +)?/u;
const MARKED_AS_ERROR =
  /(error|\berr|exception|fatal|failed)\b ?([:(\]{]|\d{3})|^\W*(error|fatal|40[123]|429)\b|^\s*(\{|"(message|error|code|type)":)/i;
const ADDRESSED_TO_USER = /^(sorry, )?(you|your|please)\b|\byou must\b/i;
/** An agent's account of its own work. */
const NARRATION =
  /^(I|we|let|now|next|then|this (adds|change|commit|fix)|the (test|code|function|handler)|add|fix|handl|implement|updat|writ|wrote|edit|read|check|test|runn|commit|creat|refactor|search|look|work)(s|es|e|ed|ing|ted|ting)?\b|\b(when|if|whenever)\b|`/i;

/** For output in which work and errors are mixed. Only a line that announces a wall counts, and none that quotes one. */
export function wallInOutput(output: string, failed: boolean, now: Instant): Wall | undefined {
  const all = printable(output).split('\n');
  const lines = all
    .slice(all.findLastIndex((line) => END_OF_WORK.test(line)) + 1)
    .filter((line) => line.trim() && !STACK_FRAME.test(line))
    .slice(-LAST_LINES[failed ? 'failed' : 'succeeded']);
  for (const [index, line] of [...lines.entries()].reverse()) {
    const wall = announces(line, failed) && wallInError(line, now);
    if (!wall) continue;
    // The reset may be on a later line.
    const resetsAt = wall.kind === 'quota' ? resetIn(lines.slice(index).join('\n'), now) : undefined;
    return { ...wall, resetsAt: wall.resetsAt ?? resetsAt };
  }
  return undefined;
}

function announces(line: string, failed: boolean): boolean {
  const start = line.slice(0, 300);
  const sentence = start.replace(OPENING, '');
  if (WORK.test(start.replace(/(?<=error\b.*)\{\s*$/i, ''))) return false;
  if (
    ADDRESSED_TO_USER.test(sentence) ||
    (MARKED_AS_ERROR.test(start.slice(0, 80)) && !NARRATION.test(sentence.slice(0, 16)))
  )
    return true;
  return failed && !NARRATION.test(sentence.split(/[.·] /)[0] ?? '');
}

const UNITS: Record<string, number> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };

/** A time of day, such as "resets 3pm", names no date and often no zone. It is quoted, not guessed at. */
function resetIn(text: string, now: Instant): Instant | undefined {
  const epoch = /(?:\||resets at\W{1,3})(\d{10})\b/.exec(text)?.[1];
  if (epoch) return Number(epoch) * SECOND;

  const [, day, time, zone = ''] =
    /(?:resets?|again|access) (?:at |on )?(\d{4}-\d\d-\d\d)(?:T| at | )([\d:.]+) ?(Z|UTC|[+-]\d\d:\d\d)/i.exec(
      text,
    ) ?? [];
  if (day && time) return Date.parse(`${day}T${time}${zone.replace(/UTC/i, 'Z')}`) || undefined;

  const span = /(?:resets?|again|retry) (?:in|after) ((?:\d[\d.]{0,12} ?[dhms][a-z]*,? ?(?:and )?)+)/i.exec(
    text,
  )?.[1];
  if (!span) return undefined;
  const parts = [...span.toLowerCase().matchAll(/(\d+(?:\.\d+)?) ?(?!ms|milli|mo)([dhms])/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((at, [, count, unit = '']) => at + Math.round(Number(count) * (UNITS[unit] ?? 0)), now);
}

/** Both, in one sentence and within a few words of each other. */
function near(thing: RegExp, fate: RegExp): RegExp {
  const [a, b] = [thing, fate].map(({ source }) => `\\b(${source})\\b`) as [string, string];
  const between = '((?![.!?] )[^\\n]){0,40}';
  return new RegExp(`${a}${between}${b}|${b}${between}${a}`, 'i');
}
