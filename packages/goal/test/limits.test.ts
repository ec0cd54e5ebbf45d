import { readCheckpoint } from '@agent-board/core/formats/checkpoint';
import { describe, expect, test } from 'vitest';
import { Scene } from './scene.js';

test('the budget holds across restarts, and across runs in one folder', async () => {
  const notes =
    'printf "## Done\\nlexer\\n## Left\\nparser\\n## Next\\nerrors\\n" > .supervisor/checkpoint.md';
  const scene = new Scene('costs 0.4; exit 1', `${notes}; costs 0.7; exit 1`, 'costs 1.05; hangs', 'claims');
  const { result } = await scene.run({ budgetUsd: 1 });

  const checkpoint = { reason: 'budget', done: 'lexer', left: 'parser', next: 'errors' };
  expect(result).toMatchObject({ outcome: 'paused', cost: { usd: 1.05, partial: false }, checkpoint });
  expect([1, 2, 3].map((launch) => scene.flag(launch, '--max-budget-usd'))).toEqual(['1', '0.6', '0.3']);

  expect((await scene.run({ budgetUsd: 1 })).result.outcome).toBe('paused');
  expect(scene.launches()).toBe(3);
  expect(readCheckpoint(scene.read('.supervisor/checkpoint.md'))).toEqual({ checkpoint });

  expect((await scene.run({ budgetUsd: 2 })).result.outcome).toBe('done');
});

test('turns that die before they report count against the budget by estimate', async () => {
  const scene = new Scene('calls 100000; kill -9 $$');
  const { result } = await scene.run({ budgetUsd: 0.5 });

  expect(result).toMatchObject({ outcome: 'paused', cost: { usd: expect.closeTo(0.6), partial: true } });
  expect(scene.launches()).toBe(2);
});

test("a command's launches are added up", async () => {
  const { result } = await new Scene().run({ command: `echo '{"total_cost_usd": 0.4}'`, budgetUsd: 1 });
  expect(result).toMatchObject({ outcome: 'paused', restarts: 2, cost: { usd: 1.2, partial: false } });
});

test('work that is done as the budget runs out is done', async () => {
  const { result } = await new Scene('claims; costs 3').run({ budgetUsd: 1, gates: ['true'] });
  expect(result.outcome).toBe('done');
});

test.each([
  ['a turn', 'hangs', {}],
  ['a backoff', 'exit 1', { backoff: 100 }],
  ['a gate', 'claims', { gates: ['test -f .supervisor/DONE && sleep 120'] }],
])('the deadline cuts %s short', async (_what, turn, options) => {
  const scene = new Scene(turn);
  const { result } = await scene.run({ deadlineMinutes: 0.008, ...options });

  expect(result).toMatchObject({ outcome: 'paused', checkpoint: { reason: 'runtime' } });
  expect(scene.launches()).toBeLessThanOrEqual(1);
  expect(scene.has('.supervisor/DONE')).toBe(false);
});

test('on cancellation the bundle has the commits and the loose edits, and the checkout is left as it was', async () => {
  const scene = new Scene(
    'touch lexer; git add lexer; git commit -qm Lex; echo half > parser; echo more >> README; hangs',
  ).repository();
  scene.write('not-the-agents', '');
  const start = scene.git('rev-parse', 'HEAD');
  const cancel = new AbortController();
  const running = scene.run({}, { signal: cancel.signal });
  await scene.hanging();
  cancel.abort();
  const { result } = await running;

  expect(result).toMatchObject({ outcome: 'paused', startCommit: start, restarts: 0 });
  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
  expect(scene.git('rev-parse', 'FETCH_HEAD')).toBe(result.headCommit);
  expect(scene.git('status', '--porcelain')).toBe('M README\n?? not-the-agents\n?? parser');
});

test('with no changes there is no bundle', async () => {
  const scene = new Scene('claims').repository();
  const { result } = await scene.run({ gates: ['touch coverage.txt'] });

  expect(result.headCommit).toBe(result.startCommit);
  expect(scene.has('../result/changes.bundle')).toBe(false);
});

test('a rewritten branch can be fetched by a repository that has only the start', async () => {
  const scene = new Scene('git commit -q --amend -m Reworded; commits lexer; claims').repository();
  const receiver = new Scene().repository(scene);
  await scene.run();

  expect(receiver.bundledFiles(scene.resultDir)).toEqual(['README', 'lexer']);
});

test('.supervisor stays out of the result though it is added by force, and a repository that has it is refused', async () => {
  const scene = new Scene(
    'commits lexer; claims; git add -f .supervisor/DONE .supervisor/state.json; git commit -qm Forced',
  ).repository();
  await scene.run();
  expect(scene.git('ls-tree', '--name-only', 'HEAD~')).toBe('README\nlexer');
  expect(scene.bundledFiles()).toEqual(['README', 'lexer']);

  await expect(new Scene('claims').repository(scene).run()).rejects.toThrow('git rm -r .supervisor');
});

const SECRET = 'a-key-that-nobody-may-see';

