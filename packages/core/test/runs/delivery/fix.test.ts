import type { PullRequest } from '@agent-board/simulator';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { readCheckpoint, writeCheckpoint } from '../../../src/formats/checkpoint.js';
import { readRunRecords } from '../../../src/formats/run.js';
import { BOT, FOOTER } from '../../cast.js';
import { RUN, type Scene } from '../../scene.js';
import {
  checkout,
  COMMENT,
  handOver,
  inRound,
  lastComment,
  markRound,
  PAUSED,
  withGit,
  work,
} from './builders.js';

let scene: Scene;
beforeEach(() => void (scene = withGit()));
afterEach(() => scene.sim.close());

const CHECKPOINT = writeCheckpoint(PAUSED.checkpoint);

describe('finished work', () => {
  test.each([false, true])('is pushed, and its run and cost are recorded (fork: %s)', async (fork) => {
    const pr = inRound(scene, { fork });
    const commit = await work(scene, pr);

    expect(await scene.deliver('fix', pr)).toMatchObject({ outcome: 'pushed', url: pr.url });
    expect(pr.sha).toBe(commit);
    expect(scene.app.branches.has(pr.branch)).toBe(!fork);
    expect(scene.writes).toEqual(['git/push', COMMENT]);
    expect(readRunRecords(lastComment(pr))).toEqual([{ run: RUN, cost: { usd: 1.25, partial: false } }]);
  });

  test("may be rebased over the base's own changes to its workflows", async () => {
    const pr = inRound(scene);
    scene.app.file('.github/workflows/ci.yml', 'on: pull_request\n');
    const clone = await checkout(scene, pr);
    await clone.git('rebase', 'origin/main');
    await handOver(scene, clone);

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
    expect([pr.behind, pr.commits.length]).toEqual([false, 1]);
  });

  test('may merge the base in', async () => {
    const pr = inRound(scene, { files: ['.github/labeler.yml'] });
    scene.app.file('.github/workflows/ci.yml', 'on: pull_request\n');
    const clone = await checkout(scene, pr);
    await clone.git('merge', '--no-edit', 'origin/main');
    await handOver(scene, clone);

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
    expect(pr.behind).toBe(false);
  });

  test('may only drop a commit, but not the last', async () => {
    const pr = scene.app.pullRequest({ author: BOT }).push();
    const clone = await checkout(scene, pr);
    await clone.git('checkout', 'HEAD~2');
    await handOver(scene, clone);
    expect((await scene.deliver('fix', pr)).refusal?.rule).toBe('history');

    await clone.git('checkout', `${pr.sha}~1`);
    await handOver(scene, clone);
    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
    expect(pr.commits).toHaveLength(1);
  });

  test('is marked ready, and loses every sign of having been unfinished', async () => {
    const body = `**Partial work.** It ran out.\nCloses #9\n\n${CHECKPOINT}\n\n${FOOTER}`;
    const pr = inRound(scene, { draft: true, title: '[partial: budget] Parse it', body });
    const clone = await checkout(scene, pr);
    await clone.commit({ 'fix.txt': 'fixed\n' }, `Finish it\n\n${CHECKPOINT}`);
    await handOver(scene, clone);
    await scene.deliver('fix', pr);

    expect([pr.draft, pr.title, pr.head.message]).toEqual([false, 'Parse it', 'Finish it']);
    expect(pr.body).toBe(`Closes #9\n\nAll done.\n\n${FOOTER}`);
  });

  test('is marked ready even where nothing was left to change', async () => {
    const pr = inRound(scene, {
      draft: true,
      title: 'Agent run 12',
      message: 'Parse it',
      body: CHECKPOINT,
    });
    await handOver(scene, await checkout(scene, pr));

    expect((await scene.deliver('fix', pr)).outcome).toBe('unchanged');
    expect([pr.draft, pr.title, pr.body]).toEqual([false, 'Parse it', 'All done.']);
    expect(scene.writes).not.toContain('git/push');
  });

  test("leaves a person's own draft a draft", async () => {
    const pr = inRound(scene, { author: 'operator', draft: true });
    await work(scene, pr);
    await scene.deliver('fix', pr);

    expect(scene.writes).toEqual(['git/push', COMMENT]);
  });
});

describe('unfinished work', () => {
  test('becomes a draft before it is pushed, and has only the newest checkpoint', async () => {
    const pr = inRound(scene, {
      body: `Why.\n\n${writeCheckpoint({ ...PAUSED.checkpoint, done: 'old' })}`,
    });
    await work(scene, pr, undefined, PAUSED);
    await scene.deliver('fix', pr);

    expect(scene.writes).toEqual(['convertPullRequestToDraft', 'git/push', 'pulls/update', COMMENT]);
    expect(pr.body).toBe(`Why.\n\n${CHECKPOINT}`);
    expect(lastComment(pr)).toContain('did not finish (paused): The budget is spent.');
  });

  test("is continued from the runner's checkpoint, whatever the agent put in its commit", async () => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.commit({ 'fix.txt': 'half\n' }, 'Half\n\n```checkpoint\nbroken');
    await handOver(scene, clone, PAUSED);
    await scene.deliver('fix', pr);

    expect(readCheckpoint(pr.head.message, pr.body)).toEqual({ checkpoint: PAUSED.checkpoint });
  });

  test('with no commit leaves only a comment', async () => {
    const pr = inRound(scene);
    await handOver(scene, await checkout(scene, pr), PAUSED);

    expect((await scene.deliver('fix', pr)).outcome).toBe('unchanged');
    expect(scene.writes).toEqual([COMMENT]);
  });
});

