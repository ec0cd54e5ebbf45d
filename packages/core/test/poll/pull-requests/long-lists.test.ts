import type { Item, PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

function times(count: number, act: (n: number) => unknown): void {
  for (let n = 0; n < count; n++) act(n);
}

const churn = (item: Item, events: number) => times(events / 2, () => item.label('busy').unlabel('busy'));
const chatter = (pr: PullRequest, count: number) => times(count, () => pr.review('dev', 'COMMENTED'));

describe('a list of several pages is read on', () => {
  test.each<[string, (pr: PullRequest) => unknown]>([
    ['101 reviews', (pr) => chatter(pr, 101)],
    ['150 commits', (pr) => times(149, () => pr.push())],
    ['60 labels', (pr) => times(60, (n) => pr.label(`area-${n}`))],
  ])('a red head with %s gets its round', async (_, lengthen) => {
    const scene = new Scene();
    const pr = scene.open();
    lengthen(pr);

    expect(await scene.decide(pr.check('ci', 'failure'))).toMatchObject({ step: 'fix' });
    expect(scene.dispatches).toHaveLength(1);
  });

  test('a request for changes behind 150 reviews still blocks', async () => {
    const scene = new Scene({ approvers: ['alice'] });
    const pr = scene.open().requestChanges('alice').push().check('ci');
    chatter(pr, 150);

    expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'wait', on: 'alice' });
  });

  test('an unresolved thread among 150 is seen, and after a day it is a stop', async () => {
    const scene = new Scene();
    scene.app.ruleset({ resolveThreads: true, bypass: [scene.bot] });
    const pr = scene.ready();
    times(150, (n) => (n === 120 ? pr.thread('dev', 'Why?') : pr.thread('dev', 'Why?').resolve()));

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'required-review' });
    expect(await scene.later(25 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      rule: 'required-review',
    });
  });

  test("the operator's answer to a stop is found beside 101 reviews", async () => {
    const scene = new Scene({ operatorAnswers: true });
    const pr = scene.open({ draft: true });
    chatter(pr, 101);
    await scene.poll();
    scene.later();
    pr.comment(OPERATOR, 'Go on.');

    expect(await scene.decide(pr)).toMatchObject({ step: 'answer' });
  });

  test('a hold that an App lifted before 100 label events is put back', async () => {
    const scene = new Scene();
    const pr = scene.ready().label('needs-human', OPERATOR).unlabel('needs-human', 'labeller[bot]');
    churn(pr, 100);

    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'hold-lifted-by-app' });
    expect([pr.merged, pr.hasLabel('needs-human')]).toEqual([false, true]);
  });

  test('such an issue gets no run either', async () => {
    const scene = new Scene();
    const issue = scene.app.issue().label('needs-human', OPERATOR).unlabel('needs-human', 'labeller[bot]');
    churn(issue, 100);

    await expect(scene.compose('triage', issue)).rejects.toThrow('only a person may');
  });
});

describe('a list that is too long to read', () => {
  test.each<[string, (pr: PullRequest) => unknown]>([
    ['reviews', (pr) => chatter(pr, 1001)],
    ['label events', (pr) => churn(pr, 1002)],
    ['labels', (pr) => times(101, (n) => pr.label(`area-${n}`))],
  ])('of %s is one stop, and no merge', async (list, lengthen) => {
    const scene = new Scene();
    const pr = scene.ready();
    lengthen(pr);

    const reason = `its ${list} are too many to read whole`;
    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'unread', reason });
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'held' });
    expect([scene.writes, pr.merged]).toEqual([[], false]);
  });
});
