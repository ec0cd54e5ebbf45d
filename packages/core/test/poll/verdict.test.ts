import { describe, expect, test } from '@jest/globals';
import { HOUR, MINUTE } from '../../src/model/time.js';
import { BOT, Fleet, OPERATOR, saying, type Pull } from './fleet.js';

async function expectWait(fleet: Fleet, pr: Pull, expected: object = { rule: 'approval' }) {
  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', ...expected });
  expect(fleet.writes).toEqual([]);
}

async function expectMerge(fleet: Fleet, pr: Pull) {
  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged' });
}

describe("the operator's verdict", () => {
  test('a comment-only review after an approval changes nothing', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.later();
    pr.review(OPERATOR, 'COMMENTED', { body: 'Nice.' });
    await expectMerge(fleet, pr);
  });

  test('an approval does not follow a push', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready().push().check('ci');
    await expectWait(fleet, pr, { reason: saying('changed since it was approved'), on: OPERATOR });
  });

  test('nor a force-push, though GitHub shows the new head on the old review', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.later(HOUR);
    pr.forcePush({ sameDiff: true }).check('ci');
    await expectWait(fleet, pr);

    fleet.later();
    await expectMerge(fleet, pr.approve(OPERATOR));
  });

  test('a force-push is not lost behind a hundred label events', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.later();
    pr.forcePush({ sameDiff: true }).check('ci');
    for (let n = 0; n < 51; n++) pr.label('busy').unlabel('busy');
    await expectWait(fleet, pr);
  });

  test('a dismissed newest review leaves no verdict', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.later();
    pr.review(OPERATOR, 'CHANGES_REQUESTED').dismiss(OPERATOR);
    await expectWait(fleet, pr);
  });

  test("a stranger's review, a deleted account's and an App's of the operator's name are no verdict", async () => {
    const fleet = new Fleet();
    const pr = fleet.open().check('ci').approve('stranger').approve('leaver').approve(`${OPERATOR}[bot]`);
    fleet.sim.account('leaver').delete();
    await expectWait(fleet, pr);
  });

  test('a request for changes starts a round that quotes it and its comments on the diff', async () => {
    const fleet = new Fleet();
    const pr = fleet
      .open()
      .check('ci')
      .requestChanges(OPERATOR, 'Handle the empty list.', { comments: ['Here too.'] });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'fix', rule: 'changes-requested' });
    expect(fleet.dispatches[0].inputs.task).toContain('<review>\nHandle the empty list.\n</review>');
    expect(fleet.dispatches[0].inputs.task).toContain('<comment>\nHere too.\n</comment>');
  });

  test('an approval from before the base changed is a stop', async () => {
    const fleet = new Fleet();
    fleet.app.push({ branch: 'below' });
    const pr = fleet.ready({ base: 'below' });
    fleet.later();
    pr.retarget('main');

    expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'retargeted' });
    expect(pr.merged).toBe(false);
  });
});

describe('approvers', () => {
  test('an approval by someone who is none is named', async () => {
    const fleet = new Fleet();
    const pr = fleet.open().check('ci').approve('alice');

    await expectWait(fleet, pr, { reason: saying('approved only by alice') });
  });

  test('a login, a team and "writers" each count as the operator does', async () => {
    const fleet = new Fleet({ approvers: ['alice', '@acme/core', 'writers'] });
    fleet.app.configure({ defaultRole: 'read' }).collaborator('carol').collaborator(BOT);
    fleet.sim.organization('acme').team('core', ['bob']);
    const prs = ['alice', 'bob', 'carol', 'dave'].map((login) => fleet.open().check('ci').approve(login));

    await fleet.poll();

    expect(prs.map(({ merged }) => merged)).toEqual([true, true, true, false]);
  });

  test('"writers" are never the bot, an agent or an App', async () => {
    const fleet = new Fleet({ approvers: 'writers', agents: ['claude[bot]', 'helper'] });
    const pr = fleet.open({ author: 'claude[bot]', fork: false }).check('ci');
    await expectWait(fleet, pr.approve(BOT).approve('helper').approve('other[bot]'));
  });

  test("another approver's old request for changes blocks the merge and starts no round", async () => {
    const fleet = new Fleet({ approvers: ['alice'] });
    const pr = fleet.open().requestChanges('alice').push().check('ci').approve(OPERATOR);
    await expectWait(fleet, pr, { on: 'alice' });
  });

  test('their request for changes to this head starts a round, whoever else approved', async () => {
    const fleet = new Fleet({ approvers: ['alice'] });
    expect(await fleet.decide(fleet.ready().requestChanges('alice'))).toMatchObject({ step: 'fix' });
  });

  test('a team that cannot be read leaves the verdict unknown', async () => {
    const fleet = new Fleet({ approvers: ['@acme/gone'] });
    await expectWait(fleet, fleet.ready().requestChanges('bob'), { rule: 'unreadable' });
  });

  test.each(['itself', 'an issue that it closes'])(
    'needs-operator-approval on %s waits for the operator',
    async (where) => {
      const fleet = new Fleet({ approvers: ['alice'] });
      const issue = fleet.app.issue();
      const pr = fleet
        .open({ closes: [issue] })
        .check('ci')
        .approve('alice');
      (where === 'itself' ? pr : issue).label('Needs-Operator-Approval');

      await expectWait(fleet, pr, { rule: 'operator-approval', on: OPERATOR });
      await expectMerge(fleet, pr.approve(OPERATOR));
    },
  );

  test('more than ten closed issues are not judged in part', async () => {
    const fleet = new Fleet({ approvers: ['alice'] });
    const closes = Array.from({ length: 11 }, () => fleet.app.issue());
    await expectWait(fleet, fleet.open({ closes }).check('ci').approve('alice'), {
      rule: 'operator-approval',
    });
  });

  test.each(['.github/agent-board/agent-board.json', '.github/workflows/poll.yml'])(
    'only the operator can approve a change to %s, which says who the operator is',
    async (file) => {
      const fleet = new Fleet({ approvers: ['alice'], follow: ['acme/ops'] });
      const pr = fleet
        .open({ files: [file] }, fleet.ops)
        .check('ci')
        .approve('alice');

      await expectWait(fleet, pr, { rule: 'settings-change' });
      await expectMerge(fleet, pr.approve(OPERATOR));
    },
  );
});

