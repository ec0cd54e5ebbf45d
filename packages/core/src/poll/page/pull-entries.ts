/** Where each pull request goes on the page. Its step says so or, where it has none, its rule's row. */
import { stopReasonIn } from '../../formats/marker.js';
import { questionIn } from '../../formats/run.js';
import type { Entry } from '../../model/entry.js';
import { holdEvents, lastResetOf } from '../../model/hold.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { operatorNames, theOperator } from '../../model/operators.js';
import { isMergePending } from '../../model/pull-request.js';
import { headArrivedAt } from '../../pulls/arrival.js';
import { commandedHold } from '../../formats/command.js';
import type { Decided } from '../../pulls/decide.js';
import { clearingLane, laneOf } from '../../pulls/lanes/table.js';
import { ownerOf } from '../../pulls/owner.js';
import { ask, UNBLOCK, type Ask, type Place } from '../../pulls/place.js';
import { ON, startsAgent, type Pause, type Stop } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { whoReviews } from '../../pulls/reviewers.js';
import { webAddress } from '../../text/markdown.js';
import type { PullOutcome } from '../pull-requests/pass.js';
import { rowNamed } from '../rules.js';

/** What an entry says beyond which item it is about. */
type Standing = Pick<Entry, 'section'> & Partial<Entry>;

/** None for one that has closed. */
export function entriesOf(outcome: PullOutcome): Entry[] {
  const { listed, decided, rule } = outcome;
  const { repository, number, isPrivate } = listed;
  const item = { repository, number, isPrivate, kind: 'pull-request', rule } as const;
  if (!decided)
    return [{ ...item, section: 'waiting', detail: 'it has not been read', since: 0, isUnread: true }];
  if (rule === 'closed') return [];
  const { pr, now } = decided.pull;
  const since = Math.max(pr.createdAt, headArrivedAt(pr, now));
  return [
    withRunLink({
      ...item,
      title: pr.title,
      since,
      occasion: pr.head,
      ...laneOfEntry(outcome, decided.pull),
      ...standingOf(outcome, decided),
    }),
  ];
}

function laneOfEntry({ plan, rule }: PullOutcome, pull: Pull): Pick<Entry, 'lane'> {
  if (plan.step === 'wait' && plan.wouldMerge) return { lane: { name: plan.wouldMerge, apply: false } };
  const isPending = rule === 'merge-pending' || isMergePending(pull.pr);
  const lane = plan.step === 'merge' ? plan.lane : isPending && (clearingLane(pull) ?? laneOf(pull));
  return lane ? { lane: { name: lane.name, apply: true } } : {};
}

function standingOf({ rule, plan, result }: PullOutcome, { pull, state }: Decided): Standing {
  if (plan.step === 'needs-human') return stopped(pull, plan, result !== undefined);
  if (plan.step === 'wait' || plan.step === 'skip') {
    const hidesChecks = state === 'checks-running' && plan.on !== ON.checks;
    return paused(pull, rule, hidesChecks ? { ...plan, reason: 'its checks are running' } : plan);
  }
  if (result === undefined) return { section: 'up-next', detail: `${plan.step}: ${plan.reason}` };
  if (result === 'merged') return { section: 'merged', since: pull.now };
  if (!startsAgent(plan)) return { section: 'waiting', detail: result, byStep: true };
  const url = webAddress(result);
  return { section: 'running', detail: `${plan.name}: ${plan.reason}`, url, since: pull.now, byStep: true };
}

/** The pass that stops it and those that find it held give the same occasion, so it is one entry throughout. */
function stopped(
  pull: Pull,
  { reason, labelOnly }: Pick<Stop, 'reason' | 'labelOnly'>,
  isTaken: boolean,
): Standing {
  const { pr, config, now } = pull;
  const reset = lastResetOf(pr);
  const question = questionIn(pr.comments, config.bot, reset);
  const heldAt = hasLabel(pr.labels, NEEDS_HUMAN) ? holdEvents(pr).at(-1)?.at : undefined;
  return {
    ...asking(question ? ask('owner', 'Answer the agent') : UNBLOCK, pull),
    detail: question?.text ?? reason,
    url: question?.url,
    since: heldAt ?? now,
    occasion: `reset ${reset}`,
    byStep: isTaken && !labelOnly,
  };
}

function paused(pull: Pull, rule: string, pause: Pause): Standing {
  const { pr, trail, state } = pull;
  if (rule === 'held' && hasLabel(pr.labels, NEEDS_HUMAN)) {
    const asked = commandedHold(pr, pull.config.bot);
    if (asked) return { ...stopped(pull, pause, false), todo: 'Lift the hold', whom: [asked.by] };
    const stop = trail.state.stopped ? trail.markers.at(-1)?.comment : undefined;
    return stopped(pull, { reason: (stop && stopReasonIn(stop)) ?? pause.reason }, false);
  }
  const place = placeOf(pull, rule, pause);
  // The request for a review is this pass's alone, and the next must find the same words.
  const detail = pause.note?.asked ? pause.reason.replace(/; asking [^;]*$/, '') : pause.reason;
  if (typeof place !== 'string') return { ...asking(place, pull), detail };
  return {
    section: place,
    detail,
    ...(place === 'running' && state.at && { since: state.at }),
  };
}

const PEOPLE: readonly string[] = [ON.person, ON.author];
const MACHINES: readonly string[] = Object.values(ON).filter((on) => !PEOPLE.includes(on));

/** One rule may wait for a machine today and for a person tomorrow, so whom it waits for has the last word. */
function placeOf(pull: Pull, rule: string, pause: Pause): Place {
  const placing = rowNamed(rule)?.place ?? 'waiting';
  if (typeof placing === 'function') return placing(pull, pause);
  if (typeof placing !== 'string') return MACHINES.includes(pause.on) ? 'waiting' : placing;
  return [...PEOPLE, theOperator(pull.config)].includes(pause.on) ? ask('owner', 'Look into it') : placing;
}

function asking({ whom, todo }: Ask, pull: Pull): Standing {
  const named = NAMED[whom](pull);
  return { section: 'needs-you', todo, whom: named.length > 0 ? named : operatorNames(pull.config) };
}

const NAMED: Record<Ask['whom'], (pull: Pull) => string[]> = {
  // Asking GitHub who can push would cost a request an author. A branch in the repository itself says as much.
  owner: ({ pr, facts, config }) =>
    [ownerOf(pr, { authorIsWriter: !pr.fromFork, ...facts }, config) ?? []].flat(),
  reviewers: (pull) => whoReviews(pull, 'reviewers'),
  'reviewing-operators': (pull) => whoReviews(pull, 'operators'),
  operators: ({ config }) => operatorNames(config),
};

const RUN_AT_THE_END = /[:,] (https?:\/\/[^\s/]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+)$/;

/** An address would fill two lines of a phone, so it becomes the entry's link. */
function withRunLink(entry: Entry): Entry {
  const [ending, url] = RUN_AT_THE_END.exec(entry.detail ?? '') ?? [];
  return ending && !entry.url ? { ...entry, detail: entry.detail?.slice(0, -ending.length), url } : entry;
}
