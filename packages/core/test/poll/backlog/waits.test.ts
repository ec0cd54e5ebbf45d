import type { Issue } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import type { Scene } from '../../scene.js';
import {
  admitted,
  HOLD,
  implemented,
  opens,
  runOf,
  started,
  STRANGER,
  withBacklog,
  WRITER,
} from './builders.js';

const rules = async (scene: Scene) => (await scene.later().poll()).decisions.map(({ rule }) => rule);
const references = (...issues: Issue[]) => issues.map(({ reference }) => reference);

describe('order and room', () => {
  test('priorities go first, then the oldest, up to maxRuns in the whole fleet', async () => {
    const scene = withBacklog({ maxRuns: 3 }, { follow: ['acme/app', 'acme/lib'] });
    const oldest = admitted(scene, {}, scene.sim.repository('acme/lib'));
    const plain = admitted(scene);
    const low = admitted(scene, { labels: ['P2'] });
    const high = admitted(scene, { labels: ['p0'] });

    const preview = await scene.poll({ apply: false });
    expect(preview.decisions.filter(({ step }) => step === 'implement')).toHaveLength(3);
    expect(await scene.decide(plain)).toMatchObject({ step: 'wait', rule: 'max-runs' });
    expect(implemented(scene)).toEqual(references(high, low, oldest));
  });

  test('maxOpen holds a repository until one of its pull requests is merged, and no other', async () => {
    const scene = withBacklog({ maxOpen: 1 }, { follow: ['acme/app', 'acme/lib'] });
    const first = await started(scene);
    const second = admitted(scene);
    expect(await scene.decide(second)).toMatchObject({ rule: 'max-open' });

    const pr = opens(scene, first);
    const other = admitted(scene, {}, scene.sim.repository('acme/lib'));
    expect(await scene.decide(second)).toMatchObject({ rule: 'max-open' });

    pr.merge();
    await scene.poll();
    expect(implemented(scene)).toEqual(references(first, other, second));
  });

  test('passes that race start each issue once, and no more than maxRuns', async () => {
    const scene = withBacklog();
    const issues = [1, 2, 3, 4].map(() => admitted(scene));
    await Promise.all([scene.poll(), scene.poll(), scene.poll()]);

    expect(implemented(scene).sort()).toEqual(references(issues[0], issues[1]));
  });

  test('where the gate lets nothing start, no timeline is read', async () => {
    const scene = withBacklog({}, { maxRunsPerDay: 0 });
    [1, 2, 3].map(() => admitted(scene));

    expect(await rules(scene)).toEqual(['runs-per-day', 'runs-per-day', 'runs-per-day']);
    expect(scene.sim.requests.map(({ name }) => name)).not.toContain('IssueHistories');
  });

  test('max-writes bounds it too', async () => {
    const scene = withBacklog();
    [1, 2].map(() => admitted(scene));

    const { decisions } = await scene.poll({ maxWrites: 1 });
    expect(decisions.map(({ rule }) => rule)).toEqual(['admitted', 'max-writes']);
  });
});

describe('blockers', () => {
  test.each(["GitHub's link", 'a line'])(
    'one in another repository, by %s, holds it until it closes',
    async (how) => {
      const scene = withBacklog();
      const blocker = scene.sim.repository('other/lib').issue();
      const issue = admitted(
        scene,
        how === 'a line' ? { body: `Blocked by ${blocker.url}` } : { blockedBy: [blocker] },
      );
      expect(await scene.decide(issue)).toMatchObject({
        step: 'wait',
        reason: 'it is blocked by other/lib#1',
      });

      blocker.close();
      expect(await scene.decide(issue)).toMatchObject({ step: 'implement' });
    },
  );

  test('one that cannot be read is open', async () => {
    const scene = withBacklog();
    const hidden = scene.sim
      .repository('other/secret', { private: true, defaultRole: 'none' })
      .issue()
      .close();
    admitted(scene, { blockedBy: [hidden] });
    admitted(scene, { body: 'Depends on other/secret#1' });
    admitted(scene, { body: 'Depends on #999' });

    expect(await rules(scene)).toEqual(['blocked', 'blocked', 'blocked']);
  });

  test('a private one is not named on a public issue', async () => {
    const scene = withBacklog();
    const blocker = scene.sim
      .repository('acme/secret', { private: true })
      .issue()
      .close(WRITER, { reason: 'not_planned' });
    const issue = admitted(scene, { blockedBy: [blocker] });

    expect(await rules(scene)).toEqual(['blocker-dropped']);
    expect(issue.comments[0].body).not.toContain('secret');
  });

  test('on a server with no blockedBy, the lines still work', async () => {
    const scene = withBacklog();
    scene.sim.quirks.lacksDependencies = true;
    admitted(scene);
    admitted(scene, { body: 'Depends on #1' });

    expect(await rules(scene)).toEqual(['admitted', 'blocked']);
    expect(scene.sim.requests.filter(({ name }) => name === 'Backlog')).toHaveLength(2);
  });

  test('one that is reopened just before the claim is seen', async () => {
    const scene = withBacklog();
    const blocker = scene.app.issue().close();
    admitted(scene, { body: 'Depends on #1' });
    scene.sim.afterRequest(({ name }) => name === 'IssueHistories' && blocker.reopen());

    expect(await rules(scene)).toEqual(['blocked']);
  });

  test('a circle is a stop for those in it, and what hangs on it only waits', async () => {
    const scene = withBacklog();
    const first = admitted(scene, { body: 'Depends on #3' });
    const second = admitted(scene, { blockedBy: [first] });
    admitted(scene, { blockedBy: [second] });
    admitted(scene, { blockedBy: [second] });
    admitted(scene, { body: 'Depends on #5' });

    expect(await rules(scene)).toEqual(['circle', 'circle', 'circle', 'blocked', 'circle']);
    expect(first.comments[0].body).toContain('it waits for itself, through acme/app#3 and acme/app#2');
  });

  test("a stranger's label gets no stop", async () => {
    const scene = withBacklog();
    scene.app.issue({ body: 'Depends on #1' }).label('agent', STRANGER);

    expect(await rules(scene)).toEqual(['not-admitted']);
    expect(scene.writes).toEqual([]);
  });

  test('one closed as not planned is a stop, whose reset goes on without it', async () => {
    const scene = withBacklog();
    const issue = admitted(scene, {
      blockedBy: [scene.app.issue().close(WRITER, { reason: 'not_planned' })],
    });
    expect(await rules(scene)).toEqual(['blocker-dropped']);

    issue.unlabel(HOLD, WRITER);
    expect(await rules(scene)).toEqual(['admitted']);
  });

  test('that reset goes on without only those that the stop named', async () => {
    const scene = withBacklog();
    const [named, other] = [1, 2].map(() => scene.app.issue().close(WRITER, { reason: 'not_planned' }));
    const issue = await started(scene, { blockedBy: [named] });
    issue.blockBy(other, WRITER).unlabel(HOLD, WRITER);

    expect((await scene.decide(issue)).reason).toBe(
      'it is blocked by acme/app#2, which was closed without being done',
    );
    expect(implemented(scene)).toEqual([]);
  });
});

