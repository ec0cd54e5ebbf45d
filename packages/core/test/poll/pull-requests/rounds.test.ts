import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { poll } from '../../../src/commands/poll.js';
import { HOUR, MINUTE, timestamp } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { marker, markersOf, saying } from '../builders.js';

const DISPATCH = 'actions/create-workflow-dispatch';

/** The round's agent pushes a head that fails again. */
function failAgain(scene: Scene, pr: PullRequest) {
  scene.finishRound();
  pr.push().check('ci', 'failure');
}

describe('fix rounds', () => {
  test('a round is one comment, and one dispatch on the default branch', async () => {
    const scene = new Scene({ fixPools: ['claude'] });
    const pr = scene.red();
    const at = timestamp(scene.sim.clock.now());

    const decision = await scene.decide(pr);

    const [{ run, ref, inputs }] = scene.dispatches;
    expect(decision).toMatchObject({
      step: 'fix',
      rule: 'failed-check',
      reason: 'check ci failed',
      result: run.url,
    });
    expect({ ref, ...inputs }).toEqual({
      ref: 'main',
      repo: 'acme/app',
      item: '1',
      kind: 'fix',
      pool: 'claude',
      task: saying(pr.sha),
    });
    expect(pr.comments.map(({ body }) => body.split('\n')[0])).toEqual([
      `<!-- tracker-poll: {"rounds":1,"sha":"${pr.sha}","at":"${at}","run":${run.id},"pool":"claude"} -->`,
    ]);
    expect(pr.comments[0].body).toMatch(/\n\nGenerated-by: agent-board$/);
  });

  test('three failing heads get two rounds and one stop, with nothing carried between passes', async () => {
    const scene = new Scene({ fixPools: ['a', 'b'], notify: ['alice', '@acme/core'] });
    const pr = scene.red();
    await scene.poll();
    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', on: 'the agent' });

    scene.finishRound();
    pr.push().check('ci', 'in_progress');
    expect(await scene.decide(pr)).toMatchObject({ step: 'wait' });
    pr.check('ci', 'failure');
    await scene.poll();
    failAgain(scene, pr);
    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'rounds-used' });
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({
      step: 'skip',
      reason: saying('2 fix rounds are used'),
    });

    expect(scene.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['a', 'b']);
    expect([pr.labels, markersOf(pr).at(-1)]).toEqual([
      ['needs-human'],
      { rounds: 2, sha: pr.sha, stopped: true, decided: expect.any(String) },
    ]);
    expect(pr.comments.at(-1)!.body).toContain('cc @alice @acme/core');
    expect([pr.comments.length, scene.carried.poll]).toEqual([3, {}]);
  });

  test('a pass starts three runs at most, in a preview too', async () => {
    const scene = new Scene();
    for (let n = 0; n < 4; n++) scene.red();
    const steps = async (apply: boolean) => (await scene.poll({ apply })).decisions.map(({ step }) => step);

    expect(await steps(false)).toEqual(['fix', 'fix', 'fix', 'wait']);
    expect(scene.writes).toEqual([]);
    expect(await steps(true)).toEqual(['fix', 'fix', 'fix', 'wait']);
    expect(await steps(true)).toEqual(['wait', 'wait', 'wait', 'fix']);
  });

  test("maxRunsPerDay counts the dispatch workflow's runs of the last 24 hours", async () => {
    const scene = new Scene({ maxRunsPerDay: 2 });
    scene.ops.run({ workflow: 'dispatch.yml' });
    const [, second] = [scene.red(), scene.red()];

    expect(await scene.later(23 * HOUR).decide(second)).toMatchObject({ step: 'wait', rule: 'runs-per-day' });
    expect(second.comments).toEqual([]);
    expect(await scene.later(2 * HOUR).decide(second)).toMatchObject({ step: 'fix' });
  });

  test('and counts one that the filtered lists do not show yet', async () => {
    const scene = new Scene({ maxRunsPerDay: 1 });
    scene.sim.faults.runIndexLag(HOUR);
    scene.ops.run({ workflow: 'dispatch.yml' });

    expect(await scene.decide(scene.red())).toMatchObject({ step: 'wait', rule: 'runs-per-day' });
  });

  test.each([
    [23.99, 'wait'],
    [24, 'fix'],
  ])("%s hours after the day's only run, the step is %s", async (hours, step) => {
    const scene = new Scene({ maxRunsPerDay: 1 });
    const pr = scene.red();
    scene.ops.run({ workflow: 'dispatch.yml', outcome: 'success', ...scene.ago(hours) });

    expect(await scene.decide(pr)).toMatchObject({ step });
  });

  test('with no dispatch workflow a red pull request waits, and names the setting', async () => {
    const scene = new Scene({ dispatchWorkflow: undefined });
    expect(await scene.decide(scene.red())).toMatchObject({
      step: 'wait',
      reason: saying('dispatchWorkflow'),
    });
    expect(scene.writes).toEqual([]);
  });

  test('a commit with a placeholder message gets a round', async () => {
    const scene = new Scene();
    const pr = scene.ready({ title: 'Add a lexer', message: 'Agent run 42' });
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'placeholder-commit' });
  });

  test('outside the fix bounds nothing is written, and merges go on', async () => {
    const scene = new Scene();
    scene.files['fix.toml'] =
      'repos = ["acme/*"]\n[outputs.push_to_pull_request_branch]\nbranches = ["dispatch/**"]';
    const [outside] = [
      scene.red({ branch: 'other' }),
      scene.red({ branch: 'dispatch/x' }),
      scene.ready({ branch: 'third' }),
    ];

    const { decisions } = await scene.poll({ fixBounds: ['fix.toml'] });

    expect(decisions).toMatchObject([
      { step: 'skip', reason: 'left to the operator: head branch "other" is outside the fix bounds' },
      { step: 'fix' },
      { result: 'merged' },
    ]);
    expect(outside.comments).toEqual([]);
  });

  test('the diagnostic round comes once, on its pool, and the stop after it quotes the failure', async () => {
    const scene = new Scene({ fixPools: ['small'], diagnosticPool: 'large' });
    const pr = scene.red();
    for (let round = 0; round < 3; round++) {
      await scene.poll();
      scene.finishRound();
      pr.push().check('ci', 'failure', { failedStep: 'Test', annotations: ['boom ``` <!-- x -->'] });
    }
    await scene.poll();

    expect(scene.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['small', 'small', 'large']);
    expect(pr.comments.at(-1)!.body).toContain("```text\nboom ''' <!- - x -->\n```");
  });

  test('an approved head that only conflicts uses rebase rounds first, then fix rounds', async () => {
    const scene = new Scene({ rebaseRounds: 1, fixPools: ['large'], toilFixPool: 'small' });
    const pr = scene.ready().conflict();
    expect(await scene.decide(pr)).toMatchObject({ step: 'rebase' });
    expect(markersOf(pr)).toMatchObject([{ rounds: 0, rebased: 1, rebasing: true, pool: 'small' }]);

    scene.finishRound();
    pr.forcePush();
    scene.later();
    expect(await scene.decide(pr.check('ci').approve(OPERATOR).conflict())).toMatchObject({ step: 'fix' });
    expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 1, rebased: 1 });
  });

  test('a conflict with no approval, or beside a failed check, is a fix round', async () => {
    const scene = new Scene({ rebaseRounds: 2 });
    scene.open().check('ci').conflict();
    scene.red().approve(OPERATOR).conflict();
    expect((await scene.poll()).decisions).toMatchObject([{ step: 'fix' }, { step: 'fix' }]);
  });

  test('with pace and no usage snapshot, a round waits for its pool', async () => {
    const scene = new Scene({ fixPools: ['a'], pace: { repository: 'acme/ops', issue: 1, bot: BOT } });
    scene.ops.issue();
    scene.red();

    const { decisions, notes, errors } = await scene.poll();

    expect([decisions[0].rule, notes, errors, scene.writes]).toEqual([
      'pool-held',
      [saying('pools: a held')],
      [],
      [],
    ]);
  });
});

