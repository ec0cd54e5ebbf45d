/** Whether the callers wake the poll for the options that are on. Without that, each waits for the schedule. */
import { valueOf } from '../../model/known.js';
import type { Config } from '../../settings/config.js';
import { everyConfig } from '../../settings/overrides.js';
import { ok, untold, warn, type DoctorFacts, type Finding, type Installation } from './finding.js';

const RENEW =
  'Run "agent-board init --update", there and in each repository that wakes it, and push the result.';

interface Waker {
  option: keyof Config;
  caller: keyof DoctorFacts['callers'];
  event: string;
  /** It knows the callers that `init` has written, and takes any other for sound. */
  misses(text: string): boolean;
}

const WAKERS: Waker[] = [
  {
    option: 'commands',
    caller: 'poll',
    event: "every writer's `/bot`",
    misses: (text) => text.includes('comment.user.login ==') && !text.includes('/bot'),
  },
  {
    option: 'feedback',
    caller: 'relay',
    event: 'a review that only comments',
    misses: (text) => text.includes("review.state != 'commented'"),
  },
  {
    option: 'backlog',
    caller: 'poll',
    event: "an issue's label",
    misses: (text) => text.includes('issue_comment') && !/^\s*issues:\s*(?:$|[#{])/m.test(text),
  },
];

export function wakersNeeded({ config }: Installation): Waker[] {
  return WAKERS.filter(({ option }) => everyConfig(config).some((one) => one[option]));
}

export function checkCallers(facts: DoctorFacts): Finding[] {
  return [...checkWakers(facts), ...checkRelayTitle(facts)];
}

/** The relay's run is skipped, so only its title tells the poll's caller to start. */
const RELAY_TITLE = "'Wake the poll'";

function checkRelayTitle({ callers: { relay, poll } }: DoctorFacts): Finding[] {
  const isTitled = relay && valueOf(relay.text)?.includes(RELAY_TITLE);
  const text = (poll && valueOf(poll.text)) ?? '';
  if (!poll || !isTitled || !text.includes("conclusion != 'skipped'") || text.includes(RELAY_TITLE))
    return [];
  return [warn(`${poll.file} is older than ${relay.file}, so a review waits for the schedule.`, RENEW)];
}

function checkWakers(facts: DoctorFacts): Finding[] {
  return wakersNeeded(facts).flatMap((waker) => {
    const { option, caller, event } = waker;
    const { file, text } = facts.callers[caller] ?? {};
    if (!file || !text) return [];
    if (!text.known) return untold(`what wakes ${file}: ${text.cause}`);
    if (text.value === null) return [];
    return waker.misses(text.value)
      ? warn(`${file} does not wake the poll for ${event}, so "${option}" waits for the schedule.`, RENEW)
      : ok(`${file} wakes the poll for ${event}.`);
  });
}
