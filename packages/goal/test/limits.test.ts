import { readCheckpoint } from '@agent-board/core/formats/checkpoint';
import { expect, test } from '@jest/globals';
import { Bench } from './bench.js';

test('the budget holds across restarts, and across runs in one folder', async () => {
  const notes =
    'printf "## Done\\nlexer\\n## Left\\nparser\\n## Next\\nerrors\\n" > .supervisor/checkpoint.md';
  const bench = new Bench('costs 0.4; exit 1', `${notes}; costs 0.7; exit 1`, 'costs 1.05; hangs', 'claims');
  const { result } = await bench.run({ budgetUsd: 1 });

  const checkpoint = { reason: 'budget', done: 'lexer', left: 'parser', next: 'errors' };
  expect(result).toMatchObject({ outcome: 'paused', cost: { usd: 1.05, partial: false }, checkpoint });
  expect([1, 2, 3].map((launch) => bench.flag(launch, '--max-budget-usd'))).toEqual(['1', '0.6', '0.3']);

  expect((await bench.run({ budgetUsd: 1 })).result.outcome).toBe('paused');
  expect(bench.launches()).toBe(3);
  expect(readCheckpoint(bench.read('.supervisor/checkpoint.md'))).toEqual({ checkpoint });

  expect((await bench.run({ budgetUsd: 2 })).result.outcome).toBe('done');
});

test('turns that die before they report count against the budget by estimate', async () => {
  const bench = new Bench('calls 100000; kill -9 $$');
  const { result } = await bench.run({ budgetUsd: 0.5 });

  expect(result).toMatchObject({ outcome: 'paused', cost: { usd: expect.closeTo(0.6), partial: true } });
  expect(bench.launches()).toBe(2);
});

test("a command's launches are added up", async () => {
  const { result } = await new Bench().run({ command: `echo '{"total_cost_usd": 0.4}'`, budgetUsd: 1 });
  expect(result).toMatchObject({ outcome: 'paused', restarts: 2, cost: { usd: 1.2, partial: false } });
});

test('work that is done as the budget runs out is done', async () => {
  const { result } = await new Bench('claims; costs 3').run({ budgetUsd: 1, gates: ['true'] });
  expect(result.outcome).toBe('done');
});

test.each([
  ['a turn', 'hangs', {}],
  ['a backoff', 'exit 1', { backoff: 100 }],
  ['a gate', 'claims', { gates: ['test -f .supervisor/DONE && sleep 120'] }],
])('the deadline cuts %s short', async (_what, turn, options) => {
  const bench = new Bench(turn);
  const { result } = await bench.run({ deadlineMinutes: 0.008, ...options });

  expect(result).toMatchObject({ outcome: 'paused', checkpoint: { reason: 'runtime' } });
  expect(bench.launches()).toBeLessThanOrEqual(1);
  expect(bench.has('.supervisor/DONE')).toBe(false);
});

