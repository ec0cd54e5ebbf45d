/** supervisor.json: the checks and their limits, the nudges, the dashboard and the agent. */
import * as z from 'zod';
import { agentSchema } from './agent.js';
import {
  flag,
  issueAddress,
  repository,
  schemaKey,
  textLine,
  whole,
  workflowFile,
  type IssueAddress,
} from './fields.js';

function bound(fallback: number, description: string, most = 10_000): z.ZodDefault<z.ZodInt> {
  return whole(1, most).default(fallback).describe(description);
}

function threshold(fallback: number, description: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).default(fallback).describe(description);
}

export const limitKeys = {
  pageSize: bound(100, 'Entries asked for in one page.', 100),
  maxRequests: bound(500, 'Requests in one health pass.'),
  collectionTimeoutSeconds: bound(420, 'The deadline for those requests.', 3600),
  maxPages: bound(6, 'Pages read of one list.'),
  maxItems: bound(25, 'Skip lines or failed runs that a check looks into.'),
  maxEvidence: bound(10, 'Links that a check reports.'),
  maxDownloadBytes: bound(8_388_608, 'The largest log that is read.', 67_108_864),
  unavailableFailHours: threshold(1, 'A check that is unavailable for this long fails.'),
  eventLookbackHours: threshold(24, 'How far back checks look for runs, merges and queue removals.'),
  pollFailures: bound(3, '`poll`: failed runs in a row.'),
  runTimeoutMinutes: threshold(360, '`runs`: how long a run may be unfinished.'),
  probeStaleMinutes: threshold(45, '`broker`: how old the last probe may be.'),
  epicStaleHours: threshold(48, '`epics`: how long an epic may stand still.'),
  epicFailures: threshold(3, "`epics`: an epic's stopped steps, or the failures in its checkpoint."),
  approvedWaitHours: threshold(2, '`approved`: how long an approved head may stay open.'),
  decisionWaitHours: threshold(24, '`decisions`: how long a question may wait for the operator.'),
  releaseIntervalHours: threshold(24, '`release`: the time from one release until the next is due.'),
  releaseOverdueHours: threshold(1, '`release`: how long a due release may wait for its train.'),
  idlePasses: bound(2, '`idle`, `stuck`: passes in a row that left a due step untaken.'),
  idleHours: threshold(24, '`idle`: how long the whole backlog may wait for blockers outside it.'),
  paceMarginPercent: threshold(
    25,
    "`pace`: how far a pool's use may be from the share of its window passed.",
  ),
  usageStaleMinutes: threshold(45, '`pace`: how old the usage snapshot may be.'),
  holdWaitHours: threshold(12, '`held`, `stuck`: how long an item may carry `needs-human`.'),
  unqueuedWaitHours: threshold(1, '`unqueued`: how long an approved, clean head may stay out of the queue.'),
  unclosedWaitHours: threshold(
    1,
    '`unclosed`: how long an issue may stay open after its pull request merged.',
  ),
};

export const CHECK_IDS = [
  'poll',
  'runs',
  'broker',
  'epics',
  'dispatch',
  'queue',
  'approved',
  'infrastructure',
  'dependabot',
  'decisions',
  'release',
  'idle',
  'stuck',
  'pace',
  'failures',
  'held',
  'unqueued',
  'unclosed',
  'scheduled',
  'unset',
  'stalled',
  'base',
  'hollow',
  'spend',
] as const;

export type CheckId = (typeof CHECK_IDS)[number];

const loop = z.strictObject({
  workflow: workflowFile.describe('The workflow.'),
  repository: repository.optional().describe('Its repository. Left out, `dispatchRepo`.'),
  everyMinutes: z.number().positive().describe('How often it should run. Three times as long is a stall.'),
});

