import { parseOutputs } from '@agent-board/action-kit/test/built';
import { afterEach, expect, test, vi } from 'vitest';
import { print, printJson, printValues } from '../src/terminal.js';

const { isTTY } = process.stdout;
afterEach(() => void (process.stdout.isTTY = isTTY));

function printed(work: () => void): string {
  const write = vi.spyOn(process.stdout, 'write').mockClear().mockReturnValue(true);
  work();
  return write.mock.calls.map(([text]) => text).join('');
}

test('a value of several lines cannot set another key', () => {
  const text = printed(() => printValues({ act: false, task: 'one\nact=true', pool: undefined }));
  expect(parseOutputs(text)).toEqual({ act: 'false', task: 'one\nact=true' });
});

test('JSON keeps the exact value, and holds no command', () => {
  const value = { title: '##[error] \u009b31m 😀\n::error::' };
  const text = printed(() => printJson(value));
  expect(JSON.parse(text)).toEqual(value);
  expect(text).not.toMatch(/##\[|^\s*::|\u009b/m);
});

test.each([
  [true, {}, '\x1b[32mok\x1b[0m\n'],
  [true, { NO_COLOR: '1' }, 'ok\n'],
  [false, {}, 'ok\n'],
])('colour, with a terminal %s and %j', (terminal, env, expected) => {
  process.stdout.isTTY = terminal;
  vi.spyOn(process, 'env', 'get').mockReturnValue(env);
  expect(printed(() => print('ok', 'green'))).toBe(expected);
});
