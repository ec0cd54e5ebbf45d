/** The runner's options, read in one way whether they come as an action's inputs or as the flags of `goal run`. */
import { Mistake } from '@agent-board/core/model/mistake';
import { cut, oneLine } from '@agent-board/core/text/line';
import { split } from 'shlex';
import * as z from 'zod';

export const AGENTS = ['claude', 'codex', 'command'] as const;
export const MODES = ['goal', 'workflow'] as const;

export type AgentName = (typeof AGENTS)[number];
export type Mode = (typeof MODES)[number];

const DECIMAL = /^(\d+|\d*\.\d+)$/;

const text = z.string();
const seconds = number(DECIMAL, 0, 'seconds, 0 or more');
const aboveZero = number(DECIMAL, Number.MIN_VALUE, 'a number above 0, such as 2.5');
const onOrOff = z.preprocess(String, choice(['true', 'false'])).transform((word) => word === 'true');

/** An option's input is its key in kebab case. Each error's message ends the sentence "It must be ...". */
const schema = z
  .object({
    workingDirectory: text,
    goal: text,
    task: text,
    advisors: list(/[,\n]/),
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
    deadlineMinutes: aboveZero,
    contextWindow: wholeNumber(1),
    fresh: onOrOff,
    trustedRef: text,
    slackWebhook: text,
  })
  .partial();

export type Options = z.infer<typeof schema>;
export type OptionName = keyof Options;

export const OPTION_NAMES = schema.keyof().options;

export function kebabCase(name: OptionName): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** `given` has texts, or what a switch or a repeated flag gives. `subject` names an option as its user knows it. */
export function parseOptions(given: Record<string, unknown>, subject: (name: OptionName) => string): Options {
  const { data, error } = schema.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => {
    const name = path[0] as OptionName;
    return `${subject(name)} is "${cut(oneLine(String(given[name])), 200)}", but must be ${message}.`;
  });
  throw new Mistake([...new Set(faults)].join('\n'));
}

function number(shape: RegExp, least: number, expected: string): z.ZodType<number> {
  return text.regex(shape, expected).transform(Number).pipe(z.number(expected).min(least, expected));
}

function wholeNumber(least: number): z.ZodType<number> {
  return number(/^\d{1,15}$/, least, `a whole number, ${least} or more`);
}

function choice<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return text.toLowerCase().pipe(z.enum(words, words.map((word) => `"${word}"`).join(' or ')));
}

/** An input holds all entries in one text. A repeated flag gives them apart. */
function list(separator: RegExp): z.ZodType<string[]> {
  const entries = (whole: string): string[] => whole.split(separator).flatMap((entry) => entry.trim() || []);
  return z.array(text).or(text.transform(entries));
}

/** For a parser that throws on a text which is not as `expected`. */
function parsed<Value>(expected: string, parse: (given: string) => Value): z.ZodType<Value> {
  return text.transform((given, context) => {
    try {
      return parse(given);
    } catch {
      context.addIssue(expected);
      return z.NEVER;
    }
  });
}
