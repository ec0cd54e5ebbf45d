/** The `agent` section of supervisor.json: the supervisor's agent, and what it may ask for. */
import * as z from 'zod';
import type { RunKind } from '../model/run.js';
import {
  issueAddress,
  poolName,
  repository,
  textLike,
  textLine,
  whole,
  type IssueAddress,
} from './fields.js';

export const DISPATCH_KINDS = ['triage', 'research', 'implement'] as const satisfies RunKind[];
export type DispatchKind = (typeof DISPATCH_KINDS)[number];

function cap(description: string, most = 100): z.ZodDefault<z.ZodInt> {
  return whole(0, most).default(0).describe(description);
}

const dailyCaps = z.strictObject({
  comment: cap('Comments on followed issues and pull requests.'),
  create_issue: cap('Questions for the operator. Needs `agent.tracker`.'),
  file_bug: cap('Bug reports. Needs `agent.tracker`.'),
  close: cap('Closures that a triage run proved.'),
  remove_needs_human: cap('Holds lifted from pull requests whose only failure is a conflict.'),
  clear_needs_human: cap('Holds lifted from what the operator has settled.'),
  replace_state: cap("Rewrites of the agent's memory. Needs `agent.state`."),
  status_update: cap('Project status updates. Needs `agent.project`.', 1),
});

/** Dispatches have caps of their own, and nudges have `nudges.dailyCap`. */
export type DailyCaps = z.output<typeof dailyCaps>;

const agentKeys = z.strictObject({
  requests: issueAddress.optional().describe('Where the agent posts its requests.'),
  log: issueAddress
    .optional()
    .describe('Where the executor records every pass. The caps are counted from it.'),
  pool: poolName.optional().describe("The pool of the agent's own run. Required when the agent is on."),
  cooldownHours: z
    .number()
    .positive()
    .optional()
    .describe('How long after its run a failing check may wake it again. Required when the agent is on.'),
  skipUnchangedFailures: z
    .literal([false, true, 'offenders'])
    .default(false)
    .describe(
      'Outside a sweep, a check that failed in the previous report too does not wake it. With `"offenders"`, a new offender of that check does.',
    ),
  kinds: z.array(z.enum(DISPATCH_KINDS)).default([]).describe('The kinds of run that it may ask for.'),
  maxDispatchesPerPass: cap('Dispatches in one batch.'),
  maxDispatchesPerDay: cap('Dispatches in 24 hours.'),
  dailyCaps: dailyCaps.prefault({}).describe('Requests of each other kind in 24 hours. 0 is off.'),
  tracker: repository.optional().describe('The followed repository that new issues go to.'),
  state: issueAddress
    .optional()
    .describe("The issue, in a followed repository, whose body is the agent's memory."),
  project: textLike("a project's node id, such as PVT_kwDOAbc", /^PVT_[\w-]+$/)
    .optional()
    .describe('The project that gets status updates.'),
  profile: z
    .strictObject({
      repository: repository.describe('Where the profile and the skill are kept.'),
      ref: textLike('a full commit id of 40 characters', /^[\da-f]{40}$/, (id) => id.toLowerCase()).describe(
        'Never a branch, so that what the agent is told changes only with this file.',
      ),
    })
    .optional()
    .describe("A profile and a skill that go before the agent's task."),
  passConfig: textLine
    .optional()
    .describe(
      'The path of a pass file. With it a status update splits the spend between harness and upstream.',
    ),
});

/** An agent that is on. */
export interface AgentSettings extends z.output<typeof agentKeys> {
  requests: IssueAddress;
  log: IssueAddress;
  pool: string;
  cooldownHours: number;
}

export const agentSchema = agentKeys.transform((agent, context): AgentSettings | undefined => {
  const { requests, log, pool, cooldownHours } = agent;
  if (!requests || !log) return undefined;
  if (pool !== undefined && cooldownHours !== undefined)
    return { ...agent, requests, log, pool, cooldownHours };

  for (const key of ['pool', 'cooldownHours'] as const) {
    if (agent[key] !== undefined) continue;
    context.addIssue({ code: 'custom', path: [key], message: 'is required once requests and log are set' });
  }
  return z.NEVER;
});
