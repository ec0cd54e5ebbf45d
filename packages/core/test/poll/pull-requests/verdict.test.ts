import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

async function expectWait(scene: Scene, pr: PullRequest, expected: object = { rule: 'approval' }) {
  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', ...expected });
  expect(scene.writes).toEqual([]);
}

async function expectMerge(scene: Scene, pr: PullRequest) {
  expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
}

describe("the operator's verdict", () => {
  test('a comment-only review after an approval changes nothing', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.later();
    pr.review(OPERATOR, 'COMMENTED', { body: 'Nice.' });
    await expectMerge(scene, pr);
  });

  test('an approval does not follow a push', async () => {
    const scene = new Scene();
    const pr = scene.ready().push().check('ci');
    await expectWait(scene, pr, { reason: saying('changed since it was approved'), on: OPERATOR });
  });

  test('nor a force-push, though GitHub shows the new head on the old review', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.later(HOUR);
    pr.forcePush({ sameDiff: true }).check('ci');
    await expectWait(scene, pr);

    scene.later();
    await expectMerge(scene, pr.approve(OPERATOR));
  });

  test('a force-push is not lost behind a hundred label events', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.later();
    pr.forcePush({ sameDiff: true }).check('ci');
    for (let n = 0; n < 51; n++) pr.label('busy').unlabel('busy');
    await expectWait(scene, pr);
  });

  test('a dismissed newest review leaves no verdict', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.later();
    pr.review(OPERATOR, 'CHANGES_REQUESTED').dismiss(OPERATOR);
    await expectWait(scene, pr);
  });

  test("a stranger's review, a deleted account's and an App's of the operator's name are no verdict", async () => {
    const scene = new Scene();
    const pr = scene.open().check('ci').approve('stranger').approve('leaver').approve(`${OPERATOR}[bot]`);
    scene.sim.account('leaver').delete();
    await expectWait(scene, pr);
  });

  test('a request for changes starts a round that quotes it and its comments on the diff', async () => {
    const scene = new Scene();
    const pr = scene
      .open()
      .check('ci')
      .requestChanges(OPERATOR, 'Handle the empty list.', { comments: ['Here too.'] });

    expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'changes-requested' });
    expect(scene.dispatches[0].inputs.task).toContain('<review>\nHandle the empty list.\n</review>');
    expect(scene.dispatches[0].inputs.task).toContain('<comment>\nHere too.\n</comment>');
  });

  test('an approval from before the base changed is a stop', async () => {
    const scene = new Scene();
    scene.app.push({ branch: 'below' });
    const pr = scene.ready({ base: 'below' });
    scene.later();
    pr.retarget('main');

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'retargeted' });
    expect(pr.merged).toBe(false);
  });
});

describe('approvers', () => {
  test('an approval by someone who is none is named', async () => {
    const scene = new Scene();
    const pr = scene.open().check('ci').approve('alice');

    await expectWait(scene, pr, { reason: saying('approved only by alice') });
  });

  test('a login, a team and "writers" each count as the operator does', async () => {
    const scene = new Scene({ approvers: ['alice', '@acme/core', 'writers'] });
    scene.app.configure({ defaultRole: 'read' }).collaborator('carol').collaborator(BOT);
    scene.sim.organization('acme').team('core', ['bob']);
    const prs = ['alice', 'bob', 'carol', 'dave'].map((login) => scene.open().check('ci').approve(login));

    await scene.poll();

    expect(prs.map(({ merged }) => merged)).toEqual([true, true, true, false]);
  });

  test('"writers" are never the bot, an agent or an App', async () => {
    const scene = new Scene({ approvers: 'writers', agents: ['claude[bot]', 'helper'] });
    const pr = scene.open({ author: 'claude[bot]', fork: false }).check('ci');
    await expectWait(scene, pr.approve(BOT).approve('helper').approve('other[bot]'));
  });

  test("another approver's old request for changes blocks the merge and starts no round", async () => {
    const scene = new Scene({ approvers: ['alice'] });
    const pr = scene.open().requestChanges('alice').push().check('ci').approve(OPERATOR);
    await expectWait(scene, pr, { on: 'alice' });
  });

  test('their request for changes to this head starts a round, whoever else approved', async () => {
    const scene = new Scene({ approvers: ['alice'] });
    expect(await scene.decide(scene.ready().requestChanges('alice'))).toMatchObject({ step: 'fix' });
  });

  test('a team that cannot be read leaves the verdict unknown', async () => {
    const scene = new Scene({ approvers: ['@acme/gone'] });
    await expectWait(scene, scene.ready().requestChanges('bob'), { rule: 'unreadable' });
  });

  test.each(['itself', 'an issue that it closes'])(
    'needs-operator-approval on %s waits for the operator',
    async (where) => {
      const scene = new Scene({ approvers: ['alice'] });
      const issue = scene.app.issue();
      const pr = scene
        .open({ closes: [issue] })
        .check('ci')
        .approve('alice');
      (where === 'itself' ? pr : issue).label('Needs-Operator-Approval');

      await expectWait(scene, pr, { rule: 'operator-approval', on: OPERATOR });
      await expectMerge(scene, pr.approve(OPERATOR));
    },
  );

  test('more than ten closed issues are not judged in part', async () => {
    const scene = new Scene({ approvers: ['alice'] });
    const closes = Array.from({ length: 11 }, () => scene.app.issue());
    await expectWait(scene, scene.open({ closes }).check('ci').approve('alice'), {
      rule: 'operator-approval',
    });
  });

  test.each(['.github/agent-board/agent-board.json', '.github/workflows/poll.yml'])(
    'only the operator can approve a change to %s, which says who the operator is',
    async (file) => {
      const scene = new Scene({ approvers: ['alice'], follow: ['acme/ops'] });
      const pr = scene
        .open({ files: [file] }, scene.ops)
        .check('ci')
        .approve('alice');

      await expectWait(scene, pr, { rule: 'settings-change' });
      await expectMerge(scene, pr.approve(OPERATOR));
    },
  );
});

