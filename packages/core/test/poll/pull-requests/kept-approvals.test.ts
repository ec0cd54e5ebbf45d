import type { PullRequest, PullRequestOptions } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { address } from '../../organization.js';
import { Scene } from '../../scene.js';

const UPDATE = 'updatePullRequestBranch';
const COMPARE = 'GET /repos/{owner}/{repo}/compare/{basehead}';
const UNAPPROVED = { step: 'wait', rule: 'approval' };
const KEPT = {
  result: 'merged',
  reason: `approved by ${OPERATOR} before the poll's update, which left its patch the same, and green`,
};

function strict(config: object = {}, { bot = BOT, signatures = false } = {}): Scene {
  const scene = new Scene({ keepApprovals: true, mergeMethod: 'squash', ...config }, { bot });
  scene.app.ruleset({ requiredChecks: ['ci'], strict: true, signatures });
  return scene;
}

/** An approved pull request whose base has since moved. */
function behind(scene: Scene, options?: PullRequestOptions): PullRequest {
  const pr = scene.ready({ fork: false, branch: 'dispatch/1', signed: true, ...options });
  scene.later().app.push({ files: ['other.ts'] });
  return pr;
}

async function updated(scene: Scene, pr = behind(scene)): Promise<PullRequest> {
  expect(await scene.decide(pr)).toMatchObject({ step: 'update' });
  scene.later();
  return pr.check('ci');
}

