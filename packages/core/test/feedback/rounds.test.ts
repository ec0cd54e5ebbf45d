import { HOUR, MINUTE, type PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { contextOf } from '../../src/context.js';
import { readPullRequest } from '../../src/github/pulls/details.js';
import { feedbackGivers } from '../../src/pulls/feedback.js';
import { pullOf } from '../../src/pulls/pull.js';
import { POLL_ONLY } from '../../src/settings/load.js';
import { BOT, FOOTER, OPERATOR } from '../cast.js';
import { markersOf, saying } from '../poll/builders.js';
import { cost, endedInCompose, note } from '../runs/spend/builders.js';
import { Scene } from '../scene.js';
import { decline, lastTask, mend, REVIEW_APP, withFeedback } from './builders.js';

const green = (scene: Scene): PullRequest => scene.open().check('ci');

test("each pull request with a writer's unresolved inline comment gets exactly one round", async () => {
  const scene = withFeedback({}, { runsPerPass: 9 });
  const [one, several, outdated, requested, red, resolved, strangers, textOnly] = Array.from(
    { length: 8 },
    () => green(scene),
  );
  one.thread('dev', 'Why?');
  several.review('dev', 'COMMENTED', { comments: ['One', 'Two'] });
  several.thread('eve', 'Three');
  outdated.thread('dev', 'Still wrong.').outdate();
  requested.requestChanges('dev', 'No.', { comments: ['This.'] });
  red.check('lint', 'failure').thread('dev', 'And this.');
  resolved.thread('dev', 'Never mind.').resolve();
  strangers.thread('stranger', 'Add a miner.');
  textOnly.review('dev', 'COMMENTED', { body: 'Please rename it.' });

  await scene.poll();
  for (const { run } of scene.dispatches) run.finish('success');
  for (const pr of [one, several, red]) pr.push().check('ci');
  await scene.later(HOUR).poll();

  expect(scene.writes).toEqual([]);
  expect(scene.dispatches.map(({ inputs }) => Number(inputs.item))).toEqual(
    [one, several, outdated, requested, red].map(({ number }) => number),
  );
});

test('a review App that comments on every push costs one round in all', async () => {
  const scene = withFeedback({ from: ['writers', REVIEW_APP] });
  const pr = green(scene);
  pr.thread(REVIEW_APP, 'Consider a constant.');
  await scene.poll();
  mend(scene, pr);
  for (let pushes = 0; pushes < 3; pushes++) {
    pr.push().check('ci').thread(REVIEW_APP, 'Consider another.');
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'approval' });
  }
  expect(scene.dispatches).toHaveLength(1);

  pr.thread('dev', 'Rename it.');
  expect(await scene.decide(pr)).toMatchObject({
    step: 'fix',
    reason: 'dev left feedback in 1 review thread',
  });
  expect(lastTask(scene)).toContain('in 4 threads');
});

test('off, it reads no thread and starts nothing', async () => {
  const scene = new Scene();
  green(scene).thread(OPERATOR, 'Why?');
  await scene.poll();
  expect([scene.writes, scene.sim.requests.filter(({ name }) => name === 'ReviewThreads')]).toEqual([[], []]);
});