describe('selfApprove', () => {
  const own = { author: OPERATOR, fork: false, branch: 'claude/fix' };
  const settings = { selfApprove: true, agents: [{ author: OPERATOR, branches: ['claude/**'] }] };

  test("the operator's own agent gets rounds, and merges on their /approve", async () => {
    const scene = new Scene(settings);
    const pr = scene.red(own);
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });

    scene.finishRound();
    pr.push().check('ci').review(OPERATOR, 'COMMENTED', { body: 'I would /approve this' });
    await expectWait(scene, pr, { reason: saying('/approve') });

    pr.review(OPERATOR, 'COMMENTED', { body: '/approve\r\n' });
    await expectMerge(scene, pr);
  });

  test('/approve means nothing without the option, or on the pull request of another', async () => {
    const scene = new Scene(settings);
    const others = scene.open().check('ci');
    others.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    await expectWait(scene, others);

    scene.configure({ selfApprove: false });
    const pr = scene.open(own).check('ci');
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    await expectWait(scene, pr, { reason: saying('selfApprove') });
  });
});

describe('the review job', () => {
  const ACTIONS = 'github-actions[bot]';
  const settings = { reviewWorkflow: 'review.yml' };

  function reviewed(
    scene: Scene,
    pr: PullRequest,
    run = {},
    state: 'APPROVED' | 'CHANGES_REQUESTED' = 'APPROVED',
  ) {
    const job = pr
      .check('ci')
      .run({ workflow: 'review.yml', event: 'pull_request_target', outcome: 'in_progress', ...run });
    const body = `Reviewed.\r\n<!-- gh-aw-agentic-workflow: review, id: ${job.id}, run: ${job.url} -->`;
    scene.later();
    const review = pr.review(ACTIONS, state, { body });
    scene.later();
    job.finish();
    return { job, review, body };
  }

  test("its approval settles no person's review thread", async () => {
    const scene = new Scene({ ...settings, feedback: {} });
    const pr = scene.open();
    pr.thread('dev', 'This leaks.');
    reviewed(scene, pr);
    expect(await scene.decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
  });

  test("its approval merges the bot's fork pull request into a public repository", async () => {
    const scene = new Scene(settings);
    const pr = scene.open();
    reviewed(scene, pr);
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged', reason: saying('the review job') });
  });

  test('its request for changes starts a round, and the operator outranks it', async () => {
    const scene = new Scene(settings);
    const [rejected, overruled] = [scene.open(), scene.open().approve(OPERATOR)];
    reviewed(scene, rejected, {}, 'CHANGES_REQUESTED');
    reviewed(scene, overruled, {}, 'CHANGES_REQUESTED');
    expect((await scene.poll()).decisions).toMatchObject([{ step: 'fix' }, { result: 'merged' }]);
  });

  test.each([
    ['another event', { event: 'pull_request' }],
    ['another workflow', { workflow: 'other.yml' }],
  ])('a run of %s proves nothing', async (_, run) => {
    const scene = new Scene(settings);
    const pr = scene.open();
    reviewed(scene, pr, run);
    await expectWait(scene, pr);
  });

  test('nor does a run for another head', async () => {
    const scene = new Scene(settings);
    const pr = scene.open();
    reviewed(scene, pr, { commit: scene.app.tip });
    await expectWait(scene, pr);
  });

  test('a marker copied after the run ended counts for nothing, and hides the real one', async () => {
    const scene = new Scene(settings);
    const pr = scene.open();
    const { body } = reviewed(scene, pr);
    scene.later(10 * MINUTE);
    await expectWait(scene, pr.approve(ACTIONS, { body }));
  });

  test("a re-run voids the earlier attempt's review", async () => {
    const scene = new Scene(settings);
    const pr = scene.open();
    const { job } = reviewed(scene, pr);
    scene.later();
    job.rerun('all').finish();
    await expectWait(scene, pr);
  });

  test.each([
    ['in a private repository', (scene: Scene) => scene.open({}, scene.app.configure({ private: true }))],
    ['from a branch of the repository', (scene: Scene) => scene.open({ fork: false, branch: 'dispatch/x' })],
    ['without reviewWorkflow', (scene: Scene) => scene.configure({ reviewWorkflow: undefined }).open()],
  ])('it does not count %s', async (_, open) => {
    const scene = new Scene(settings);
    const pr = open(scene);
    reviewed(scene, pr);
    await expectWait(scene, pr);
  });

  test('a withheld approval waits for the operator', async () => {
    const scene = new Scene(settings);
    const pr = scene.open().check('ci');
    const body =
      "Approval withheld: this pull request changes the review's own gate and needs a human approval.\r\nMore.";
    pr.review(ACTIONS, 'COMMENTED', { body });
    await expectWait(scene, pr, { reason: saying('leaves this approval to a person') });
  });
});
