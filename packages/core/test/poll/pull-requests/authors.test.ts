import { describe, expect, test } from 'vitest';
import { restLoginOf } from '../../../src/model/account.js';
import { DAY } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

describe.each([
  ['Claude', 'anthropic-code-agent'],
  ['Codex', 'openai-code-agent'],
])('the hosted %s', (name, slug) => {
  test.each([name, `@${name}`, slug, `${slug}[bot]`, `app/${slug}`])(
    'is followed as %s',
    async (spelling) => {
      const scene = new Scene({ agents: [spelling] });
      expect(await scene.decide(scene.ready({ author: name, fork: false }))).toMatchObject({
        result: 'merged',
      });
    },
  );

  test.each([name.toLowerCase(), `${name.toLowerCase()}[bot]`])(
    'and %s do not pass as each other',
    async (other) => {
      for (const [listed, stranger] of [
        [name, other],
        [other, name],
      ]) {
        const scene = new Scene({ agents: [listed] });
        const [followed, unfollowed] = [listed, stranger].map((author) =>
          scene.ready({ author, fork: false }),
        );
        await scene.poll();
        expect([followed.merged, unfollowed.merged]).toEqual([true, false]);
      }
    },
  );

  test('is told apart in REST by its type', () => {
    expect(restLoginOf({ login: name, type: 'Bot' })).toBe(`${slug}[bot]`);
    expect(restLoginOf({ login: name, type: 'User' })).toBe(name);
  });

  test('does not take the place of an operator of that name', async () => {
    const scene = new Scene({ operator: name, agents: [name], selfApprove: true });
    expect(await scene.decide(scene.open({ author: name, fork: false }))).toMatchObject({
      rule: 'not-followed',
    });
  });
});

test("where the bot is the operator, their hand-made pull request gets no round, merges on /approve, and is no agent's", async () => {
  const agents = [{ author: OPERATOR, branches: 'claude/**' }];
  const scene = new Scene({ agents, selfApprove: true }, { bot: OPERATOR });
  const byHand = scene.red({ fork: false, branch: 'feature/x' });
  const byAgent = scene.open({ fork: false, branch: 'claude/y' });

  expect(await scene.decide(byHand)).toMatchObject({ rule: 'left-to-author' });
  expect(scene.writes).toEqual([]);

  scene.later();
  byHand.push().check('ci').review(OPERATOR, 'COMMENTED', { body: '/approve' });
  byHand.label('needs-human', 'alice');
  const { report } = await scene.later(3 * DAY).health();
  expect(report.fleet?.pullRequests.map(({ number }) => number)).toEqual([byAgent.number]);
  expect(report.checks.find(({ id }) => id === 'held')?.offenders).toEqual([]);

  byHand.unlabel('needs-human', 'alice');
  expect(await scene.decide(byHand)).toMatchObject({ result: 'merged' });
});
