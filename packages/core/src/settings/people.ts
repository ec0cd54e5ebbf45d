/** The keys of agent-board.json that say who is who. */
import * as z from 'zod';
import { isApp, type Login } from '../model/account.js';
import type { Known } from '../model/known.js';
import type { Operators } from '../model/operators.js';
import type { Group } from '../model/people.js';
import { distinct, flag, login, loginOrTeam, textLike, textLine, tidyLogin } from './fields.js';

export interface Agent {
  /** A login or `org/team`. `null` is any person who can push. */
  author: string | null;
  /** Of a team, once the step has asked for them. */
  members?: Known<Login[]>;
  /** Patterns of head branches. Empty means every branch. */
  branches: string[];
  /** With its `@`. */
  mention?: string;
}

/** The names that rounds call in a comment, in any of these configs. */
export function mentionsIn(configs: readonly { agents: readonly Agent[] }[]): string[] {
  return distinct(configs.flatMap(({ agents }) => agents.flatMap(({ mention }) => mention ?? [])));
}

const WRITERS = 'writers';

// Not tidied yet: `@writers` is one user, and must not become everyone who can push.
const member = z
  .string()
  .trim()
  .refine((text) => loginOrTeam.safeParse(text).success)
  .meta({ title: 'a login, @org/team or "writers"' });

function sortMembers(given: string | string[]): Group {
  const entries = [given].flat();
  const names = entries.filter((entry) => entry !== WRITERS).map(tidyLogin);
  return { ...loginsAndTeams(names), writers: entries.includes(WRITERS) };
}

export function isTeam(name: string): boolean {
  return name.includes('/');
}

function loginsAndTeams(given: string[]): { logins: Login[]; teams: string[] } {
  const names = distinct(given);
  return {
    logins: names.filter((name) => !isTeam(name)),
    teams: names.filter(isTeam),
  };
}

const operator = loginOrTeam.refine((name) => !isApp(name), 'the operator is a person, not an App');

export const group = z.union([z.array(member), member]).transform(sortMembers);

const agentInFull = z.strictObject({
  author: member.describe('Who opens the pull requests. A team and `writers` need `branches`.'),
  branches: z
    .union([z.array(textLine).min(1), textLine])
    .optional()
    .describe('Only head branches that match one of these patterns. Left out, every branch.'),
  mention: textLike('a name to mention, such as @copilot', /^@[\w-]+$/, (name) => name.replace(/^@?/, '@'))
    .optional()
    .describe('A round is a comment to this name, posted with `mention-token`, instead of a dispatch.'),
});

const agent = z.union([agentInFull, member]).transform((given, context): Agent => {
  const { author, branches = [], ...rest } = typeof given === 'string' ? { author: given } : given;
  const read = {
    ...rest,
    author: author === WRITERS ? null : tidyLogin(author),
    branches: [branches].flat(),
  };
  if (read.branches.length === 0 && (read.author === null || isTeam(read.author))) {
    const example = JSON.stringify({ author, branches: 'claude/**' });
    context.addIssue({
      code: 'custom',
      message: `${author} needs "branches", to tell an agent's pull requests from a person's own: ${example}`,
    });
  }
  return read;
});

export const peopleKeys = {
  operator: z
    .union([z.array(operator).min(1), operator])
    .transform((given): Operators => ({ ...loginsAndTeams([given].flat()), members: [] }))
    .optional()
    .describe(
      'Whose text is instructions. Each counts as the operator, and the first login is the one to assign. Required, here or as the `operator` input.',
    ),
  bot: login
    .optional()
    .describe(
      'The account that writes, user or App. The poll can take it from the token; the supervisor needs it.',
    ),
  approvers: group
    .prefault([])
    .describe("Whose review of the head counts as the operator's. `writers` is any person who can push."),
  selfApprove: flag(
    'On a pull request that the operator opened, their comment-only review `/approve` approves the head.',
  ),
  agents: z.array(agent).prefault([]).describe('Authors whose pull requests get rounds and stops.'),
  mergeAuthors: z
    .array(login)
    .overwrite(distinct)
    .default([])
    .describe(
      'Authors whose pull requests are merged when approved and green, and never get a round or a stop.',
    ),
  notify: z
    .array(loginOrTeam)
    .overwrite(distinct)
    .default([])
    .describe("Whom a stop mentions, besides the item's owner."),
};
