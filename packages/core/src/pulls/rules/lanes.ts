/** Where a lane stands in for the approval. Every other rule holds as it does for an approved head. */
import { NO_RULES } from '../../model/pull-request.js';
import { HOUR } from '../../model/time.js';
import { headArrivedAt } from '../arrival.js';
import { CONDITION_NAMES, describeVerdict, judgeLanes, laneOf, type LaneVerdict } from '../lanes/table.js';
import { ON, wait, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { operatorApproval } from './approval.js';
import { hasRunningCheck } from './green.js';

/** From the end of its own checks. A base that is never still, or whose check hangs, must not hide it from people. */
const WAITS_FOR_BASE = 2 * HOUR;

/** Each merge starts the base's checks, and nobody need be asked about the next pull request meanwhile. */
export const laneAwaitsBase: Rule = (pull) => {
  const { pr, checks, verdict, now } = pull;
  const verdicts = verdict.state === 'approved' ? [] : judgeLanes(pull);
  if ('needs' in verdicts) return verdicts;
  const applying = verdicts.filter(({ lane }) => lane.apply);
  const waiting = applying.find(({ refusal }) => refusal?.condition === 'base-running');
  if (!waiting?.refusal) return undefined;
  const since = Math.max(headArrivedAt(pr, now), ...checks.passed.map(({ completedAt }) => completedAt ?? 0));
  return now - since < WAITS_FOR_BASE
    ? wait(
        `lane ${waiting.lane.name} takes it once its base has passed: ${waiting.refusal.reason}`,
        ON.checks,
      )
    : undefined;
};

/** The rule that starts a review, unless a lane with `review: false` would merge the head with no person asked. */
export function unlessLaneSparesIt(review: Rule): Rule {
  return (pull) => {
    const step = review(pull);
    if (!step || 'needs' in step) return step;
    const lanes = pull.config.lanes.filter((lane) => lane.apply && !lane.review);
    const sparing = { ...pull, config: { ...pull.config, lanes } };
    const taking = laneAwaitsBase(sparing) ?? laneOf(sparing);
    if (!taking) return step;
    if ('needs' in taking) return taking;
    const operator = operatorApproval(pull);
    return operator && ('needs' in operator ? operator : step);
  };
}

/** The rule that wants an approval, unless a lane admits the head. `later` stands for all the rules that follow it. */
export function orLane(approved: Rule, later: Rule): Rule {
  return (pull) => {
    const pause = approved(pull);
    if (!pause || 'needs' in pause || pause.step !== 'wait') return pause;
    const verdicts = judgeLanes(pull);
    if ('needs' in verdicts) return verdicts;

    const lane = verdicts.find(({ refusal }) => !refusal)?.lane;
    if (!lane) return { ...pause, reason: [pause.reason, ...whyInNone(verdicts, pull)].join('; ') };
    if (lane.apply) return undefined;

    const next = later(withLikelyFacts(pull));
    if (next && 'needs' in next) return next;
    return next
      ? { ...pause, reason: `${pause.reason}; lane ${lane.name} would admit it, but ${next.reason}` }
      : {
          ...pause,
          reason: `${pause.reason}; lane ${lane.name} would have merged it`,
          wouldMerge: lane.name,
        };
  };
}

/**
 * What a lane only would have merged waits for a person, so every pass pays for its facts again. As nothing is merged
 * on them, the patch stands for its files, and GitHub's `CLEAN` for its base's rules.
 */
function withLikelyFacts(pull: Pull): Pull {
  const { pr, facts } = pull;
  const changedFiles = facts.patch?.map(({ path }) => path);
  const branchRules = facts.branchRules ?? (pr.mergeState === 'CLEAN' ? NO_RULES : undefined);
  return { ...pull, facts: { ...facts, changedFiles, branchRules } };
}

/** The word of the lane that came nearest to taking it. `explain` gives every lane's. */
function whyInNone(verdicts: readonly LaneVerdict[], pull: Pull): string[] {
  const progress = ({ refusal }: LaneVerdict): number =>
    CONDITION_NAMES.findIndex((name) => name === refusal?.condition);
  const [nearest] = hasRunningCheck(pull) ? [] : verdicts.toSorted((a, b) => progress(b) - progress(a));
  return [(nearest && describeVerdict(nearest)) ?? []].flat();
}
