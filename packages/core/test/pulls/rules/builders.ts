/** One pull request decided from plain facts, with no GitHub. */
import { freshQueue, writeMarker, type Marker, type QueueState } from '../../../src/formats/marker.js';
import { writeClaim, type Claim } from '../../../src/formats/trail.js';
import type { Comment, LabelEvent } from '../../../src/model/issue.js';
import { known } from '../../../src/model/known.js';
import { NO_RULES, type PullRequest } from '../../../src/model/pull-request.js';
import { HOUR } from '../../../src/model/time.js';
import { decide, type Decided } from '../../../src/pulls/decide.js';
import { startsAgent } from '../../../src/pulls/plan.js';
import type { CostlyFacts } from '../../../src/pulls/pull.js';
import { NO_EVIDENCE } from '../../../src/pulls/verdict.js';
import { admit, roundRequest, turnedAway, type RunFacts } from '../../../src/runs/rules/admission.js';
import { paceOf } from '../../../src/runs/rules/pace.js';
import type { Settings } from '../../../src/settings/settings.js';
import { NOW, stepSettings } from '../../settings/builders.js';
import { BOT, check, pullRequest } from '../builders.js';

/** How a pull request differs from one that merges. A fact that is `undefined` has not been read. */
export interface Example extends Partial<PullRequest> {
  facts?: Partial<CostlyFacts>;
  /** Keys of agent-board.json. */
  config?: object;
  settings?: Partial<Settings>;
  /** What the gate has read. */
  gate?: Partial<RunFacts>;
}

/** A title, a example, and what `said` gives for it. */
export type Story = [string, Example, string];

const ALL_READ: CostlyFacts = {
  reviewEvidence: NO_EVIDENCE,
  branchRules: NO_RULES,
  closingLabels: [],
  describedLabels: [],
  changedFiles: ['src/a.ts'],
  reviewThreads: [],
  roundRuns: {},
  roundRefusal: null,
  outages: known([]),
  reviewRemarks: [],
  queueRemoval: null,
  groupFailure: [],
  queuedFiles: [],
  pullRequestsBelow: [],
  commits: [],
  baseChecks: [],
  failedJobs: [],
  failedRuns: [],
};

const CONFIG = {
  dispatchWorkflow: 'dispatch.yml',
  approvers: ['ann'],
  mergeAuthors: ['dependabot[bot]'],
  agents: [{ author: 'coder' }, { author: 'helper[bot]', mention: '@helper' }],
};

export const MERGES = 'ready: merge: approved by operator, and green';
export const FIRST_FIX = 'failed-check: fix: check ci failed';
export const RED = { checks: [check('ci', 'FAILURE')] };
export const MERGE_ONLY = { author: 'dependabot[bot]' };
export const BY_MENTION = { author: 'helper[bot]' };
/** The bot's own from a plain branch: it is merged, and gets no rounds. */
export const NO_ROUNDS = { fromFork: false };

/** What the rules decide and, for a round, what the gate then makes of it. */
export function ruling({
  facts,
  config,
  settings: changes,
  gate,
  ...pr
}: Example): ReturnType<typeof decide> {
  const ownFiles = { repository: 'acme/ops', paths: ['.github/agent-board', 'bounds.toml'] };
  const settings = stepSettings(
    { ...CONFIG, bot: BOT, ...config },
    { ownFiles, hasMentionToken: true, ...changes },
  );
  const found = decide({ ...ALL_READ, ...facts, pr: pullRequest(pr) }, settings, NOW);
  if ('needs' in found || !startsAgent(found.plan)) return found;
  const read = {
    pace: paceOf(settings, undefined, NOW),
    unfinishedRuns: [],
    runsToday: 0,
    trippedAt: null,
    ...gate,
  };
  const admitted = admit(roundRequest(found.plan, found.pull), {
    ...read,
    settings,
    now: NOW,
    started: [],
    runsPerPass: 3,
  });
  return 'rule' in admitted ? { ...found, ...turnedAway(found.plan, admitted) } : found;
}

export const decided = (example: Example) => ruling(example) as Decided;
export const planOf = (example: Example) => decided(example).plan;

/** `RULE: STEP on WHOM: REASON`, or `needs FACT`. */
export function said(example: Example): string {
  const found = ruling(example);
  if ('needs' in found) return `needs ${found.needs}`;
  const { rule, plan } = found;
  return `${rule}: ${plan.step}${'on' in plan ? ` on ${plan.on}` : ''}: ${plan.reason}`;
}

export function comment(body: string, changes: Partial<Comment> = {}): Comment {
  return { id: 1, author: BOT, body, createdAt: NOW - HOUR, edit: null, url: 'comment-url', ...changes };
}

export function marker(fields: Partial<Marker>, changes: Partial<Comment> = {}, text = 'Text.'): Comment {
  return comment(writeMarker({ rounds: 0, ...fields }, text, 'Footer'), changes);
}

export function claim(fields: Claim, changes: Partial<Comment> = {}): Comment {
  return comment(writeClaim(fields, 'Text.', 'Footer'), changes);
}

/** A pull request with this one marker, whose comment has id 1. */
export const marked = (fields: Partial<Marker>) => ({ comments: [marker(fields)] });

export const queueRecord = (changes: Partial<QueueState> = {}) => ({ ...freshQueue('head'), ...changes });

export function holdEvent(change: LabelEvent['change'], actor: string | null, age = HOUR): LabelEvent {
  return { id: 'event', label: 'needs-human', change, actor, at: NOW - age };
}
