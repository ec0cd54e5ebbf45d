import { Notifications, Project } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/model/time.js';
import { stepCounts } from '../../src/poll/report.js';
import { summaryOf } from '../../src/poll/summary.js';
import { BOT, OPERATOR } from '../cast.js';
import { writeSnapshot } from '../../src/formats/board-snapshot.js';
import { readBoard } from '../../src/projects/board.js';
import { Scene } from '../scene.js';
import { saying } from './builders.js';

const DISPATCH = 'actions/create-workflow-dispatch';

describe('the inbox', () => {
  function asked(settings = {}) {
    const scene = new Scene({ operatorComments: { repositories: ['other/*'] }, ...settings });
    const lib = scene.sim.repository('other/lib');
    const issue = lib.issue();
    issue.comment(OPERATOR, '/bot have a look');
    return { scene, lib, issue };
  }

  test('one pass merges, triages, routes a notification and locks, and the next does none of it again', async () => {
    const { scene, lib } = asked({ notifications: { reasons: ['mention'] }, lockCollaboratorItems: 5 });
    scene.ready();
    scene.app.issue({ author: OPERATOR });
    scene.sim.part(Notifications).send(BOT, lib.issue({ author: 'stranger' }));

    const report = await scene.poll();
    expect(report.decisions.map(({ step }) => step)).toEqual(['merge', 'triage', 'skip', 'lock']);
    expect(stepCounts(report)).toEqual({ merged: 1, started: 1, 'needs-human': 0, errors: 0 });
    expect(report.next_due_seconds).toBe(300);

    expect(await scene.later().poll()).toMatchObject({ decisions: [], next_due_seconds: 600 });
    scene.carried.poll = {};
    expect([(await scene.later().poll()).decisions, scene.writes]).toEqual([[], []]);
  });

  test("it shares the pass's three runs with the pull requests, and gets its turn in the next", async () => {
    const { scene, issue } = asked();
    for (let n = 0; n < 3; n++) scene.red();

    expect((await scene.poll()).decisions.at(-1)).toMatchObject({ step: 'wait', rule: 'runs-per-pass' });
    expect(issue.comments).toHaveLength(1);
    await scene.later(30 * MINUTE).poll();
    expect(scene.dispatches.map(({ inputs }) => inputs.kind)).toEqual(['fix', 'fix', 'fix', 'triage']);
  });

  test('it shares max-writes too', async () => {
    const { scene } = asked();
    scene.ready();

    expect((await scene.poll({ maxWrites: 1 })).decisions).toMatchObject([
      { step: 'merge' },
      { rule: 'max-writes' },
    ]);
    expect(scene.writes).toEqual(['pulls/merge']);
  });

  test('only the first shard reads it', async () => {
    const { scene } = asked();
    await scene.poll({ shard: { index: 2, count: 2 } });
    expect(scene.dispatches).toEqual([]);

    await scene.poll({ shard: { index: 1, count: 2 } });
    expect(scene.dispatches).toHaveLength(1);
  });

  test('a preview shows the run, and writes and carries nothing', async () => {
    const { scene } = asked();

    expect(summaryOf(await scene.poll({ apply: false }), '')).toContain('Would start a triage');
    expect([scene.writes, scene.carried.poll]).toEqual([[], {}]);
  });

  test('a run that GitHub refuses is not reported as started', async () => {
    const { scene } = asked();
    scene.sim.faults.status(DISPATCH, 404);

    const report = await scene.poll();

    expect(report.decisions).toMatchObject([{ step: 'wait', rule: 'dispatch-refused', on: 'the next pass' }]);
    expect(summaryOf(report, '')).not.toContain('Started');
  });

  test('one whose reply is lost may have started, and counts', async () => {
    const { scene } = asked();
    scene.sim.faults.loseReply(DISPATCH);

    const report = await scene.poll();

    expect(summaryOf(report, '')).toContain('Started a triage, perhaps');
    expect(stepCounts(report)).toMatchObject({ started: 1, errors: 1 });
  });

  test("a public log does not name a private pull request's branch that is outside the fix bounds", async () => {
    const { scene, lib } = asked();
    scene.files['fix.toml'] =
      'repos = ["other/*"]\n[outputs.push_to_pull_request_branch]\nbranches = ["dispatch/**"]';
    scene.open({ branch: 'buy-a-rival' }, lib.configure({ private: true })).comment(OPERATOR, 'Rename it.');

    const report = await scene.poll({ fixBounds: ['fix.toml'] });

    expect(report.decisions.at(-1)).toMatchObject({ rule: 'fix-bounds' });
    expect(JSON.stringify(report)).not.toContain('rival');
  });
});

describe('activity', () => {
  test('a preview that goes round in a loop prints each deed once, and is due sooner after one', async () => {
    const scene = new Scene();
    const issue = scene.app.issue({ author: OPERATOR });
    const pass = () => scene.later().poll({ apply: false, activity: true, localState: true });

    expect((await pass()).notes).toEqual([saying('opened the issue')]);
    expect(await pass()).toMatchObject({ notes: [], next_due_seconds: 1200 });
    issue.comment(OPERATOR, 'More.');
    expect(await pass()).toMatchObject({ notes: [saying('commented')], next_due_seconds: 300 });
  });

  test('a watch that names no repository is refused before any write', async () => {
    const scene = new Scene();
    scene.ready();

    await expect(scene.poll({ watch: ['acme'] })).rejects.toThrow(/"acme".*OWNER\/REPO/);
    expect(scene.writes).toEqual([]);
  });
});

