import type { BacklogStage } from '../backlog/stage.js';
import type { DeliveryStage } from '../delivery/stage.js';
import type { Journal } from '../journal.js';
import type { SpendStage } from '../spend/stage.js';
import type { Stage } from '../stage.js';
import { judgeLimits } from './backlog/limits.js';
import { judgeIssueStarts } from './backlog/starts.js';
import { judgeSteps } from './backlog/steps.js';
import { judgeTasks } from './backlog/tasks.js';
import { judgeIssueWaits } from './backlog/waits.js';
import { judgeCommands } from './commands.js';
import { judgePushes, judgeUndelivered } from './delivery.js';
import { judgeFeedback } from './feedback.js';
import { judgeGivingBack } from './giving-back.js';
import { judgeHolds } from './holds.js';
import { judgeMerges } from './merges.js';
import { judgePause } from './pause.js';
import type { Verdicts } from './record.js';
import { judgeRequests } from './requests.js';
import { judgeReviews } from './reviews.js';
import { judgeRounds } from './rounds.js';
import { judgeRoom } from './room.js';
import { judgeStarts } from './spend.js';
import { judgeText } from './text.js';
import { judgeWaits } from './waits.js';

export interface Findings {
  broken: { promise: number; how: string }[];
  races: Set<string>;
  reached: Set<string>;
  passes: number;
  requests: number;
}

/** Judges a history that has come to rest. */
export function judge(stage: Stage): Findings {
  return findingsOf(stage, [
    judgeMerges,
    judgeRounds,
    judgeReviews,
    judgeRequests,
    judgeHolds,
    judgeCommands,
    judgePause,
    judgeFeedback,
    judgeText,
    judgeWaits,
  ]);
}

export function judgeSpending(stage: SpendStage): Findings {
  return findingsOf(stage, [judgeStarts, judgeRoom, judgeGivingBack]);
}

export function judgeBacklog(stage: BacklogStage): Findings {
  return findingsOf(stage, [judgeIssueStarts, judgeSteps, judgeTasks, judgeLimits, judgeIssueWaits]);
}

export function judgeDelivery(stage: DeliveryStage): Findings {
  return findingsOf(stage, [judgePushes, judgeUndelivered]);
}

function findingsOf<S extends { journal: Journal }>(
  stage: S,
  judges: ((stage: S, verdicts: Verdicts) => void)[],
): Findings {
  const { passes, entries } = stage.journal;
  const findings: Findings = {
    broken: [],
    races: new Set(),
    reached: new Set(),
    passes: passes.length,
    requests: entries.length,
  };
  const verdicts: Verdicts = {
    broke: (promise, how) => findings.broken.push({ promise, how }),
    raced: (race) => findings.races.add(race),
    reached: (what) => findings.reached.add(what),
  };
  for (const one of judges) one(stage, verdicts);
  return findings;
}
