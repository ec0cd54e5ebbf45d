import { expect, test } from '@jest/globals';
import { Fleet, markersOf, OPERATOR, saying } from './fleet.js';

const checkpoint = (reason: string, fields = {}) =>
  `\`\`\`checkpoint\r\n${JSON.stringify({ reason, done: 'lexer', left: 'errors', next: 'bad input', ...fields })}\r\n\`\`\``;

test('a checkpoint is continued before its red checks are fixed, up to the cap, and the cap pool serves once', async () => {
  const fleet = new Fleet({ fixPools: ['usual'], continuation: { pools: { cap: 'raised' } } });
  const pr = fleet.red({
    draft: true,
    body: checkpoint('budget'),
    message: `Partial\n\n${checkpoint('cap')}`,
  });

  expect(await fleet.decide(pr)).toMatchObject({
    step: 'continue',
    reason: 'continuing (round 1): its checkpoint says cap',
  });
  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait' });
  for (const step of ['continue', 'needs-human']) {
    fleet.finishRound();
    expect(await fleet.decide(pr.push({ message: `More\n\n${checkpoint('cap')}` }))).toMatchObject({ step });
  }

  expect(fleet.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['raised', 'usual']);
  expect(fleet.dispatches[0].inputs.task).toContain('Next: bad input');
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
  const fleet = new Fleet();
  const pr = fleet.open({ draft: true, body });

  expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying('malformed') });
  expect([fleet.dispatches, pr.comments[0].body.includes('lexer')]).toEqual([[], false]);
});

test.each([
  ['its old checkpoint', { draft: true, body: checkpoint('budget') }],
  ['no checkpoint', { draft: true, message: `Partial\n\n${checkpoint('budget')}` }],
])('a round that has pushed, and not yet marked a draft with %s ready, is waited for', async (_, options) => {
  const fleet = new Fleet();
  const pr = fleet.open(options);
  await fleet.poll();
  pr.push({ message: 'Finish the parser' });

  expect(await fleet.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-delivering' });
  expect(fleet.writes).toEqual([]);
  expect((await fleet.finishRound().decide(pr)).step).not.toBe('wait');
});

test("the harness's draft with no checkpoint is a stop, and stays a draft", async () => {
  const fleet = new Fleet();
  const pr = fleet.ready({ draft: true });

  expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'draft' });
  expect([pr.draft, pr.merged]).toEqual([true, false]);
});

test("another agent's draft waits, red or not", async () => {
  const fleet = new Fleet({ agents: ['claude[bot]'] });
  fleet.red({ author: 'claude[bot]', fork: false, draft: true });
  fleet.ready({ author: 'claude[bot]', fork: false, draft: true });

  expect((await fleet.poll()).decisions).toMatchObject([{ rule: 'agent-draft' }, { rule: 'agent-draft' }]);
  expect(fleet.writes).toEqual([]);
});

async function continued(message: string, retitle = true) {
  const fleet = new Fleet({ continuation: { retitle } });
  const body = `**Partial work.**\n\nCloses #7\n\n${checkpoint('budget')}`;
  const pr = fleet.open({ draft: true, title: '[partial: budget] Lexer', body });
  await fleet.poll();
  fleet.finishRound();
  return { fleet, pr: pr.push({ message }).markReady() };
}

test("finished work takes its head commit's message once it is approved and green, and then merges", async () => {
  const { fleet, pr } = await continued('Add a lexer\n\nIt handles bad input.');
  expect(await fleet.decide(pr.check('ci'))).toMatchObject({ step: 'wait' });
  expect(fleet.writes).toEqual([]);

  expect(await fleet.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'retitle' });
  expect([pr.title, pr.body]).toEqual(['Add a lexer', 'It handles bad input.\n\nCloses #7']);
  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged' });
});

test.each([
  ['has no body', 'Add a lexer', true],
  ['is still partial', '[partial: cap] Lexer\n\nMore.', true],
  ['carries a checkpoint', `Add a lexer\n\n${checkpoint('budget')}`, true],
  ['is too long for a title', `${'x'.repeat(257)}\n\nMore.`, true],
  ['is fine, but retitle is off', 'Add a lexer\n\nMore.', false],
])('a partial title is a stop where the message %s', async (_, message, retitle) => {
  const { fleet, pr } = await continued(message, retitle);

  expect(await fleet.decide(pr.check('ci').approve(OPERATOR))).toMatchObject({
    step: 'needs-human',
    rule: 'partial-title',
  });
  expect(pr.title).toBe('[partial: budget] Lexer');
});
