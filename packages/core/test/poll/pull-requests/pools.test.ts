import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, timestamp } from '../../../src/model/time.js';
import { DEFAULT_PATHS } from '../../../src/settings/load.js';
import { OPERATOR } from '../../cast.js';
import { snapshotComment } from '../../runs/rules/builders.js';
import { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';

const poolsOf = ({ dispatches }: Scene) => dispatches.map(({ inputs }) => inputs.pool);

const TIERS = JSON.stringify({
  openai: { agent: 'codex', model: 'm', budget: 1, tier: 1 },
  claude: { agent: 'claude', model: 'm', budget: 1, tier: 1 },
  byhand: { agent: 'claude', model: 'm', budget: 1, tier: 1, auto: false },
});

describe('pace', () => {
  /** `report` rewrites the snapshot. Each pool may use 55% of its window by now. */
  function paced(settings: object = {}) {
    const pace = { repository: 'acme/ops', issue: 1, bot: 'meter' };
    const scene = new Scene({ fixPools: ['claude', 'openai'], pace, ...settings });
    const comment = scene.ops.configure({ private: true }).issue().comment('meter', 'Nothing yet.');
    const fromNow = (span: number) => timestamp(scene.sim.clock.now() + span);
    const used = (percent: number, keys: object = {}) => ({
      ...{ used_percent: percent, window_minutes: 6000, resets_at: fromNow(50 * HOUR) },
      ...{ allowed_percent: 45, burst: 10, hold: false, ...keys },
    });
    const report = (pools: object) => comment.edit(snapshotComment(pools, scene.sim.clock.now()).body);
    const override = (keys: object) => {
      const overrides = [{ pool: 'claude', until: fromNow(2 * HOUR), ...keys }];
      scene.configure({ pace: { ...pace, overrides } });
    };
    return { scene, used, report, override, fromNow };
  }

  test('a round takes the pool with the most room, and the pass names every pool', async () => {
    const { scene, used, report } = paced();
    report({ claude: used(40), openai: used(20) });
    const pr = scene.red();

    const { notes } = await scene.poll();

    expect([poolsOf(scene), markersOf(pr)[0].pool]).toEqual([['openai'], 'openai']);
    expect(notes).toEqual(['pools: claude normal 40%/55%, openai normal 20%/55%']);
  });

  test('while every pool is held a round waits and costs nothing, and merges go on', async () => {
    const { scene, used, report, fromNow } = paced();
    const held = used(70, { hold: true, next_dispatch_at: fromNow(HOUR) });
    report({ claude: held, openai: held });
    const [red, ready] = [scene.red(), scene.ready()];

    expect(await scene.decide(red)).toMatchObject({ rule: 'pool-held', reason: saying('claude held until') });
    expect([ready.merged, red.comments]).toEqual([true, []]);

    report({ claude: held, openai: null });
    await scene.poll();
    expect(poolsOf(scene)).toEqual(['openai']);
  });

  test('a snapshot older than 45 minutes holds every pool', async () => {
    const { scene, used, report } = paced();
    report({ claude: used(0), openai: used(0) });

    expect(await scene.later(46 * MINUTE).decide(scene.red())).toMatchObject({
      rule: 'pool-held',
      reason: saying('46 minutes old'),
    });
  });

  test('an override spends its pool first, and is named once it has expired', async () => {
    const { scene, used, report, override } = paced();
    override({ mode: 'spend', reason: 'the release' });
    report({ claude: used(50), openai: used(0) });
    scene.red();
    expect((await scene.poll()).notes).toEqual([saying('the release')]);

    scene.later(3 * HOUR).red();
    report({ claude: used(50), openai: used(0) });
    expect((await scene.poll()).notes).toEqual([saying('override for claude expired at')]);
    expect(poolsOf(scene)).toEqual(['claude', 'openai']);
  });

  test('an override holds its pool whatever its room', async () => {
    const { scene, used, report, override } = paced();
    override({ mode: 'hold' });
    report({ claude: used(0), openai: used(50) });
    scene.red();
    await scene.poll();

    expect(poolsOf(scene)).toEqual(['openai']);
  });

  test('a round whose own pool is held waits for it, and takes no other', async () => {
    const { scene, used, report } = paced({ toilFixPool: 'cheap' });
    report({ claude: used(0), cheap: used(90, { hold: true }) });

    expect(await scene.decide(scene.open().conflict())).toMatchObject({ rule: 'pool-held' });
    expect(scene.writes).toEqual([]);
  });

  test("a tier gives its pool with the most room, to the operator's comments too", async () => {
    const { scene, used, report } = paced({
      fixPools: ['tier-1'],
      kindPools: { triage: 'tier-1' },
      operatorComments: { repositories: ['other/*'] },
    });
    scene.files[DEFAULT_PATHS.pools] = TIERS;
    report({ byhand: used(0), claude: used(40), openai: used(20) });
    scene.red();
    scene.sim.repository('other/lib').issue().comment(OPERATOR, 'Have a look.');
    await scene.poll();

    expect(poolsOf(scene)).toEqual(['openai', 'openai']);
  });

  test("a public log gets none of the snapshot's figures", async () => {
    const { scene, used, report } = paced();
    report({ claude: used(40), openai: used(20) });

    expect((await scene.poll({ from: 'acme/app' })).notes).toEqual(['pools: claude normal, openai normal']);
  });
});

describe('tiers', () => {
  test('fix rounds take its automatic pools in turn, and the marker names the pool', async () => {
    const scene = new Scene({ fixPools: ['tier-1'] });
    scene.files[DEFAULT_PATHS.pools] = TIERS;
    const pr = scene.red();
    await scene.poll();
    pr.push().check('ci', 'failure');
    await scene.finishRound().poll();

    expect(poolsOf(scene)).toEqual(['claude', 'openai']);
    expect(markersOf(pr)).toMatchObject([{ pool: 'claude' }, { pool: 'openai' }]);
  });

  test('a tier with no pools file is refused before any write', async () => {
    const scene = new Scene({ fixPools: ['tier-1'] });
    scene.ready();

    await expect(scene.poll()).rejects.toThrow('tier-1');
    expect(scene.writes).toEqual([]);
  });
});

describe('toil', () => {
  const settings = { fixPools: ['first', 'second'], toilFixPool: 'cheap' };
  const review = (head: string, finding: string) =>
    `VERDICT: CHANGES\n\nReviewed head ${head}\n\n- ${finding}`;

  test('a review that asks only for chores goes to its pool, and the next round to the first fix pool', async () => {
    const scene = new Scene(settings);
    const pr = scene.open().check('ci');
    pr.requestChanges(OPERATOR, review(pr.sha, 'Reword the commit message.'));
    await scene.poll();
    scene.finishRound();
    pr.push().requestChanges(OPERATOR, review(pr.sha, 'Fix the formatting.'));
    await scene.poll();

    expect(poolsOf(scene)).toEqual(['cheap', 'first']);
  });

  test('a real finding or a failed check is no toil', async () => {
    const scene = new Scene(settings);
    const [wrong, red] = [scene.open(), scene.red()];
    wrong.requestChanges(OPERATOR, review(wrong.sha, 'The description hides a race.'));
    red.requestChanges(OPERATOR, review(red.sha, 'Fix the formatting.'));
    await scene.poll();

    expect(poolsOf(scene)).toEqual(['first', 'first']);
  });

  test.each([
    ['cheap', {}],
    ['merger', { conflictFixPool: 'merger' }],
  ])('a conflict and a rebase round go to %s under %j', async (pool, keys) => {
    const scene = new Scene({ ...settings, rebaseRounds: 1, ...keys });
    scene.open().conflict();
    scene.ready().conflict();

    expect((await scene.poll()).decisions).toMatchObject([{ step: 'fix' }, { step: 'rebase' }]);
    expect(poolsOf(scene)).toEqual([pool, pool]);
  });
});

test.each([
  [[], 'spare'],
  [['first'], 'first'],
])('with fixPools %j and kindPools.fix, a round takes %s', async (fixPools, pool) => {
  const scene = new Scene({ fixPools, kindPools: { fix: 'spare' } });
  scene.red();
  await scene.poll();

  expect(poolsOf(scene)).toEqual([pool]);
});