describe('what happened meanwhile', () => {
  const events: [string, (pr: PullRequest) => unknown, string][] = [
    ['a push', (pr) => pr.push(), 'head-moved'],
    ['a hold', (pr) => pr.label('Needs-Human', 'operator'), 'held'],
    ['a closing', (pr) => pr.close(), 'closed'],
    ['a later round', (pr) => markRound(scene, pr, { rounds: 2, run: RUN + 1 }), 'round-over'],
    ['a stop that was lifted', (pr) => markRound(scene, pr, { stopped: true }), 'round-over'],
  ];

  test.each(events)('%s refuses the work', async (_what, happen, rule) => {
    const pr = inRound(scene);
    await work(scene, pr);
    happen(pr);

    expect((await scene.deliver('fix', pr)).refusal).toEqual({ rule, isOvertaken: true });
    expect(scene.writes).toEqual([COMMENT]);
    expect(readRunRecords(lastComment(pr))[0]?.cost?.usd).toBe(1.25);
  });

  test('a hold that comes during the fetch is seen', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.sim.beforeRequest(({ name }) => name === 'git/fetch' && pr.label('needs-human', 'operator'));

    expect((await scene.deliver('fix', pr)).refusal?.rule).toBe('held');
    expect(scene.writes).toEqual([COMMENT]);
  });

  test.each(['service=git-receive-pack', '.git/git-receive-pack'])(
    'the lease keeps a push that lands after the last read (at %s)',
    async (moment) => {
      const pr = inRound(scene);
      await work(scene, pr, undefined, PAUSED);
      scene.sim.beforeRequest(({ path }) => path.endsWith(moment) && pr.push({ message: 'Theirs' }));

      expect((await scene.deliver('fix', pr)).refusal?.rule).toBe('head-moved');
      expect([pr.head.message, pr.draft, readCheckpoint(pr.body)]).toEqual(['Theirs', false, undefined]);
    },
  );
});

describe('once a run', () => {
  test('a re-run writes nothing', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    await scene.deliver('fix', pr);

    expect((await scene.deliver('fix', pr)).outcome).toBe('already-delivered');
    expect(scene.writes).toEqual([]);
  });

  test("another's comment that names the run does not stand for its delivery", async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    pr.comment('stranger', `<!-- agentic-job-run: ${RUN} -->`);

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });

  test('a push whose reply is lost is found to have arrived', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.sim.faults.loseReply('git/push', { times: 1 });

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });

  test('a re-run finishes what an outage cut short', async () => {
    const pr = inRound(scene, { draft: true, body: CHECKPOINT });
    await work(scene, pr);
    scene.sim.faults.status('git/push', 502, { times: 4 });
    await expect(scene.deliver('fix', pr)).rejects.toThrow('may or may not have arrived');
    scene.sim.faults.status('markPullRequestReadyForReview', 502, { times: 1 });
    await expect(scene.deliver('fix', pr)).rejects.toThrow('502');

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
    expect(scene.writes).toEqual(['markPullRequestReadyForReview', 'pulls/update', COMMENT]);
  });

  test('a refusal is told once, and does not count as the delivery', async () => {
    const pr = inRound(scene).label('needs-human', 'operator');
    await work(scene, pr);
    await scene.deliver('fix', pr);
    await scene.deliver('fix', pr);
    expect(scene.writes).toEqual([]);

    pr.unlabel('needs-human', 'operator');
    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });
});

describe('the step', () => {
  test('checks everything in a preview, and writes nothing', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    expect((await scene.deliver('fix', pr, { apply: false })).outcome).toBe('previewed');
    expect(scene.writes).toEqual([]);

    await work(scene, pr, { '.github/x': 'x' });
    expect((await scene.deliver('fix', pr, { apply: false })).outcome).toBe('refused');
    expect(scene.writes).toEqual([]);
  });

  test('does not even comment outside "follow"', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.configure({ follow: ['acme/other'] });

    const { reason } = await scene.deliver('fix', pr, { artifactId: 77 });
    expect(reason).toMatch(/\(not-followed\): acme\/app is not in "follow"\. The work .*\/artifacts\/77/);
    expect(scene.writes).toEqual([]);
  });

  test("needs the bot's token and a head", async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    await expect(scene.deliver('fix', pr, { head: 'main' })).rejects.toThrow('needs the input "head"');
    scene.configure({ bot: 'other-bot' });
    await expect(scene.deliver('fix', pr)).rejects.toThrow('but the bot is other-bot');
  });

  test('says so where the token may not push to the fork', async () => {
    const pr = inRound(scene, { fork: true });
    await work(scene, pr);
    const token = { repositories: ['acme/*'] };

    expect((await scene.deliver('fix', pr, { token })).reason).toContain('the token may not push');
  });

  test("keeps a private repository's file names out of a public run", async () => {
    scene.app.configure({ private: true });
    const pr = inRound(scene);
    await work(scene, pr, { '.github/merger.md': 'x' });

    expect(JSON.stringify(await scene.deliver('fix', pr))).not.toContain('merger');
    expect(lastComment(pr)).toContain('merger');
  });
});
