import { expect, test } from 'vitest';
import type { GoalOptions } from '../src/settings.js';
import { Scene } from './scene.js';

const TRANSCRIPT = 'mkdir -p ~/.claude/projects/p; echo private-talk > ~/.claude/projects/p/$6.jsonl';

/** A job that commits, leaves a note and a loose file, and runs out of budget. */
async function pausedJob(transcripts = false) {
  const first = new Scene(
    `${TRANSCRIPT}; commits lexer; touch parser; echo half > .supervisor/checkpoint.md; costs 1`,
  );
  const start = first.repository().git('rev-parse', 'HEAD');
  const report = await first.run({ budgetUsd: 1 }, { carried: { files: {}, transcripts } });
  const next = (scene: Scene, options: Partial<GoalOptions> = {}) =>
    scene.run({ budgetUsd: 1, ...options }, { carried: { files: report.carried ?? {}, transcripts } });
  return { first, start, next, carried: JSON.stringify(report.carried) };
}

test('nothing is carried unless it is asked for', async () => {
  expect((await new Scene('claims').run()).carried).toBeUndefined();
});

test('a later job gets the unfinished commits, the checkpoint and a budget of its own, but no transcript', async () => {
  const { first, start, next, carried } = await pausedJob();
  const second = new Scene('commits errors; claims; costs 0.25').repository(first, start);
  const { result } = await next(second);

  expect(result).toMatchObject({ outcome: 'done', startCommit: start, cost: { usd: 0.25 } });
  expect(second.bundledFiles()).toEqual(['README', 'errors', 'lexer', 'parser']);
  expect(second.read('.supervisor/checkpoint.md')).toContain('half');
  expect(second.flag(1, '--resume')).toBeUndefined();
  expect(carried).not.toContain('private-talk');
});

test('with the transcript, the session is resumed and only its new cost counts', async () => {
  const { first, start, next } = await pausedJob(true);
  const second = new Scene('claims; costs 1.25').repository(first, start);
  const { result } = await next(second);

  const session = first.flag(1, '--session-id');
  expect(second.flag(1, '--resume')).toBe(session);
  expect(second.read(`../.claude/projects/p/${session}.jsonl`)).toBe('private-talk\n');
  expect(result.cost.usd).toBe(0.25);
});

test('a branch that has moved meanwhile is not overwritten, and the agent is told where its commits are', async () => {
  const { first, start, next } = await pausedJob();
  const second = new Scene('claims').repository(first, start);
  second.git('commit', '-q', '--allow-empty', '-m', 'By someone else');
  const moved = second.git('rev-parse', 'HEAD');
  await next(second);

  expect(second.git('rev-parse', 'HEAD')).toBe(moved);
  expect(second.prompt(1)).toContain('refs/agent-board/carried');
  expect(second.git('ls-tree', '--name-only', 'refs/agent-board/carried')).toContain('lexer');
});

test.each([
  ['echo "decision: which?" > .supervisor/BLOCKED', 'blocked'],
  ['claims', 'done'],
])('after `%s`, a later job launches nothing', async (turn, outcome) => {
  const { carried: files = {} } = await new Scene(turn).run(
    {},
    { carried: { files: {}, transcripts: false } },
  );
  const second = new Scene('claims');

  expect((await second.run({}, { carried: { files, transcripts: false } })).result.outcome).toBe(outcome);
  expect(second.launches()).toBe(0);
});

test('a damaged carried state is refused', async () => {
  const carried = { files: { 'goal.json': '{"state":' }, transcripts: false };
  await expect(new Scene('claims').run({}, { carried })).rejects.toThrow('is damaged');
});

/** A later job, on a branch that has gone another way since `start`. */
function movedOn(origin: Scene, start: string, turn: string): Scene {
  const scene = new Scene(turn).repository(origin, start);
  scene.git('commit', '-q', '--allow-empty', '-m', 'By someone else');
  return scene;
}

async function carriedBy(
  scene: Scene,
  files: Record<string, string> = {},
  options: Partial<GoalOptions> = {},
) {
  return (await scene.run(options, { carried: { files, transcripts: false } })).carried;
}

test('commits that wait aside outlast a blocked job, and a fresh agent is told of them', async () => {
  const first = new Scene('commits lexer; echo "decision: which?" > .supervisor/BLOCKED').repository();
  const start = first.git('rev-parse', 'HEAD');
  const second = movedOn(first, start, 'claims');
  const moved = second.git('rev-parse', 'HEAD');
  const files = await carriedBy(second, await carriedBy(first));
  const third = new Scene('claims').repository(second);
  await carriedBy(third, files, { fresh: true });

  expect(second.launches()).toBe(0);
  expect(third.git('rev-parse', 'HEAD')).toBe(moved);
  expect(third.prompt(1)).toContain('refs/agent-board/carried');
  expect(third.git('ls-tree', '--name-only', 'refs/agent-board/carried')).toContain('lexer');
});

test('a carried DONE does not count on a branch that lacks its commits', async () => {
  const first = new Scene('commits lexer; claims').repository();
  const second = movedOn(first, first.git('rev-parse', 'HEAD'), 'claims');
  await carriedBy(second, await carriedBy(first));

  expect(second.launches()).toBe(1);
});

test('a DONE whose commits were withheld is not carried', async () => {
  const first = new Scene('echo "$MY_TOKEN" > leak; claims').repository();
  const host = {
    env: { MY_TOKEN: 'a-rather-long-made-up-value' },
    carried: { files: {}, transcripts: false },
  };
  const { result, carried } = await first.run({}, host);
  const second = new Scene('claims').repository(first);
  await carriedBy(second, carried);

  expect(result.outcome).toBe('blocked');
  expect(second.launches()).toBe(1);
});

test('state that is too large to carry is cut down, the first job says so, and the next goes on', async () => {
  const first = new Scene('head -c 60000 /dev/urandom > data; commits lexer; claims').repository();
  const start = first.git('rev-parse', 'HEAD');
  const { result, carried } = await first.run(
    {},
    { carried: { files: {}, transcripts: false, maxBytes: 50_000 } },
  );
  const second = new Scene('claims').repository(first, start);
  await carriedBy(second, carried);

  expect(result.outcome).toBe('done');
  expect(first.bundledFiles()).toContain('data');
  expect(first.warnings).toEqual([expect.stringContaining('goes on without the commits')]);
  expect(JSON.stringify(carried).length).toBeLessThan(50_000);
  expect(second.prompt(1)).toContain('too large to carry');
});
