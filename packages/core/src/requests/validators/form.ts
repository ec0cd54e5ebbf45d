/** What every kind of request declares, and the fields that several of them share. */
import * as z from 'zod';
import type { AgentSettings, DailyCaps } from '../../config/agent.js';
import type { SupervisorSetup } from '../../config/setup.js';
import type { Subject } from '../../formats/log-entry.js';
import { REQUEST_TYPE } from '../../formats/request-batch.js';
import type { Item } from '../../model/item.js';
import type { Write } from './write.js';

export interface Cap {
  /** The key that sets it, such as `agent.dailyCaps.close`. */
  setting: string;
  of(setup: SupervisorSetup): number;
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

export interface Policy extends SupervisorSetup {
  agent: AgentSettings;
  serverUrl: string;
  /** The supervisor's own run. */
  runUrl?: string;
}

export interface Validator<Fields, Facts> extends RequestForm<Fields> {
  /** Why the settings alone forbid it. Nothing is read for such a request. */
  forbids?(fields: Fields, policy: Policy): string | undefined;
  judge(fields: Fields, facts: Facts, policy: Policy): Allowed | Refused;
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
