/** One issue with all that the backlog's rules derive from it, and what they can decide. */
import type { Marker } from '../../../formats/marker.js';
import { readTrail, type Trail } from '../../../formats/trail.js';
import { lastResetOf } from '../../../model/hold.js';
import { isBacklogKind, type BacklogKind, type Run } from '../../../model/run.js';
import type { Instant } from '../../../model/time.js';
import type { Pause, Stop } from '../../../pulls/plan.js';
import type { IssueAdmission } from '../../../runs/backlog/standing.js';
import type { ConfigWithBot } from '../../../settings/config.js';
import { endingOf, type Ending } from './ending.js';
import type { IssueFacts, IssueNeed } from './facts.js';

export interface Candidate extends IssueFacts {
  config: ConfigWithBot;
  now: Instant;
  /** Empty until its comments are read. */
  trail: Trail;
  /** What became of the run that its marker names, if it names one. */
  ending?: Ending;
  /** What must be read before that can be told. */
  endingNeeds?: IssueNeed;
}

export function candidateOf(facts: IssueFacts, config: ConfigWithBot, now: Instant): Candidate {
  const trail = readTrail(facts.comments ?? [], config.bot);
  const ending = endingOf(facts, trail, config.bot, now);
  return {
    ...facts,
    config,
    now,
    trail,
    ...(ending && 'needs' in ending ? { endingNeeds: ending } : { ending }),
  };
}

/** What has been given back or refused under its admission, since the last reset. */
export function setbacksOf({ trail, vetted }: Candidate): Pick<Marker, 'walls' | 'declined' | 'refusals'> {
  const { stopped, admission, walls, declined, refusals } = trail.state;
  const wasReset =
    stopped ?? (vetted && lastResetOf(vetted.lineage[0]) > (trail.markers.at(-1)?.comment.createdAt ?? 0));
  return wasReset || admission?.key !== vetted?.standing.admission?.key ? {} : { walls, declined, refusals };
}

export function wasReopened({ vetted }: Candidate, since: Instant): boolean {
  return vetted?.lineage[0].changes.some(({ what, at }) => what === 'reopened' && at >= since) ?? false;
}

export interface IssueStop extends Stop, Pick<Marker, 'about' | 'dropped'> {
  /** The agent's own words, as its run's note has them: safe Markdown. */
  words?: string;
}

export type IssuePlan =
  | Pause
  | IssueStop
  | { step: BacklogKind; reason: string; admission: IssueAdmission }
  | { step: 'refund'; reason: string; marker: Marker }
  | { step: 'cancel'; reason: string; run: Run }
  | { step: 'close'; reason: string };

/** `undefined` passes the issue on to the next rule. */
export type IssueRuling = IssuePlan | IssueNeed | undefined;
export type IssueRule = (candidate: Candidate) => IssueRuling;

export type IssueStart = Extract<IssuePlan, { step: BacklogKind }>;

export function isStart(plan: IssuePlan): plan is IssueStart {
  return isBacklogKind(plan.step);
}

export function isPause(plan: IssuePlan): plan is Pause {
  return plan.step === 'wait' || plan.step === 'skip';
}
