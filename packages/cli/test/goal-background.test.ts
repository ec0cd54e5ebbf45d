import { expect, test } from 'vitest';
import { runBuiltCommand } from '../../action-kit/test/built.js';
import { stop } from '../../goal/src/control.js';
import { readStatus } from '../../goal/src/status.js';
import { Scene, until } from '../../goal/test/scene.js';

const RUN = ['run', '--task', 'Mend the parser.', '--backoff', '0'];

/** All commands of a test share the first scene's home, and so its names. */
function terminal(home: Scene) {
  return (args: string[], scene = home) =>
    runBuiltCommand(['goal', ...args], { ...scene.env, HOME: home.root }, { cwd: scene.work });
}

test('detached goals are listed, read and stopped by name and by group', async () => {
  const [lexer, parser] = [new Scene('echo lexing; hangs'), new Scene('echo parsing; hangs')];
  const goal = terminal(lexer);
  const started = await goal([...RUN, '--detach', '--name', 'lexer', '--group', 'front']);
  const twin = await goal([...RUN, '--detach', '--name', 'lexer'], parser);
  await goal([...RUN, '--detach', '--name', 'parser', '--group', 'front'], parser);
  await Promise.all([lexer.hanging(), parser.hanging()]);
  const [list, status, unknown] = await Promise.all([
    goal(['list']),
    goal(['status', 'parser']),
    goal(['stop', 'lxr']),
  ]);
  const stopped = await goal(['stop', '--group', 'front']);

  expect(started).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^lexer is running/) });
  expect(twin).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Choose another name') });
  expect(list.stdout).toMatch(/lexer +front +running.*\nparser +front +running/);
  expect(status.stdout).toContain('parser: running');
  expect(unknown).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('lexer and parser') });
  expect(stopped.stdout).toMatch(/lexer: Stopped.*\nparser: Stopped/);
  expect((await goal(['logs', 'front'])).stdout).toMatch(/\[lexer\] \| lexing[^]*\[parser\] \| parsing/);
});

test('the watchdog ends a detached runner that hangs, and the next takes up the session', async () => {
  const scene = new Scene('hangs', 'claims');
  await terminal(scene)([...RUN, '--detach', '--fresh', '--watchdog', '2']);
  await scene.hanging();
  process.kill(readStatus(scene.work).runner ?? NaN, 'SIGSTOP');
  await until(() => readStatus(scene.work).goals[0]?.outcome === 'done' && !readStatus(scene.work).runner);

  expect(scene.read('.supervisor/supervisor.log')).toContain('The watchdog ended the runner');
  expect(scene.flag(2, '--resume')).toBe(scene.flag(1, '--session-id'));
});

test('a mistake that only the detached runner can find is still shown', async () => {
  const scene = new Scene('claims').repository();
  const finished = await terminal(scene)([...RUN, '--detach', '--trusted-ref', 'nowhere']);
  expect(finished).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('no such commit') });
});

test.each([
  ['temporary', 'exit 1', 1, 'gave-up'],
  ['transient', 'claims', 1, 'done'],
  ['permanent', 'claims', 3, 'gave-up'],
  ['permanent', 'touch .supervisor/BLOCKED', 1, 'blocked'],
])('a %s goal whose agent does `%s` is launched %i times', async (type, turn, launches, outcome) => {
  const scene = new Scene(turn);
  const limit = type === 'temporary' ? [] : ['--max-restarts', '2'];
  const { stdout } = await terminal(scene)([...RUN, '--restart', type, ...limit]);

  expect([scene.launches(), stdout.split(':')[0]]).toEqual([launches, outcome]);
});

const AWAITS_MAIL =
  'touch $PLAN/hanging; until ls .supervisor/mailbox/* 2>/dev/null; do sleep 0.02; done; claims';

test.each([
  ['in its file', 'echo Two left. > $(grep -o ".supervisor/reply-[^ ]*" $PLAN/prompt-2); claims'],
  ['as its last message', 'costs 0 "Two left."; claims'],
])('a call waits for the reply that the agent gives %s', async (_how, replies) => {
  const scene = new Scene(AWAITS_MAIL, replies);
  const goal = terminal(scene);
  const runner = goal([...RUN, '--name', 'parser']);
  await scene.hanging();

  expect(await goal(['call', 'parser', 'What is left?'])).toMatchObject({
    exitCode: 0,
    stdout: 'Two left.\n',
  });
  await runner;
  expect((await goal(['call', 'Anything else?'])).stderr).toContain('the goal is done');
});

test('a call that times out is taken back', async () => {
  const scene = new Scene('hangs');
  const goal = terminal(scene);
  const runner = goal(RUN);
  await scene.hanging();
  const called = await goal(['call', 'Hello?', '--timeout', '1']);
  await stop(scene.work);
  await runner;

  expect(called).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('the time is up') });
  expect(readStatus(scene.work).goals[0]?.mail).toBe(0);
});
