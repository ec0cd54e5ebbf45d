/** What each kind of token is given on a private repository, and what GitHub's refusals look like. */
import { ACTIONS_BOT, Project, Simulator } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { connect } from '../../src/github/client/client.js';
import { classify } from '../../src/github/client/failure.js';
import { postComment } from '../../src/github/issues/comments.js';
import { readProjectBoard } from '../../src/github/projects/items.js';
import { BOT, OPERATOR } from '../cast.js';
import { Scene } from '../scene.js';
import { permissive } from '../supervisor/requests/builders.js';

const READS = ['actions', 'checks', 'contents', 'issues', 'pull_requests', 'statuses'] as const;
/** As the workflow templates grant them. */
const permissions = Object.fromEntries(READS.map((name) => [name, 'read' as const]));
const PREVIEW = { as: ACTIONS_BOT, apply: false, from: 'acme/app', token: { permissions } };

function privateFleet(): Scene {
  const scene = new Scene({ dispatchRepo: 'acme/app' });
  scene.app.configure({ private: true });
  scene.sim.app('scanner').isPrivate = true;
  return scene;
}

describe("a workflow's token with the templates' permissions", () => {
  test('reads all that a merge needs', async () => {
    const scene = privateFleet();
    scene.app.ruleset({ requiredChecks: ['ci'] });
    const pr = scene.ready().status('deploy');

    expect(await scene.decide(pr, PREVIEW)).toMatchObject({ step: 'merge' });
  });

  test("judges a private App's check, which a rule is bound to", async () => {
    const scene = privateFleet();
    scene.app.ruleset({ requiredChecks: [{ context: 'scan', app: 'scanner' }] });
    const pr = scene.ready().check('scan', 'success', { app: 'scanner' });

    expect(await scene.decide(pr, PREVIEW)).toMatchObject({ step: 'merge' });
  });

  test("does not let one private App's pass hide another's failure of the same name", async () => {
    const scene = privateFleet();
    scene.sim.app('linter').isPrivate = true;
    const pr = scene.ready().check('scan', 'failure', { app: 'scanner' });
    pr.check('scan', 'success', { app: 'linter' });

    expect(await scene.decide(pr, PREVIEW)).toMatchObject({ rule: 'failed-check' });
  });

  test('waits if it cannot learn whose a check is', async () => {
    const scene = privateFleet();
    const pr = scene.ready().check('scan', 'success', { app: 'scanner' });
    scene.sim.faults.badGateway('checks/list-for-ref');

    expect(await scene.decide(pr, PREVIEW)).toMatchObject({ step: 'wait' });
  });
});

describe('a token that lacks a permission is told which', () => {
  test.each([
    [{ without: ['actions' as const] }, 'needs read access to Actions'],
    [{ without: ['pull_requests' as const] }, 'needs read access to Pull requests'],
    [{ kind: 'fine-grained' as const }, 'which a fine-grained token cannot have'],
  ])('%j', async (token, advice) => {
    const scene = privateFleet();
    scene.ready();

    const { errors } = await scene.poll({ token, from: 'acme/app' });

    expect(errors[0]?.message).toContain(advice);
    expect(scene.writes).toEqual([]);
  });

  test('by the header of a REST refusal', async () => {
    const { sim, app } = new Scene();
    sim.faults.status('issues/create-comment', 403, {
      message: 'Resource not accessible by integration',
      headers: { 'x-accepted-github-permissions': 'issues=write' },
    });
    const item = { repository: app.fullName, number: app.issue().number };

    await expect(postComment(connect(sim.connection(BOT)).writer, item, 'x')).rejects.toThrow(
      'the token needs issues=write',
    );
  });
});

test('an App that a lock keeps out is told what to do', async () => {
  const { sim, app } = new Scene();
  const item = { repository: app.fullName, number: app.issue().lock(OPERATOR).number };

  await expect(postComment(connect(sim.connection('acme[bot]')).writer, item, 'x')).rejects.toThrow(
    'Unlock it, or make the bot a user who can push',
  );
});

test("an App posts the agent's prose on the log, as the requests issue is locked", async () => {
  const scene = permissive({ bot: 'acme[bot]' });
  scene.requests.lock(OPERATOR);

  expect(await scene.executeFile('All is well.')).toMatchObject({ outcome: 'none', errors: [] });
  expect(scene.log.comments.at(-1)?.body).toContain('All is well.');
  expect(scene.requests.locked).toBe(true);
});

test('but not on a log in another repository, which may have other readers', async () => {
  const scene = permissive({ bot: 'acme[bot]', agent: { log: { repository: 'acme/app', issue: 1 } } });
  const log = scene.app.issue();
  scene.requests.lock(OPERATOR);

  expect((await scene.executeFile('All is well.')).errors).toHaveLength(1);
  expect(log.comments.map(({ body }) => body).join()).not.toContain('All is well.');
});

test('an App that is set to lock issues is warned, and a user is not', async () => {
  const warningsOf = async (bot: string) =>
    (await new Scene({ bot, lockCollaboratorItems: 5 }).poll({ as: bot })).warnings;

  expect(await warningsOf('acme[bot]')).toEqual([expect.stringContaining('no App comment on a locked')]);
  expect(await warningsOf(BOT)).toEqual([]);
});

test('a reviewer whom the token may not see does not spoil a board, as any other hole does', async () => {
  const sim = new Simulator();
  const project = new Project(sim, 'acme');
  project.add(sim.repository('acme/app').pullRequest().requestReview(OPERATOR));
  const read = () => readProjectBoard(connect(sim.connection('acme[bot]')).github, project.url);

  sim.faults.partial('ReviewRequest.requestedReviewer', { type: 'FORBIDDEN' });
  expect((await read()).items).toMatchObject([{ content: { number: 1, reviewers: [] } }]);

  sim.faults.clear();
  sim.faults.partial('ReviewRequest.requestedReviewer');
  await expect(read()).rejects.toThrow('GitHub answered');
});

describe('a rate limit', () => {
  test('can come as a failed validation', () => {
    const message = 'Validation Failed: {"resource":"IssueComment","message":"was submitted too quickly"}';
    const thrown = Object.assign(new Error(message), { status: 422, response: {} });

    expect(classify(thrown, 0)).toMatchObject({ kind: 'limited', retryAt: 60_000 });
  });

  test("is not read into a refusal that quotes a check's name", () => {
    const message = 'Required status check "rate limit tests" is expected.';
    const thrown = Object.assign(new Error(message), { errors: [{ type: 'UNPROCESSABLE', message }] });

    expect(classify(thrown, 0)).toMatchObject({ kind: 'refused', status: 422 });
  });
});