describe('what becomes of a round', () => {
  async function started(settings = {}) {
    const scene = new Scene(settings);
    const pr = scene.red();
    await scene.poll();
    return { scene, pr };
  }

  test('a failed run is a stop', async () => {
    const { scene, pr } = await started();
    expect(await scene.finishRound('failure').decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying('failure'),
    });
  });

  test('a run that pushed nothing is a stop, after five minutes of grace', async () => {
    const { scene, pr } = await started();
    expect(await scene.finishRound().decide(pr)).toMatchObject({ step: 'wait' });
    expect(await scene.later(5 * MINUTE).decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying('without a push'),
    });
  });

  test('so is one that is unfinished after seven hours, and one that was deleted', async () => {
    const [slow, gone] = [await started(), await started()];
    gone.scene.dispatches[0].run.delete();

    expect(await slow.scene.later(7 * HOUR).decide(slow.pr)).toMatchObject({ step: 'wait' });
    expect(await slow.scene.later().decide(slow.pr)).toMatchObject({ step: 'needs-human' });
    expect(await gone.scene.decide(gone.pr)).toMatchObject({ step: 'needs-human', reason: saying('gone') });
  });

  test('nothing merges and no round starts while a round runs, even for an earlier head', async () => {
    const { scene, pr } = await started();
    pr.push().check('ci', 'failure');
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'run-in-flight' });
    expect(scene.writes).toEqual([]);
    pr.push().check('ci').approve(OPERATOR);
    expect(await scene.decide(pr)).toMatchObject({
      step: 'wait',
      rule: 'round-running',
      reason: saying('fix round 1'),
    });

    scene.dispatches[0].run.finish();
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
  });

  describe('during a broker outage', () => {
    const brokerOutage = { repository: 'acme/ops', author: 'probe', leadSeconds: 600 };
    const outage = { author: 'probe', labels: ['outage'], body: '<!-- tracker-broker-outage -->\nDown.' };

    test('it waits while the outage is open, and is then given back once', async () => {
      const { scene, pr } = await started({ brokerOutage });
      const issue = scene.finishRound('failure').ops.issue(outage);
      expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying(issue.url) });

      issue.close();
      expect(await scene.decide(pr)).toMatchObject({ step: 'refund', reason: saying(issue.url) });
      expect(markersOf(pr).at(-1)).toEqual({ rounds: 0 });
      expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
      expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 1 });
    });

    test("someone else's outage issue, or a later one, gives nothing back", async () => {
      const { scene, pr } = await started({ brokerOutage });
      scene
        .finishRound('failure')
        .ops.issue({ ...outage, author: 'stranger' })
        .close();
      scene
        .later(10 * MINUTE)
        .ops.issue(outage)
        .close();
      expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
    });

    test('outages that cannot be read charge the round, and say so', async () => {
      const { scene, pr } = await started({ brokerOutage });
      scene.finishRound('failure').sim.faults.badGateway('issues/list-for-repo');
      expect(await scene.decide(pr)).toMatchObject({
        step: 'needs-human',
        reason: saying('could not be read'),
      });
    });
  });
});

