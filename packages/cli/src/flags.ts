/** Turns a schema of options into a command's flags. */
import { flagRegistry, optional, DECIDING, SUPERVISOR_FILES } from '@agent-board/core/commands/options';
import { onOrOff, parsed, type OptionSchema } from '@agent-board/core/formats/options';
import { repository } from '@agent-board/core/settings/fields';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type * as z from 'zod';

export const JSON_FLAG = { json: optional('--json', 'print the result as JSON', onOrOff) };

/** What every command that works on a repository takes. */
export const COMMON_FLAGS = {
  repository: optional(
    '-R, --repository <owner/name>',
    "the calling repository (default: GITHUB_REPOSITORY, or this folder's origin)",
    parsed('OWNER/NAME', (name) => repository.safeParse(name).data),
  ),
  ...JSON_FLAG,
};

/** What the poll's decisions depend on. An action knows its own workflow, and a terminal must be told. */
export const POLICY_FLAGS = {
  ...DECIDING,
  pollWorkflow: optional('--poll-workflow <file>', "the poll's own workflow, whose checks count for nothing"),
  ...COMMON_FLAGS,
};

export const SUPERVISOR_FLAGS = { ...SUPERVISOR_FILES, ...COMMON_FLAGS };

/** The command's action then gets `Options<typeof schema>`. */
export function withFlags(command: Command, schema: OptionSchema): Command {
  for (const [name, type] of Object.entries(schema)) {
    const flag = flagRegistry.get(type);
    if (!flag) throw new Error(`The option ${name} has no flag`);
    const option = new Option(flag.usage, flag.help).conflicts(flag.conflicts ?? []);
    // Commander would store the value under the flag's name, which may differ from the option's.
    option.attributeName = () => name;
    if (!option.isBoolean()) option.argParser(parserOf(type));
    command.addOption(option.makeOptionMandatory(!type.safeParse(undefined).success));
  }
  return command;
}

/** A parser for commander. Each use of a list's flag adds to the list. */
export function parserOf(type: z.ZodType): (text: string, earlier?: unknown) => unknown {
  return (text, earlier) => {
    const { data, error } = type.safeParse(text);
    if (error) throw new InvalidArgumentError(`It must be ${error.issues[0]?.message ?? 'valid'}.`);
    // Only a list with no entry parses to nothing.
    const value = data ?? [];
    return Array.isArray(earlier) ? earlier.concat(value) : value;
  };
}
