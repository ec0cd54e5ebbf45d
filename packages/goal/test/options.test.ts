import { kebabCase, parseOptions } from '@agent-board/core/formats/options';
import { expect, test } from 'vitest';
import { currentNames } from '../../../scripts/public-names.js';
import { GOAL_OPTIONS } from '../src/options.js';

const parse = (given: object) => parseOptions(GOAL_OPTIONS, given, kebabCase);

test('an input and a flag give the same options', () => {
  const options = { gates: ['a, b', 'c'], advisors: ['x.md', 'y.md'], fresh: true };
  expect(parse({ gates: 'a, b\r\n\r\n c ', advisors: 'x.md, y.md', fresh: 'True' })).toEqual(options);
  expect(parse(options)).toEqual(options);
});

test('values are read as people write them', () => {
  expect(parse({ agent: 'Codex', stall: '0', budgetUsd: '.5', maxRestarts: '0', model: undefined })).toEqual({
    agent: 'codex',
    stall: 0,
    budgetUsd: 0.5,
    maxRestarts: 0,
  });
});

test('arguments are shell words, and nothing is expanded', () => {
  const { args } = parse({ args: `--allow "Bash(git *)"\n-c a='b "c"' "d \\"e\\"" $HOME #1 ''` });
  expect(args).toEqual(['--allow', 'Bash(git *)', '-c', 'a=b "c"', 'd "e"', '$HOME', '#1', '']);
});

test.each([
  [{ budgetUsd: '$5' }, 'budget-usd is "$5", but must be a number above 0, such as 2.5.'],
  [{ window: '0.0' }, 'must be a number above 0'],
  [{ stall: '-1' }, 'must be seconds, 0 or more'],
  [{ maxRestarts: '1e3' }, 'must be a whole number, 0 or more'],
  [{ contextWindow: '0' }, 'must be a whole number, 1 or more'],
  [{ fresh: 'yes' }, 'must be "true" or "false"'],
  [{ prices: '{"input": 1}' }, 'must be JSON such as'],
  [{ prices: '{"input": 1, "output": 2, "cached": 3}' }, 'must be JSON such as'],
  [{ mode: 'flow' }, 'must be "goal" or "workflow"'],
  [{ args: '--say "open' }, 'quotation marks are all closed'],
])('%j is refused, with what it takes', (given, message) => {
  expect(() => parse(given)).toThrow(message);
});

test("each option is one of the action's inputs", () => {
  const inputs = Object.keys(GOAL_OPTIONS).map((name) => `action-goal input ${kebabCase(name)}`);
  expect(currentNames()).toEqual(expect.arrayContaining(inputs));
});
