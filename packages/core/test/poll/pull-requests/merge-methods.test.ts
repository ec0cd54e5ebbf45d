import { describe, expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

describe('mergeMethod', () => {
  test.each([
    [undefined, 'rebase'],
    ['merge', 'merge'],
    [['squash', 'merge'], 'squash'],
  ])('%j merges by %s', async (mergeMethod, method) => {
    const scene = new Scene({ mergeMethod });
    const pr = scene.ready();
    await scene.poll();
    expect(pr.mergeRecord?.method).toBe(method);
  });

  test('the first of its list that the repository and the rules allow is used', async () => {
    const scene = new Scene(
      { mergeMethod: ['merge', 'rebase', 'squash'] },
      { app: { mergeMethods: ['merge', 'squash'] } },
    );
    scene.app.ruleset({ linearHistory: true });
    scene.ready();
    await scene.poll();
    expect(scene.sim.requestsTo('pulls/merge').map(({ body }) => body.merge_method)).toEqual(['squash']);
  });

  test('a method outside it is not used when its own is refused', async () => {
    const scene = new Scene({ mergeMethod: 'rebase' });
    const pr = scene.ready();
    pr.rebaseable = false;

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying("can't be rebased") });
    expect(pr.merged).toBe(false);
  });

  test('with none that is allowed, a person is told of the setting', async () => {
    const scene = new Scene({ mergeMethod: 'merge' }, { app: { mergeMethods: ['squash'] } });

    expect(await scene.decide(scene.ready())).toMatchObject({
      step: 'needs-human',
      reason: saying('mergeMethod'),
    });
    expect(scene.sim.requestsTo('pulls/merge')).toEqual([]);
  });

  test.each(['fast-forward', []])('%j is refused', async (mergeMethod) => {
    await expect(new Scene({ mergeMethod }).poll()).rejects.toThrow('mergeMethod');
  });
});

describe('a commit that is meant to be folded into another', () => {
  test.each([
    ['fixup! Add a lexer', undefined, 'squash'],
    ['squash! Add a lexer', ['merge', 'squash'], 'squash'],
    ['amend! Add a lexer', undefined, 'squash'],
    ['Explain what fixup! means', undefined, 'rebase'],
    ['fixup! Add a lexer', 'merge', 'merge'],
  ])('%s, with mergeMethod %j, merges by %s', async (message, mergeMethod, method) => {
    const scene = new Scene({ mergeMethod });
    const pr = scene.open().push({ message }).push().check('ci').approve(OPERATOR);
    await scene.poll();
    expect(pr.mergeRecord?.method).toBe(method);
  });

  test('does not land as it is when the squash is refused', async () => {
    const scene = new Scene();
    const pr = scene.ready({ message: 'fixup! Add a lexer' });
    scene.sim.faults.status('pulls/merge', 405, { message: 'Not today', times: 1 });

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(pr.merged).toBe(false);
  });
});

test.each([
  ['COMMIT_MESSAGES', undefined],
  ['PR_BODY', 'A lexer.\n\nFixes #1'],
  ['BLANK', 'Fixes #1'],
] as const)(
  "a squash closes a commit's issue where the repository's message is %s",
  async (squashMessage, message) => {
    const scene = new Scene({ mergeMethod: 'squash' }, { app: { squashMessage } });
    const issue = scene.app.issue();
    scene
      .open({ body: 'A lexer.', message: 'Add a lexer\n\n* Fixes #1' })
      .push()
      .check('ci')
      .approve(OPERATOR);

    await scene.poll();

    expect(scene.sim.requestsTo('pulls/merge').map(({ body }) => body.commit_message)).toEqual([message]);
    expect(issue.state).toBe('closed');
  },
);
