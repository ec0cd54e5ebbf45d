import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cast, goalsIn, stop } from '../src/control.js';
import { readStatus } from '../src/status.js';
import { Scene, until } from './scene.js';

/** Each advisor's goal file is the script that its agent runs. */
const OBEY = 'cat > .supervisor/prompt; echo $$ >> $PLAN/pids; . ./.supervisor/contract.md';
const commits = (file: string): string =>
  `touch ${file}; git add .; git commit -qm Add; touch .supervisor/DONE`;

test('advisors run at once, each on its own branch with its own result, and the worst outcome is reported', async () => {
  const scene = new Scene().repository();
  const meet = (me: string, you: string): string =>
    `touch $PLAN/${me}; until [ -f $PLAN/${you} ]; do sleep 0.02; done`;
  const advisors = [
    scene.write('goals/lexer.md', `${meet('a', 'b')}; echo $AGENT_BOARD_BUDGET_USD; ${commits('lexer')}`),
    scene.write('goals/parser/goal.md', `${meet('b', 'a')}; ${commits('parser')}`),
    scene.write('goals/store.md', 'echo "decision: which database?" > .supervisor/BLOCKED'),
  ];
  const { result, goals } = await scene.run({ advisors, command: OBEY, budgetUsd: 6 });

  expect(result.outcome).toBe('blocked');
  expect(goals.map(({ advisor }) => advisor)).toEqual(['store', 'lexer', 'parser']);
  expect(readStatus(scene.work).goals[0]?.advisor).toBe('store');
  expect(scene.bundledFiles(join(scene.resultDir, 'advisors/lexer'))).toEqual(['README', 'lexer']);
  expect(scene.git('ls-tree', '--name-only', 'advisor/parser')).toBe('README\nparser');
  expect(scene.read('../result/advisors/lexer/result.md')).toBe('2\n');
  expect(scene.read('.supervisor/advisors/lexer/.supervisor/prompt')).toContain('You are the advisor');
  expect(scene.git('status', '--porcelain')).toBe('?? goals/');
  expect(scene.has('../result/changes.bundle')).toBe(false);
});

test('one advisor can be stopped and steered, and the next run takes it up', async () => {
  const scene = new Scene().repository();
  const waits =
    'grep -q tabs .supervisor/prompt || { touch $PLAN/hanging; exec sleep 120; }; touch .supervisor/DONE';
  const advisors = [scene.write('slow.md', waits), scene.write('quick.md', commits('quick'))];
  const running = scene.run({ advisors, command: OBEY });
  await scene.hanging();
  await until(() => goalsIn(scene.work, 'quick')[0]?.outcome === 'done');
  cast(goalsIn(scene.work, 'slow'), 'Use tabs.');
  await stop(scene.work, 'slow');

  expect((await running).goals).toMatchObject([
    { advisor: 'slow', outcome: 'paused', mail: 1 },
    { advisor: 'quick', outcome: 'done', mail: 0 },
  ]);
  expect((await scene.run({ advisors, command: OBEY })).goals).toMatchObject([
    { outcome: 'done', turns: 2 },
    { outcome: 'done', turns: 1 },
  ]);
});

test('advisors need a repository and names of their own', async () => {
  const scene = new Scene();
  const advisors = [scene.write('a/x.md', 'One'), scene.write('b/x.md', 'Two')];

  await expect(scene.run({ advisors })).rejects.toThrow('no repository');
  await expect(scene.repository().run({ advisors })).rejects.toThrow('Two advisors would be named "x"');
  expect(scene.launches()).toBe(0);
});