const checkKeys = {
  pollWorkflow: workflowFile.describe("The poll's workflow, in `dispatchRepo`."),
  supervisorWorkflow: workflowFile.describe(
    "The supervisor's own workflow, whose agent runs the cooldown counts.",
  ),
  probeWorkflow: workflowFile.optional().describe("The broker probe's workflow, in `dispatchRepo`."),
  implementBranchPrefix: textLine
    .default('dispatch/implement/agent-run-')
    .describe("What comes before the run id in an implement pull request's branch."),
  schedulerJob: textLine
    .optional()
    .describe("The poll workflow's job whose log the `idle` and `stuck` checks read."),
  releaseRepository: repository
    .optional()
    .describe("Whose latest release the `release` check compares with the wrapper's pin."),
  wrapperRepository: repository.optional().describe('Where the wrapper is. Goes with `releaseRepository`.'),
  wrapperPath: textLine
    .optional()
    .describe("The wrapper workflow's path there. Goes with `releaseRepository`."),
  releaseTrainWorkflow: workflowFile
    .optional()
    .describe("The release train's workflow, in `dispatchRepo`. Needs `releaseRepository`."),
  loops: z.array(loop).default([]).describe('Workflows that the `stalled` check expects to keep running.'),
  checks: z
    .partialRecord(z.enum(CHECK_IDS), z.enum(['fail', 'warn', 'off']))
    .default({})
    .describe('The worst status of a check, by its id.'),
};

/** Stands for the issue that `page` names in agent-board.json. */
export const PAGE = 'page';
const issueOrPage = z.union([issueAddress, z.literal(PAGE)]);

const nudges = z
  .strictObject({
    enabled: flag('The kill switch.'),
    issue: issueOrPage
      .optional()
      .describe(
        'Holds the ledger and the thread: an issue, or `"page"` for the poll\'s. Required when enabled.',
      ),
    dailyCap: whole(0, 100).default(10).describe("Nudges in 24 hours, the agent's included."),
    giveUpAfter: whole(1, 10).default(1).describe('Nudges for one incident before it goes to the operator.'),
  })
  .refine(({ enabled, issue }) => !enabled || issue, {
    path: ['issue'],
    error: 'is required once enabled is true',
  });

export const DEFAULT_SWEEP_HOURS = 2;

const responseKeys = {
  sweepHours: z
    .number()
    .min(0)
    .default(DEFAULT_SWEEP_HOURS)
    .describe('The agent also runs this often when no check fails. 0 is never.'),
  nudges: nudges.prefault({}).describe('Known, reversible remedies that need no model.'),
  dashboard: issueOrPage
    .optional()
    .describe('The issue whose body shows the fleet at a glance, or `"page"` for a comment on the poll\'s.'),
};

const agentKeys = {
  agent: agentSchema
    .optional()
    .describe('The agent and its executor. Off unless `requests` and `log` are both set.'),
};

/** The keys by topic, as the reference lists them. */
export const SUPERVISOR_TOPICS = {
  Checks: checkKeys,
  'Sweeps, nudges and the dashboard': responseKeys,
  'The agent': agentKeys,
  Limits: limitKeys,
};

export const supervisorSchema = z.object({
  $schema: schemaKey,
  ...checkKeys,
  ...responseKeys,
  ...agentKeys,
  ...limitKeys,
});

export type WrittenSupervisor = Omit<z.output<typeof supervisorSchema>, '$schema'>;

/** `agent` is undefined when the agent is off. The limits lie at the top, as in the file. */
export interface SupervisorConfig extends Omit<WrittenSupervisor, 'nudges' | 'dashboard'> {
  nudges: Omit<WrittenSupervisor['nudges'], 'issue'> & { issue?: IssueAddress };
  dashboard?: IssueAddress;
  /** One of those is meant for the page, and there is none. */
  lacksPage: boolean;
}

export const NO_PAGE =
  'The nudges or the dashboard that are set to "page" are off, as agent-board.json names no page.';

export type Loop = z.output<typeof loop>;