describe('a dispatch that goes wrong', () => {
  test('a refusal uses no round, and the third is a stop', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.faults.status(DISPATCH, 404, { message: 'Not Found' });

    expect(await scene.poll()).toMatchObject({
      decisions: [{ step: 'wait' }],
      errors: [{ message: saying('404') }],
    });
    expect(markersOf(pr)).toEqual([{ rounds: 0, refusals: 1 }]);
    await scene.poll();
    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'dispatch-refused' });
    expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 0, stopped: true });
  });

  test('a rate limit past the deadline is no refusal and no round', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.faults.secondaryLimit(DISPATCH, { retryAfter: 3600, times: 1 });

    expect((await scene.poll()).errors).toMatchObject([{ message: saying('incomplete') }]);
    expect([markersOf(pr), scene.dispatches]).toEqual([[{ rounds: 0 }], []]);
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('a lost reply is never sent again: the run is found by its title', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.faults.loseReply(DISPATCH);
    await scene.poll();

    expect(await scene.decide(pr)).toMatchObject({
      step: 'wait',
      reason: saying(scene.dispatches[0].run.url),
    });
    expect(await scene.finishRound('failure').decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(scene.dispatches).toHaveLength(1);
  });

  test('a 502 that started nothing times out', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.faults.badGateway(DISPATCH, { times: 1 });
    await scene.poll();

    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ step: 'wait', reason: saying('not found') });
    expect(await scene.later(7 * HOUR).decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(scene.dispatches).toEqual([]);
  });
});