describe('sub-issues', () => {
  test('a parent gets no run, admits what only writers wrote, and closes when all are done', async () => {
    const scene = withBacklog({ maxRuns: 9 });
    const parent = scene.app.issue({ author: WRITER, body: 'Depends on #2' });
    const own = scene.app.issue({ author: WRITER, parent });
    const others = [
      scene.app.issue({ author: STRANGER, parent }),
      scene.app.issue({ author: WRITER, parent }).edit('Mine now', STRANGER),
      scene.app.issue({ author: WRITER }),
    ];
    parent.adopt(others[2], STRANGER);
    scene.later();
    parent.label('agent', WRITER);

    expect(await rules(scene)).toEqual([
      'sub-issues',
      'admitted',
      'not-admitted',
      'not-admitted',
      'not-admitted',
    ]);
    expect(implemented(scene)).toEqual([own.reference]);

    opens(scene, own).merge();
    for (const other of others) other.close(WRITER);
    expect(await rules(scene)).toEqual(['sub-issues-done']);
    expect(parent.state).toBe('closed');

    parent.reopen(WRITER);
    expect(await rules(scene)).toEqual(['parent-reopened']);
  });

  test('it reaches down several levels, and into other followed repositories only', async () => {
    const scene = withBacklog({}, { follow: ['acme/app', 'acme/lib'] });
    const middle = scene.app.issue({ author: WRITER, parent: admitted(scene) });
    const step = scene.sim.repository('acme/lib').issue({ author: WRITER, parent: middle });
    scene.sim.repository('other/lib').issue({ author: WRITER, parent: middle });
    await scene.poll();

    expect(implemented(scene)).toEqual([step.reference]);
  });

  test("they wait for their parent's blockers, hold and admission", async () => {
    const scene = withBacklog();
    const blocker = scene.app.issue();
    const parent = admitted(scene, { blockedBy: [blocker] });
    scene.app.issue({ author: WRITER, parent });
    expect(await rules(scene)).toEqual(['blocked', 'parent-waits']);

    blocker.close();
    parent.label(HOLD, WRITER);
    expect(await rules(scene)).toEqual(['held', 'parent-waits']);

    parent.unlabel(HOLD, WRITER).edit('Mine now', STRANGER);
    expect(await rules(scene)).toEqual(['sub-issues', 'voided']);
    expect(implemented(scene)).toEqual([]);
  });

  test("taking the label off the parent cancels its sub-issue's run", async () => {
    const scene = withBacklog();
    const parent = admitted(scene);
    const step = scene.app.issue({ author: WRITER, parent });
    await scene.poll();
    parent.unlabel('agent', WRITER);

    expect(await rules(scene)).toEqual(['withdrawn']);
    expect(runOf(scene, step).outcome).toBe('cancelled');
  });

  test('one that waits for its own parent is a circle', async () => {
    const scene = withBacklog();
    scene.app.issue({ author: WRITER, parent: admitted(scene), body: 'Depends on #1' });

    expect(await rules(scene)).toEqual(['sub-issues', 'circle']);
  });
});
