import * as core from '@actions/core';
import { Mistake } from '@agent-board/core/model/mistake';
import { cut, oneLine } from '@agent-board/core/text/line';
import { mask } from './log.js';

// The runner gives every input as text, and an empty one where the workflow gave none. So empty is absent.

export function textInput(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

/** The runner does not enforce `required: true`. */
export function requiredInput(name: string): string {
  return textInput(name) ?? missingInput(name);
}

/** For `integerInput(name) ?? missingInput(name)` and the like. */
export function missingInput(name: string): never {
  throw new Mistake(`The input "${name}" is required, and is missing or empty.`);
}

/** A token, or an address that holds one. It is masked from here on. */
export function secretInput(name: string): string | undefined {
  const secret = textInput(name);
  if (secret) mask(secret);
  return secret;
}

/** Split on commas or lines. */
export function listInput(name: string): string[] | undefined {
  const entries = (textInput(name) ?? '')
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
  return entries.length > 0 ? entries : undefined;
}

/** Absent is false. */
export function booleanInput(name: string): boolean {
  return choiceInput(name, ['true', 'false']) === 'true';
}

export function choiceInput<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return parsedInput(name, choices.map((choice) => `"${choice}"`).join(' or '), (text) =>
    choices.find((choice) => choice === text.toLowerCase()),
  );
}

export function integerInput(
  name: string,
  { min = 0, max = Number.MAX_SAFE_INTEGER } = {},
): number | undefined {
  const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  return parsedInput(name, `a whole number${range}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  );
}

/** An input of any other shape. `parse` gives nothing for a text that is not `expected`. */
export function parsedInput<T>(
  name: string,
  expected: string,
  parse: (text: string) => T | undefined,
): T | undefined {
  const text = textInput(name);
  if (text === undefined) return undefined;
  const value = parse(text);
  if (value !== undefined) return value;
  throw new Mistake(`The input "${name}" is "${cut(oneLine(text), 200)}", but must be ${expected}.`);
}
