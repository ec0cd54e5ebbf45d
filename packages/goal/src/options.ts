/** The runner's options, read in one way whether they come as an action's inputs or as the flags of `goal run`. */
import {
  choice,
  list,
  number,
  onOrOff,
  parsed,
  text,
  wholeNumber,
  type Options as OptionsOf,
} from '@agent-board/core/formats/options';
import { tokenPrices } from '@agent-board/core/formats/prices';
import { split } from 'shlex';
import * as z from 'zod';

export const AGENTS = ['claude', 'codex', 'acp', 'command'] as const;
export const MODES = ['goal', 'workflow'] as const;

export type AgentName = (typeof AGENTS)[number];
export type Mode = (typeof MODES)[number];

const DECIMAL = /^(\d+|\d*\.\d+)$/;

const seconds = number(DECIMAL, 0, 'seconds, 0 or more');
const aboveZero = number(DECIMAL, Number.MIN_VALUE, 'a number above 0, such as 2.5');

export const GOAL_OPTIONS = z
  .object({
    workingDirectory: text,
    goal: text,
    task: text,
    advisors: list(),
    agent: choice(AGENTS),
    command: text,
    model: text,
    permissionMode: text,
    args: parsed('shell words whose quotation marks are all closed', split),
    mode: choice(MODES),
    // A command may hold a comma.
    gates: list(/\n/),
    maxRestarts: wholeNumber(0),
    /** In seconds. */
    window: aboveZero,
    stall: seconds,
    backoff: seconds,
    budgetUsd: aboveZero,
    prices: parsed('JSON such as {"input": 1.25, "cachedInput": 0.125, "output": 10}', (json) =>
      tokenPrices.parse(JSON.parse(json)),
    ),
    deadlineMinutes: aboveZero,
    contextWindow: wholeNumber(1),
    fresh: onOrOff,
    trustedRef: text,
    slackWebhook: text,
  })
  .partial().shape;

export type Options = OptionsOf<typeof GOAL_OPTIONS>;
