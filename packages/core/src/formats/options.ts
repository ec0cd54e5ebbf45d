/**
 * The types of options, which people give as text in an action's inputs or a command's flags.
 * Each type's error message ends the sentence "It must be ...".
 */
import * as z from 'zod';
import { Mistake } from '../model/mistake.js';
import { cut, oneLine } from '../text/line.js';

/** Options by name. An option's input is its name in kebab case. */
export type OptionSchema = Record<string, z.ZodType>;
export type Options<Schema extends OptionSchema> = z.infer<z.ZodObject<Schema>>;

export const text = z.string();
export const onOrOff = z.preprocess(String, choice(['true', 'false'])).transform((word) => word === 'true');

export function number(pattern: RegExp, least: number, expected: string): z.ZodType<number> {
  const inRange = z.number(expected).min(least, expected).max(Number.MAX_SAFE_INTEGER, expected);
  return text.trim().regex(pattern, expected).transform(Number).pipe(inRange);
}

export function wholeNumber(least: number): z.ZodType<number> {
  return number(/^\d+$/, least, `a whole number, ${least} or more`);
}

export function choice<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const expected = words.map((word) => `"${word}"`).join(' or ');
  return text.trim().toLowerCase().pipe(z.enum(words, expected));
}

/** Takes one text that holds all entries, or the entries apart. A text with no entry gives no list. */
export function list(separator = /[,\n]/): z.ZodType<string[] | undefined> {
  const split = text.transform((whole) => {
    const entries = whole.split(separator).flatMap((entry) => entry.trim() || []);
    return entries.length > 0 ? entries : undefined;
  });
  return z.array(text).or(split);
}

/** `parse` throws, or gives nothing, for a text that is not as `expected`. */
export function parsed<Value>(
  expected: string,
  parse: (given: string) => Value | undefined,
): z.ZodType<Value> {
  return text.transform((given, context) => {
    try {
      const value = parse(given);
      if (value !== undefined) return value;
    } catch {
      // The message below says what was expected.
    }
    context.addIssue(expected);
    return z.NEVER;
  });
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Reports every fault at once. `subject` names an option as its user typed it. */
export function parseOptions<Schema extends OptionSchema>(
  schema: Schema,
  given: Record<string, unknown>,
  subject: (name: string) => string,
): Options<Schema> {
  const { data, error } = z.object(schema).safeParse(given);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    const value = given[name] as string | undefined;
    if (value === undefined) return `${subject(name)} is required, and is missing or empty.`;
    return `${subject(name)} is "${cut(oneLine(value), 200)}", but must be ${message}.`;
  });
  throw new Mistake([...new Set(faults)].join('\n'));
}