describe('claims and markers', () => {
  const claim = (from: string) =>
    `<!-- agent-board-fix-claim: {"from":"${from}","round":1,"sha":"x"} -->\nClaiming.`;

  test('two passes at once start one round', async () => {
    const scene = new Scene();
    const pr = scene.red();

    const reports = await Promise.all([poll(scene.context()), poll(scene.context())]);

    expect(reports.map(({ decisions }) => decisions[0].step).sort()).toEqual(['fix', 'wait']);
    expect([scene.dispatches.length, markersOf(pr).length]).toEqual([1, 1]);
  });

  test("another pass's open claim is waited for, and after seven hours is a stop", async () => {
    const scene = new Scene();
    const pr = scene.red();
    pr.comment(BOT, claim('none'));

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'claimed' });
    expect(scene.writes).toEqual([]);
    expect(await scene.later(8 * HOUR).decide(pr)).toMatchObject({ step: 'needs-human' });
  });

  test('a claim that cannot be read back is withdrawn, so that the next pass may start the round', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.faults.badGateway('Comments', { skip: 1, times: 3 });

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'step-failed' });
    expect(scene.dispatches).toEqual([]);
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
  });

  test("the original's markers are read in mid-round, with either kind of line end", async () => {
    const scene = new Scene();
    const pr = scene.red();
    const run = scene.ops.run({ workflow: 'dispatch.yml', outcome: 'in_progress' });
    const fields = {
      rounds: 2,
      sha: pr.sha,
      at: timestamp(scene.sim.clock.now()),
      run: run.id,
      checks_rerun: 1,
    };
    pr.comment(BOT, marker(fields).replaceAll('\n', '\r\n'));
    expect(await scene.decide(pr)).toMatchObject({
      step: 'wait',
      reason: saying('fix round 2 is under way'),
    });

    pr.push().check('ci', 'failure');
    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(scene.dispatches).toEqual([]);
  });

  test("only the bot's markers count, and only at the start of a comment", async () => {
    const scene = new Scene();
    const pr = scene.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    pr.comment('stranger', marker({ rounds: 0 }));
    pr.comment(`${BOT}[bot]`, marker({ rounds: 0 }));
    pr.comment(BOT, `As I said:\n${marker({ rounds: 0 })}`);
    pr.comment(BOT, marker({ rounds: -1 }));

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
  });

  test('a marker is found behind hundreds of comments', async () => {
    const scene = new Scene();
    const pr = scene.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    for (let n = 0; n < 250; n++) pr.comment('stranger', '+1');

    expect(await scene.decide(pr, { apply: false })).toMatchObject({ step: 'needs-human' });
  });
});