describe('selfApprove', () => {
  const own = { author: OPERATOR, fork: false, branch: 'claude/fix' };
  const settings = { selfApprove: true, agents: [{ author: OPERATOR, branches: ['claude/**'] }] };

  test("the operator's own agent gets rounds, and merges on their /approve", async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.red(own);
    expect(await fleet.decide(pr)).toMatchObject({ step: 'fix' });

    fleet.finishRound();
    pr.push().check('ci').review(OPERATOR, 'COMMENTED', { body: 'I would /approve this' });
    await expectWait(fleet, pr, { reason: saying('/approve') });

    pr.review(OPERATOR, 'COMMENTED', { body: '/approve\r\n' });
    await expectMerge(fleet, pr);
  });

  test('/approve means nothing without the option, or on the pull request of another', async () => {
    const fleet = new Fleet(settings);
    const others = fleet.open().check('ci');
    others.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    await expectWait(fleet, others);

    fleet.settings = { ...settings, selfApprove: false };
    const pr = fleet.open(own).check('ci');
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    await expectWait(fleet, pr, { reason: saying('selfApprove') });
  });
});

describe('the review job', () => {
  const ACTIONS = 'github-actions[bot]';
  const settings = { reviewWorkflow: 'review.yml' };

  function reviewed(fleet: Fleet, pr: Pull, run = {}, state: 'APPROVED' | 'CHANGES_REQUESTED' = 'APPROVED') {
    const job = pr
      .check('ci')
      .run({ workflow: 'review.yml', event: 'pull_request_target', outcome: 'in_progress', ...run });
    const body = `Reviewed.\r\n<!-- gh-aw-agentic-workflow: review, id: ${job.id}, run: ${job.url} -->`;
    fleet.later();
    const review = pr.review(ACTIONS, state, { body });
    fleet.later();
    job.finish();
    return { job, review, body };
  }

  test("its approval merges the bot's fork pull request into a public repository", async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open();
    reviewed(fleet, pr);
    expect(await fleet.decide(pr)).toMatchObject({ result: 'merged', reason: saying('the review job') });
  });

  test('its request for changes starts a round, and the operator outranks it', async () => {
    const fleet = new Fleet(settings);
    const [rejected, overruled] = [fleet.open(), fleet.open().approve(OPERATOR)];
    reviewed(fleet, rejected, {}, 'CHANGES_REQUESTED');
    reviewed(fleet, overruled, {}, 'CHANGES_REQUESTED');
    expect((await fleet.poll()).decisions).toMatchObject([{ step: 'fix' }, { result: 'merged' }]);
  });

  test.each([
    ['another event', { event: 'pull_request' }],
    ['another workflow', { workflow: 'other.yml' }],
  ])('a run of %s proves nothing', async (_, run) => {
    const fleet = new Fleet(settings);
    const pr = fleet.open();
    reviewed(fleet, pr, run);
    await expectWait(fleet, pr);
  });

  test('nor does a run for another head', async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open();
    reviewed(fleet, pr, { commit: fleet.app.tip });
    await expectWait(fleet, pr);
  });

  test('a marker copied after the run ended counts for nothing, and hides the real one', async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open();
    const { body } = reviewed(fleet, pr);
    fleet.later(10 * MINUTE);
    await expectWait(fleet, pr.approve(ACTIONS, { body }));
  });

  test("a re-run voids the earlier attempt's review", async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open();
    const { job } = reviewed(fleet, pr);
    fleet.later();
    job.rerun('all').finish();
    await expectWait(fleet, pr);
  });

  test.each([
    ['in a private repository', (fleet: Fleet) => fleet.open({}, fleet.app.configure({ private: true }))],
    ['from a branch of the repository', (fleet: Fleet) => fleet.open({ fork: false, branch: 'dispatch/x' })],
    ['without reviewWorkflow', (fleet: Fleet) => ((fleet.settings = {}), fleet.open())],
  ])('it does not count %s', async (_, open) => {
    const fleet = new Fleet(settings);
    const pr = open(fleet);
    reviewed(fleet, pr);
    await expectWait(fleet, pr);
  });

  test('a withheld approval waits for the operator', async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open().check('ci');
    const body =
      "Approval withheld: this pull request changes the review's own gate and needs a human approval.\r\nMore.";
    pr.review(ACTIONS, 'COMMENTED', { body });
    await expectWait(fleet, pr, { reason: saying('leaves this approval to a person') });
  });
});
