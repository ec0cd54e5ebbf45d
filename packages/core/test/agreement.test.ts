/** The poll, its inbox, health, status and the executor are asked the same question, and give the same answer. */
import { HOUR, MINUTE, type Issue, type PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { timestamp } from '../src/model/time.js';
import { BOT, OPERATOR } from './cast.js';
import { address } from './organization.js';
import { Scene } from './scene.js';
import { observations } from './supervisor/builders.js';

const LABELLER = 'stale[bot]';

function supervised(config: object = {}): Scene {
  const scene = new Scene({ operatorComments: { repositories: ['other/*'] }, ...config });
  return scene.withAgent({ kinds: ['triage'], maxDispatchesPerPass: 1, maxDispatchesPerDay: 5 });
}

function askForTriage(scene: Scene, { number }: Issue) {
  const request = { type: 'supervisor_action', action: 'dispatch', repository: 'acme/app', item: number };
  return scene.executeFile([{ ...request, kind: 'triage', pool: 'small', reason: 'no-plan' }]);
}

/** The poll, the inbox and the executor each have one run to start. */
function threeAskers(scene: Scene) {
  const red = scene.red();
  const elsewhere = scene.sim.repository('other/lib').issue();
  const issue = scene.app.issue();
  const ask = async () => {
    scene.later(10 * MINUTE);
    elsewhere.comment(OPERATOR, '/bot have a look');
    const { decisions } = await scene.later().poll();
    const { reason: executor } = await askForTriage(scene, issue);
    const [poll, inbox] = decisions.map(({ step, reason }) => `${step}: ${reason}`);
    return { poll, inbox, executor };
  };
  return { items: [red, elsewhere, issue], ask };
}

describe('one gate', () => {
  test('with nothing in the way, all three start their runs', async () => {
    const scene = supervised();
    await threeAskers(scene).ask();
    expect(scene.dispatches.map(({ inputs }) => inputs.kind)).toEqual(['fix', 'triage', 'triage']);
  });

  test('a pool that is overridden to hold starts nothing for anyone', async () => {
    const scene = supervised({ kindPools: { fix: 'small', triage: 'small' } });
    const until = timestamp(scene.sim.clock.now() + 5 * HOUR);
    const overrides = [{ pool: 'small', until, mode: 'hold' }];
    scene.configure({ pace: { ...address(scene.state), bot: 'meter', overrides } });

    const held = expect.stringContaining('pool small held until');
    expect(await threeAskers(scene).ask()).toEqual({ poll: held, inbox: held, executor: held });
    expect(scene.dispatches).toEqual([]);
  });

  test('a run in flight on an item keeps every second one off it, whoever started it', async () => {
    const scene = supervised();
    const { items, ask } = threeAskers(scene);
    for (const { repository, number } of items)
      scene.agentRun(`research ${repository.fullName}#${number}`, { outcome: 'in_progress' });

    const busy = expect.stringContaining('a run on it is in flight');
    expect(await ask()).toEqual({ poll: busy, inbox: busy, executor: busy });
    expect(scene.dispatches).toEqual([]);
    expect((await scene.health()).report.fleet?.pullRequests).toMatchObject([{ state: 'round-running' }]);
  });

  test('an App that takes needs-human off frees nothing for anyone', async () => {
    const scene = supervised();
    const { items, ask } = threeAskers(scene);
    for (const item of items) item.label('needs-human', OPERATOR).unlabel('needs-human', LABELLER);

    const stays = expect.stringContaining(`${LABELLER} took needs-human off, which only a person may`);
    expect(await ask()).toEqual({ poll: stays, inbox: stays, executor: stays });
    expect(scene.dispatches).toEqual([]);
  });

  test('maxRunsPerDay counts for all three', async () => {
    const scene = supervised({ maxRunsPerDay: 1 });
    scene.agentRun('fix acme/app#99', { outcome: 'success' });

    const reached = expect.stringContaining('maxRunsPerDay (1) is reached');
    expect(await threeAskers(scene).ask()).toEqual({ poll: reached, inbox: reached, executor: reached });
    expect(scene.dispatches).toEqual([]);
  });

  test.each(['issue', 'pullRequest'] as const)(
    "the operator's second comment on an %s waits for the triage of the first",
    async (kind) => {
      const scene = supervised();
      const thread = scene.sim.repository('other/lib')[kind]({ author: 'someone' });
      thread.comment(OPERATOR, '/bot have a look');
      await scene.later().poll();
      thread.comment(OPERATOR, '/bot and at this');

      expect(await scene.later().decide(thread)).toMatchObject({ step: 'wait', rule: 'run-in-flight' });
      expect(scene.writes).toEqual([]);

      await scene.finishRound().poll();
      expect(scene.dispatches).toHaveLength(2);
      expect(scene.dispatches[1]?.inputs.task).toContain('and at this');
    },
  );

  test('in the inbox, an App that lifts a stop hands out no fresh rounds', async () => {
    const scene = supervised();
    const pr = scene.open({}, scene.sim.repository('other/lib')).label('needs-human', BOT);
    pr.comment(BOT, `<!-- tracker-poll: {"rounds":2,"sha":"${pr.sha}","stopped":true} -->\nStopped.`);
    pr.unlabel('needs-human', LABELLER).comment(OPERATOR, 'Please rename it.');

    expect(await scene.later().decide(pr)).toMatchObject({ step: 'skip', rule: 'needs-human' });
    expect(scene.writes).toEqual([]);
  });
});

describe('one answer', () => {
  const byApprover = (scene: Scene, options = {}) => scene.open(options).check('ci').approve('ann');
  const closing = (scene: Scene) => ({
    body: `Closes #${scene.app.issue().label('needs-operator-approval', OPERATOR).number}`,
  });
  const backport = (scene: Scene) => {
    scene.app.push({ branch: 'release/1' });
    return scene.ready({ base: 'release/1' });
  };

  test.each<[string, (scene: Scene) => PullRequest, string, string]>([
    ['that is approved and green', (scene) => scene.ready(), 'ready', 'ready'],
    [
      "that closes an issue of the operator's",
      (scene) => byApprover(scene, closing(scene)),
      'operator-approval',
      'awaiting-review',
    ],
    [
      'with a placeholder commit',
      (scene) => scene.ready({ message: 'Agent run 7' }),
      'placeholder-commit',
      'failing',
    ],
    ['that is approved, with no checks', (scene) => scene.open().approve(OPERATOR), 'green', 'blocked'],
    ['with no approval and no checks', (scene) => scene.open(), 'approval', 'awaiting-review'],
    [
      'with a running check',
      (scene) => scene.open().check('ci', 'in_progress'),
      'approval',
      'checks-running',
    ],
    ['that is a backport', backport, 'default-branch', 'blocked'],
    [
      'whose hold an App took off',
      (scene) => scene.ready().label('needs-human', OPERATOR).unlabel('needs-human', LABELLER),
      'hold-lifted-by-app',
      'needs-human',
    ],
  ])('the dashboard shows a pull request %s as the poll decides it', async (_, build, rule, state) => {
    const scene = new Scene({ approvers: ['ann'] });
    const pr = build(scene);

    expect(await scene.later().decide(pr, { apply: false })).toMatchObject({ rule });
    expect((await scene.health()).report.fleet?.pullRequests).toMatchObject([{ number: pr.number, state }]);
  });

  test('a backport gets no nudge and no advice about tokens, but one call, and status says why it waits', async () => {
    const scene = new Scene().withNudges();
    backport(scene);

    const { report } = await scene.later(3 * HOUR).health();
    const check = (name: string) => report.checks.find(({ id }) => id === name);
    expect(check('unqueued')?.offenders).toEqual([]);
    expect(check('approved')?.offenders).toMatchObject([
      { detail: expect.stringContaining('not the default branch') },
    ]);

    await scene.tick();
    await scene.tick(90);
    expect(scene.dispatches).toEqual([]);
    expect(observations(scene)).toEqual([expect.stringMatching(/@operator[^]*not the default branch/)]);

    expect((await scene.status()).queues['acme/app']).toMatchObject({
      approved_not_queued: [
        { rule: 'default-branch', reason: expect.stringContaining('its base is release/1') },
      ],
    });
  });

  test('one that is only waiting for a poll is nudged', async () => {
    const scene = new Scene().withNudges();
    scene.ready();
    await scene.tick(180);
    expect(scene.dispatches).toHaveLength(1);
  });
});
