import { spawn } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cast, goalsIn, stop } from '../src/control.js';
import { identify, rowsFromPs } from '../src/process/table.js';
import { Bench, until } from './bench.js';

const NOT_FOUND = 'echo "No conversation found with session ID: x" >&2; exit 1';

test('an agent killed mid-run is resumed in its pinned session', async () => {
  const bench = new Bench('kill -9 $$', 'echo mended > .supervisor/result.md; claims');
  const { result } = await bench.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 1, cost: { partial: true } });
  expect(bench.read('.supervisor/session-id').trim()).toBe(bench.flag(1, '--session-id'));
  expect(bench.flag(2, '--resume')).toBe(bench.flag(1, '--session-id'));
  expect(bench.flag(1, '--permission-mode')).toBe('acceptEdits');
  expect(bench.prompt(2)).toContain('was killed by SIGKILL');
  expect(bench.read('../result/result.md')).toBe('mended\n');
});

test('a session that cannot be resumed gives way to a new one, which starts from the checkpoint', async () => {
  const bench = new Bench(
    'echo "## Story\nthe lexer" > .supervisor/checkpoint.md; exit 1',
    NOT_FOUND,
    'claims',
  );
  const { result } = await bench.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
  expect(bench.flag(3, '--resume')).toBeUndefined();
  expect(bench.flag(3, '--session-id')).not.toBe(bench.flag(1, '--session-id'));
  expect(bench.prompt(3)).toMatch(/Read \.supervisor\/checkpoint\.md[^]*criteria: the lexer/);
  expect(bench.prompt(1)).not.toContain('Carried forward');
});

test('three fast failures in a row discard the session', async () => {
  const bench = new Bench('exit 1', 'exit 1', 'exit 1', 'claims');
  await bench.run();

  expect([2, 3, 4].map((launch) => bench.flag(launch, '--resume') !== undefined)).toEqual([
    true,
    true,
    false,
  ]);
});

test('a stall ends the whole group, though it ignores SIGTERM, and no other process', async () => {
  const bystander = spawn('sleep', ['120']);
  try {
    const bench = new Bench('trap "" TERM; hangs', 'claims');
    const { result } = await bench.run({ command: 'claude', stall: 1 });

    expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
    expect(bench.prompt(2)).toContain('stalled');
    expect(bench.survivors()).toEqual([]);
    expect(identify(bystander.pid ?? 0)).toBeDefined();
  } finally {
    bystander.kill();
  }
});

test.each([
  ['output with no line end', 'printf .'],
  ['a growing transcript', 'mkdir -p ~/.claude/projects/p; echo >> ~/.claude/projects/p/$6.jsonl'],
  [
    'an announced wait',
    `[ $i = 1 ] && echo '{"type":"system","subtype":"api_retry","retry_delay_ms":60000}'`,
  ],
])('%s is no stall', async (_sign, sign) => {
  const bench = new Bench(`for i in 1 2 3 4 5 6 7; do ${sign}; sleep 0.2; done; claims`);
  expect((await bench.run({ stall: 1 })).result).toMatchObject({ outcome: 'done', restarts: 0 });
});

test('what an agent leaves running, or goes on doing after DONE, is ended', async () => {
  const bench = new Bench('sleep 120 & echo $! >> $PLAN/pids', 'claims; hangs');
  const { result } = await bench.run({ timings: { sentinelGrace: 50 } });

  expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
});

test('a quota wall is BLOCKED at once, with its reset time, and holds until the sentinel is removed', async () => {
  const wall = '{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":1900000000}}';
  const bench = new Bench(`echo '${wall}'; hangs`, 'claims');
  const { result } = await bench.run();

  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, resetsAt: '2030-03-17T17:46:40Z' });
  expect(bench.read('.supervisor/BLOCKED')).toContain('2030-03-17T17:46:40Z');

  expect((await bench.run()).result.outcome).toBe('blocked');
  expect(bench.launches()).toBe(1);

  bench.remove('.supervisor/BLOCKED');
  expect((await bench.run()).result.outcome).toBe('done');
  expect(bench.flag(2, '--resume')).toBe(bench.flag(1, '--session-id'));
});

test.each([
  ['echo "Credit balance is too low" >&2; exit 1', 'quota wall'],
  ['no-such-agent', 'cannot run'],
])('the command `%s` is blocked with no restart', async (command, reason) => {
  const { result } = await new Bench().run({ command });
  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, reason: expect.stringContaining(reason) });
});

