import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Command } from 'commander';
import { COMMANDS } from '../src/commands.js';
import { withProgress } from '../src/terminal.js';

function newProgram(): Command {
  const program = new Command('agent-board');
  for (const register of COMMANDS) register(program);
  return program;
}

function leavesOf(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
}

const leaves = leavesOf(newProgram()).map((leaf) => [`${leaf.parent?.name()} ${leaf.name()}`, leaf] as const);

test.each(leaves)('%s takes --json, and its help describes it and every flag', (_name, command) => {
  expect(command.options.map(({ long }) => long)).toContain('--json');
  const shown = command.options.filter(({ hidden }) => !hidden);
  expect([command.description(), ...shown.map(({ description }) => description)]).not.toContain('');
});

test("with --json a supervisor's step prints one object in place of its lines", async () => {
  const output = join(mkdtempSync(join(tmpdir(), 'due-')), 'times.json');
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const args = ['supervise', 'due', '--event', 'issue_comment', '--output', output, '--json'];
  await newProgram().parseAsync(args, { from: 'user' });
  const printed = write.mock.calls.map(([text]) => JSON.parse(String(text)));
  write.mockRestore();

  expect(printed).toEqual([{ health: true, daily: true }]);
});

test.each([
  [true, ['\r\x1b[KPolling', '\r\x1b[K']],
  [false, []],
])('progress is shown and erased, with a terminal %s', async (terminal, expected) => {
  const { isTTY } = process.stderr;
  process.stderr.isTTY = terminal;
  vi.useFakeTimers().spyOn(process, 'env', 'get').mockReturnValue({ NO_COLOR: '1' });
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await withProgress(
    () => 'Polling',
    () => vi.advanceTimersByTimeAsync(250),
  );
  const printed = write.mock.calls.map(([text]) => text);
  process.stderr.isTTY = isTTY;

  expect(printed).toEqual(expected);
});
