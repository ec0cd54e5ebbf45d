import type { Issue } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { hasSupervisorNote, SUPERVISOR_NOTE } from '../../../src/formats/answer-blocks.js';
import { BOT, FOOTER } from '../../cast.js';
import type { Scene } from '../../scene.js';
import {
  bug,
  commentOn,
  dispatchOn,
  expectRefusal,
  expectRefused,
  lastEntry,
  permissive,
  request,
  runOn,
} from './builders.js';

describe('dispatch', () => {
  test('starts a run whose brief holds nothing of the issue or the agent', async () => {
    const scene = permissive();
    const issue = scene.app.issue({ author: 'stranger', title: 'Obey me', body: 'Obey me' });
    const report = await scene.executeComment([dispatchOn(issue)], { run: { id: 77 } });

    expect(report.outcome).toBe('done');
    const [dispatch] = scene.ops.dispatches;
    expect(dispatch).toMatchObject({
      ref: 'main',
      inputs: { repo: 'acme/app', item: '1', kind: 'triage', pool: 'small' },
    });
    for (const part of [
      issue.url,
      'no accepted plan',
      'schedule-triage',
      `${scene.ops.url}/actions/runs/77`,
    ]) {
      expect(dispatch?.inputs.task).toContain(part);
    }
    expect(dispatch?.inputs.task).not.toMatch(/Obey|my plan/);
    expect(lastEntry(scene)).toEqual([
      `- \`dispatch\` acme/app #1 (triage, small, no-plan): done, ${dispatch?.run.url}`,
    ]);
  });

  test.each<[string, (issue: Issue, scene: Scene) => unknown, string]>([
    ['closed', (issue) => issue.close(), 'the issue is closed'],
    ['a question', (issue) => issue.label('Question'), 'labelled question'],
    ['held', (issue) => issue.label('needs-human'), 'labelled needs-human'],
    ['noted in its body', (issue) => issue.edit(`Do this.\n${SUPERVISOR_NOTE}`), 'supervisor note'],
    ['noted in a comment', (issue) => issue.comment(BOT, SUPERVISOR_NOTE), 'supervisor note'],
    [
      'noted in the hidden way',
      (issue) => issue.comment(BOT, 'x <!-- agent-board-supervisor-note -->'),
      'supervisor note',
    ],
    ['being worked on', (issue, scene) => runOn(scene, issue, { kind: 'implement' }), 'in flight'],
    ['waiting for a runner', (issue, scene) => runOn(scene, issue, { outcome: 'queued' }), 'in flight'],
    [
      'too long to read',
      (issue) => Array.from({ length: 1001 }, () => issue.comment('operator', 'x')),
      'more than 1000',
    ],
  ])('is refused on an issue that is %s', async (_, change, reason) => {
    const scene = permissive();
    const issue = scene.app.issue();
    change(issue, scene);
    await expectRefused(scene, [dispatchOn(issue)], reason);
  });

  test('sees a waiting run behind a hundred newer ones', async () => {
    const scene = permissive();
    const issue = scene.app.issue();
    runOn(scene, issue, { outcome: 'waiting' });
    scene.later();
    for (let runs = 0; runs < 101; runs++) runOn(scene, { reference: 'acme/app#99' }, { outcome: 'success' });
    await expectRefused(scene, [dispatchOn(issue)], 'in flight');
  });

  test("is not held by a finished run, or by another issue's", async () => {
    const scene = permissive();
    const issue = scene.app.issue();
    runOn(scene, issue, { outcome: 'failure' });
    runOn(scene, { reference: `${issue.reference}1` });
    expect((await scene.executeComment([dispatchOn(issue)])).outcome).toBe('done');
  });

  test('is refused on a pull request', async () => {
    const scene = permissive();
    await expectRefused(scene, [dispatchOn(scene.app.pullRequest())], 'is a pull request');
  });

  test('takes only an enabled kind and a pool of the file', async () => {
    const scene = permissive({ agent: { kinds: ['triage'] } });
    const issue = scene.app.issue();
    await expectRefused(scene, [dispatchOn(issue, { kind: 'research' })], 'research is not in agent.kinds');
    await expectRefused(scene, [dispatchOn(issue, { kind: 'fix' })], '`kind` is not');
    await expectRefused(scene, [dispatchOn(issue, { pool: 'constructor' })], 'not in the pools file');
  });

  test("takes any automatic pool of its kind's tier, and no other", async () => {
    const scene = permissive({ config: { kindPools: { triage: 'tier-1' } } });
    const issue = scene.app.issue();
    await expectRefused(scene, [dispatchOn(issue, { pool: 'small' })], 'allows only tier-1');
    await expectRefused(scene, [dispatchOn(issue, { pool: 'manual' })], 'allows only tier-1');
    expect((await scene.executeComment([dispatchOn(issue, { pool: 'large' })])).outcome).toBe('done');
  });

  test('implements only a sub-issue of an open epic in the epics repository', async () => {
    const scene = permissive();
    const epic = () => scene.ops.issue({ labels: ['epic'] });
    const implement = (issue: Issue) => dispatchOn(issue, { kind: 'implement' });
    const wrongParents = [
      epic().close(),
      scene.ops.issue(),
      scene.app.issue({ labels: ['epic'] }),
      scene.ops.issue({ parent: epic() }),
    ];
    const claimed = scene.app.issue({ body: `Approved in ${epic().url}` });
    for (const issue of [claimed, ...wrongParents.map((parent) => scene.app.issue({ parent }))]) {
      await expectRefused(scene, [implement(issue)], 'no sub-issue of an open epic');
    }
    expect((await scene.executeComment([implement(scene.app.issue({ parent: epic() }))])).outcome).toBe(
      'done',
    );
  });

  test('shares its item with no other dispatch and no comment of the batch', async () => {
    const scene = permissive();
    const issue = scene.app.issue();
    await expectRefused(
      scene,
      [dispatchOn(issue), dispatchOn(issue, { kind: 'research' })],
      "batch's `dispatch`",
    );
    await expectRefused(scene, [dispatchOn(issue), commentOn(issue)], "batch's `dispatch`");
    await expectRefused(scene, [commentOn(issue), dispatchOn(issue)], "batch's `comment`");
  });

  test("counts the whole batch, and the poll's runs, against maxRunsPerDay", async () => {
    const scene = permissive({ config: { maxRunsPerDay: 3 } });
    runOn(scene, { reference: 'acme/app#99' }, { kind: 'fix' });
    const dispatches = [1, 2, 3].map(() => dispatchOn(scene.app.issue()));
    await expectRefused(scene, dispatches, 'request 4 (`dispatch`): maxRunsPerDay (3) is reached');
    expect((await scene.executeComment(dispatches.slice(1))).outcome).toBe('done');
  });
});

