/** What people say to the backlog, and what it shows them. */
import { HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { address } from '../../organization.js';
import { Scene } from '../../scene.js';
import { replies } from '../slash/builders.js';
import {
  admitted,
  ends,
  HOLD,
  implemented,
  runOf,
  started,
  STRANGER,
  taskOf,
  withBacklog,
  WRITER,
} from './builders.js';

const commanded = (bot = BOT) => withBacklog({}, { commands: true }, { bot });

describe('/bot implement', () => {
  test.each([BOT, OPERATOR, 'acme-app[bot]'])(
    'labels the issue and starts it once, where the bot is %s',
    async (bot) => {
      const scene = commanded(bot);
      const issue = scene.app.issue({ author: STRANGER });
      issue.comment(WRITER, '/bot implement\nKeep it small.');
      const { decisions } = await scene.later().poll();

      expect(decisions.at(-1)).toMatchObject({ step: 'implement', reason: 'alice admitted it' });
      expect(issue.labels).toEqual(['agent']);
      expect(await taskOf(scene, issue)).toContain('Keep it small.');
      ends(scene, issue);
      await scene.poll();
      expect([issue.hasLabel(HOLD), implemented(scene).length]).toEqual([true, 1]);
    },
  );

  test('it admits again what was voided', async () => {
    const scene = commanded();
    const issue = admitted(scene).edit('Mine now', STRANGER);
    scene.later();
    issue.comment(WRITER, '/bot implement');
    await scene.poll();

    expect(implemented(scene)).toEqual([issue.reference]);
  });

  test("a stranger's label does not bring back one that was withdrawn before it was taken", async () => {
    const scene = commanded();
    const issue = scene.app.issue().label('agent', STRANGER);
    issue.comment(WRITER, '/bot implement');
    scene.later();
    issue.unlabel('agent', WRITER).label('agent', STRANGER);
    await scene.later().poll();

    expect(replies(issue)).toEqual([expect.stringContaining('was taken off after you wrote that')]);
    expect(implemented(scene)).toEqual([]);
  });

  test('it stands when an App puts the label on just before the bot does', async () => {
    const scene = commanded();
    const issue = scene.app.issue();
    issue.comment(WRITER, '/bot implement');
    scene.sim.beforeRequest(({ name }) => {
      if (name === 'issues/add-labels' && issue.labels.length === 0) issue.label('agent', 'triage[bot]');
    });
    await scene.later().poll();
    await scene.later().poll();

    expect(implemented(scene)).toEqual([issue.reference]);
  });

  test("a stranger's edit between the command and the pass voids it", async () => {
    const scene = commanded();
    const issue = scene.app.issue({ author: STRANGER });
    issue.comment(WRITER, '/bot implement');
    scene.later();
    issue.edit('Mine now', STRANGER);

    expect((await scene.later().poll()).decisions.at(-1)).toMatchObject({ rule: 'voided' });
  });

  test('an old command does not stand behind a later label', async () => {
    const scene = commanded().configure({ maxRunsPerDay: 0 });
    const issue = scene.app.issue();
    issue.comment(WRITER, '/bot implement');
    await scene.poll();
    issue.unlabel('agent', WRITER).label('agent', BOT);

    expect(await scene.configure({ maxRunsPerDay: 9 }).decide(issue)).toMatchObject({ rule: 'not-admitted' });
  });

  test('a stranger gets nothing, and a writer is told why it cannot be taken', async () => {
    const scene = commanded().configure({
      approvers: ['carol'],
      follow: ['acme/app', 'acme/ops'],
      repositories: { 'acme/ops': { backlog: false } },
    });
    scene.app.collaborator('carol', 'read');
    const [ignored, approvers, unlabelled, outside] = [
      scene.app.issue(),
      scene.app.issue(),
      admitted(scene),
      scene.ops.issue(),
    ];
    ignored.comment(STRANGER, '/bot implement');
    approvers.comment('carol', '/bot implement');
    for (const issue of [unlabelled, outside]) issue.comment(WRITER, '/bot implement');
    scene.later();
    unlabelled.unlabel('agent', WRITER);
    await scene.poll();

    expect([ignored, approvers, unlabelled, outside].map(replies)).toEqual([
      [],
      [expect.stringContaining('Only someone who can push')],
      [expect.stringContaining('was taken off after you wrote that')],
      [expect.stringContaining('has no backlog')],
    ]);
    expect(implemented(scene)).toEqual([]);
  });
});

test('/bot hold cancels its run and gets no stop, and /bot retry starts it again with its text', async () => {
  const scene = commanded();
  const issue = await started(scene);
  issue.comment(WRITER, '/bot hold');
  await scene.poll();
  expect(runOf(scene, issue).outcome).toBe('cancelled');
  await scene.later(HOUR).poll();
  expect(scene.writes).toEqual([]);

  issue.comment(WRITER, '/bot retry Use the new API.');
  await scene.later().poll();
  expect(implemented(scene)).toHaveLength(2);
  expect(await taskOf(scene, issue)).toContain('Use the new API.');
});

describe('explain and /bot why', () => {
  test('they give the rule that a pass would, with the whole fleet ahead of it', async () => {
    const scene = withBacklog({ maxRuns: 1 }, { commands: true, follow: ['acme/app', 'acme/lib'] });
    admitted(scene, {}, scene.sim.repository('acme/lib'));
    const issue = admitted(scene);

    const { explanation } = await scene.explain(issue);
    expect(explanation).toMatchObject({
      decision: { rule: 'max-runs' },
      unblock: expect.stringMatching(/^Nothing: /),
    });
    expect(explanation.passed.at(-1)?.rule).toBe('max-open');
    expect(scene.writes).toEqual([]);

    issue.comment(WRITER, '/bot why');
    await scene.poll();
    expect(replies(issue)).toEqual([expect.stringContaining('(`max-runs`)')]);
  });

  test('they say who labelled an issue that is far down, and that another has no label', async () => {
    const scene = withBacklog();
    const plain = scene.app.issue();
    const strangers = scene.app.issue({ blockedBy: [plain] }).label('agent', STRANGER);

    expect((await scene.explain(plain)).explanation.decision.reason).toBe('it is not labelled agent');
    expect((await scene.explain(strangers)).explanation.decision.rule).toBe('not-admitted');
  });

  test('explain says when a number is neither an issue nor a pull request', async () => {
    const scene = new Scene();
    const explained = scene.explain({ repository: scene.app, number: 404 });
    await expect(explained).rejects.toThrow('There is no acme/app#404, or this token cannot see it.');
  });

  test('with no backlog, explain says so', async () => {
    const scene = new Scene();
    await expect(scene.explain(scene.app.issue())).rejects.toThrow('give its repository no backlog');
  });
});

test('the page links a run once', async () => {
  const scene = withBacklog();
  const issue = await started(scene);
  const page = scene.ops.issue({ title: 'Page' });
  await scene.configure({ page: address(page) }).poll();

  expect(page.body).toContain(`its run is under way · [run](${runOf(scene, issue).url})`);
});

test('the page shows what is asked, what runs and what is next, and an idle pass leaves it alone', async () => {
  const scene = withBacklog({ maxRuns: 1 });
  const page = scene.ops.issue({ title: 'Page' });
  const asking = await started(scene.configure({ page: address(page) }), { title: 'Storage' });
  admitted(scene, { title: 'Search' });
  admitted(scene, { title: 'Export' });
  ends(scene, asking, { outcome: 'blocked', reason: 'SQLite or Postgres?' });
  await scene.poll();

  const shown = page.body.replace(/<!--[^]*?-->/g, '');
  expect(shown).toMatch(
    /Needs you[^]*alice[^]*Answer the agent[^]*SQLite or Postgres[^]*Running[^]*Search[^]*Up next[^]*Export/,
  );
  await scene.later(10 * 60_000).poll();
  expect(scene.writes).toEqual([]);
});
