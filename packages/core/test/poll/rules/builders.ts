/** One pull request decided from plain facts, with no GitHub. */
import { freshQueue, writeMarker, type Marker, type QueueState } from '../../../src/formats/marker.js';
import { writeClaim, type Claim } from '../../../src/formats/trail.js';
import type { Comment, LabelEvent } from '../../../src/model/issue.js';
import { known } from '../../../src/model/known.js';
import { NO_RULES, type PullRequest } from '../../../src/model/pull-request.js';
import { HOUR } from '../../../src/model/time.js';
import { decide, type Decided } from '../../../src/pulls/decide.js';
import type { CostlyFacts, Policy } from '../../../src/pulls/pull.js';
import { NO_EVIDENCE } from '../../../src/pulls/verdict.js';
import { paceOf } from '../../../src/runs/rules/pace.js';
import { NOW, pollSettings } from '../../config/builders.js';
import { BOT, check, pullRequest } from '../../readiness/builders.js';

/** How a pull request differs from one that merges. A fact that is `undefined` has not been read. */
export interface Scene extends Partial<PullRequest> {
  facts?: Partial<CostlyFacts>;
  /** Keys of agent-board.json. */
  config?: object;
  policy?: Partial<Policy>;
}

/** A title, a scene, and what `said` gives for it. */
export type Story = [string, Scene, string];

const ALL_READ: CostlyFacts = {
  reviewEvidence: NO_EVIDENCE,
  branchRules: NO_RULES,
  closingLabels: [],
  changedFiles: ['src/a.ts'],
  unresolvedThreads: 0,
  roundRuns: {},
  outages: known([]),
  reviewRemarks: [],
  queueRemoval: null,
  groupFailure: [],
  queuedFiles: [],
  pullRequestsBelow: [],
  baseChecks: [],
  failedRuns: [],
};

const BOARD = {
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

export function ruling({ facts, config, policy, ...pr }: Scene): ReturnType<typeof decide> {
  const settings = pollSettings({ ...BOARD, ...config });
  const whole: Policy = {
    ...settings,
    config: { ...settings.config, bot: BOT },
    pace: paceOf(settings, undefined, NOW),
    ownWorkflow: undefined,
    settingsAt: { repository: 'acme/ops', paths: ['.github/agent-board', 'bounds.toml'] },
    hasMentionToken: true,
    appliesAsWorkflow: false,
    ...policy,
  };
  return decide({ ...ALL_READ, ...facts, pr: pullRequest(pr) }, whole, NOW);
}

export const decided = (scene: Scene) => ruling(scene) as Decided;
export const planOf = (scene: Scene) => decided(scene).plan;

/** `RULE: STEP on WHOM: REASON`, or `needs FACT`. */
export function said(scene: Scene): string {
  const found = ruling(scene);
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
