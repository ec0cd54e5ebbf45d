import { MINUTE } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { markersOf, saying } from '../builders.js';
import { commanded, replies, writesOf } from './builders.js';

const PAUSED = 'paused';

test('any writer pauses merges and rounds, and only the operator resumes them', async () => {
  const { scene, page } = commanded();
  const [ready] = [scene.ready(), scene.red()];
  const say = async (who: string, text: string) => {
    scene.later();
    page.comment(who, text);
    return (await scene.poll()).decisions.filter(({ repository }) => repository === 'acme/app');
  };

  expect(await say('dev', '/bot pause')).toMatchObject([{ rule: PAUSED }, { rule: PAUSED }]);
  expect(page.body).toMatch(/0 for a person, 2 up next[^]*Paused\./);
  await say('dev', '/bot resume');
  expect([page.labels, ready.merged, scene.dispatches]).toEqual([[PAUSED], false, []]);

  await say(OPERATOR, '/bot resume');
  await scene.later(10 * MINUTE).poll();
  expect([page.labels, ready.merged, scene.dispatches.length]).toEqual([[], true, 1]);
  expect(replies(page)).toEqual(['labelled `paused`', 'Only the operator', 'The pause is over'].map(saying));
});

test.each(['dev', 'stale[bot]', 'acme-bot'])(
  'a pause that %s lifts is put back, with no `commands` too',
  async (who) => {
    const { scene, page } = commanded({ commands: false });
    const pr = scene.ready();
    page.label(PAUSED, 'dev').unlabel(PAUSED, who);
    expect(await scene.decide(pr, { apply: false })).toMatchObject({ rule: PAUSED });
    await scene.poll();
    expect([writesOf(scene), page.labels]).toEqual([['issues/add-labels'], [PAUSED]]);

    page.unlabel(PAUSED, OPERATOR);
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
  },
);

test('an earlier resume lifts no later pause', async () => {
  const { scene, page } = commanded();
  page.label(PAUSED, 'dev').comment(OPERATOR, '/bot resume');
  await scene.poll();
  page.label(PAUSED, 'dev').unlabel(PAUSED, 'dev');
  await scene.poll();
  expect(page.labels).toEqual([PAUSED]);
});

test('a page that cannot be read is a pause', async () => {
  const { scene } = commanded();
  scene.ready();
  scene.red();
  const { decisions } = await scene.configure({ page: { repository: 'acme/ops', issue: 99 } }).poll();
  expect(decisions).toMatchObject(Array(2).fill({ rule: PAUSED, reason: saying('the page cannot be read') }));
  expect(scene.writes).toEqual([]);
});

test.each(['label', 'command'])(
  'a %s that arrives during the pass stops its merge and its round',
  async (how) => {
    const { scene, page } = commanded();
    scene.ready();
    scene.red();
    const pause = () => (how === 'label' ? page.label(PAUSED, 'dev') : page.comment('dev', '/bot pause'));
    scene.sim.afterRequest(({ name }) => name === 'PullRequestDetails' && pause());
    await scene.poll();
    expect(writesOf(scene)).toEqual([]);
  },
);

test('compose refuses a run that was dispatched before the pause, and its round is given back', async () => {
  const { scene, page } = commanded();
  const pr = scene.red();
  await scene.poll();
  page.label(PAUSED, 'dev');
  await expect(scene.compose('fix', pr)).rejects.toMatchObject({ annotation: 'refused: paused' });

  scene.dispatches[0].run.job('compose', 'failure', { annotations: ['refused: paused'] });
  await scene.finishRound('failure').poll();
  expect([markersOf(pr).at(-1).rounds, pr.labels, scene.dispatches.length]).toEqual([0, [], 1]);
});

test("the supervisor's agent is not woken", async () => {
  const { scene, page } = commanded();
  page.label(PAUSED, 'dev');
  await scene.withAgent().withStalledPoll().look();
  expect(await scene.trigger()).toMatchObject({ act: false, reason: saying('the poll is paused') });
  page.unlabel(PAUSED, OPERATOR);
  expect(await scene.trigger()).toMatchObject({ act: true });
});