describe('keepApprovals', () => {
  test.each([
    ['a rebase', {}],
    ['a merge', { signatures: true }],
    ['a rebase by an App', { bot: 'board[bot]' }],
    ['a merge by an App', { bot: 'board[bot]', signatures: true }],
  ])('ten approved pull requests on a strict base land with ten approvals, by %s', async (_, options) => {
    const scene = strict({}, options);
    const prs = Array.from({ length: 10 }, (_, index) =>
      scene.ready({ fork: false, branch: `dispatch/${index}`, signed: true }),
    );

    for (let pass = 0; pass < 20 && prs.some((pr) => !pr.merged); pass += 1) {
      await scene.later().poll();
      for (const pr of prs) if (pr.head.checks.length === 0) pr.check('ci');
    }

    expect(prs.filter((pr) => pr.merged)).toHaveLength(10);
    expect(prs.flatMap((pr) => pr.reviews)).toHaveLength(10);
  });

  test('keeps it through a second update, and says so', async () => {
    const scene = strict();
    const pr = await updated(scene);
    expect(pr.comments[0]!.body).toContain('The new head keeps the approval if its patch is the same.');
    scene.app.push();

    expect(await scene.decide(await updated(scene, pr))).toMatchObject(KEPT);
  });

  test("keeps the operator's /approve, where the operator is the bot", async () => {
    const scene = strict({ selfApprove: true }, { bot: OPERATOR });
    const pr = scene.open({ fork: false, branch: 'dispatch/1' }).check('ci');
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    scene.later().app.push();

    expect(await scene.decide(await updated(scene, pr))).toMatchObject(KEPT);
  });

  test('a thread that the approval settled stays settled under auto-merge', async () => {
    const scene = strict({ feedback: {} });
    const pr = scene.open({ fork: false, branch: 'dispatch/1' }).check('ci');
    pr.thread('dev', 'A nit.');
    scene.later();
    pr.approve(OPERATOR);
    scene.later().app.push();
    await scene.poll();
    pr.check('ci', 'in_progress').enableAutoMerge();

    expect([await scene.later().decide(pr), scene.writes]).toMatchObject([{ rule: 'queued' }, []]);
  });

  test.each([
    [false, 'wait'],
    [true, 'cancel'],
  ])('a later review takes a kept /approve back, where auto-merge is %s', async (autoMerge, step) => {
    const scene = strict({ selfApprove: true }, { bot: OPERATOR });
    const pr = scene.open({ fork: false, branch: 'dispatch/1' }).check('ci');
    pr.review(OPERATOR, 'COMMENTED', { body: '/approve' });
    scene.later().app.push();
    await scene.poll();
    scene.later();
    if (autoMerge) pr.enableAutoMerge();
    pr.review(OPERATOR, 'COMMENTED', { body: 'Wait.' });

    const reason = expect.stringContaining('took its /approve back');
    expect(await scene.decide(pr)).toMatchObject({ step, reason });
  });

  test.each(['paused', 'freeze'])('what is ready but %s keeps its turn for days', async (rule) => {
    const scene = strict();
    const page = scene.ops.issue({ labels: ['paused'] });
    scene.configure(rule === 'paused' ? { page: address(page) } : { freezeUntil: '2099-01-01T00:00:00Z' });
    const first = scene.ready({ fork: false, branch: 'dispatch/2' });
    const second = behind(scene);
    await scene.poll();
    first.check('ci');

    const { decisions } = await scene.later(48 * HOUR).poll();
    expect([decisions.map((one) => one.rule), second.comments]).toEqual([[rule, 'one-update'], []]);
  });

  test('keeps none and reads no patch while it is off', async () => {
    const scene = strict({ keepApprovals: false });
    const pr = await updated(scene);
    expect(scene.sim.requests.map(({ route }) => route)).not.toContain(COMPARE);
    expect(await scene.decide(pr)).toMatchObject(UNAPPROVED);
  });

  test('keeps none once it is switched off', async () => {
    const scene = strict();
    const pr = await updated(scene);
    expect(await scene.configure({ keepApprovals: false }).decide(pr)).toMatchObject(UNAPPROVED);
  });

  test.each<[string, (pr: PullRequest) => unknown]>([
    ['a push that changes nothing', (pr) => pr.push({ by: 'dev' })],
    ['a push by the bot', (pr) => pr.push({ by: BOT })],
    ["a person's rebase", (pr) => pr.forcePush({ by: 'dev', sameDiff: true })],
    [
      "a rebase by the bot that is no update of the poll's",
      (pr) => pr.forcePush({ by: BOT, sameDiff: true }),
    ],
    ['"Update branch"', (pr) => pr.updateBranch('dev')],
    ['an edit of the note', (pr) => pr.comments[0]!.edit('dev', `${pr.comments[0]!.body} `)],
    ['a dismissal', (pr) => pr.reviews[0]!.dismiss()],
    ["a writer's request for changes", (pr) => pr.requestChanges('dev')],
  ])('wants a new approval after %s', async (_, change) => {
    const scene = strict();
    const pr = await updated(scene);
    change(pr);

    expect(await scene.later().decide(pr.check('ci'))).toMatchObject(UNAPPROVED);
    expect(scene.writes).toEqual([]);
  });

  test.each<[string, (pr: PullRequest, scene: Scene) => unknown]>([
    ["a person's rebase", (pr) => pr.forcePush({ by: 'dev', sameDiff: true })],
    ['a person\'s "Update branch"', (pr) => pr.updateBranch('dev')],
    [
      "a merge that only claims to be the bot's",
      (pr) => Object.assign(pr.updateBranch(BOT).head, { signed: false }),
    ],
    ["a later rebase from the bot's account", (pr, scene) => scene.later(HOUR) && pr.forcePush({ by: BOT })],
  ])('takes %s for no update of its own, after that one failed', async (_, push) => {
    const scene = strict();
    const pr = behind(scene);
    scene.sim.faults.badGateway(UPDATE);
    await scene.poll();
    push(pr, scene.later());

    expect(await scene.later().decide(pr.check('ci'))).toMatchObject(UNAPPROVED);
  });

  test("keeps none for a round's rebase, which the bot pushes too", async () => {
    const scene = strict();
    const pr = behind(scene);
    scene.sim.faults.badGateway(UPDATE);
    await scene.poll();
    expect(await scene.later().decide(pr.conflict())).toMatchObject({ step: 'fix' });
    pr.forcePush({ by: BOT, sameDiff: true }).check('ci');

    expect(await scene.finishRound().decide(pr)).toMatchObject(UNAPPROVED);
  });

  test('keeps it when the update goes through only in a later pass', async () => {
    const scene = strict();
    const pr = behind(scene);
    scene.sim.faults.badGateway(UPDATE);
    await scene.poll();
    scene.later(HOUR).sim.faults.clear();

    expect(await scene.decide(await updated(scene, pr))).toMatchObject(KEPT);
  });

  test('keeps it when a slower pass records the same update after it was made', async () => {
    const scene = strict();
    const pr = await updated(scene);
    pr.comment(BOT, pr.comments[0]!.body);

    expect(await scene.later().decide(pr)).toMatchObject(KEPT);
  });

  const file = (...lines: string[]) => ({ 'a.txt': `${lines.join('\n')}\n` });
  const CONTEXT = ['1', '2', '3', '4'];

  test.each([
    ['only its line numbers', ['0', ...CONTEXT], KEPT],
    [
      'a line of its context',
      ['1', '2', 'three', '4'],
      { ...UNAPPROVED, reason: 'it needs a new approval, as the update changed its patch' },
    ],
  ])('judges an update that changes %s', async (_, onBase, expected) => {
    const scene = strict();
    scene.app.push({ files: file(...CONTEXT) });
    const pr = behind(scene, { files: file(...CONTEXT, 'new') });
    scene.app.push({ files: file(...onBase) });
    // The simulator rebases whole files, so this gives the file as git would leave it.
    (await updated(scene, pr)).head.changes.set('a.txt', file(...onBase, 'new')['a.txt']);

    expect(await scene.decide(pr)).toMatchObject(expected);
  });

  test('keeps it for a file that is empty or only moved', async () => {
    const scene = strict();
    scene.app.push({ files: { 'old.txt': 'text\n' } });
    const pr = behind(scene, { files: { 'old.txt': null, 'new.txt': 'text\n', '__init__.py': '' } });

    expect(await scene.decide(await updated(scene, pr))).toMatchObject(KEPT);
  });

  test.each([
    ['a binary file', { 'logo.png': Uint8Array.of(0, 1, 2) }],
    ['a change too large to show', { 'data.txt': 'line\n'.repeat(20_001) }],
    ['300 files', Array.from({ length: 300 }, (_, index) => `src/${index}.ts`)],
  ])('keeps none with %s, and says so beforehand', async (_, files) => {
    const scene = strict();
    const pr = await updated(scene, behind(scene, { files }));

    expect(pr.comments[0]!.body).toContain('needs its own approval, as GitHub does not show the whole patch');
    expect(await scene.decide(pr)).toMatchObject(UNAPPROVED);
  });

  test('decides nothing while the patch cannot be read', async () => {
    const scene = strict();
    const pr = await updated(scene);
    scene.sim.faults.badGateway(COMPARE);

    expect(await scene.decide(pr)).toMatchObject({ rule: 'unreadable' });
    expect(scene.writes).toEqual([]);
  });

  test("does not turn an approver's approval into the operator's", async () => {
    const scene = strict({ approvers: ['dev'] });
    const pr = scene.open({ fork: false, branch: 'dispatch/1' }).check('ci').approve('dev');
    scene.later().app.push();
    (await updated(scene, pr)).label('needs-operator-approval');

    expect(await scene.decide(pr)).toMatchObject({ rule: 'operator-approval' });
  });
});
