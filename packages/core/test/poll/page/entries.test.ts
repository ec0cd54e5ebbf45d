import { DAY, HOUR, Notifications, type PullRequest } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { unfinishedLine, writeDeliveryNote } from '../../../src/formats/run.js';
import { summaryOf } from '../../../src/poll/summary.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { outline, withPage } from './builders.js';

const FLEET = { agents: [{ author: 'Copilot' }], mergeAuthors: ['dependabot[bot]'] };
const copilot = (scene: Scene, title: string) =>
  scene.app.pullRequest({ author: 'copilot-swe-agent[bot]', draft: true, title, assignees: ['alice'] });
const dependabot = (scene: Scene) => scene.app.pullRequest({ author: 'dependabot[bot]' });

test.each<[string, (scene: Scene) => unknown, string]>([
  ['an unapproved head', (scene) => scene.open().check('ci'), 'operator: Review'],
  ['one whose checks are running', (scene) => scene.open().check('ci', 'in_progress'), 'waiting'],
  ["a person's hold", (scene) => scene.ready().label('needs-human'), 'operator: Unblock'],
  ['a hold label', (scene) => scene.ready({ assignees: ['alice'] }).label('on-hold'), 'alice: Lift the hold'],
  [
    'a hold by command',
    (scene) => scene.configure({ commands: true }).ready().comment('alice', '/bot hold'),
    'alice: Lift the hold',
  ],
  ['a stop', (scene) => scene.open({ draft: true }), 'operator: Unblock'],
  ['a finished Copilot draft', (scene) => copilot(scene, 'Add search'), 'alice: Mark ready'],
  ['one that Copilot is at work on', (scene) => copilot(scene, '[WIP] Add search'), 'running'],
  [
    'one that it left a day ago',
    (scene) => copilot(scene, '[WIP] x') && scene.later(25 * HOUR),
    'alice: Finish or close',
  ],
  [
    'a red Dependabot pull request',
    (scene) => dependabot(scene).check('ci', 'failure'),
    'operator: Fix or close',
  ],
  [
    'one that is red with auto-merge on',
    (scene) => dependabot(scene).check('ci', 'failure').enableAutoMerge(),
    'operator: Fix or close',
  ],
  [
    'auto-merge in the way of a round',
    (scene) => scene.red().enableAutoMerge(),
    'operator: Switch auto-merge off',
  ],
  [
    'auto-merge that lacks a required review',
    (scene) => scene.app.ruleset({ approvals: 1 }) && scene.open().check('ci').enableAutoMerge(),
    'operator: Review',
  ],
  ['a held workflow run', (scene) => scene.open().heldRun(), 'operator: Approve its workflow run'],
  [
    'an approved head whose checks are running',
    (scene) => scene.open().check('ci', 'queued').approve(OPERATOR),
    'waiting',
  ],
  ['a round', (scene) => scene.red(), 'running'],
  [
    'a round that nothing can start',
    (scene) => scene.configure({ dispatchWorkflow: undefined }).red(),
    'operator: Fix by hand, or set up rounds',
  ],
  ['a merge', (scene) => scene.ready(), 'merged'],
])('%s has its place', async (_, build, place) => {
  const scene = new Scene(FLEET);
  build(scene);

  const { entries } = (await scene.poll()).page;

  expect(entries.map(({ section, whom, todo }) => (todo ? `${whom}: ${todo}` : section))).toEqual([place]);
});

test('Needs you is by person, and whoever has waited longest comes first', async () => {
  const { scene, page } = withPage(FLEET);
  scene.open({ title: 'Newer', ...scene.ago(1) }).check('ci', 'success', scene.ago(1));
  scene.open({ title: 'Older', ...scene.ago(5) }).check('ci', 'success', scene.ago(5));
  scene.open({ title: 'Oldest', assignees: ['alice'], ...scene.ago(9) }).label('wip');
  scene.red({ title: 'Red' });
  scene.ready({ title: 'Ready' });

  await scene.poll();

  expect(outline(page)).toEqual([
    '3 for a person, 1 running, 1 merged',
    '### Needs you',
    '#### alice (1)',
    '- Lift the hold: Oldest | acme/app#3 · it is labelled wip',
    '#### operator (2)',
    '- Review: Older | acme/app#2 · its head is not approved yet',
    '- Review: Newer | acme/app#1 · its head is not approved yet',
    '### Running (1)',
    '- Red | acme/app#4 · fix round 1: check ci failed · run',
    '### Merged in the last day (1)',
    '- Ready | acme/app#5',
  ]);
  expect(page.body).not.toContain('@');
});

test('in a crowd each person is one folded line', async () => {
  const { scene, page } = withPage();
  for (let count = 0; count < 13; count++)
    scene.open({ assignees: [count < 9 ? 'alice' : 'bob'] }).label('wip');
  await scene.poll();
  expect(page.body.match(/(?<=<summary>).*?(?=, the oldest)/g)).toEqual(['<b>alice</b>: 9', '<b>bob</b>: 4']);
});

test("a stop after a blocked run shows the agent's question", async () => {
  const { scene, page } = withPage();
  const pr: PullRequest = scene.red({ title: 'Migrate' });
  await scene.poll();
  const text = unfinishedLine({ outcome: 'blocked', reason: 'Drop the *old* table?' });
  const note = pr.comment(
    BOT,
    writeDeliveryNote({ run: scene.dispatches[0].run.id, text, refused: false }, ''),
  );

  await scene.finishRound('failure').poll();

  expect(outline(page)).toContain(
    '- Answer the agent: Migrate | Drop the \\*old\\* table? | acme/app#1 · comment',
  );
  expect(page.body).toContain(note.url);
});

test('what a person or the queue merged is listed, and what was closed is not', async () => {
  const { scene, page } = withPage();
  const [merged, closed] = [scene.open({ title: 'By hand' }).check('ci'), scene.open().check('ci')];
  await scene.poll();
  merged.merge(OPERATOR);
  closed.close();

  await scene.later().poll();
  expect(outline(page).slice(2)).toEqual(['### Merged in the last day (1)', '- By hand | acme/app#1']);

  scene.later(2 * DAY).open();
  await scene.poll();
  expect(page.body).not.toContain('By hand');
  expect(scene.writes).toEqual(['issues/update']);
});

test('what the inbox leaves to a person stays until somebody touches it', async () => {
  const { scene, page } = withPage({ notifications: { reasons: ['mention'] } });
  const issue = scene.sim.repository('other/lib').issue({ title: 'Help' });
  issue.comment('someone', `@${BOT} are you there?`);
  scene.sim.part(Notifications).send(BOT, issue);

  await scene.later().poll();
  await scene.later(HOUR).poll();
  await scene.later(HOUR).poll();
  expect(outline(page).at(-1)).toMatch(/^- Take it up: Help \| other\/lib#1 · someone wrote/);
  expect(scene.writes).toEqual([]);

  issue.comment('alice', 'I am.');
  await scene.later().poll();
  expect(page.body).not.toContain('Help');
});

test('the summary is the page with no `page` set, and counts approvals as for a person', async () => {
  const scene = new Scene();
  for (let count = 0; count < 3; count++) scene.open().check('ci');
  scene.ready();

  const summary = summaryOf(await scene.poll(), scene.sim.serverUrl);

  expect(summary).toContain('1 step, 3 for a person, 1 merged.');
  expect(summary).toMatch(/### Needs you\n\n#### operator \(3\)[^]*### Steps[^]*\| Merged \|/);
});
