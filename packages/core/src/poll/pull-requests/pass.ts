/** One pass over the followed pull requests: read, decide, apply. */
import { applies, type Applying } from '../../context.js';
import { DETAILS_PER_QUERY } from '../../github/client/batch.js';
import { isFailure } from '../../github/client/failure.js';
import { READS_IN_FLIGHT } from '../../github/client/transport.js';
import { itemRef } from '../../model/item.js';
import { messageOf } from '../../model/mistake.js';
import type { ListedPullRequest, PullRequest } from '../../model/pull-request.js';
import { DAY } from '../../model/time.js';
import type { Decided } from '../../pulls/decide.js';
import { ON, startsAgent, wait, writes, type Pause, type Plan } from '../../pulls/plan.js';
import { REQUESTS_FOR_A_ROUND } from '../../runs/claim.js';
import { roundRequest, turnedAway, type Admitted } from '../../runs/rules/admission.js';
import type { PollPass } from '../source.js';
import { decideAfresh, decideListed } from './decisions.js';
import { factReaders } from './facts.js';
import { isClaimedSince, OVERTAKEN } from './lane-claim.js';
import { SameErrors } from './same-error.js';
import { take } from './steps.js';

/** What became of one pull request. */
export interface PullOutcome {
  listed: ListedPullRequest;
  /** Absent where it could not be read. */
  decided?: Decided;
  rule: string;
  plan: Plan;
  result?: string;
  error?: string;
  /** A budget or a rate limit ended the pass before its turn, for this cause. */
  leftOver?: string;
}

type StepsPass = PollPass & {
  sameErrors: SameErrors;
  /** Those that have had their base's one turn at a lane's merge. */
  laneMerges: Map<PullOutcome, PullRequest>;
};

/** The read before a write, and the longest of the short steps. */
const REQUESTS_FOR_A_STEP = 5;
const MOST_KEPT_FOR_STEPS = 100;

/** Gives an outcome for each pull request, in their order. */
export async function pollPullRequests(
  pass: PollPass,
  listed: readonly ListedPullRequest[],
): Promise<PullOutcome[]> {
  const { meter } = pass.github;
  const forSteps = Math.min(Math.max(REQUESTS_FOR_A_ROUND, meter.requestsLeft / 3), MOST_KEPT_FOR_STEPS);
  const kept = pass.writers
    ? Math.floor(Math.max(0, Math.min(forSteps, meter.requestsLeft - REQUESTS_FOR_A_STEP)))
    : 0;
  const outcomes = await meter.keeping(kept, () => readAndDecide(pass, listed));

  // The budget may not reach to the end. Taking a merge back cannot wait, and merges are what all the rest is for.
  const due = outcomes.filter(({ plan }) => writes(plan));
  const urgency = ({ plan }: PullOutcome): number => ['merge', 'cancel'].indexOf(plan.step);
  const others = (outcome: PullOutcome): Decided[] =>
    outcomes
      .filter((other) => other.listed.repository === outcome.listed.repository)
      .filter((other) => other !== outcome && (other.plan.step !== 'update' || !due.includes(other)))
      .flatMap(({ decided, rule, plan }) => (decided ? { ...decided, rule, plan } : []));
  const sameErrors = new SameErrors(pass);
  const laneMerges: StepsPass['laneMerges'] = new Map();
  due.sort((a, b) => urgency(b) - urgency(a));
  while (due[0]) {
    // Whenever it is a round's turn, the round of the repository that has had the fewest goes instead.
    const rounds = startsAgent(due[0].plan) ? due.filter(({ plan }) => startsAgent(plan)) : [];
    const next = (await pass.gate.fairest(rounds, ({ listed }) => listed)) ?? due[0];
    due.splice(due.indexOf(next), 1);
    await act({ ...pass, sameErrors, laneMerges }, next, () => others(next));
  }
  return outcomes;
}

async function readAndDecide(pass: PollPass, listed: readonly ListedPullRequest[]): Promise<PullOutcome[]> {
  const { meter } = pass.github;
  const readers = factReaders(pass);
  const short = (): string | undefined => meter.shortOf(meter.requestsLeft - meter.spendable + 1);
  const outcomes: PullOutcome[] = [];
  while (outcomes.length < listed.length) {
    const cause = short();
    if (cause) return [...outcomes, ...listed.slice(outcomes.length).map((one) => leftOver(one, cause))];

    const wave = listed.slice(outcomes.length, outcomes.length + waveSize(meter.spendable));
    const judged = await decideListed(pass, wave, readers);
    const ranShort = short();
    for (const [index, one] of wave.entries()) {
      const read = judged[index];
      if (read?.known)
        outcomes.push({ listed: one, decided: read.value, rule: read.value.rule, plan: read.value.plan });
      else
        outcomes.push(ranShort ? leftOver(one, ranShort) : unreadable(one, read?.cause ?? 'it was not read'));
    }
  }
  return outcomes;
}