describe('the board', () => {
  function withBoard() {
    const scene = new Scene();
    const project = new Project(scene.sim, 'acme', {
      fields: { Status: ['Todo', 'In Progress', 'Needs human', 'Done'] },
    });
    const scope = { repositories: ['acme/app'], runRepositories: ['acme/ops'] };
    scene.configure({ statusReconcile: { enabled: true, project: project.url, ...scope } });
    return { scene, project };
  }

  test('an applying pass prints its drift and writes no Status', async () => {
    const { scene, project } = withBoard();
    project.add(scene.app.issue().close(), { Status: 'Todo' });

    expect((await scene.poll({ project: project.url })).errors).toEqual([]);
    expect(scene.logged).toEqual([expect.stringMatching(/^status-preview=.*"to":"Done"/)]);
    expect(scene.writes).toEqual([]);
  });

  describe('with statusReconcile.apply', () => {
    /** Three closed issues that the board still has as Todo. */
    function drifted() {
      const { scene, project } = withBoard();
      scene.configure({ statusReconcile: { ...(scene.config.statusReconcile as object), apply: true } });
      const issues = [1, 2, 3].map(() => scene.app.issue().close());
      const items = issues.map((issue) => project.add(issue, { Status: 'Todo' }));
      const poll = (options = {}) => scene.poll({ project: project.url, ...options });
      const statuses = () => items.map(({ values }) => [...values.values()].join());
      return { scene, project, issues, items, poll, statuses };
    }

    test('a preview writes nothing, and an applying pass writes what it showed, once and in scope', async () => {
      const { scene, project, poll, statuses } = drifted();
      project.add(scene.sim.repository('acme/docs').issue().close(), { Status: 'Todo' });
      await poll({ apply: false });
      expect(scene.writes).toEqual([]);

      const { notes, errors } = await poll();
      expect([errors, statuses(), scene.writes.length]).toEqual([[], ['Done', 'Done', 'Done'], 3]);
      expect(notes).toContain('acme/app#1 status: set to Done, as it is closed');
      await poll();
      expect(scene.writes).toEqual([]);
    });

    test('it takes what a merge leaves of max-writes, and the next pass goes on', async () => {
      const { scene, poll, statuses } = drifted();
      scene.ready();
      const { notes } = await poll({ maxWrites: 2 });
      expect(statuses()).toEqual(['Done', 'Todo', 'Todo']);
      expect(notes).toContain('status: 2 changes left for the next pass, as max-writes (2) is reached');
      await poll({ maxWrites: 2 });
      expect(statuses()).toEqual(['Done', 'Done', 'Done']);
    });

    test('an item that was reopened or archived since the board was read is left', async () => {
      const { scene, project, issues, items, poll, statuses } = drifted();
      const board = await readBoard(scene.context().github, { project: project.url });
      issues[0]!.reopen();
      items[1]!.archive();
      const { errors } = await poll({ project: undefined, snapshot: writeSnapshot(board!, 0) });
      expect([errors, statuses()]).toEqual([[], ['Todo', 'Todo', 'Done']]);
    });

    test('an item leaves Needs human when its label comes off, which a mere preview never proposes', async () => {
      const { scene, project, poll } = drifted();
      const held = [scene.app.issue(), scene.app.pullRequest({ author: 'someone' })];
      const items = held.map((item) => project.add(item.label('needs-human', OPERATOR), { Status: 'Todo' }));
      const statuses = () => items.map(({ values }) => [...values.values()].join());
      await poll();
      await poll();
      expect(statuses()).toEqual(['Needs human', 'Needs human']);

      for (const item of held) item.unlabel('needs-human', OPERATOR);
      await poll();
      expect(statuses()).toEqual(['Todo', 'In Progress']);

      project.add(scene.app.issue(), { Status: 'Needs human' });
      scene.configure({ statusReconcile: { ...(scene.config.statusReconcile as object), apply: false } });
      await poll();
      expect(scene.logged.at(-1)).toContain('"proposals":[]');
    });

    test('a refused item holds up no other, and a token that may not write is told once', async () => {
      const { scene, poll, statuses } = drifted();
      scene.sim.faults.status('SelectOption', 422, { times: 1 });
      expect((await poll({ maxWrites: 1 })).errors).toMatchObject([{ number: 1 }]);
      expect(statuses()).toEqual(['Todo', 'Done', 'Todo']);

      scene.sim.faults.status('SelectOption', 403);
      expect((await poll()).errors).toMatchObject([{ message: saying('its Status could not be set') }]);
    });
  });

  test('it widens what is read, and not what is changed', async () => {
    const { scene, project } = withBoard();
    const elsewhere = scene.ready({}, scene.sim.repository('acme/docs'));
    project.add(elsewhere);

    expect((await scene.poll({ project: project.url })).notes).toContainEqual(saying('acme/docs#1 activity'));
    expect(scene.writes).toEqual([]);
  });

  test('one that cannot be read is one error, and the merges go on', async () => {
    const { scene, project } = withBoard();
    const pr = scene.ready();

    const { errors } = await scene.poll({ project: project.url.replace(/\d+$/, '99') });

    expect([pr.merged, errors]).toMatchObject([true, [{ message: saying('the board could not be read') }]]);
  });

  test('statusReconcile with no board says what to give', async () => {
    const { scene } = withBoard();
    expect((await scene.poll()).errors).toMatchObject([{ message: saying('a project or a snapshot') }]);
  });
});
