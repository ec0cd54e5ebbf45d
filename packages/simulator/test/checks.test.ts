import { describe, expect, test } from 'vitest';
import { MINUTE, type PullRequest } from '../src/index.js';
import { APP, read, refusal, setUp, type Client } from './client.js';

/** The names in the head's rollup, and the event of each of its check suites. */
async function shown(client: Client, pr: PullRequest) {
  const { statusCheckRollup, checkSuites } = await read<{
    statusCheckRollup: { contexts: { nodes: { name: string }[] } } | null;
    checkSuites: { nodes: { workflowRun: { event: string } }[] };
  }>(
    client,
    pr.head,
    `statusCheckRollup { contexts(first: 9) { nodes { ... on CheckRun { name } } } }
    checkSuites(first: 9) { nodes { workflowRun { event } } }`,
  );
  return {
    rollup: statusCheckRollup?.contexts.nodes.map(({ name }) => name) ?? [],
    suites: checkSuites.nodes.map(({ workflowRun }) => workflowRun.event),
  };
}

describe("a pull request's rollup", () => {
  test.each([
    ['push', ['job']],
    ['pull_request', ['job']],
    ['pull_request_review', ['job']],
    ['pull_request_target', ['job']],
    ['deployment', ['job']],
    ['deployment_status', ['job']],
    ['workflow_dispatch', []],
    ['pull_request_review_comment', []],
  ])('of a %s run holds %j, and the suites list the run', async (event, rollup) => {
    const { repo, bot } = setUp();
    const pr = repo.pullRequest().check('job', 'failure', { event });
    expect(await shown(bot, pr)).toEqual({ rollup, suites: [event] });
  });

  test("holds CodeQL's default set-up, and no other dynamic run", async () => {
    const { repo, bot } = setUp();
    const pr = repo.pullRequest();
    pr.dynamicRun('codeql');
    const review = pr.dynamicRun('copilot-review', 'failure');

    expect(await shown(bot, pr)).toEqual({
      rollup: [expect.stringMatching(/^Analyze/)],
      suites: ['dynamic', 'dynamic'],
    });
    expect(await read(bot, pr, 'mergeStateStatus')).toEqual({ mergeStateStatus: 'CLEAN' });
    const { data } = await bot.rest.actions.getWorkflowRun({ ...APP, run_id: review.id });
    expect(data).toMatchObject({
      conclusion: 'failure',
      path: expect.stringMatching(/^dynamic\/copilot-pull/),
    });
  });

  test('decides a required check, so a manual run does not meet one', async () => {
    const { repo, bot } = setUp();
    const pr = repo
      .ruleset({ requiredChecks: ['ci'] })
      .pullRequest()
      .check('ci', 'success', { event: 'workflow_dispatch' });
    expect(await read(bot, pr, 'mergeStateStatus')).toEqual({ mergeStateStatus: 'BLOCKED' });
  });

  test('shows nothing of a run that is held or could not start', async () => {
    const { repo, bot } = setUp();
    const pr = repo.pullRequest();
    pr.heldRun();
    pr.run({ outcome: 'startup_failure' });

    expect(
      await read(
        bot,
        pr.head,
        'statusCheckRollup { state } checkSuites(first: 9) { nodes { status conclusion } }',
      ),
    ).toEqual({
      statusCheckRollup: null,
      checkSuites: {
        nodes: [
          { status: 'COMPLETED', conclusion: 'ACTION_REQUIRED' },
          { status: 'COMPLETED', conclusion: 'STARTUP_FAILURE' },
        ],
      },
    });
  });
});

test.each([
  ['billing', 'spending limit'],
  ['no-runner', 'not acquired by Runner'],
] as const)(
  'a job that never started (%s) has an annotation, and no steps, runner or log',
  async (neverStarted, text) => {
    const { repo, bot } = setUp();
    const { id } = repo.pullRequest().head.check('ci', 'failure', { neverStarted });

    const job = await bot.rest.actions.getJobForWorkflowRun({ ...APP, job_id: id });
    const annotations = await bot.rest.checks.listAnnotations({ ...APP, check_run_id: id });

    expect(job.data).toMatchObject({ conclusion: 'failure', steps: [], runner_id: null });
    expect(annotations.data).toMatchObject([{ path: '.github', message: expect.stringContaining(text) }]);
    await expect(
      bot.rest.actions.downloadJobLogsForWorkflowRun({ ...APP, job_id: id }),
    ).rejects.toMatchObject(refusal(404));
  },
);