describe('the task', () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  const failure = {
    failedStep: 'Run tests',
    log: `\u001b[31mexpected 1, got 2\u001b[0m\ntoken ${secret}`,
    annotations: ['exit code 1'],
  };

  test("it has the failed step's log, with no colour and no secret", async () => {
    const scene = new Scene();
    scene.open().check('ci', 'failure', failure);
    await scene.poll();

    const { task } = scene.dispatches[0].inputs;
    for (const text of ['fix round 1 of 2', '`Run tests`', 'exit code 1', 'expected 1, got 2'])
      expect(task).toContain(text);
    for (const text of [secret, '\u001b']) expect(task).not.toContain(text);
  });

  test('a log that cannot be read is named, and the round starts', async () => {
    const scene = new Scene();
    scene.open().check('ci', 'failure', failure);
    scene.sim.faults.status('actions/download-job-logs-for-workflow-run', 410);
    await scene.poll();

    expect(scene.dispatches[0].inputs.task).toContain('Its log could not be read');
  });

  test('a very long review is cut to fit, with a link, and its mentions call nobody', async () => {
    const scene = new Scene();
    const pr = scene.open().requestChanges(OPERATOR, `@claude @copilot\n/bot go\n${'x '.repeat(35_000)}`);
    await scene.poll();

    const { task } = scene.dispatches[0].inputs;
    expect(task.length).toBeLessThan(8000);
    expect(task).toContain(`The whole text: ${pr.reviews[0].url}`);
    expect(task).not.toMatch(/@claude|@copilot|\/bot/);
  });

  test('from a private repository to a public one go only links, in the task and in the report', async () => {
    const scene = new Scene();
    scene.app.configure({ private: true });
    scene.open().check('hidden-check', 'failure', failure).requestChanges(OPERATOR, 'hidden words');

    const report = await scene.poll();

    expect(report.decisions).toMatchObject([{ step: 'fix' }]);
    expect(JSON.stringify([report, scene.dispatches[0].inputs])).not.toMatch(
      /hidden|expected 1|exit code|Run tests/,
    );
  });

  test('a public report still says on whom a private pull request waits, and which cap holds it', async () => {
    const scene = new Scene();
    scene.app.configure({ private: true });
    scene.open();
    scene.ready({ base: scene.open({ author: 'someone', fork: false, branch: 'hidden' }).branch });
    scene.red();

    const { decisions } = await scene.poll({ maxWrites: 0 });

    expect(decisions.filter(({ step }) => step === 'wait')).toMatchObject([
      { rule: 'approval', on: OPERATOR },
      { rule: 'default-branch', on: saying('explain') },
      { rule: 'max-writes', reason: saying('max-writes'), on: 'the next pass' },
    ]);
    expect(JSON.stringify(decisions)).not.toContain('hidden');
  });

  test('between two private repositories it is quoted', async () => {
    const scene = new Scene();
    for (const repository of [scene.app, scene.ops]) repository.configure({ private: true });
    scene.open().check('ci', 'failure', failure);

    expect((await scene.poll()).decisions).toMatchObject([{ reason: 'check ci failed' }]);
    expect(scene.dispatches[0].inputs.task).toContain('expected 1, got 2');
  });
});

describe('rounds by mention', () => {
  function copilot() {
    const scene = new Scene({
      agents: [{ author: 'Copilot', mention: '@copilot' }],
      dispatchWorkflow: undefined,
    });
    const pr = scene.red({ author: 'Copilot', fork: false });
    return { scene, pr, options: { mentionToken: scene.sim.token(OPERATOR) } };
  }

  test('a person calls the agent, and the round ends when the moved head has been still for ten minutes', async () => {
    const { scene, pr, options } = copilot();
    expect(await scene.decide(pr, options)).toMatchObject({ step: 'fix', result: 'called @copilot' });
    expect(pr.comments.map(({ author, body }) => [author.login, body.includes('@copilot ')])).toEqual([
      [BOT, false],
      [OPERATOR, true],
    ]);

    scene.later(20 * MINUTE);
    pr.push().check('ci').approve(OPERATOR);
    expect(await scene.later(5 * MINUTE).decide(pr, options)).toMatchObject({ rule: 'agent-still-pushing' });
    expect(await scene.later(6 * MINUTE).decide(pr, options)).toMatchObject({ result: 'merged' });
  });

  test('an hour with no push is a stop', async () => {
    const { scene, pr, options } = copilot();
    await scene.poll(options);
    expect(await scene.later(59 * MINUTE).decide(pr, options)).toMatchObject({ step: 'wait' });
    expect(await scene.later(2 * MINUTE).decide(pr, options)).toMatchObject({ step: 'needs-human' });
  });

  test('with no mention token it waits, and names the input', async () => {
    const { scene, pr } = copilot();
    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('mention-token') });
    expect(scene.writes).toEqual([]);
  });
});
