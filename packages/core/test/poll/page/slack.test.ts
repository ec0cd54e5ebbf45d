import { HOUR } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { summaryOf } from '../../../src/poll/summary.js';
import { CANARY, expectDisarmed, expectInertMarkdown, HOSTILE_LINE } from '../../hostile/payload.js';
import { Scene } from '../../scene.js';
import { EDIT, slackOnLoopback, withPage } from './builders.js';

const slack = slackOnLoopback();
const poll = (scene: Scene, options = {}) =>
  scene.later().poll({ slackWebhook: slack.slackWebhook, ...options });
const toldOf = () => slack.messages.map((message) => message.match(/(?<=\|acme\/app)#\d+/g)?.join());

test('each entry is told once, and again only for a new head or a new stop', async () => {
  const { scene } = withPage();
  const [unapproved, stopped] = [scene.open().check('ci'), scene.open({ draft: true })];
  await poll(scene, { apply: false });
  expect(toldOf()).toEqual([]);
  await poll(scene);
  expect(scene.writes.filter((name) => name === EDIT)).toHaveLength(1);
  await poll(scene.later(HOUR));
  expect([toldOf(), scene.writes]).toEqual([['#2,#1'], []]);

  unapproved.check('ci', 'in_progress');
  await poll(scene);
  unapproved.check('ci');
  await poll(scene);
  expect(toldOf()).toHaveLength(1);

  unapproved.push().check('ci');
  await poll(scene);
  stopped.unlabel('needs-human');
  await poll(scene);
  await poll(scene);
  expect(toldOf()).toEqual(['#2,#1', '#1', '#2']);
});

test('a repository that could not be read for a while is not told of again', async () => {
  const { scene } = withPage();
  scene.open().check('ci');
  await poll(scene);
  scene.sim.faults.badGateway('OpenPullRequests');
  await poll(scene);
  scene.sim.faults.clear();
  await poll(scene);
  expect(toldOf()).toEqual(['#1']);
});

test('with no page, only stops are told', async () => {
  const scene = new Scene();
  scene.open().check('ci');
  scene.open({ draft: true });
  await poll(scene);
  await poll(scene);
  expect(toldOf()).toEqual(['#2']);
});

test('while Slack refuses, nothing else is lost or written, and it is told once it is back', async () => {
  const { scene, page } = withPage();
  scene.open({ title: 'Waits' }).check('ci');
  slack.refuses = true;
  const report = await poll(scene);
  expect([report.errors, page.body]).toEqual([[], expect.stringContaining('Waits')]);
  expect(scene.warnings).toEqual([expect.stringContaining('Slack answered 404 no_service')]);
  expect(JSON.stringify([report, scene.logged, page.body])).not.toContain('not-a-real-secret');
  await poll(scene);
  expect(scene.writes).toEqual([]);

  slack.refuses = false;
  await poll(scene);
  await poll(scene);
  expect([toldOf(), scene.writes]).toEqual([['#1'], []]);
});

test('a page that cannot be written stops no merge, and Slack hears only of the stop', async () => {
  const { scene } = withPage();
  const ready = scene.ready();
  scene.open().check('ci');
  scene.open({ draft: true });
  scene.sim.faults.badGateway(EDIT);

  const { errors } = await poll(scene);
  await poll(scene);

  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^the page was not brought up to date/),
  ]);
  expect([ready.merged, toldOf()]).toEqual([true, ['#3']]);
});

test('a webhook that is no address is named but not quoted, and the pass goes on', async () => {
  const scene = new Scene();
  const ready = scene.ready();
  await scene.poll({ slackWebhook: 'hooks.example/not-a-real-secret' });
  expect([ready.merged, scene.warnings]).toEqual([
    true,
    [expect.stringMatching(/^The Slack webhook is not an address/)],
  ]);
  expect(scene.logged.join()).not.toContain('not-a-real-secret');
});

test("it is not told a private repository's text from a public run", async () => {
  const { scene } = withPage({}, { app: { private: true } });
  scene.open({ title: 'Secret' }).check('ci');
  await poll(scene);
  expect(slack.messages).toEqual([expect.not.stringContaining('Secret')]);
});

test.each([
  HOSTILE_LINE,
  `${CANARY} <!channel> <@U1> <https://evil.example|x> </sub></details> \`\`\``,
  `${CANARY} <!-- agent-board-page-end: v1 x --> /bot resume`,
])('hostile text stays text, on the page and in Slack: %#', async (hostile) => {
  const { scene, page } = withPage({ mergeAuthors: ['dependabot[bot]'] });
  scene.app.pullRequest({ author: 'dependabot[bot]', title: hostile }).check(hostile, 'failure');

  const report = await poll(scene);
  await poll(scene);

  expect(scene.writes).toEqual([]);
  for (const markdown of [page.body, summaryOf(report, scene.sim.serverUrl)]) {
    expect(markdown).toContain(CANARY);
    expectInertMarkdown(markdown);
    expect(markdown).not.toContain('</details>');
  }
  expect(slack.messages).toEqual([expect.stringContaining(CANARY)]);
  expectDisarmed(slack.messages[0]);
  expect(slack.messages[0].replace(/<https:\/\/github\.\w+\/acme\/[^<>]*>/g, '')).not.toMatch(/[<>`]/);
});
