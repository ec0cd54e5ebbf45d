/** What every kind of request declares, and the fields that several of them share. */
import * as z from 'zod';
import { REQUEST_TYPE } from '../../../formats/answer-blocks.js';
import type { Subject } from '../../../formats/log-entry.js';
import type { NewIssue } from '../../../github/issues/issues.js';
import { EPIC, hasLabel, NEEDS_HUMAN, QUESTION, type Issue, type LabelEvent } from '../../../model/issue.js';
import { isLeftOut, ownerAndRepo, sameItem, type Item, type Repository } from '../../../model/item.js';
import type { RunRequest } from '../../../runs/rules/admission.js';
import type { AgentSettings, DailyCaps } from '../../../settings/agent.js';
import { itemAt } from '../../../settings/fields.js';
import type { SupervisorSettings } from '../../../settings/settings.js';

export interface Cap {
  /** The key that sets it, such as `agent.dailyCaps.close`. */
  setting: string;
  of(settings: SupervisorSettings): number;
}

/** A kind of request as the playbook, the manual and the log know it. */
export interface RequestForm<Fields = unknown> {
  action: string;
  /** What it does. */
  description: string;
  /** What must be so, or the batch is refused. */
  conditions: string;
  /** Of the whole line. It accepts no field that it does not name. */
  schema: z.ZodType<Fields>;
  examples: Fields[];
  dailyCap: Cap;
  batchCap?: Cap;
  /** The actions that may not come before it on the same target, in its batch or in one that is being applied. */
  notAfter?: string[];
  /** It is refused for an issue that a writer has admitted, which is the backlog's to look after. */
  sparesBacklog?: true;
  /** What its line in the log names. */
  subject?(fields: Fields): Omit<Subject, 'action'>;
}

/** Why not, in our own words: a reason is posted on the log, so it quotes neither the agent nor GitHub. */
export interface Refused {
  refused: string;
}

export interface Allowed {
  write: Write;
  /** Where the log points for its proof. Left out, at what was written. */
  evidence?: string;
  /** Goes on its line in the log. */
  remark?: string;
}

/** The settings of a step whose agent is on, and where it runs. */
export interface ExecutorSettings extends SupervisorSettings {
  agent: AgentSettings;
  serverUrl: string;
  /** The supervisor's own run. */
  runUrl?: string;
}

export interface Validator<Fields, Facts> extends RequestForm<Fields> {
  /** Why the settings alone forbid it. Nothing is read for such a request. */
  forbids?(fields: Fields, settings: ExecutorSettings): string | undefined;
  judge(fields: Fields, facts: Facts, settings: ExecutorSettings): Allowed | Refused;
}

type Line<Action extends string, Shape> = {
  type: z.ZodLiteral<typeof REQUEST_TYPE>;
  action: z.ZodLiteral<Action>;
} & Shape;

export function requestSchema<const Action extends string, Shape extends z.ZodRawShape>(
  action: Action,
  shape: Shape,
): z.ZodObject<Line<Action, Shape>, z.core.$strict> {
  return z.strictObject({ type: z.literal(REQUEST_TYPE), action: z.literal(action), ...shape });
}

export const itemFields = {
  repository: z
    .string()
    .regex(/^[\w-]{1,100}\/(?!\.\.?$)[\w.-]{1,100}$/, 'is not OWNER/REPO')
    .describe('A followed repository, spelled as the policy spells it.'),
  item: z.int().min(1).describe('The number of the issue or pull request.'),
};

export interface ItemFields {
  repository: string;
  item: number;
}

export function itemOf({ repository, item }: ItemFields): Item {
  return { repository, number: item };
}

export function itemSubject(fields: ItemFields): { item: Item } {
  return { item: itemOf(fields) };
}

export function dailyCapOf(action: keyof DailyCaps): Cap {
  return {
    setting: `agent.dailyCaps.${action}`,
    of: ({ supervisor }) => supervisor.agent?.dailyCaps[action] ?? 0,
  };
}

export const PROJECT_STATUSES = ['on-track', 'at-risk', 'off-track'] as const;

/** All that a validator can have done. Its text is final: ours, or the agent's made inert. */
export type Write =
  /** What was asked for is so already. */
  | { is: 'nothing' }
  | { is: 'dispatch'; request: RunRequest; pool: string; task: string }
  | { is: 'comment'; item: Item; body: string }
  | { is: 'new-issue'; repository: Repository; issue: NewIssue }
  | { is: 'closure'; item: Item }
  /** `hold` put on the label that is to go. */
  | { is: 'release'; item: Item; hold: LabelEvent | undefined }
  | { is: 'new-body'; item: Item; body: string }
  | { is: 'status-update'; project: string; status: (typeof PROJECT_STATUSES)[number]; body: string };

/** Why the settings put an item out of reach. */
export function outOfReach(item: Item, settings: ExecutorSettings): string | undefined {
  const spellings = [item.repository, `${ownerAndRepo(item.repository).owner}/*`];
  const { follow } = settings.config;
  if (!follow.some((scope) => spellings.includes(scope)) || isLeftOut(item.repository, follow))
    return 'its repository is not in follow';
  return ownIssues(settings).find((own) => sameItem(own, item))?.refused;
}

/** The supervisor's own issues, which no request may name. */
export function ownIssues({ agent, supervisor }: ExecutorSettings): (Item & Refused)[] {
  const { requests, log, state } = agent;
  const own = { requests, log, state, nudges: supervisor.nudges.issue, dashboard: supervisor.dashboard };
  return Object.entries(own).flatMap(([role, address]) =>
    address ? { ...itemAt(address), refused: `its target is the ${role} issue` } : [],
  );
}

/** Why what GitHub gave for an item is no ordinary target. */
export function notOrdinary(item: Item, issue: Issue): string | undefined {
  // GitHub answers to a repository's old name, under which one of our own issues would go unrecognised.
  if (!sameItem(item, issue)) return 'its repository has been renamed';
  return hasLabel(issue.labels, EPIC) ? 'its target is an epic' : undefined;
}

/** Why it is not an open issue that nobody holds. */
export function notFreeIssue({ kind, state, labels }: Issue): string | undefined {
  if (kind === 'pull-request') return 'its target is a pull request';
  if (state !== 'open') return 'the issue is closed';
  const hold = [QUESTION, NEEDS_HUMAN].find((label) => hasLabel(labels, label));
  return hold && `the issue is labelled ${hold}`;
}