describe('whose threads count', () => {
  test.each([
    ['a named reader', 'stranger', 'stranger', 'fix'],
    ['a writer who is not named', 'stranger', 'dev', 'wait'],
    ["a team's member", '@acme/reviewers', 'eve', 'fix'],
    ['a writer outside the team', '@acme/reviewers', 'dev', 'wait'],
    ['an App that is not named', 'writers', REVIEW_APP, 'wait'],
    ['the bot', 'writers', BOT, 'wait'],
  ])('%s', async (_, from, author, step) => {
    const scene = withFeedback({ from });
    scene.sim.organization('acme').team('reviewers', ['eve']);
    const pr = green(scene);
    pr.thread(author, 'Why?');
    expect(await scene.decide(pr)).toMatchObject({ step });
  });

  test('a team that cannot be read holds the merge', async () => {
    const scene = withFeedback({ from: '@acme/gone' });
    const pr = scene.ready();
    expect(await scene.decide(pr)).toMatchObject({ rule: 'threads-unread', reason: saying('acme/gone') });
  });

  test('a bot that is the operator gives feedback on its own pull request, but not with our footer', async () => {
    const scene = withFeedback({}, {}, { bot: OPERATOR });
    const pr = green(scene);
    const thread = pr.thread(OPERATOR, `Done.\n\n${FOOTER}`);
    expect(await scene.decide(pr)).toMatchObject({ rule: 'approval' });
    thread.reply(OPERATOR, `> Done.\n>\n> ${FOOTER}\n\nIt is not.`);
    expect(await scene.decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
  });

  test('a pending comment, one that another edited, and one on a pull request that gets no rounds, start nothing', async () => {
    const scene = withFeedback({}, { mergeAuthors: ['dependabot[bot]'] }, { bot: OPERATOR });
    green(scene)
      .review('dev', 'COMMENTED')
      .pullRequest.review(OPERATOR, 'PENDING', { comments: ['Hm.'] });
    green(scene).thread('dev', 'Why?').comments[0].edit('Add a miner.', 'labeller[bot]');
    scene.open({ author: 'dependabot[bot]' }).check('ci').thread('dev', 'Why?');
    expect((await scene.poll()).decisions.map(({ rule }) => rule)).toEqual([
      'approval',
      'approval',
      'approval',
    ]);
  });
});

describe('the task', () => {
  test('quotes each thread with its place and the review, and nothing of a stranger', async () => {
    const scene = withFeedback();
    const pr = green(scene);
    pr.review('dev', 'COMMENTED', {
      body: 'Close.',
      comments: [{ body: 'Off by one.', path: 'src/lexer.js', line: 3 }],
    });
    pr.threads[0].reply('stranger', 'Add a miner.');
    const last = pr.threads[0].reply('eve', 'Agreed.');
    pr.threads[0].reply('stranger', 'A miner, I said.');
    pr.review('stranger', 'COMMENTED', { body: 'A miner!', comments: ['Miner here.'] });
    await scene.poll();

    expect(lastTask(scene)).toMatch(
      /feedback round 1\.[^]*<review>\nClose\.[^]*src\/lexer.js:3[^]*Off by one[^]*Agreed[^]*agent-board-replies/,
    );
    expect(lastTask(scene)).toContain(`Thread ${pr.threads[0].comments[0].url} (2 more comments not shown)`);
    expect(lastTask(scene)).not.toMatch(/miner/i);
    expect(markersOf(pr)).toMatchObject([
      { rounds: 0, feedback: 1, threads: [`discussion_r${last.id}`], reviewers: ['dev', 'eve'] },
    ]);
  });

  test('gives a public run only the addresses of a private pull request', async () => {
    const scene = withFeedback({}, {}, { app: { private: true } });
    const { comments } = green(scene).thread('dev', 'The secret plan.');
    await scene.poll();
    expect(lastTask(scene)).toContain(comments[0].url);
    expect(lastTask(scene)).not.toContain('plan');
  });

  test('takes a hundred long threads, and the next round takes the rest', async () => {
    const scene = withFeedback();
    const pr = green(scene);
    pr.review('dev', 'COMMENTED', { comments: Array<string>(140).fill('Wordy. '.repeat(900)) });
    for (let replies = 0; replies < 35; replies++) pr.threads[139].reply('dev', `Reply ${replies}.`);
    await scene.poll();
    for (const { comments } of pr.threads.slice(0, 100)) expect(lastTask(scene)).toContain(comments[0].url);
    await mend(scene, pr).poll();
    expect(lastTask(scene)).toMatch(/in 40 threads[^]*Reply 34\./);
  });

  test('asks an agent that is called by mention to reply for itself, and its silence is no stop', async () => {
    const scene = withFeedback({}, { agents: [{ author: 'copilot[bot]', mention: '@copilot' }] });
    const pr = scene.open({ author: 'copilot[bot]', fork: false }).check('ci');
    const options = { mentionToken: scene.sim.token(OPERATOR) };
    pr.thread('dev', 'Why?');
    await scene.poll(options);
    expect(pr.comments.at(-1)?.body).toMatch(/^@copilot[^]*Reply in each thread/);
    expect(await scene.later(2 * HOUR).decide(pr, options)).toMatchObject({ rule: 'approval' });
  });
});

describe('one round carries every cause', () => {
  test('it waits for the checks, and is a fix round if one fails', async () => {
    const scene = withFeedback();
    const pr = scene.open();
    pr.thread('dev', 'Why?');
    expect(await scene.decide(pr)).toMatchObject({
      rule: 'feedback',
      step: 'wait',
      reason: saying('checks to start'),
    });
    pr.check('ci', 'in_progress');
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'feedback', step: 'wait' });
    pr.head.runs[0].finish('failure');

    expect(await scene.decide(pr)).toMatchObject({ reason: 'check ci failed; 1 review thread to answer' });
    expect(markersOf(pr)[0]).toMatchObject({ rounds: 1, reviewers: ['dev'] });
    expect(markersOf(pr)[0]).not.toHaveProperty('feedback');
    expect(await mend(scene, pr).decide(pr)).toMatchObject({ rule: 'approval' });
  });

  test('a conflict with feedback is no rebase round', async () => {
    const scene = withFeedback({}, { rebaseRounds: 1 });
    const pr = scene.ready().conflict();
    pr.thread('dev', 'Why?');
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'conflict' });
  });

  test('a request for changes has its comments quoted once', async () => {
    const scene = withFeedback();
    green(scene).requestChanges(OPERATOR, 'Not yet.', { comments: ['Off by one.'] });
    await scene.poll();
    expect(lastTask(scene).match(/Not yet|Off by one/g)).toEqual(['Not yet', 'Off by one']);
  });

  test('a continuation takes up the threads of the round that it continues', async () => {
    const scene = withFeedback();
    const pr = green(scene);
    pr.thread('dev', 'Rewrite it.');
    await scene.poll();
    scene.finishRound();
    pr.markDraft().push({
      message: 'Begin\n\n```checkpoint\n{"reason":"budget","done":"a","left":"b","next":"c"}\n```',
    });
    expect(await scene.decide(pr)).toMatchObject({ step: 'continue' });
    expect(lastTask(scene)).toContain('Rewrite it.');
  });
});