/**
 * Each wave waits for its slowest query and pauses for GitHub to work out `mergeable`, so they are large. But requests
 * must remain for the facts that the details will ask for: one a pull request, or with few left, three quarters.
 */
function waveSize(spendable: number): number {
  const withPlenty = Math.floor(spendable / DETAILS_PER_QUERY);
  const withFew = Math.min(READS_IN_FLIGHT, Math.ceil(spendable / 4));
  return Math.max(withPlenty, withFew) * DETAILS_PER_QUERY;
}

function leftOver(listed: ListedPullRequest, cause: string): PullOutcome {
  return { listed, rule: 'budget', plan: wait(`${cause} before it was read`, ON.nextPass), leftOver: cause };
}

function unreadable(listed: ListedPullRequest, cause: string): PullOutcome {
  const error = `it could not be read: ${cause}`;
  return { listed, rule: 'unreadable', plan: wait(error, ON.nextPass), error };
}

/** Takes the outcome's step, or changes it to say why not. Whatever goes wrong stays with this pull request. */
async function act(pass: StepsPass, outcome: PullOutcome, others: () => Decided[]): Promise<void> {
  const { step } = outcome.plan;
  try {
    const through = await letThrough(pass, outcome, others);
    if (!through) return;
    if (applies(pass)) await apply(pass, outcome, others);
    else if (outcome.decided && startsAgent(outcome.plan))
      pass.gate.count(roundRequest(outcome.plan, outcome.decided.pull), through.admitted?.pool);
    if (writes(outcome.plan)) pass.budget.count();
  } catch (thrown) {
    const cause = messageOf(thrown);
    pass.budget.count();
    const error = `its ${step} step failed: ${cause}`;
    if (isFailure(thrown, 'limited')) leave(outcome, cause);
    else Object.assign(outcome, { rule: 'step-failed', plan: wait(error, ON.nextPass), error });
  }
}

async function apply(
  pass: Applying<StepsPass>,
  outcome: PullOutcome,
  others: () => Decided[],
  tries = 2,
): Promise<void> {
  const { plan: firstPlan, decided: first } = outcome;
  const fresh = await decideAfresh(pass, outcome.listed, first?.pull.facts);
  Object.assign(outcome, { decided: fresh, rule: fresh.rule, plan: fresh.plan });
  // A racing pass has made this very merge, and that has used the base's turn.
  if (isLaneMerge(firstPlan) && fresh.pull.pr.state === 'merged') pass.laneMerges.set(outcome, fresh.pull.pr);
  if (first && isLaneMerge(fresh.plan) && isClaimedSince(first.pull, fresh.pull, others())) {
    Object.assign(outcome, OVERTAKEN);
    return;
  }
  const through = writes(fresh.plan) && (await letThrough(pass, outcome, others, { afresh: true }));
  if (!through) return;
  try {
    const { instead, ...taken } = await take(pass, outcome.plan, fresh.pull, through.admitted);
    Object.assign(outcome, taken, instead);
    // Or one that GitHub keeps refusing would keep every other from its turn. A skip may be a racing pass's merge.
    if (outcome.rule === 'merge-refused' && outcome.plan.step !== 'skip') pass.laneMerges.delete(outcome);
  } catch (thrown) {
    // A merge does not sit out a rate limit with its facts going stale. The next read does, and then it is tried again.
    const mayWait = isFailure(thrown, 'limited') && !startsAgent(fresh.plan) && tries > 1;
    if (!mayWait || pass.github.meter.shortOf(REQUESTS_FOR_A_STEP)) throw thrown;
    await apply(pass, outcome, others, tries - 1);
  }
}