test('on cancellation the bundle has the commits and the loose edits, and the checkout is left as it was', async () => {
  const bench = new Bench(
    'touch lexer; git add lexer; git commit -qm Lex; echo half > parser; echo more >> README; hangs',
  ).repository();
  bench.write('not-the-agents', '');
  const start = bench.git('rev-parse', 'HEAD');
  const cancel = new AbortController();
  const running = bench.run({}, { signal: cancel.signal });
  await bench.hanging();
  cancel.abort();
  const { result } = await running;

  expect(result).toMatchObject({ outcome: 'paused', startCommit: start, restarts: 0 });
  expect(bench.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
  expect(bench.git('rev-parse', 'FETCH_HEAD')).toBe(result.headCommit);
  expect(bench.git('status', '--porcelain')).toBe('M README\n?? not-the-agents\n?? parser');
});

test('with no changes there is no bundle', async () => {
  const bench = new Bench('claims').repository();
  const { result } = await bench.run({ gates: ['touch coverage.txt'] });

  expect(result.headCommit).toBe(result.startCommit);
  expect(bench.has('../result/changes.bundle')).toBe(false);
});

test('a rewritten branch can be fetched by a repository that has only the start', async () => {
  const bench = new Bench('git commit -q --amend -m Reworded; commits lexer; claims').repository();
  const receiver = new Bench().repository(bench);
  await bench.run();

  expect(receiver.bundledFiles(bench.resultDir)).toEqual(['README', 'lexer']);
});

test('.supervisor stays out of the result though it is added by force, and a repository that has it is refused', async () => {
  const bench = new Bench(
    'commits lexer; claims; git add -f .supervisor/DONE .supervisor/state.json; git commit -qm Forced',
  ).repository();
  await bench.run();
  expect(bench.git('ls-tree', '--name-only', 'HEAD~')).toBe('README\nlexer');
  expect(bench.bundledFiles()).toEqual(['README', 'lexer']);

  await expect(new Bench('claims').repository(bench).run()).rejects.toThrow('git rm -r .supervisor');
});

const SECRET = 'a-key-that-nobody-may-see';

test('the agent and its gates get no input, runner token, command file or webhook', async () => {
  const bench = new Bench('env > $PLAN/agent-env; claims');
  const slackWebhook = 'http://127.0.0.1:9/hook';
  const withheld = {
    INPUT_TOKEN: 'withheld-1',
    ACTIONS_RUNTIME_TOKEN: 'withheld-2',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'withheld-3',
    GITHUB_TOKEN: 'withheld-4',
    GITHUB_OUTPUT: 'withheld-5',
    GITHUB_ENV: 'withheld-6',
    GITHUB_PATH: 'withheld-7',
    GITHUB_STEP_SUMMARY: 'withheld-8',
    GITHUB_STATE: 'withheld-9',
    COPY: '/tmp/_runner_file_commands/withheld',
    HOOK: slackWebhook,
  };
  const env = { ...withheld, ANTHROPIC_API_KEY: SECRET };
  await bench.run({ gates: ['env > $PLAN/gate-env'], slackWebhook }, { env });

  for (const seen of [bench.read('../agent-env'), bench.read('../gate-env')]) {
    expect(seen).not.toMatch(/withheld|\/hook/);
    expect(seen).toContain(SECRET);
  }
});

test('known secrets are scrubbed from the log, the result and what is carried', async () => {
  const tell = 'echo $MODEL_API_KEY';
  const bench = new Bench(`${tell}; cd .supervisor; ${tell} | tee result.md checkpoint.md BLOCKED`);
  const host = { env: { MODEL_API_KEY: SECRET }, carried: { files: {}, transcripts: false } };
  const report = await bench.run({ command: 'claude', gates: [tell] }, host);

  const files = [
    '../result/result.md',
    '../result/result.json',
    '../result/evidence.md',
    '.supervisor/worker.log',
  ];
  for (const text of [...files.map((file) => bench.read(file)), JSON.stringify(report), bench.lines.join()]) {
    expect(text).toContain('[redacted]');
    expect(text).not.toContain(SECRET);
  }
});

test('commits that ever held a secret are withheld', async () => {
  const leak = 'echo $MODEL_API_KEY > key; commits lexer; git rm -q key; commits parser; claims';
  const bench = new Bench(leak).repository();
  const { result } = await bench.run({}, { env: { MODEL_API_KEY: SECRET } });

  expect(result).toMatchObject({ outcome: 'blocked', reason: expect.stringContaining('withheld') });
  expect(bench.has('../result/changes.bundle')).toBe(false);
});

test('an agent can commit in a checkout that knows no committer', async () => {
  const bench = new Bench('commits lexer; claims').repository();
  bench.git('config', 'user.useConfigOnly', 'true');
  await bench.run({}, { env: { GIT_COMMITTER_NAME: undefined, GIT_COMMITTER_EMAIL: undefined } });

  expect(bench.git('log', '-1', '--format=%s by %cn')).toBe('Add lexer by agent-board');
});

test('a budget that cannot be enforced is warned of', async () => {
  const bench = new Bench();
  await bench.run({ command: 'touch .supervisor/DONE', budgetUsd: 1 });

  expect(bench.warnings).toEqual([expect.stringContaining('the budget cannot stop it')]);
});
