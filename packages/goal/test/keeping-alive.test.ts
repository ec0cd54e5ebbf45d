import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { cast, goalsIn, stop } from '../src/control.js';
import { identify, rowsFromPs } from '../src/process/table.js';
import { Scene, until } from './scene.js';

const NOT_FOUND = 'echo "No conversation found with session ID: x" >&2; exit 1';

test('an agent killed mid-run is resumed in its pinned session', async () => {
  const scene = new Scene('kill -9 $$', 'echo mended > .supervisor/result.md; claims');
  const { result } = await scene.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 1, cost: { partial: true } });
  expect(scene.read('.supervisor/session-id').trim()).toBe(scene.flag(1, '--session-id'));
  expect(scene.flag(2, '--resume')).toBe(scene.flag(1, '--session-id'));
  expect(scene.flag(1, '--permission-mode')).toBe('acceptEdits');
  expect(scene.prompt(2)).toContain('was killed by SIGKILL');
  expect(scene.read('../result/result.md')).toBe('mended\n');
});

test('a session that cannot be resumed gives way to a new one, which starts from the checkpoint', async () => {
  const scene = new Scene(
    'echo "## Story\nthe lexer" > .supervisor/checkpoint.md; exit 1',
    NOT_FOUND,
    'claims',
  );
  const { result } = await scene.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
  expect(scene.flag(3, '--resume')).toBeUndefined();
  expect(scene.flag(3, '--session-id')).not.toBe(scene.flag(1, '--session-id'));
  expect(scene.prompt(3)).toMatch(/Read \.supervisor\/checkpoint\.md[^]*criteria: the lexer/);
  expect(scene.prompt(1)).not.toContain('Carried forward');
});

test('three fast failures in a row discard the session', async () => {
  const scene = new Scene('exit 1', 'exit 1', 'exit 1', 'claims');
  await scene.run();

  expect([2, 3, 4].map((launch) => scene.flag(launch, '--resume') !== undefined)).toEqual([
    true,
    true,
    false,
  ]);
});

test('a stall ends the whole group, though it ignores SIGTERM, and no other process', async () => {
  const bystander = spawn('sleep', ['120']);
  try {
    const scene = new Scene('trap "" TERM; hangs', 'claims');
    const { result } = await scene.run({ command: 'claude', stall: 1 });

    expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
    expect(scene.prompt(2)).toContain('stalled');
    expect(scene.survivors()).toEqual([]);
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
  const scene = new Scene(`for i in 1 2 3 4 5 6 7; do ${sign}; sleep 0.2; done; claims`);
  expect((await scene.run({ stall: 1 })).result).toMatchObject({ outcome: 'done', restarts: 0 });
});

test('what an agent leaves running, or goes on doing after DONE, is ended', async () => {
  const scene = new Scene('sleep 120 & echo $! >> $PLAN/pids', 'claims; hangs');
  const { result } = await scene.run({ timings: { sentinelGrace: 50 } });

  expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
});

test('a quota wall is BLOCKED at once, with its reset time, and holds until the sentinel is removed', async () => {
  const wall = '{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":1900000000}}';
  const scene = new Scene(`echo '${wall}'; hangs`, 'claims');
  const { result } = await scene.run();

  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, resetsAt: '2030-03-17T17:46:40Z' });
  expect(scene.read('.supervisor/BLOCKED')).toContain('2030-03-17T17:46:40Z');

  expect((await scene.run()).result.outcome).toBe('blocked');
  expect(scene.launches()).toBe(1);

  scene.remove('.supervisor/BLOCKED');
  expect((await scene.run()).result.outcome).toBe('done');
  expect(scene.flag(2, '--resume')).toBe(scene.flag(1, '--session-id'));
});

test.each([
  ['echo "Credit balance is too low" >&2; exit 1', 'quota wall'],
  ['no-such-agent', 'cannot run'],
])('the command `%s` is blocked with no restart', async (command, reason) => {
  const { result } = await new Scene().run({ command });
  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, reason: expect.stringContaining(reason) });
});

