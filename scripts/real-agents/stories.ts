import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { runGoal, type GoalReport, type Host } from '@agent-board/goal/run-goal';
import type { GoalOptions } from '@agent-board/goal/settings';
import { Folder } from '@agent-board/goal/store/folder';
import { readState, type State } from '@agent-board/goal/store/state';
import { serveModel, type Move } from './model.js';

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Run this by "npm run test:agents".');

type Agent = 'claude' | 'codex';

interface Stage {
  work: string;
  home: string;
  requests: string[];
  run: (options?: Partial<GoalOptions>, host?: Partial<Host>) => Promise<GoalReport>;
  state: () => State | undefined;
}

const FINISH: Move[] = [{ write: '.supervisor/DONE' }, { say: 'All mended.' }];
const COMMIT =
  'touch lexer && git add lexer && git -c user.name=a -c user.email=a@example.com commit -qm Lex';
const QUOTA: Record<Agent, Move> = {
  claude: {
    status: 400,
    error: { type: 'invalid_request_error', message: 'Your credit balance is too low.' },
  },
  codex: { status: 429, error: { type: 'usage_limit_reached', message: 'Limit reached.' } },
};

/** An empty home, a new repository, a dummy key, and a model that makes these moves. */
async function stage(context: TestContext, agent: Agent, moves: Move[]): Promise<Stage> {
  const root = mkdtempSync(join(tmpdir(), 'agent-board-real-'));
  const [work, home] = [join(root, 'work'), join(root, 'home')];
  mkdirSync(home);
  execFileSync('git', ['init', '-q', '-b', 'main', work]);
  const model = await serveModel(moves);
  context.after(() => {
    model.close();
    rmSync(root, { recursive: true, force: true });
  });
  const provider = `{name="mock",base_url="${model.url}/v1",env_key="CODEX_API_KEY",wire_api="responses"}`;
  const { args, keys } = {
    claude: {
      args: ['--allowedTools', 'Bash'],
      keys: {
        ANTHROPIC_BASE_URL: model.url,
        ANTHROPIC_API_KEY: 'dummy',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    },
    codex: {
      args: ['-c', 'model_provider="mock"', '-c', `model_providers.mock=${provider}`],
      keys: { CODEX_API_KEY: 'dummy' },
    },
  }[agent];
  const env = { PATH: process.env.PATH, HOME: home, ...keys };
  const tell = (line: string): void => context.diagnostic(line);
  const settings = {
    workingDirectory: work,
    task: 'Mend the parser.',
    agent,
    args,
    backoff: 0,
    deadlineMinutes: 1,
  };
  return {
    work,
    home,
    requests: model.requests,
    run: (options, host) =>
      runGoal({ ...settings, ...options }, { env, log: { info: tell, warn: tell }, ...host }),
    state: () => readState(new Folder(work)),
  };
}

/** A story in which the agent is killed in its second tool call. */
async function killed(
  context: TestContext,
  agent: Agent,
  loseTranscript: boolean,
): Promise<Stage & GoalReport & { first?: string }> {
  const set = await stage(context, agent, [
    { run: 'echo $((6 * 7))-heard' },
    { run: 'touch busy; sleep 2' },
    ...FINISH,
  ]);
  const running = set.run();
  while (!existsSync(join(set.work, 'busy')) && !set.state()?.stop) await sleep(20);
  // Both agents write their transcripts a moment after the fact.
  await sleep(500);
  const { group, session } = set.state() ?? {};
  assert.ok(group && session);
  if (loseTranscript)
    rmSync(join(set.home, agent === 'claude' ? '.claude/projects' : '.codex/sessions'), { recursive: true });
  process.kill(-group.pid, 'SIGKILL');
  return { ...set, ...(await running), first: session.id };
}

for (const agent of ['claude', 'codex'] as const) {
  await test(`${agent}: killed mid-run, it is resumed with its conversation`, async (context) => {
    const { result, state, first, requests } = await killed(context, agent, false);
    assert.deepEqual([result.outcome, result.restarts], ['done', 1]);
    assert.equal(state()?.session?.id, first);
    assert.match(requests.at(-1) ?? '', /42-heard[^]*killed by SIGKILL/);
    assert.equal(state()?.lastMessage, 'All mended.');
  });

  await test(`${agent}: with its transcript lost, it starts afresh`, async (context) => {
    const { result, state, first, requests } = await killed(context, agent, true);
    assert.deepEqual([result.outcome, result.restarts], ['done', 1]);
    assert.notEqual(state()?.session?.id, first);
    assert.match(requests.at(-1) ?? '', /cannot be resumed/);
  });

  await test(`${agent}: a quota wall is blocked with no restart`, async (context) => {
    const { result } = await (await stage(context, agent, [QUOTA[agent]])).run();
    assert.deepEqual([result.outcome, result.restarts], ['blocked', 0]);
    assert.match(result.reason, /quota wall/);
  });

  await test(`${agent}: at 75% of its context, a commit ends the session`, async (context) => {
    const moves = [
      { run: 'true', tokens: 75_000 },
      { run: COMMIT, tokens: 75_000 },
      { run: 'sleep 2', tokens: 75_000 },
    ];
    const { run, requests } = await stage(context, agent, [...moves, ...FINISH]);
    const { result, goals } = await run({ contextWindow: 100_000, gates: ['test -f lexer'] });
    assert.deepEqual([result.outcome, result.restarts, goals[0]?.turns], ['done', 0, 2]);
    assert.match(requests.at(-1) ?? '', /Carried forward/);
  });

  await test(`${agent}: a carried transcript resumes in another home and folder`, async (context) => {
    const before = await stage(context, agent, [{ say: 'Remember the heron.' }]);
    const { carried: files = {} } = await before.run(
      { maxRestarts: 0 },
      { carried: { files: {}, transcripts: true } },
    );
    const after = await stage(context, agent, FINISH);
    const host = { carried: { files, transcripts: true } };
    await after.run({}, host);
    new Folder(after.work).remove('GAVE_UP');
    assert.equal((await after.run({}, host)).result.outcome, 'done');
    assert.match(after.requests[0] ?? '', /Remember the heron/);
  });
}

await test('claude: the default permissions suffice to finish, and the cost is its own figure', async (context) => {
  const { result } = await (
    await stage(context, 'claude', FINISH)
  ).run({ args: [], model: 'claude-sonnet-4-6' });
  assert.equal(result.outcome, 'done');
  assert.deepEqual(result.cost, { usd: 0.063, partial: false });
});

await test('claude: the budget pauses an agent that would go on for ever', async (context) => {
  const { run, requests } = await stage(context, 'claude', [{ say: 'Not yet.' }, { run: 'true' }]);
  const { result } = await run({ budgetUsd: 0.1, model: 'claude-sonnet-4-6' });
  assert.deepEqual([result.outcome, result.checkpoint?.reason, requests.length], ['paused', 'budget', 4]);
  assert.deepEqual(result.cost, { usd: 0.126, partial: false });
});
