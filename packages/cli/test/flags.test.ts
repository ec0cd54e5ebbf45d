import * as steps from '@agent-board/core/commands/options';
import { kebabCase, type OptionSchema } from '@agent-board/core/formats/options';
import { expect, test } from 'vitest';
import { Command } from 'commander';
import { readManifest } from '../../../scripts/actions.js';
import { readInputs } from '../../action-kit/src/inputs.js';
import { step } from '../../action-kit/test/step.js';
import { withFlags } from '../src/flags.js';

function readFlags(schema: OptionSchema, ...args: string[]) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  return withFlags(command, schema).parse(args, { from: 'user' }).opts();
}

test('flags and inputs give the same options', () => {
  const typed = { 'config-source': 'Workspace', 'max-writes': ' 0 ', shard: '2 / 4', follow: 'a/b,\nc/*' };
  const options = {
    configSource: 'workspace',
    maxWrites: 0,
    shard: { index: 2, count: 4 },
    follow: ['a/b', 'c/*'],
    apply: true,
  };
  step({ ...typed, apply: 'true' });

  expect(readInputs(steps.POLL)).toEqual(options);
  const args = Object.entries(typed).flatMap(([name, value]) => [`--${name}`, value]);
  expect(readFlags(steps.POLL, ...args, '--apply')).toEqual(options);
});

test("each use of a list's flag adds to it, and the last use of another counts", () => {
  const args = [
    '--agents',
    '',
    '--agents',
    'a,b',
    '--agents',
    '',
    '--agents',
    'c',
    '--bot',
    'x',
    '--bot',
    'y',
  ];
  expect(readFlags(steps.POLL, ...args)).toEqual({ agents: ['a', 'b', 'c'], bot: 'y' });
});

test('a flag may be named otherwise than its option', () => {
  expect(readFlags(steps.TRIGGER, '--health', 'a', '--previous', 'b')).toEqual({
    health: 'a',
    previousHealth: 'b',
  });
});

test.each([
  [
    ['--shard', '5/4'],
    steps.POLL,
    "'--shard <i/n>' argument '5/4' is invalid. It must be a share such as 2/4.",
  ],
  [['--max-writes', ''], steps.POLL, 'It must be a whole number, 0 or more.'],
  [
    ['--task', 'a', '--task-file', 'b'],
    steps.COMPOSE_PASS,
    "cannot be used with option '--task-file <file>'",
  ],
  [[], steps.TRIGGER, "required option '--health <file>' not specified"],
])('%j is refused, naming the flag', (args, schema, message) => {
  expect(() => readFlags(schema, ...args)).toThrow(message);
});

test.each([
  ['poll', steps.POLL],
  ['health', { ...steps.HEALTH, ...steps.ORGANIZATION }],
  ['trigger', { ...steps.TRIGGER, ...steps.PROMPT }],
  ['compose', { ...steps.COMPOSE_PASS, ...steps.COMPOSE_SESSION, ...steps.COMPOSE_RUN }],
  ['execute', steps.EXECUTE],
  ['deliver', steps.DELIVER],
])('each option of %s is an input in its action.yml', (action, schema) => {
  const declared = Object.keys(readManifest(`action-${action}`).inputs ?? {});
  expect(declared).toEqual(expect.arrayContaining(Object.keys(schema).map(kebabCase)));
});