test('past the restart limit it gives up, and stays so until it is run fresh, which keeps the checkpoint', async () => {
  const scene = new Scene(
    'echo lexer > .supervisor/checkpoint.md; exit 3',
    'exit 0',
    'echo oops; exit 3',
    'claims',
  );
  const { result, goals } = await scene.run({ maxRestarts: 2 });

  expect(result).toMatchObject({ outcome: 'gave-up', restarts: 2, checkpoint: { done: 'lexer' } });
  expect(goals[0]?.escalations).toMatchObject([{ evidence: 'oops' }]);
  expect(scene.has('.supervisor/GAVE_UP')).toBe(true);

  expect((await scene.run()).result.outcome).toBe('gave-up');
  expect(scene.launches()).toBe(3);

  expect((await scene.run({ fresh: true })).result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(scene.flag(4, '--resume')).toBeUndefined();
  expect(scene.read('.supervisor/checkpoint.md')).toContain('lexer');
});

test('a goal that is done is not run again, though the agent ticked it off, until it changes', async () => {
  const scene = new Scene('echo "[x]" >> goal.md; claims');
  const goal = scene.write('goal.md', 'Mend the parser.\n');
  await scene.run({ goal });
  await scene.run({ goal });
  expect(scene.launches()).toBe(1);
  expect(scene.prompt(1)).toContain('Read goal.md');
  expect(scene.prompt(1)).not.toContain('Mend the parser');

  scene.write('goal.md', 'Mend the lexer.\n');
  await scene.run({ goal });
  expect(scene.launches()).toBe(2);
});

test('with no result.md, the last message is the answer', async () => {
  const scene = new Scene('claims; costs 0.5 "All mended."');
  const { result } = await scene.run();

  expect(scene.read('../result/result.md')).toBe('All mended.\n');
  expect(result.cost).toEqual({ usd: 0.5, partial: false });
});

test('a workflow resumes by its run id, which goes with its session, and is never relaunched for context', async () => {
  const scene = new Scene(
    'echo run-1 > .supervisor/workflow-run-id; calls 190000; returns 190000; heard 1; exit 1',
    NOT_FOUND,
    'claims',
  );
  await scene.run({ mode: 'workflow', goal: scene.write('flow.js', 'await agent()') });

  expect(scene.flag(1, '--permission-mode')).toBe('bypassPermissions');
  expect(scene.prompt(1)).toContain('Workflow tool on the script flow.js');
  expect(scene.prompt(2)).toContain('resumeFromRunId');
  expect(scene.prompt(3)).not.toContain('resumeFromRunId');
  expect(scene.has('.supervisor/workflow-run-id')).toBe(false);
});

test('a second runner is kept out of the folder, even after the agent has wiped it', async () => {
  const scene = new Scene('heard 1; rm -rf .supervisor; echo wiped; hangs');
  const first = scene.run();
  await scene.hanging();
  await until(() => scene.has('.supervisor/locks') && scene.has('.supervisor/state.json'));

  await expect(scene.run()).rejects.toThrow(/Another runner \(process \d+\)/);
  expect(await stop(scene.work)).toBe(true);
  expect((await first).result).toMatchObject({ outcome: 'paused', reason: 'The run was stopped.' });
  expect(scene.launches()).toBe(1);
});

test('mail is delivered once, at the next turn, and a claim of DONE waits for it', async () => {
  const scene = new Scene(
    'touch $PLAN/hanging; until [ -f go ]; do sleep 0.02; done; claims',
    'exit 0',
    'claims',
  );
  const running = scene.run();
  await scene.hanging();
  cast(goalsIn(scene.work), 'Use tabs.');
  scene.write('go', '');

  expect((await running).result).toMatchObject({ outcome: 'done', restarts: 1 });
  expect([1, 2, 3].map((launch) => scene.prompt(launch).includes('Use tabs.'))).toEqual([false, true, false]);
});

test('a damaged state is refused, not taken for none', async () => {
  const scene = new Scene('claims');
  scene.write('.supervisor/state.json', '{"turns":');

  await expect(scene.run()).rejects.toThrow('is damaged');
  expect((await scene.run({ fresh: true })).result.outcome).toBe('done');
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
