import { expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';

const checkpoint = (reason: string, fields = {}) =>
  `\`\`\`checkpoint\r\n${JSON.stringify({ reason, done: 'lexer', left: 'errors', next: 'bad input', ...fields })}\r\n\`\`\``;

test('a checkpoint is continued before its red checks are fixed, up to the cap, and the cap pool serves once', async () => {
  const scene = new Scene({ fixPools: ['usual'], continuation: { pools: { cap: 'raised' } } });
  const pr = scene.red({
    draft: true,
    body: checkpoint('budget'),
    message: `Partial\n\n${checkpoint('cap')}`,
  });

  expect(await scene.decide(pr)).toMatchObject({
    step: 'continue',
    reason: 'continuing (round 1): its checkpoint says cap',
  });
  expect(await scene.decide(pr)).toMatchObject({ step: 'wait' });
  for (const step of ['continue', 'needs-human']) {
    scene.finishRound();
    expect(await scene.decide(pr.push({ message: `More\n\n${checkpoint('cap')}` }))).toMatchObject({ step });
  }

  expect(scene.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['raised', 'usual']);
  expect(scene.dispatches[0].inputs.task).toContain('Next: bad input');
  expect(markersOf(pr)[1]).toMatchObject({ rounds: 0, continued: 2, continuing: true, raised: true });
});

test.each([
  ['two blocks', `${checkpoint('budget')}\n${checkpoint('budget')}`],
  ['no closing fence', checkpoint('budget').slice(0, -3)],
  ['text on the fence', checkpoint('budget').replace('checkpoint', 'checkpoint lexer')],
  ['an unknown reason', checkpoint('lexer')],
  ['a further key', checkpoint('budget', { lexer: 'x' })],
  ['a blank text', checkpoint('budget', { next: ' ' })],
  ['too many bytes', checkpoint('budget', { next: 'lexer'.repeat(2000) })],
])('a checkpoint with %s is a stop that quotes none of it', async (_, body) => {
  const scene = new Scene();
  const pr = scene.open({ draft: true, body });

  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying('malformed') });
  expect([scene.dispatches, pr.comments[0].body.includes('lexer')]).toEqual([[], false]);
});

test.each([
  ['its old checkpoint', { draft: true, body: checkpoint('budget') }],
  ['no checkpoint', { draft: true, message: `Partial\n\n${checkpoint('budget')}` }],
])('a round that has pushed, and not yet marked a draft with %s ready, is waited for', async (_, options) => {
  const scene = new Scene();
  const pr = scene.open(options);
  await scene.poll();
  pr.push({ message: 'Finish the parser' });

  expect(await scene.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-delivering' });
  expect(scene.writes).toEqual([]);
  expect((await scene.finishRound().decide(pr)).step).not.toBe('wait');
});

test("the harness's draft with no checkpoint is a stop, and stays a draft", async () => {
  const scene = new Scene();
  const pr = scene.ready({ draft: true });

  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'draft' });
  expect([pr.draft, pr.merged]).toEqual([true, false]);
});

test("another agent's draft waits, red or not", async () => {
  const scene = new Scene({ agents: ['claude[bot]'] });
  scene.red({ author: 'claude[bot]', fork: false, draft: true });
  scene.ready({ author: 'claude[bot]', fork: false, draft: true });

  expect((await scene.poll()).decisions).toMatchObject([{ rule: 'agent-draft' }, { rule: 'agent-draft' }]);
  expect(scene.writes).toEqual([]);
});

async function continued(message: string, retitle = true) {
  const scene = new Scene({ continuation: { retitle } });
  const body = `**Partial work.**\n\nCloses #7\n\n${checkpoint('budget')}`;
  const pr = scene.open({ draft: true, title: '[partial: budget] Lexer', body });
  await scene.poll();
  scene.finishRound();
  return { scene, pr: pr.push({ message }).markReady() };
}

test("finished work takes its head commit's message once it is approved and green, and then merges", async () => {
  const { scene, pr } = await continued('Add a lexer\n\nIt handles bad input.');
  expect(await scene.decide(pr.check('ci'))).toMatchObject({ step: 'wait' });
  expect(scene.writes).toEqual([]);

  expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'retitle' });
  expect([pr.title, pr.body]).toEqual(['Add a lexer', 'It handles bad input.\n\nCloses #7']);
  expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
});

test('the issues that the old description and the commit close are still closed after a retitle and a squash', async () => {
  const scene = new Scene(
    { continuation: { retitle: true } },
    { app: { mergeMethods: ['squash'], squashMessage: 'BLANK' } },
  );
  const issues = [scene.app.issue(), scene.app.issue(), scene.app.issue(), scene.app.issue()];
  const body = `**Partial work.**\n\n- Fixes #1\n- [x] and resolves: acme/app#2, @alice\n<!-- Closes #4 -->\n\n${checkpoint('budget')}`;
  const pr = scene.open({ draft: true, title: '[partial: budget] Lexer', body });
  await scene.poll();
  scene.finishRound();
  pr.push({ message: 'Add a lexer\n\nIt handles bad input.\n\nFixes #3' })
    .markReady()
    .check('ci')
    .approve(OPERATOR);

  await scene.poll();
  expect(pr.body).toBe('It handles bad input.\n\nFixes #1\nresolves acme/app#2\nFixes #3');
  await scene.poll();
  expect(issues.map(({ state }) => state)).toEqual(['closed', 'closed', 'closed', 'open']);
});

test.each([
  ['has no body', 'Add a lexer', true],
  ['is still partial', '[partial: cap] Lexer\n\nMore.', true],
  ['carries a checkpoint', `Add a lexer\n\n${checkpoint('budget')}`, true],
  ['is too long for a title', `${'x'.repeat(257)}\n\nMore.`, true],
  ['is fine, but retitle is off', 'Add a lexer\n\nMore.', false],
])('a partial title is a stop where the message %s', async (_, message, retitle) => {
  const { scene, pr } = await continued(message, retitle);

  expect(await scene.decide(pr.check('ci').approve(OPERATOR))).toMatchObject({
    step: 'needs-human',
    rule: 'partial-title',
  });
  expect(pr.title).toBe('[partial: budget] Lexer');
});
