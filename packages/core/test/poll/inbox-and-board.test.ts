import { Notifications, Project } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { MINUTE } from '../../src/model/time.js';
import { countsOf } from '../../src/poll/report.js';
import { summaryOf } from '../../src/poll/summary.js';
import { BOT, Fleet, OPERATOR, saying } from './fleet.js';

const DISPATCH = 'actions/create-workflow-dispatch';

describe('the inbox', () => {
  function asked(settings = {}) {
    const fleet = new Fleet({ operatorComments: { repositories: ['other/*'] }, ...settings });
    const lib = fleet.sim.repository('other/lib');
    const issue = lib.issue();
    issue.comment(OPERATOR, '/bot have a look');
    return { fleet, lib, issue };
  }

  test('one pass merges, triages, routes a notification and locks, and the next does none of it again', async () => {
    const { fleet, lib } = asked({ notifications: { reasons: ['mention'] }, lockCollaboratorItems: 5 });
    fleet.ready();
    fleet.app.issue({ author: OPERATOR });
    fleet.sim.part(Notifications).send(BOT, lib.issue({ author: 'stranger' }));

    const report = await fleet.poll();
    expect(report.decisions.map(({ step }) => step)).toEqual(['merge', 'triage', 'skip', 'lock']);
    expect(countsOf(report)).toEqual({ merged: 1, started: 1, 'needs-human': 0, errors: 0 });
    expect(report.next_due_seconds).toBe(300);

    expect(await fleet.later().poll()).toMatchObject({ decisions: [], next_due_seconds: 600 });
    fleet.carried = {};
    expect([(await fleet.later().poll()).decisions, fleet.writes]).toEqual([[], []]);
  });

  test("it shares the pass's three runs with the pull requests, and gets its turn in the next", async () => {
    const { fleet, issue } = asked();
    for (let n = 0; n < 3; n++) fleet.red();

    expect((await fleet.poll()).decisions.at(-1)).toMatchObject({ step: 'wait', rule: 'runs-per-pass' });
    expect(issue.comments).toHaveLength(1);
    await fleet.later(30 * MINUTE).poll();
    expect(fleet.dispatches.map(({ inputs }) => inputs.kind)).toEqual(['fix', 'fix', 'fix', 'triage']);
  });

  test('it shares max-writes too', async () => {
    const { fleet } = asked();
    fleet.ready();

    expect((await fleet.poll({ maxWrites: 1 })).decisions).toMatchObject([
      { step: 'merge' },
      { rule: 'max-writes' },
    ]);
    expect(fleet.writes).toEqual(['pulls/merge']);
  });

  test('only the first shard reads it', async () => {
    const { fleet } = asked();
    await fleet.poll({ shard: { index: 2, count: 2 } });
    expect(fleet.dispatches).toEqual([]);

    await fleet.poll({ shard: { index: 1, count: 2 } });
    expect(fleet.dispatches).toHaveLength(1);
  });

  test('a preview shows the run, and writes and carries nothing', async () => {
    const { fleet } = asked();

    expect(summaryOf(await fleet.poll({ apply: false }), '')).toContain('Would start a triage');
    expect([fleet.writes, fleet.carried]).toEqual([[], {}]);
  });

  test('a run that GitHub refuses is not reported as started', async () => {
    const { fleet } = asked();
    fleet.sim.faults.status(DISPATCH, 404);

    const report = await fleet.poll();

    expect(report.decisions).toMatchObject([{ step: 'wait', rule: 'dispatch-refused', on: 'the next pass' }]);
    expect(summaryOf(report, '')).not.toContain('Started');
  });

  test('one whose reply is lost may have started, and counts', async () => {
    const { fleet } = asked();
    fleet.sim.faults.loseReply(DISPATCH);

    const report = await fleet.poll();

    expect(summaryOf(report, '')).toContain('Started a triage, perhaps');
    expect(countsOf(report)).toMatchObject({ started: 1, errors: 1 });
  });

  test("a public log does not name a private pull request's branch that is outside the fix bounds", async () => {
    const { fleet, lib } = asked();
    fleet.files['fix.toml'] =
      'repos = ["other/*"]\n[outputs.push_to_pull_request_branch]\nbranches = ["dispatch/**"]';
    fleet.open({ branch: 'buy-a-rival' }, lib.configure({ private: true })).comment(OPERATOR, 'Rename it.');

    const report = await fleet.poll({ fixBounds: ['fix.toml'] });

    expect(report.decisions.at(-1)).toMatchObject({ rule: 'fix-bounds' });
    expect(JSON.stringify(report)).not.toContain('rival');
  });
});

describe('activity', () => {
  test('a preview that goes round in a loop prints each deed once, and is due sooner after one', async () => {
    const fleet = new Fleet();
    const issue = fleet.app.issue({ author: OPERATOR });
    const pass = () => fleet.later().poll({ apply: false, activity: true, localState: true });

    expect((await pass()).notes).toEqual([saying('opened the issue')]);
    expect(await pass()).toMatchObject({ notes: [], next_due_seconds: 1200 });
    issue.comment(OPERATOR, 'More.');
    expect(await pass()).toMatchObject({ notes: [saying('commented')], next_due_seconds: 300 });
  });

  test('a watch that names no repository is refused before any write', async () => {
    const fleet = new Fleet();
    fleet.ready();

    await expect(fleet.poll({ watch: ['acme'] })).rejects.toThrow(/"acme".*OWNER\/REPO/);
    expect(fleet.writes).toEqual([]);
  });
});

describe('the board', () => {
  function withBoard() {
    const fleet = new Fleet();
    const project = new Project(fleet.sim, 'acme', {
      fields: { Status: ['Todo', 'In Progress', 'Needs human', 'Done'] },
    });
    const scope = { repositories: ['acme/app'], runRepositories: ['acme/ops'] };
    fleet.settings = { statusReconcile: { enabled: true, project: project.url, ...scope } };
    return { fleet, project };
  }

  test('an applying pass prints its drift and writes no Status', async () => {
    const { fleet, project } = withBoard();
    project.add(fleet.app.issue().close(), { Status: 'Todo' });

    expect((await fleet.poll({ project: project.url })).errors).toEqual([]);
    expect(fleet.logged).toEqual([expect.stringMatching(/^status-preview=.*"to":"Done"/)]);
    expect(fleet.writes).toEqual([]);
  });

  test('it widens what is read, and not what is changed', async () => {
    const { fleet, project } = withBoard();
    const elsewhere = fleet.ready({}, fleet.sim.repository('acme/docs'));
    project.add(elsewhere);

    expect((await fleet.poll({ project: project.url })).notes).toContainEqual(saying('acme/docs#1 activity'));
    expect(fleet.writes).toEqual([]);
  });

  test('one that cannot be read is one error, and the merges go on', async () => {
    const { fleet, project } = withBoard();
    const pr = fleet.ready();

    const { errors } = await fleet.poll({ project: project.url.replace(/\d+$/, '99') });

    expect([pr.merged, errors]).toMatchObject([true, [{ message: saying('the board could not be read') }]]);
  });

  test('statusReconcile with no board says what to give', async () => {
    const { fleet } = withBoard();
    expect((await fleet.poll()).errors).toMatchObject([{ message: saying('a project or a snapshot') }]);
  });
});
