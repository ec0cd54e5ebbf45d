/** The words of a wall. Providers reword them often, so these match a thing and its fate, and no fixed sentence. */
import { DAY, HOUR, MINUTE, SECOND, type Instant } from '@agent-board/core/model/time';
import type { Wall } from './wall.js';

const LIMIT = 'usage|spend|spending|billing|cost|credit|key|plan|session|\\d+.hour|daily|weekly|monthly';
const ALLOWANCE = `quota|credits?|balance|allowance|allocation|funds|budget|(extra|free) (usage|tier)|premium requests?|(${LIMIT})( \\w+)? (limit|cap)s?`;
const SPENT =
  'exceed(s|ed)?|exhausted|reached|hit|depleted|used (up|all)|insufficient|not enough|too low|r[au]n out';
const KEY =
  '(api|access|auth|oauth|refresh|bearer|security|login|subscription).?(key|token)s?|your token|credentials?';
const REFUSED =
  'invalid|incorrect|wrong|not valid|expired|revoked|rejected|refused|disabled|leaked|missing|(is|are) required|unset|' +
  'not (set|found|configured|provided|supported|be refreshed|load|have permission|meet scope requirement \\w+)|only authori[sz]ed|unable to locate';

const QUOTA_WORDINGS = [
  near(ALLOWANCE, SPENT),
  /\b(out of|have no|requires more) (\w+ )?(usage|credits?|quota|funds)\b|\bno (credits?|quota) (left|remaining)/i,
  /\b(hit|reached|exhausted) your (?!rate )([\w.'-]+ ){0,4}(limit|capacity)/i,
  /payment required|billing error|draw from your extra usage|upgrade (your plan|to plus)|trial has (expired|ended)/i,
  /\byour (seat|group|usage allocation)\b.{0,40}(n't include|set to \$0|disabled)/i,
  /(limit (exceeded|reached)|too many).{0,40}per.day|\breached the limit of your\b|\berror: \d+.hour usage limit/i,
  /\b(usage credits|extra usage) ((is|are) )?required|requires billing|no payment method|account is in good standing/i,
  /\byour (\w+ ){0,3}plan (\w+ )?has expired/i,
  // "The balance is too low", as Z.ai and others say it.
  /余额不足/,
];
const KEY_WORDINGS = [
  near(KEY, REFUSED),
  /\b(no|(must|please) (specify|provide|set)( the| an?)?) (\w+ )?(api.?key|credentials|auth\w*( \w+)?)|bad credentials/i,
  /not (logged|signed) in|unauthori[sz]ed|(not |un)authenticated|please (run \S*login|log ?in|sign in)|key revoked/i,
  /(authentication|login) ?(is )?(error|failed|required)|failed to authenticate/i,
  /\b(account|organi[sz]ation|subscription)\b.{0,30}\b(disabled|suspended|deactivated|expired|not active)/i,
  /not authori[sz]ed to use this|access denied by (\w+ )?policy|failed to list models: 403|\buse \/login\b/i,
  /(invalid|missing bearer or basic|could not resolve) authentication( method)?|n't provide an api key|no provider configured/i,
];
/** These have a quota's words, but pass in a moment or are not the model's. */
const NO_QUOTA =
  /per.?(minute|second)|\b[RT]PM\b|not your usage limit|\b(disk|memory|cpu|storage) |(retry|thinking) budget/i;

const STATUSES: Record<number, Wall['kind'] | undefined> = { 401: 'key', 402: 'quota' };
const STATUS = /\b(?:error|status|code|http|failed)\W{1,4}(40[12])\b/i;
/** A rate limit that outlasts the longest backoff is a quota. */
const RATE_LIMIT = /rate.?limit|too many requests/i;
const LONG_WAIT = 5 * MINUTE;

const MAX_ERROR_CHARACTERS = 4000;

/** What a text says of a wall, and its words on either side of that. */
export interface Mention {
  kind: Wall['kind'];
  before: string;
  after: string;
}

/** `error` must be known to be an error's text: an agent that works on rate limits says these things all day. */
export function wallInError(error: string, now: Instant, status?: number | null): Wall | undefined {
  const words = wordsOf(error);
  const resetsAt = resetIn(words, now);
  const isLongLimit = RATE_LIMIT.test(words) && resetsAt !== undefined && resetsAt - now > LONG_WAIT;
  const kind =
    mentionIn(error)?.kind ??
    STATUSES[status ?? 0] ??
    STATUSES[Number(STATUS.exec(words)?.[1])] ??
    (isLongLimit ? 'quota' : undefined);
  return kind && { kind, evidence: error.trim(), resetsAt: kind === 'quota' ? resetsAt : undefined };
}

export function mentionIn(text: string): Mention | undefined {
  const words = wordsOf(text);
  const first = (kind: Wall['kind'], wordings: RegExp[]): Mention | undefined => {
    const matches = wordings.map((wording) => wording.exec(words)).filter((match) => match !== null);
    const [match] = matches.sort((a, b) => a.index - b.index);
    return (
      match && {
        kind,
        before: words.slice(0, match.index),
        after: words.slice(match.index + match[0].length),
      }
    );
  };
  return first('quota', NO_QUOTA.test(words) ? [] : QUOTA_WORDINGS) ?? first('key', KEY_WORDINGS);
}

const EPOCH = /(?:\||resets.at\W{1,3})(\d{10})\b/;
const DATE =
  /(?:resets?|again|access) (?:at |on )?(\d{4}-\d\d-\d\d)(?:T| at | )([\d:.]+) ?(Z|UTC|[+-]\d\d:\d\d)/i;
const SPAN = /(?:resets?|again|retry) (?:in|after) ((?:\d[\d.]{0,12} ?[dhms][a-z]*,? ?(?:and )?)+)/i;
const UNITS: Record<string, number> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };

/** A time of day, such as "resets 3pm", names no date and often no zone. It is quoted, not guessed at. */
export function resetIn(text: string, now: Instant): Instant | undefined {
  const epoch = EPOCH.exec(text)?.[1];
  if (epoch) return Number(epoch) * SECOND;

  const [, day, time, zone = ''] = DATE.exec(text) ?? [];
  if (day && time) return Date.parse(`${day}T${time}${zone.replace(/UTC/i, 'Z')}`) || undefined;

  const span = SPAN.exec(text)?.[1]?.toLowerCase() ?? '';
  const parts = [...span.matchAll(/(\d+(?:\.\d+)?) ?(?!ms|milli|mo)([dhms])/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((at, [, count, unit = '']) => at + Math.round(Number(count) * (UNITS[unit] ?? 0)), now);
}

/** `insufficient_quota` and `AuthenticationError` are words too. */
function wordsOf(text: string): string {
  return text
    .slice(0, MAX_ERROR_CHARACTERS)
    .replace(/_|(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replaceAll('’', "'");
}

/** Both, in either order, in one sentence and within a few words of each other. */
function near(thing: string, fate: string): RegExp {
  const [a, b] = [`\\b(${thing})\\b(?!\\.\\w)`, `\\b(${fate})\\b`];
  const between = '((?![.!?] )[^\\n]){0,40}';
  return new RegExp(`${a}${between}${b}|${b}${between}${a}`, 'i');
}
