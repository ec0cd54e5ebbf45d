import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

const MERGED = { result: 'merged' };

async function expectWait(scene: Scene, pr: PullRequest, expected: object) {
  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', ...expected });
  expect(scene.writes).toEqual([]);
}

describe('a hold label', () => {
  test.each(['do-not-merge', 'Do-Not-Merge/Hold', 'DO NOT MERGE', 'WIP', 'hold', 'on-hold', 'Blocked'])(
    '%s allows no merge and no round until it is off',
    async (label) => {
      const scene = new Scene();
      scene.red().label(label);
      const pr = scene.ready().label(label);

      await expectWait(scene, pr, { rule: 'hold-label', reason: `it is labelled ${label}` });
      expect(await scene.decide(pr.unlabel(label))).toMatchObject(MERGED);
    },
  );

  test('holdLabels replaces the default', async () => {
    const scene = new Scene({ holdLabels: ['Status: *'] });
    await expectWait(scene, scene.ready().label('status: frozen'), { rule: 'hold-label' });
    expect(await scene.decide(scene.ready().label('blocked'))).toMatchObject(MERGED);
  });

  test("keeps the operator's answer from starting a round", async () => {
    const scene = new Scene({ operatorAnswers: true });
    const pr = scene.open({ draft: true });
    await scene.poll();
    scene.later();
    pr.label('hold').comment(OPERATOR, 'Go on.');

    expect(await scene.decide(pr)).toMatchObject({ rule: 'held', reason: saying('labelled hold') });
    expect(scene.writes).toEqual([]);
  });

  test('refuses a run that was dispatched on an issue by hand', async () => {
    const scene = new Scene();
    await expect(scene.compose('triage', scene.app.issue().label('Blocked'))).rejects.toThrow(
      'labelled Blocked',
    );
  });
});

describe('a title', () => {
  test.each([
    '[WIP] Add',
    'wip: add',
    '(WIP) Add',
    'WIP',
    '🚧 WIP - add',
    '**WIP** Add',
    'Draft: Add',
    '[DO NOT MERGE] Add',
    'do-not-merge: add',
  ])('%s allows no merge and no round', async (title) => {
    const scene = new Scene();
    scene.red({ title });
    await expectWait(scene, scene.ready({ title }), { rule: 'hold-title' });
  });

  test.each(['Wipe the cache', 'Drop the WIP flag', 'Draft the notes', 'Drafts: save them'])(
    '%s is no sign',
    async (title) => {
      const scene = new Scene();
      expect(await scene.decide(scene.ready({ title }))).toMatchObject(MERGED);
    },
  );
});

const SIGNS: [string, (pr: PullRequest) => PullRequest][] = [
  ['a hold label', (pr) => pr.label('do-not-merge')],
  ['a title', (pr) => pr.rename('[WIP] Add')],
  ["a writer's request for changes", (pr) => pr.requestChanges('maintainer')],
];

test.each(SIGNS)('with %s, health finds no approved head stuck', async (_, sign) => {
  const scene = new Scene();
  const [held, stuck] = [sign(scene.ready()), scene.ready()];

  const { report } = await scene.later(48 * HOUR).health();

  const found = JSON.stringify(report.checks);
  expect([found.includes(held.url), found.includes(stuck.url)]).toEqual([false, true]);
});