test('past the restart limit it gives up, and stays so until it is run fresh, which keeps the checkpoint', async () => {
  const bench = new Bench(
    'echo lexer > .supervisor/checkpoint.md; exit 3',
    'exit 0',
    'echo oops; exit 3',
    'claims',
  );
  const { result, goals } = await bench.run({ maxRestarts: 2 });

  expect(result).toMatchObject({ outcome: 'gave-up', restarts: 2, checkpoint: { done: 'lexer' } });
  expect(goals[0]?.escalations).toMatchObject([{ evidence: 'oops' }]);
  expect(bench.has('.supervisor/GAVE_UP')).toBe(true);

  expect((await bench.run()).result.outcome).toBe('gave-up');
  expect(bench.launches()).toBe(3);

  expect((await bench.run({ fresh: true })).result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(bench.flag(4, '--resume')).toBeUndefined();
  expect(bench.read('.supervisor/checkpoint.md')).toContain('lexer');
});

test('a goal that is done is not run again, though the agent ticked it off, until it changes', async () => {
  const bench = new Bench('echo "[x]" >> goal.md; claims');
  const goal = bench.write('goal.md', 'Mend the parser.\n');
  await bench.run({ goal });
  await bench.run({ goal });
  expect(bench.launches()).toBe(1);
  expect(bench.prompt(1)).toContain('Read goal.md');
  expect(bench.prompt(1)).not.toContain('Mend the parser');

  bench.write('goal.md', 'Mend the lexer.\n');
  await bench.run({ goal });
  expect(bench.launches()).toBe(2);
});

test('with no result.md, the last message is the answer', async () => {
  const bench = new Bench('claims; costs 0.5 "All mended."');
  const { result } = await bench.run();

  expect(bench.read('../result/result.md')).toBe('All mended.\n');
  expect(result.cost).toEqual({ usd: 0.5, partial: false });
});

test('a workflow resumes by its run id, which goes with its session, and is never relaunched for context', async () => {
  const bench = new Bench(
    'echo run-1 > .supervisor/workflow-run-id; calls 190000; returns 190000; heard 1; exit 1',
    NOT_FOUND,
    'claims',
  );
  await bench.run({ mode: 'workflow', goal: bench.write('flow.js', 'await agent()') });

  expect(bench.flag(1, '--permission-mode')).toBe('bypassPermissions');
  expect(bench.prompt(1)).toContain('Workflow tool on the script flow.js');
  expect(bench.prompt(2)).toContain('resumeFromRunId');
  expect(bench.prompt(3)).not.toContain('resumeFromRunId');
  expect(bench.has('.supervisor/workflow-run-id')).toBe(false);
});

test('a second runner is kept out of the folder, even after the agent has wiped it', async () => {
  const bench = new Bench('heard 1; rm -rf .supervisor; echo wiped; hangs');
  const first = bench.run();
  await bench.hanging();
  await until(() => bench.has('.supervisor/locks') && bench.has('.supervisor/state.json'));

  await expect(bench.run()).rejects.toThrow(/Another runner \(process \d+\)/);
  expect(await stop(bench.work)).toBe(true);
  expect((await first).result).toMatchObject({ outcome: 'paused', reason: 'The run was stopped.' });
  expect(bench.launches()).toBe(1);
});

test('mail is delivered once, at the next turn, and a claim of DONE waits for it', async () => {
  const bench = new Bench(
    'touch $PLAN/hanging; until [ -f go ]; do sleep 0.02; done; claims',
    'exit 0',
    'claims',
  );
  const running = bench.run();
  await bench.hanging();
  cast(goalsIn(bench.work), 'Use tabs.');
  bench.write('go', '');

  expect((await running).result).toMatchObject({ outcome: 'done', restarts: 1 });
  expect([1, 2, 3].map((launch) => bench.prompt(launch).includes('Use tabs.'))).toEqual([false, true, false]);
});

test('a damaged state is refused, not taken for none', async () => {
  const bench = new Bench('claims');
  bench.write('.supervisor/state.json', '{"turns":');

  await expect(bench.run()).rejects.toThrow('is damaged');
  expect((await bench.run({ fresh: true })).result.outcome).toBe('done');
});

test('where there is no /proc, ps tells a process and its group', () => {
  expect(rowsFromPs(process.pid)).toEqual([
    {
      pid: process.pid,
      group: expect.any(Number),
      zombie: false,
      started: expect.stringMatching(/\d\d:\d\d:\d\d/),
    },
  ]);
});