test('the agent and its gates get no input, runner token, command file or webhook', async () => {
  const scene = new Scene('env > $PLAN/agent-env; claims');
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
  const env = { ...withheld, GH_TOKEN: SECRET };
  await scene.run({ gates: ['env > $PLAN/gate-env'], slackWebhook }, { env });

  for (const seen of [scene.read('../agent-env'), scene.read('../gate-env')]) {
    expect(seen).not.toMatch(/withheld|\/hook/);
    expect(seen).toContain(SECRET);
  }
});

test('known secrets are scrubbed from the log, the result and what is carried', async () => {
  const tell = 'echo $MODEL_API_KEY';
  const scene = new Scene(`${tell}; cd .supervisor; ${tell} | tee result.md checkpoint.md BLOCKED`);
  const host = { env: { MODEL_API_KEY: SECRET }, carried: { files: {}, transcripts: false } };
  const report = await scene.run({ command: 'claude', gates: [tell] }, host);

  const files = [
    '../result/result.md',
    '../result/result.json',
    '../result/evidence.md',
    '.supervisor/worker.log',
  ];
  for (const text of [...files.map((file) => scene.read(file)), JSON.stringify(report), scene.lines.join()]) {
    expect(text).toContain('[redacted]');
    expect(text).not.toContain(SECRET);
  }
});

test('commits that ever held a secret are withheld', async () => {
  const leak = 'echo $MODEL_API_KEY > key; commits lexer; git rm -q key; commits parser; claims';
  const scene = new Scene(leak).repository();
  const { result } = await scene.run({}, { env: { MODEL_API_KEY: SECRET } });

  expect(result).toMatchObject({ outcome: 'blocked', reason: expect.stringContaining('withheld') });
  expect(scene.has('../result/changes.bundle')).toBe(false);
});

test('an agent can commit in a checkout that knows no committer', async () => {
  const scene = new Scene('commits lexer; claims').repository();
  scene.git('config', 'user.useConfigOnly', 'true');
  await scene.run({}, { env: { GIT_COMMITTER_NAME: undefined, GIT_COMMITTER_EMAIL: undefined } });

  expect(scene.git('log', '-1', '--format=%s by %cn')).toBe('Add lexer by agent-board');
});

test('a budget that cannot be enforced is warned of', async () => {
  const scene = new Scene();
  await scene.run({ command: 'touch .supervisor/DONE', budgetUsd: 1 });

  expect(scene.warnings).toEqual([expect.stringContaining('the budget cannot stop it')]);
});

describe('Codex, with prices', () => {
  const prices = { input: 10, cachedInput: 1, output: 100 };
  const writes = (thread: string, payload: object) =>
    `echo '${JSON.stringify({ payload })}' >> ~/.codex/sessions/${thread}.jsonl`;
  /** $0.65 for each 100,000. */
  const counts = (thread: string, input: number) => {
    const usage = { input_tokens: input, cached_input_tokens: input / 2, output_tokens: input / 100 };
    const info = {
      total_token_usage: usage,
      last_token_usage: { input_tokens: 9 },
      model_context_window: 100,
    };
    return writes(thread, { type: 'token_count', info });
  };
  const begins = (id: string, session: string) => writes(id, { id, session_id: session });
  const prints = (event: object) => `echo '${JSON.stringify(event)}'`;
  const starts = `mkdir -p ~/.codex/sessions; ${prints({ type: 'thread.started', thread_id: 't' })}`;
  const spawns = prints({
    type: 'item.completed',
    item: { id: '1', type: 'collab_tool_call', tool: 'spawn_agent', status: 'completed' },
  });

  test("is stopped by its subagents' transcripts, each counted once, and by no other session's", async () => {
    const own = [starts, begins('t', 't'), counts('t', 20_000)];
    const others = [begins('x', 'u'), counts('x', 900_000)];
    const scene = new Scene(
      [...own, ...others, spawns, begins('a', 't'), counts('a', 100_000), 'exit 1'].join('; '),
      [starts, counts('a', 120_000), begins('b', 't'), counts('b', 20_000), 'hangs'].join('; '),
    );
    const { result } = await scene.run({ agent: 'codex', budgetUsd: 1, prices });

    expect(result).toMatchObject({ outcome: 'paused', restarts: 1, cost: { usd: 1.04 } });
  });

  test('has a partial cost if a subagent left no transcript', async () => {
    const ends = prints({ type: 'turn.completed', usage: { input_tokens: 10_000, output_tokens: 0 } });
    const scene = new Scene([starts, spawns, 'touch .supervisor/DONE', ends].join('; '));

    expect((await scene.run({ agent: 'codex', prices })).result.cost).toEqual({ usd: 0.1, partial: true });
  });

  test("is stopped by its transcript, and a resumed thread's total is counted once", async () => {
    const scene = new Scene(
      `${starts}; ${counts('t', 100_000)}; exit 1`,
      `${starts}; ${counts('t', 200_000)}; hangs`,
    );
    const { result } = await scene.run({ agent: 'codex', budgetUsd: 1, prices });

    expect(result).toMatchObject({ outcome: 'paused', restarts: 1, cost: { usd: 1.3 } });
    expect(scene.warnings).toEqual([]);
  });
});