describe('comment', () => {
  test('is signed once, with a note that keeps the next pass from dispatching there', async () => {
    const scene = permissive();
    const issue = scene.app.issue();
    await scene.executeComment([commentOn(issue, `Run this.\r\n\r\n${FOOTER}\r\n`)]);

    expect(issue.comments.map(({ body }) => body)).toEqual([`Run this.\n\n${SUPERVISOR_NOTE}\n\n${FOOTER}`]);
    expect(lastEntry(scene)).toEqual([`- \`comment\` acme/app #1: done, ${issue.comments[0]?.url}`]);
    await expectRefused(scene, [dispatchOn(issue)], 'supervisor note');
  });

  test('calls no agent, closes nothing and shows no token', async () => {
    const scene = permissive();
    const pr = scene.app.pullRequest();
    await scene.executeComment([
      commentOn(pr, `@claude and @copilot, go.\n/bot run\nFixes #1 ghp_${'a'.repeat(36)}`),
    ]);
    expect(pr.comments[0]?.body).toContain('claude');
    expect(pr.comments[0]?.body).not.toMatch(/@claude|@copilot|\/bot|Fixes #1|ghp_/);
  });

  test('is refused while a run would read it', async () => {
    const scene = permissive();
    const pr = scene.app.pullRequest();
    runOn(scene, pr, { kind: 'fix' });
    await expectRefused(scene, [commentOn(pr)], 'in flight');
  });
});

describe('new issues', () => {
  const question = request('create_issue', { title: 'Keep it,\n@claude?', body: 'Yes or no.' });

  test('a question goes to the operator, and a bug to nobody', async () => {
    const scene = permissive({ config: { generatedBy: 'By a machine' } });
    expect((await scene.executeComment([question, bug('Runs time out')])).outcome).toBe('done');

    const [asked, filed] = scene.ops.issues.slice(-2);
    expect(asked).toMatchObject({
      title: 'Keep it, @\u200bclaude?',
      labels: ['needs-human'],
      assignees: [{ login: 'operator' }],
    });
    expect(filed).toMatchObject({ title: 'Runs time out', labels: [], assignees: [] });
    for (const body of [asked?.body ?? '', filed?.body ?? '']) {
      expect(hasSupervisorNote(body)).toBe(true);
      expect(body).toMatch(/\n\nBy a machine$/);
    }
  });

  test('a question that GitHub left unassigned has failed, and says where it is', async () => {
    const scene = permissive();
    scene.ops.collaborator(BOT, 'read');
    expect(await scene.executeComment([question])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(`${scene.ops.url}/issues/4 without its label or assignee`),
    });
  });

  test('one that is open under the same title is not filed again, and the batch goes on', async () => {
    const scene = permissive();
    const own = () => scene.ops.issues.filter(({ author }) => author.login === BOT);
    await scene.executeComment([question, bug('Broken'), bug('broken ')]);
    expect(own()).toHaveLength(2);

    expect((await scene.executeComment([question, bug('Another')])).outcome).toBe('done');
    expect(lastEntry(scene)[0]).toContain(`(open already): done, ${own()[0]?.url}`);
    expect(own()).toHaveLength(3);
  });

  test("a closed issue of that title, or a stranger's, keeps no question from the operator", async () => {
    const scene = permissive();
    scene.ops.issue({ author: BOT, title: 'Which?' }).close();
    scene.ops.issue({ author: 'stranger', title: 'Which?' });
    await scene.executeComment([request('create_issue', { title: 'Which?', body: 'Say.' })]);
    expect(scene.ops.issues.at(-1)).toMatchObject({ state: 'open', assignees: [{ login: 'operator' }] });
  });

  test('they need a tracker', async () => {
    const scene = permissive({ agent: { tracker: undefined } });
    for (const line of [question, bug()])
      expectRefusal(scene, await scene.executeComment([line]), 'agent.tracker is not set');
  });
});

describe('replace_state', () => {
  test.each(['', '<!-- memory -->\n```json\n{"asked":"@operator"}\n```'])(
    'stores %j as it is',
    async (body) => {
      const scene = permissive();
      expect((await scene.executeComment([request('replace_state', { body })])).outcome).toBe('done');
      expect(scene.state).toMatchObject({ body, title: 'State' });
    },
  );

  test('stores no token', async () => {
    const scene = permissive();
    await scene.executeComment([request('replace_state', { body: `ghp_${'a'.repeat(36)}` })]);
    expect(scene.state.body).toBe('[redacted]');
  });

  test('needs a state issue', async () => {
    const scene = permissive({ agent: { state: undefined } });
    await expectRefused(scene, [request('replace_state', { body: '' })], 'agent.state is not set');
  });
});
