import type { PullRequest } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { OPERATOR } from '../cast.js';
import { BOT, buildFleet, HOME } from '../poll/large-fleets.js';
import { Scene } from '../scene.js';
import { decline, withFeedback } from './builders.js';

test('the threads of 200 reviewed pull requests take 2 requests, and none asks who is a writer', async () => {
  const scene = new Scene({}, { bot: BOT }).commitSettings();
  const states = [
    (pr: PullRequest) => pr.check('ci').thread('dev', 'Why?').resolve(),
    (pr: PullRequest) => pr.check('ci', 'in_progress').thread('eve', 'Why?'),
    (pr: PullRequest) => pr.check('ci', pr.number % 2 ? 'failure' : 'success').thread('eve', 'Why?'),
  ];
  buildFleet(scene.sim, { repositories: 20, pullRequests: 200, states, settings: { feedback: {} } });

  const { errors, cost } = await scene.poll({ apply: false, from: HOME, run: null });
  const names = scene.sim.requests.map(({ name }) => name);
  expect(names.slice(10)).toEqual(['ReviewThreads', 'ReviewThreads', 'FailedJobs']);
  expect([errors, cost]).toEqual([[], { requests: 13, points: 81 }]);
});

test('health shows what the poll decides', async () => {
  const scene = withFeedback({ rounds: 1 }, { agents: ['acme-bot'] });
  const [used, settled, due, waiting] = [scene.ready(), scene.open(), scene.ready(), scene.open()];
  const thread = used.thread('dev', 'Why?');
  due.label('hold');
  await scene.poll();
  thread.reply('dev', 'I disagree.');
  settled.check('ci').thread('dev', 'Why?').pullRequest.approve(OPERATOR);
  due.unlabel('hold').thread('dev', 'Why?');
  waiting.check('ci', 'in_progress').thread('dev', 'Why?');
  decline(scene);

  const { decisions } = await scene.poll({ apply: false });
  const { report } = await scene.health();
  const shown = decisions.map(({ number, rule }) => [
    rule,
    report.fleet?.pullRequests.find((pr) => pr.number === number)?.state,
  ]);
  expect(shown).toEqual([
    ['feedback-used', 'awaiting-review'],
    ['ready', 'ready'],
    ['feedback', 'changes-requested'],
    ['feedback', 'checks-running'],
  ]);
});
