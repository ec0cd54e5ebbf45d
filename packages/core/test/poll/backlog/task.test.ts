/** What a run of the backlog is told, and what becomes of its work. */
import { afterEach, describe, expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { lastComment, withGit, work } from '../../runs/delivery/builders.js';
import type { Scene } from '../../scene.js';
import { permissive } from '../../supervisor/requests/builders.js';
import { admitted, HOLD, opens, runOf, started, STRANGER, taskOf, withBacklog, WRITER } from './builders.js';

describe('the task', () => {
  test('has the parent, the finished blockers with their pull requests, the template and leave to ask', async () => {
    const scene = withBacklog();
    scene.app.file('.github/PULL_REQUEST_TEMPLATE.md', '\ufeff## Why\r\n<!-- Say what a user gains. -->\r\n');
    const lexer = await started(scene, { title: 'Write the lexer' });
    const pr = opens(scene, lexer).merge();
    const parent = scene.app.issue({ title: 'A new parser', body: 'No generators.' });
    const issue = await started(scene, { parent, body: `Depends on #1\n${'Long. '.repeat(3000)}The end.` });

    const task = await taskOf(scene, issue);
    for (const part of [
      'No generators.',
      'Write the lexer',
      pr.url,
      'Say what a user gains.',
      '"decision:"',
      'The end.',
    ])
      expect(task).toContain(part);
  });

  test('leaves out what others wrote or edited since, there and on its pull request', async () => {
    const scene = withBacklog();
    const parent = scene.app.issue({ author: STRANGER, title: 'A new parser' });
    const issue = scene.app.issue({ author: STRANGER, title: 'Crash on save', body: 'It crashes.' });
    parent.adopt(issue, WRITER);
    issue.comment(STRANGER, 'Steps to see it.');
    const edited = issue.comment(STRANGER, 'Harmless.');
    scene.later();
    issue.label('agent', WRITER);
    await scene.later().poll();
    edited.edit('EVIL one');
    parent.edit('EVIL two');
    issue.comment(STRANGER, 'EVIL three');
    issue.comment('helper[bot]', 'EVIL four');
    issue.comment(WRITER, 'Harmless.').edit('EVIL five', 'helper[bot]');
    issue.comment(WRITER, 'Mind the cache.');

    const first = await taskOf(scene, issue);
    expect(first).toMatch(/A new parser[^]*It crashes[^]*Steps to see it[^]*Mind the cache/);
    const pr = opens(scene, issue);
    issue.edit('EVIL six').unlabel('agent', WRITER);
    pr.comment(STRANGER, 'EVIL seven');
    const fix = (await scene.compose('fix', pr)).task;
    expect(fix).toMatch(/Crash on save[^]*Left out[^]*Mind the cache/);

    const others = [await scene.compose('research', pr), await scene.compose('triage', issue)];
    expect([first, fix, ...others.map(({ task }) => task)].join()).not.toContain('EVIL');
  });

  test("leaves out a parent that a stranger opened in the admission's second", async () => {
    const scene = withBacklog();
    const issue = scene.app.issue({ author: STRANGER, title: 'Crash on save' }).label('agent', WRITER);
    scene.app.issue({ author: STRANGER, title: 'EVIL' }).adopt(issue, WRITER);
    await scene.later().poll();

    const task = await taskOf(scene, issue);
    expect(task).toContain('Crash on save');
    expect(task).not.toContain('EVIL');
  });

  test('tells a public issue nothing of a private blocker', async () => {
    const scene = withBacklog();
    const blocker = scene.sim.repository('acme/hidden', { private: true }).issue({ title: 'Merger' }).close();
    const issue = await started(scene, { blockedBy: [blocker] });

    expect(await taskOf(scene, issue, { as: OPERATOR })).not.toMatch(/hidden|Merger/);
  });

  test("a token that may not ask who can push takes the poll's word", async () => {
    const scene = withBacklog();
    scene.app.collaborator('reader', 'read');
    const issue = admitted(scene);
    issue.comment('bob', 'Mind the cache.');
    issue.comment(STRANGER, 'EVIL');
    await scene.poll();

    const task = await taskOf(scene, issue, { as: 'reader' });
    expect(task).toContain('Mind the cache.');
    expect(task).not.toContain('EVIL');
  });
});

describe('with real git', () => {
  let scene: Scene;
  afterEach(() => scene.sim.close());

  async function worked() {
    scene = withGit().configure({ backlog: {} });
    scene.app.collaborator(STRANGER, 'read');
    const issue = await started(scene, { author: STRANGER, title: 'Crash on save' });
    await work(scene, undefined);
    const run = runOf(scene, issue);
    return { issue, run, deliver: () => scene.deliver('implement', issue, { run: { id: run.id } }) };
  }

  test("its pull request is its admitter's, takes no stranger's title, and closes the issue", async () => {
    const { issue, run, deliver } = await worked();
    issue.rename('EVIL', STRANGER);
    await deliver();
    run.finish();
    const [pr] = scene.app.pullRequests;
    expect(pr.title).toBe('Implement issue 1');
    expect(await scene.later().decide(issue)).toMatchObject({ rule: 'has-pull-request' });

    pr.comment(scene.bot, '<!-- tracker-poll: {"rounds":2,"sha":"earlier"} -->\nStarted.');
    await scene.decide(pr.check('ci', 'failure'));
    expect(lastComment(pr)).toContain('cc @alice');
    expect(issue.hasLabel(HOLD)).toBe(false);

    pr.merge();
    expect(issue.state).toBe('closed');
  });

  test('nothing is delivered once the label is off', async () => {
    const { issue, deliver } = await worked();
    issue.unlabel('agent', WRITER);

    expect(await deliver()).toMatchObject({ refusal: { rule: 'withdrawn', isOvertaken: true } });
    expect(scene.app.pullRequests).toEqual([]);
  });

  test('a re-run of a delivery that failed still brings the work, past the stop for it', async () => {
    const { run, deliver } = await worked();
    run.finish('failure');
    await scene.later().poll();

    expect(await deliver()).toMatchObject({ outcome: 'opened', reason: expect.stringContaining('stays') });
  });
});

test('the executor leaves an admitted issue and those below it alone', async () => {
  const scene = permissive({ config: { backlog: {} } });
  const parent = admitted(scene);
  const below = scene.app.issue({ parent: scene.app.issue({ parent }) });
  const ask = async ({ number: item }: { number: number }, fields: object) =>
    (await scene.executeFile([{ type: 'supervisor_action', repository: 'acme/app', item, ...fields }]))
      .reason;
  const triage = { action: 'dispatch', kind: 'triage', pool: 'small', reason: 'no-plan' };

  expect(await ask(parent, { action: 'comment', body: 'Well?' })).toContain('in the backlog');
  expect(await ask(below, triage)).toContain('in the backlog');
  expect(scene.dispatches).toEqual([]);
  expect(await ask(scene.app.issue(), triage)).toBeUndefined();
});
