import * as core from '@actions/core';
import {
  kebabCase,
  parseOptions,
  text,
  type Options,
  type OptionSchema,
} from '@agent-board/core/formats/options';
import { mask } from './log.js';

/** A token, or an address that holds one. Reading it masks it. */
export const secret = text.transform((value) => {
  mask(value);
  return value;
});

/** Also refuses a required input that is missing, which the runner does not. */
export function readInputs<Schema extends OptionSchema>(schema: Schema): Options<Schema> {
  const given = Object.fromEntries(Object.keys(schema).map((name) => [name, textInput(kebabCase(name))]));
  return parseOptions(schema, given, (name) => `The input "${kebabCase(name)}"`);
}

/** The runner gives an empty text for an input that the workflow left out. */
export function textInput(name: string): string | undefined {
  return core.getInput(name) || undefined;
}