describe('checks from outside Actions', () => {
  const url = 'https://ci.example/7';

  test('have their output and annotations, and no steps', async () => {
    const { repo, bot } = setUp();
    const output = { title: '1 problem', summary: 'Too complex', text: 'See lex()' };
    const annotations = [
      { path: 'src/lexer.js', line: 3, endLine: 5, level: 'warning', message: 'Split it' } as const,
    ];
    const check = repo
      .pullRequest()
      .head.check('quality', 'failure', { app: 'sonar', url, annotations, ...output });

    const fields = `title summary text detailsUrl steps(first: 1) { totalCount }
      annotations(first: 1) { nodes { path annotationLevel location { start { line } end { line } } } }`;
    expect(await read(bot, check, fields)).toEqual({
      ...output,
      detailsUrl: url,
      steps: { totalCount: 0 },
      annotations: {
        nodes: [
          {
            path: 'src/lexer.js',
            annotationLevel: 'WARNING',
            location: { start: { line: 3 }, end: { line: 5 } },
          },
        ],
      },
    });
    const { data } = await bot.rest.checks.get({ ...APP, check_run_id: check.id });
    expect(data).toMatchObject({ output, details_url: url });
  });

  test('can be asked for again only by their own App, which then reports anew', async () => {
    const { repo, as, bot } = setUp();
    const pr = repo.pullRequest();
    const { id, suite } = pr.head.check('quality', 'cancelled', { app: 'sonar' });
    const again = (client: Client) => client.rest.checks.rerequestRun({ ...APP, check_run_id: id });

    await expect(again(bot)).rejects.toMatchObject(refusal(403, 'via a GitHub App'));
    await expect(again(as('other[bot]'))).rejects.toMatchObject(refusal(403, 'another'));
    expect(suite.outcome).toBe('cancelled');
    await again(as('sonar[bot]'));
    expect([suite.outcome, pr.head.checks.map(({ outcome }) => outcome)]).toEqual(['queued', ['cancelled']]);
    pr.check('quality', 'success', { app: 'sonar' });
    expect(suite.outcome).toBe('success');
  });

  test('may be statuses, with a description and a link', async () => {
    const { repo, bot } = setUp();
    const { sha } = repo.pullRequest();
    const status = {
      context: 'deploy',
      state: 'error',
      description: 'The key was refused',
      target_url: url,
    } as const;
    await bot.rest.repos.createCommitStatus({ ...APP, sha, ...status });
    expect((await bot.rest.repos.listCommitStatusesForRef({ ...APP, ref: sha })).data).toMatchObject([
      status,
    ]);
  });

  test.each([
    [{ app: 'buildkite' }, { name: 'e2e', detailsUrl: url }],
    [{ status: '2 failed' }, { context: 'e2e', description: '2 failed', targetUrl: url }],
  ])("fail on the merge queue's commit, with no run: %j", async (source, node) => {
    const { repo, bot } = setUp();
    repo.mergeQueue();
    const pr = repo
      .pullRequest()
      .enqueue()
      .eject('failed_checks', { job: 'e2e', url, ...source });

    const removal = `timelineItems(last: 1) { nodes { ... on RemovedFromMergeQueueEvent { beforeCommit {
      statusCheckRollup { contexts(first: 9) { nodes {
        ... on CheckRun { name detailsUrl } ... on StatusContext { context description targetUrl } } } } } } } }`;
    expect(await read(bot, pr, removal)).toEqual({
      timelineItems: { nodes: [{ beforeCommit: { statusCheckRollup: { contexts: { nodes: [node] } } } }] },
    });
    expect([repo.runs, pr.head.checks]).toEqual([[], []]);
  });
});

test('a filtered list of runs can lag while the unfiltered one does not', async () => {
  const { sim, repo, bot } = setUp();
  sim.faults.runIndexLag(MINUTE);
  repo.run();
  const count = async (filter = {}) =>
    (await bot.rest.actions.listWorkflowRunsForRepo({ ...APP, ...filter })).data.total_count;

  expect([await count(), await count({ event: 'push' })]).toEqual([1, 0]);
  sim.clock.advance(MINUTE);
  expect(await count({ event: 'push' })).toBe(1);
});