describe('a merge that GitHub has been handed', () => {
  const HOLDS: typeof SIGNS = [...SIGNS, ["a person's hold", (pr) => pr.label('needs-human', OPERATOR)]];

  async function enqueued() {
    const scene = new Scene({ mergeQueue: {} });
    scene.app.mergeQueue();
    const pr = scene.ready();
    await scene.poll();
    expect(pr.queued).toBe(true);
    return { scene: scene.later(), pr };
  }

  test.each(HOLDS)('leaves the queue for %s, once', async (_, sign) => {
    const { scene, pr } = await enqueued();

    expect(await scene.decide(sign(pr))).toMatchObject({ step: 'cancel' });
    expect(pr.queued).toBe(false);
    expect(pr.comments.at(-1)!.body).toContain('taken out of the merge queue');
    await scene.later().poll();
    expect(scene.writes).toEqual([]);
  });

  test.each(HOLDS)('loses auto-merge for %s', async (_, sign) => {
    const scene = new Scene();
    const pr = sign(scene.ready().enableAutoMerge());

    expect(await scene.decide(pr)).toMatchObject({ result: 'auto-merge switched off' });
    expect(pr.autoMerge).toBeNull();
  });

  test("is queued again once the sign is gone, while a person's own removal is still a stop", async () => {
    const { scene, pr } = await enqueued();
    await scene.decide(pr.label('hold'));

    expect(await scene.later().decide(pr.unlabel('hold'))).toMatchObject({ step: 'merge' });
    expect(await scene.later().decide(pr.eject('manual'))).toMatchObject({ step: 'needs-human' });
  });

  test('is no trouble of the queue for health once it is taken back', async () => {
    const { scene, pr } = await enqueued();
    await scene.decide(pr.label('hold'));

    expect(JSON.stringify((await scene.later().health()).report.checks)).not.toContain(pr.url);
  });

  test("stays where a person enqueued it after the poll's own stop", async () => {
    const { scene, pr } = await enqueued();
    await scene.decide(pr.eject('manual'));

    expect(await scene.later().decide(pr.enqueue(OPERATOR))).toMatchObject({ rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test("stays for a passer-by's request for changes", async () => {
    const { scene, pr } = await enqueued();
    scene.app.collaborator('visitor', 'triage');

    expect(await scene.decide(pr.requestChanges('visitor'))).toMatchObject({ rule: 'queued' });
  });

  test('is an error where the token may not take it back', async () => {
    const { scene, pr } = await enqueued();
    pr.label('hold');

    const { errors } = await scene.poll({ token: { permissions: { pull_requests: 'read' } } });

    expect(errors).toMatchObject([{ message: saying('refuses to take back its merge') }]);
    expect(pr.queued).toBe(true);
  });
});

describe('a request for changes by one who is no approver', () => {
  test("a writer's blocks every later head until they approve, and starts no round", async () => {
    const scene = new Scene();
    const pr = scene.ready().requestChanges('maintainer');
    await expectWait(scene, pr, { on: 'maintainer', reason: saying('maintainer requested changes') });
    await expectWait(scene, pr.push().check('ci').approve(OPERATOR), { on: 'maintainer' });
    expect(await scene.decide(pr.approve('maintainer'))).toMatchObject(MERGED);
  });

  test("a passer-by's blocks nothing", async () => {
    const scene = new Scene();
    scene.app.collaborator('visitor', 'triage');
    expect(await scene.decide(scene.ready().requestChanges('visitor'))).toMatchObject(MERGED);
  });
});

test("a person who is in agents with branches still reviews others' pull requests", async () => {
  const scene = new Scene({ agents: [{ author: 'eva', branches: 'claude/**' }], approvers: ['@acme/core'] });
  scene.sim.organization('acme').team('core', ['eva']);
  scene.open().check('ci').approve('eva');
  scene.ready().requestChanges('eva');

  expect((await scene.poll()).decisions).toMatchObject([MERGED, { step: 'fix' }]);
});

describe('after /approve', () => {
  function approvedThen(body: string, by = OPERATOR) {
    const scene = new Scene({ selfApprove: true, agents: [{ author: OPERATOR, branches: 'claude/**' }] });
    const pr = scene.open({ author: OPERATOR, fork: false, branch: 'claude/a' }).check('ci');
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    pr.review(by, 'COMMENTED', { body });
    return { scene, pr };
  }

  test.each([
    'Wait, do not merge',
    '/bot hold',
    '/bot explain\r\nBut wait.',
    '> Generated-by: agent-board\nNo.',
  ])('%j takes it back until it is given again', async (body) => {
    const { scene, pr } = approvedThen(body);
    await expectWait(scene, pr, { reason: saying('took its /approve back') });
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    expect(await scene.decide(pr)).toMatchObject(MERGED);
  });

  test('a review that is only a comment on the diff leaves it', async () => {
    const { scene, pr } = approvedThen('');
    pr.thread(OPERATOR, 'For later: rename this.', { path: 'a.js', line: 1 });
    expect(await scene.decide(pr)).toMatchObject(MERGED);
  });

  test.each([
    ['', OPERATOR],
    ['/bot explain\r\n', OPERATOR],
    ['Done.\r\n\r\nGenerated-by: agent-board', OPERATOR],
    ['Wait.', 'dev'],
  ])('%j by %s leaves it', async (body, by) => {
    const { scene, pr } = approvedThen(body, by);
    expect(await scene.decide(pr)).toMatchObject(MERGED);
  });
});