/** The gate and the caps of the pass as a whole. They hold in a preview too, so that it shows what would happen. */
async function letThrough(
  pass: StepsPass,
  outcome: PullOutcome,
  others: () => Decided[],
  { afresh = false } = {},
): Promise<{ admitted?: Admitted } | undefined> {
  const { plan, decided } = outcome;
  const instead = (step: Pick<PullOutcome, 'rule' | 'plan'>): void => void Object.assign(outcome, step);

  const turn = decided && plan.step === 'update' && updateOutstanding(decided, others());
  if (turn) instead({ rule: 'one-update', plan: turn });
  const isLanes = decided && isLaneMerge(plan);
  const ahead = isLanes && laneMergeAhead(pass, outcome, decided.pull.pr);
  if (ahead) instead({ rule: 'one-lane-merge', plan: ahead });

  const ruling =
    decided && startsAgent(plan)
      ? await pass.gate.admit(roundRequest(plan, decided.pull), { afresh })
      : undefined;
  if (ruling && 'rule' in ruling) instead(turnedAway(plan, ruling));
  if (!writes(outcome.plan)) return undefined;
  const admitted = ruling && 'pool' in ruling ? ruling : undefined;

  if (pass.budget.spent) {
    instead({
      rule: 'max-writes',
      plan: wait(`${outcome.plan.reason}, but ${pass.budget.spent}`, ON.nextPass),
    });
    return undefined;
  }
  const short =
    pass.writers &&
    !afresh &&
    pass.github.meter.shortOf(admitted ? REQUESTS_FOR_A_ROUND : REQUESTS_FOR_A_STEP);
  if (short) {
    leave(outcome, short);
    return undefined;
  }

  if (isLanes && (afresh || !pass.writers)) pass.laneMerges.set(outcome, decided.pull.pr);

  // It costs requests, so it comes last, and an applying pass leaves it for the fresh read.
  if (!admitted || !decided || !startsAgent(plan) || (pass.writers && !afresh)) return { admitted };
  outcome.plan = await pass.sameErrors.screen(plan, decided.pull, others());
  if (startsAgent(outcome.plan)) return { admitted };
  outcome.rule = 'same-error';
  return {};
}

function isLaneMerge(plan: Plan): boolean {
  return plan.step === 'merge' && plan.lane !== undefined;
}

/** The base's checks are to judge each unread change by itself, and they start only some moments after a merge. */
function laneMergeAhead({ laneMerges }: StepsPass, outcome: PullOutcome, pr: PullRequest): Pause | undefined {
  const [, first] =
    [...laneMerges].find(
      ([other, { repository, baseBranch }]) =>
        other !== outcome && repository === pr.repository && baseBranch === pr.baseBranch,
    ) ?? [];
  return (
    first && wait(`${outcome.plan.reason}, but ${itemRef(first)} is this pass's merge by a lane`, ON.nextPass)
  );
}

function leave(outcome: PullOutcome, cause: string): void {
  const plan = wait(`${outcome.plan.reason}, but ${cause}`, ON.nextPass);
  Object.assign(outcome, { rule: 'budget', plan, leftOver: cause });
}

/** The rules under which an updated pull request is still on its way to a merge. */
const ON_ITS_WAY = [
  'behind',
  'review-running',
  'lane-base',
  'approval',
  'operator-approval',
  'settings-change',
  'green',
  'mergeable',
  'branch-rule',
  'checks-held',
];

/** A round can wait for the pause too, but only what is ready has got past `behind`. */
function isMergePutOff({ rule, passed }: Decided): boolean {
  return ['freeze', 'paused'].includes(rule) && passed.includes('behind');
}

/**
 * Each merge puts the others behind again, so updating them all at once would spend a run of CI and an approval on
 * each for nothing. `others` are the pass's decisions so far; an update that nobody approves gives way after a day.
 * One that waits only for a freeze or the pause to end keeps its turn, however long that takes.
 */
export function updateOutstanding({ pull, plan }: Decided, others: readonly Decided[]): Pause | undefined {
  if (plan.step !== 'update' || plan.why !== 'behind') return undefined;
  const ahead = others.find((other) => {
    const { plan: theirs, rule } = other;
    const { pr, state } = other.pull;
    const isSibling =
      pr.repository === pull.pr.repository &&
      pr.baseBranch === pull.pr.baseBranch &&
      pr.number !== pull.pr.number;
    const isRecent = state.updated !== undefined && pull.now - state.updated.at < DAY;
    const isUpToDate = pr.mergeState !== 'BEHIND' || state.updated?.sha === pr.head;
    const isWaiting = theirs.step === 'wait' && ON_ITS_WAY.includes(rule) && isRecent && isUpToDate;
    return isSibling && (theirs.step === 'update' || isWaiting || isMergePutOff(other));
  });
  if (!ahead) return undefined;
  const first = itemRef(ahead.pull.pr);
  return wait(
    `${plan.reason}, and ${first} is ${isMergePutOff(ahead) ? 'to merge' : 'being updated'} first`,
    first,
  );
}