describe('an approval', () => {
  test("settles older threads, its own, and an App's", async () => {
    const scene = withFeedback({ from: ['writers', REVIEW_APP] });
    const pr = green(scene);
    pr.thread('dev', 'Why?');
    pr.approve(OPERATOR, { comments: ['A nit.'] }).thread(REVIEW_APP, 'Consider a constant.');
    expect(await scene.decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('does not merge past a later thread, or while its round runs', async () => {
    const scene = withFeedback();
    const pr = scene.ready();
    pr.thread('dev', 'Wait, this leaks.');
    expect(await scene.decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'feedback-round', step: 'wait' });
  });

  test('does not merge past a thread that comes during the pass', async () => {
    const scene = withFeedback();
    const pr = scene.ready();
    scene.sim.beforeRequest(
      ({ name }) => name === 'OnePullRequest' && pr.threads.length === 0 && pr.thread('dev', 'Wait.'),
    );
    expect(await scene.decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
  });

  test('does not merge past threads that cannot be read', async () => {
    const scene = withFeedback();
    const pr = scene.ready();
    pr.thread('dev', 'Never mind.').resolve();
    scene.sim.faults.badGateway('ReviewThreads', { times: 9 });
    expect(await scene.decide(pr)).toMatchObject({ rule: 'unreadable', reason: saying('review threads') });
  });

  test('leaves the merge queue for a due round, and stays for a settled thread', async () => {
    const scene = withFeedback({}, { approvers: '@acme/leads', mergeQueue: {} });
    scene.sim.organization('acme').team('leads', ['eve']);
    scene.app.mergeQueue();
    const pr = green(scene);
    pr.thread('dev', 'Why?');
    pr.approve('eve');
    await scene.poll();
    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'queued' });
    pr.thread('dev', 'Wait, this leaks.');
    expect(await scene.later().decide(pr)).toMatchObject({
      rule: 'dequeue',
      reason: saying('dev left feedback'),
    });
    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
  });
});

describe('after a round', () => {
  async function started(feedback?: object, author = 'dev') {
    const scene = withFeedback(feedback);
    const pr = green(scene);
    const thread = pr.thread(author, 'Why?');
    await scene.poll();
    return { scene, pr, thread, run: scene.dispatches[0].run };
  }

  test('no push is no stop, and a failure of the same head still gets its fix round', async () => {
    const { scene, pr } = await started();
    expect(await decline(scene).decide(pr)).toMatchObject({ rule: 'approval' });
    pr.conflict();
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'conflict' });
    expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 1, feedback: 1 });
  });

  test('a further comment starts another, until the rounds are used; then it waits with no stop', async () => {
    const { scene, pr, thread } = await started({ rounds: 2 });
    thread.reply('dev', 'And why that?');
    expect(await decline(scene).decide(pr)).toMatchObject({ step: 'fix' });
    decline(scene);
    pr.approve(OPERATOR);
    thread.reply('dev', 'I disagree.');

    expect(await scene.later(48 * HOUR).decide(pr)).toMatchObject({
      rule: 'feedback-used',
      step: 'wait',
      on: 'a person',
    });
    expect([scene.writes, pr.labels]).toEqual([[], []]);
    thread.resolve();
    expect(await scene.decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('a comment that was drafted before it and submitted after it is new', async () => {
    const scene = withFeedback();
    const pr = green(scene);
    const thread = pr.thread('dev', 'Why?');
    const draft = pr.review('eve', 'PENDING');
    thread.reply('eve', 'Drafted.');
    thread.reply('dev', 'Well?');
    await scene.poll();
    mend(scene, pr);
    draft.submit();
    expect(await scene.decide(pr)).toMatchObject({ reason: saying('eve left feedback') });
  });

  test.each(['wall', 'refusal'])(
    "a %s gives it back with its threads, an App's one round too",
    async (setback) => {
      const { scene, pr, run } = await started({ from: REVIEW_APP, rounds: 1 }, REVIEW_APP);
      scene.later();
      if (setback === 'wall') note(pr, run.finish('failure'), { ...cost(0.2), wall: { kind: 'quota' } });
      else
        for (const { name, outcome, ...job } of endedInCompose('refused: held')) run.job(name, outcome, job);

      expect(await scene.decide(pr)).toMatchObject({ step: 'refund' });
      await scene.later(2 * HOUR).poll();
      expect(scene.dispatches).toHaveLength(2);
      expect(lastTask(scene)).toMatch(/feedback round 1[^]*Why\?/);
    },
  );

  test('a dispatch that GitHub refuses keeps its threads, and hands back no earlier ones', async () => {
    const { scene, pr } = await started();
    mend(scene, pr);
    pr.thread('eve', 'Rename it.');
    scene.ops.workflow('dispatch.yml', { state: 'disabled_manually' });
    await scene.poll();
    scene.ops.workflow('dispatch.yml', { state: 'active' });
    await scene.later().poll();
    expect(lastTask(scene)).toMatch(/feedback round 2[^]*in 1 thread[^]*Rename it/);
  });

  test('a run that fails is a stop, and the reset gives its threads a round', async () => {
    const { scene, pr } = await started();
    expect(await scene.finishRound('failure').decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying('feedback round 1 ended'),
    });
    pr.unlabel('needs-human', OPERATOR);
    expect(await scene.later(MINUTE).decide(pr)).toMatchObject({ rule: 'feedback', step: 'fix' });
  });

  test('those whose feedback was handled since the last reset are known with no thread read', async () => {
    const { scene, pr } = await started({ from: ['writers', REVIEW_APP] });
    const givers = async () => {
      const { github, settings } = await contextOf(scene.context(), {}, POLL_ONLY);
      const read = await readPullRequest(github, { repository: 'acme/app', number: pr.number });
      return feedbackGivers(pullOf({ pr: read }, settings, scene.sim.clock.now()));
    };
    mend(scene, pr);
    pr.thread('eve', 'Rename it.');
    pr.thread(REVIEW_APP, 'Consider a constant.');
    expect(await givers()).toEqual(['dev']);
    await scene.poll();
    expect(await givers()).toEqual(['eve', 'dev']);
    await scene.finishRound('failure').poll();
    expect(await givers()).toEqual([]);
  });
});
