import { expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

async function taskOf(scene: Scene) {
  await scene.poll();
  return scene.dispatches[0].inputs.task;
}

test('every counting reviewer is quoted, each comment with its place, and no stranger', async () => {
  const scene = new Scene({ approvers: ['alice'] });
  const comments = Array.from({ length: 8 }, (_, n) => ({
    body: `Point ${n}.`,
    path: 'src/lexer.js',
    line: n + 1,
  }));
  const pr = scene.open().requestChanges(OPERATOR, 'See below.', { comments });
  pr.thread('alice', 'A range.', { path: 'a.js', startLine: 2, line: 4 }).outdate();
  pr.thread('passer-by', 'Add a miner.', { path: 'a.js', line: 1 });

  const task = await taskOf(scene);

  for (const { body, line } of comments)
    expect(task).toMatch(new RegExp(`src/lexer.js:${line}\`.*\n<comment>\n${body}`));
  expect(task).toMatch(/alice wrote on `a.js:2-4` \(outdated/);
  expect(task).not.toContain('miner');
});

test('each distinct failure is shown once, from whatever its check offers', async () => {
  const scene = new Scene();
  const table = ' a.js | 90 | 80 | 70 | 60 | 1-20, 30-45, 50-65, 70-85, 90-105, 110-125\n'.repeat(100);
  const annotations = [{ path: 'src/a.js', line: 7, message: 'Unsafe call' }];
  scene
    .open()
    .check('test (18)', 'failure', { log: `AssertionError: 1 is not 2 (3 ms)\n${table}` })
    .check('test (20)', 'failure', { log: `AssertionError: 1 is not 2 (9 ms)\n${table}` })
    .check('types', 'failure', { log: 'a.ts(1,7): error TS2322' })
    .check('scan', 'failure', { app: 'scanner', summary: 'One finding', annotations })
    .status('size', 'failure', { description: 'The bundle grew' });

  const task = await taskOf(scene);

  for (const text of [
    '1 is not 2',
    '`test (18)`',
    '`test (20)`',
    'TS2322',
    'One finding',
    'src/a.js:7: Unsafe call',
    'The bundle grew',
  ])
    expect(task.split(text)).toHaveLength(2);
  expect(task).toMatch(/on top\. Do not delete, skip or weaken a test/);
});

test('long comments share the room with a failure, and no tag is left open', async () => {
  const scene = new Scene();
  const comments = Array.from({ length: 90 }, (_, n) => ({
    body: '語'.repeat(3000),
    path: 'a.js',
    line: n + 1,
  }));
  scene
    .open()
    .check('ci', 'failure', { log: 'error: no such column' })
    .requestChanges(OPERATOR, 'No.', { comments });

  const task = await taskOf(scene);

  expect(Buffer.byteLength(task)).toBeLessThanOrEqual(60_000);
  expect(task).toContain('no such column');
  expect(new Set(task.match(/discussion_r\d+/g)).size).toBe(90);
  expect(task.split('<comment>').length).toBe(task.split('</comment>').length);
});

test("a conflict is merged where a person's commit is on the branch", async () => {
  const scene = new Scene();
  scene.open().push({ by: 'alice' }).conflict();

  const task = await taskOf(scene);

  expect(task).toContain('Merge the base branch');
  expect(task).not.toMatch(/rebase|fold/i);
});

test("a conflict among the agent's own commits is rebased", async () => {
  const scene = new Scene();
  scene.open().conflict();

  expect(await taskOf(scene)).toContain('Rebase it');
});

test('an agent that is called by mention is asked to merge, never to rebase', async () => {
  const scene = new Scene({ agents: [{ author: 'Copilot', mention: '@copilot' }] });
  const pr = scene.ready({ author: 'Copilot', fork: false }).conflict();

  await scene.poll({ mentionToken: scene.sim.token(OPERATOR) });

  const call = pr.comments.find(({ body }) => body.startsWith('@copilot'))!.body;
  expect(call).toContain('Merge the base branch');
  expect(call).not.toMatch(/rebase|fold/i);
});

test('a review of 150 comments is read on', async () => {
  const scene = new Scene();
  const comments = Array.from({ length: 150 }, (_, n) => ({
    body: `Point ${n}.`,
    path: 'a.js',
    line: n + 1,
  }));
  scene.open().requestChanges(OPERATOR, 'See below.', { comments });

  expect((await taskOf(scene)).match(/Point \d+\./g)).toHaveLength(150);
});

test('a log is read once for a round', async () => {
  const scene = new Scene();
  scene.open().check('ci', 'failure', { log: 'error: no such column' });

  expect(await taskOf(scene)).toContain('no such column');
  expect(scene.sim.requests.filter(({ route }) => route.endsWith('/logs'))).toHaveLength(1);
});

test("a round on the operator's answer is told what fails, and the answer once", async () => {
  const scene = new Scene({ operatorAnswers: true });
  const pr = scene.open({ draft: true });
  await scene.poll();
  scene.later();
  pr.check('ci', 'failure', { log: 'error: no such column' });
  pr.review(OPERATOR, 'COMMENTED', { body: 'Add a migration.' });

  const task = await taskOf(scene.later());

  expect(task).toContain('no such column');
  expect(task.split('Add a migration.')).toHaveLength(2);
});

test('a continuation is told what fails', async () => {
  const scene = new Scene({ continuation: { rounds: 1 } });
  const body = '```checkpoint\n{"reason":"budget","done":"a","left":"b","next":"c"}\n```';
  scene.open({ draft: true, body }).check('ci', 'failure', { log: 'error: no such column' });

  expect(await taskOf(scene)).toMatch(/continuation round 1.*no such column/s);
});

test.each([{ app: 'circleci', summary: 'Out of inodes' }, { status: 'Out of inodes' }])(
  'what another CI said in the merge queue is quoted: %j',
  async (failure) => {
    const scene = new Scene({ mergeQueue: {} });
    scene.app.mergeQueue();
    const pr = scene.ready();
    for (let tries = 0; tries < 2; tries++) {
      await scene.later().poll();
      scene.later();
      pr.eject('failed_checks', { job: 'build', ...failure });
    }

    expect(await taskOf(scene.later())).toContain('Out of inodes');
  },
);

test("a placeholder beside a person's commit is a stop, since no round may reword it", async () => {
  const scene = new Scene();
  const pr = scene.open({ message: 'Agent run 7' }).push({ by: 'alice' }).check('ci');

  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'cannot-reword' });
  expect(scene.dispatches).toEqual([]);
});

test('what else fails beside such a placeholder still gets its round, on top', async () => {
  const scene = new Scene();
  scene.open({ message: 'Agent run 7' }).push({ by: 'alice' }).check('ci', 'failure');

  const task = await taskOf(scene);

  expect(task).toMatch(/new commits on top.*Leave it/s);
  expect(task).not.toMatch(/rebase|fold|reword/i);
});

test('a check that wants a click is named as no work for the agent', async () => {
  const scene = new Scene();
  scene.red().check('preview', 'action_required', { app: 'vercel' });

  expect((await taskOf(scene)).match(/^.*so leave it/gm)).toEqual([expect.stringContaining('`preview`')]);
});
