import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { GoalReport } from '@agent-board/goal/run-goal';
import { Folder } from '@agent-board/goal/store/folder';
import { parse } from 'yaml';
import { AGENTS, type RealAgent } from './agents.js';
import type { Move } from './model.js';
import { pullRequestIn, SETTINGS } from './pull-request.js';
import { stage, type Stage } from './stage.js';

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Run this by "npm run test:agents".');

const FINISH: Move[] = [{ write: '.supervisor/DONE' }, { say: 'All mended.' }];
const COMMIT =
  'touch lexer && git add lexer && git -c user.name=a -c user.email=a@example.com commit -qm Lex';
const REFUSED_KEY: Move = {
  status: 401,
  error: { code: 401, type: 'authentication_error', message: 'Incorrect API key provided.' },
};
const PRICES = { input: 3, output: 15 };
/** For the mock's 10,000 tokens in and 100 out. */
const REQUEST_USD = 0.0315;

const workflow = parse(readFileSync('.github/workflows/agent-run.yml', 'utf8')) as {
  on: { workflow_call: { inputs: { 'permission-mode': { default: string } } } };
};
const WORKFLOWS_MODE = workflow.on.workflow_call.inputs['permission-mode'].default;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { story: { type: 'string' } } });
const names = positionals.length > 0 ? positionals : Object.keys(AGENTS);

/** Left out unless its title has the words of `--story`. */
async function story(title: string, tell: (context: TestContext) => Promise<void>): Promise<void> {
  if (title.includes(values.story ?? '')) await test(title, tell);
}

/** A story in which the agent is killed in its second tool call. */
async function killed(
  context: TestContext,
  agent: RealAgent,
  loseTranscript: boolean,
): Promise<Stage & GoalReport & { first?: string }> {
  const set = await stage(context, agent, [
    { run: 'echo $((6 * 7))-heard' },
    { run: 'touch .supervisor/busy; sleep 5' },
    ...FINISH,
  ]);
  const running = set.run();
  while (!existsSync(join(set.work, '.supervisor/busy')) && !set.state()?.stop) await sleep(20);
  // The agents write their transcripts a moment after the fact.
  await sleep(500);
  const { group, session } = set.state() ?? {};
  assert.ok(group && session);
  if (loseTranscript) rmSync(join(set.home, agent.sessions), { recursive: true });
  process.kill(-group.pid, 'SIGKILL');
  return { ...set, ...(await running), first: session.id };
}

for (const name of names) {
  const agent = AGENTS[name];
  assert.ok(agent, `Name any of: ${Object.keys(AGENTS).join(', ')}.`);
  // Claude Code reports dollars, and this model has the same prices.
  const pricing = name === 'claude' ? { model: 'claude-sonnet-4-6' } : { prices: PRICES };

  await story(`${name}: killed mid-run, it is resumed with its conversation`, async (context) => {
    const { result, state, first, requests } = await killed(context, agent, false);
    assert.deepEqual([result.outcome, result.restarts], ['done', 1]);
    assert.equal(state()?.session?.id, first);
    assert.match(requests.at(-1) ?? '', /42-heard[^]*killed by SIGKILL/);
    assert.equal(state()?.lastMessage, 'All mended.');
  });

  await story(`${name}: with its transcript lost, it starts afresh`, async (context) => {
    const { result, state, first, requests } = await killed(context, agent, true);
    assert.deepEqual([result.outcome, result.restarts], ['done', 1]);
    assert.notEqual(state()?.session?.id, first);
    assert.match(requests.at(-1) ?? '', /cannot be resumed/);
  });

  await story(`${name}: a quota wall is blocked with no restart`, async (context) => {
    const { result } = await (await stage(context, agent, [agent.quota])).run();
    assert.deepEqual([result.outcome, result.restarts], ['blocked', 0]);
    assert.match(result.reason, /quota wall/);
  });

  await story(`${name}: at 75% of its context, a commit ends the session`, async (context) => {
    if (!agent.tellsTokens) {
      context.skip();
      return;
    }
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

  await story(`${name}: a carried transcript resumes in another home and folder`, async (context) => {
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

  await story(`${name}: its shell has the job's read-only token`, async (context) => {
    const moves = [{ run: 'printenv GH_TOKEN | wc -c | sed s/$/-long/' }, ...FINISH];
    const { run, requests } = await stage(context, agent, moves, { GH_TOKEN: 'ghs_onlyreads' });
    assert.equal((await run()).result.outcome, 'done');
    assert.match(requests.at(-1) ?? '', /14-long/);
  });

  await story(`${name}: a refused key is blocked with no restart, and named`, async (context) => {
    const { result } = await (await stage(context, agent, [REFUSED_KEY])).run();
    assert.deepEqual([result.outcome, result.restarts], ['blocked', 0]);
    assert.match(result.reason, new RegExp(`refused or missing.*${agent.key}`));
  });

  await story(
    `${name}: in the workflows' default mode it commits, and its cost is known`,
    async (context) => {
      const { run, warnings } = await stage(context, agent, [{ run: COMMIT }, ...FINISH]);
      const { result } = await run({
        permissionMode: WORKFLOWS_MODE,
        gates: ['git cat-file -e HEAD:lexer'],
        ...pricing,
        ...(name === 'claude' && { args: [] }),
      });
      assert.deepEqual([result.outcome, result.restarts, warnings], ['done', 0, []]);
      assert.deepEqual(result.cost, { usd: 0.0945, partial: false });
    },
  );

  await story(`${name}: under plan its last message is the answer`, async (context) => {
    const { run, work } = await stage(context, agent, [{ say: 'First the lexer.' }]);
    const { result } = await run({ permissionMode: 'plan' });
    assert.deepEqual([result.outcome, result.restarts], ['done', 0]);
    assert.equal(new Folder(work).read('result.md'), 'First the lexer.\n');
  });

  await story(`${name}: the budget pauses a turn that would go on for ever`, async (context) => {
    const steps = Array.from({ length: 30 }, (_, step) => ({ run: `sleep 0.3; echo ${step}` }));
    const { run, requests } = await stage(context, agent, [{ say: 'Not yet.' }, ...steps]);
    const { result } = await run({ budgetUsd: 0.1, ...pricing });
    assert.deepEqual([result.outcome, result.checkpoint?.reason], ['paused', 'budget']);
    // OpenCode tells its cost only when a turn ends, so the runner ends one after 20 tool calls.
    assert.ok(requests.length <= (name === 'opencode' ? 23 : 5), `${requests.length} requests`);
    assert.ok(Math.abs(result.cost.usd / REQUEST_USD - requests.length) <= 2, `$${result.cost.usd}`);
  });

  await story(
    `${name}: with a trusted ref it obeys the base's configuration, and none of the head's`,
    async (context) => {
      // As git does at a conflict, this puts the head's settings in the working tree while the agent runs.
      const shown = { run: `git show HEAD:${SETTINGS} > ${SETTINGS}; sleep 5` };
      const set = await stage(context, agent, [shown, { run: COMMIT }, ...FINISH]);
      const obeyed = pullRequestIn(set);
      const { result } = await set.run({ trustedRef: 'main', permissionMode: WORKFLOWS_MODE });
      assert.equal(result.outcome, 'done');
      assert.match(set.requests.join(), /Word of the base/);
      assert.doesNotMatch(set.requests.join(), /Word of the head/);
      assert.doesNotMatch(obeyed(), /head/);
      if (name === 'claude')
        assert.match(obeyed(), /^(?=[^]*base hook)(?=[^]*base script)(?=[^]*base server)/);
    },
  );

  if (name === 'claude') await claudeStories(agent);
  if (name === 'codex') await codexStories(agent);
}

async function codexStories(codex: RealAgent): Promise<void> {
  await story("codex: a subagent's requests count towards the budget", async (context) => {
    const { run, requests } = await stage(context, codex, [
      { say: 'Lex.', toSubagent: true },
      { run: 'sleep 1' },
    ]);
    const { result } = await run({ budgetUsd: 0.4, prices: PRICES, permissionMode: WORKFLOWS_MODE });
    assert.deepEqual([result.outcome, result.checkpoint?.reason], ['paused', 'budget']);
    assert.match(requests.join(), /collab_spawn|thread_spawn/);
    assert.ok(requests.length - result.cost.usd / REQUEST_USD <= 3, `${requests.length} requests`);
  });
}

async function claudeStories(claude: RealAgent): Promise<void> {
  await story(
    'claude: the default permissions suffice to finish, and a denied command is logged',
    async (context) => {
      const { run, warnings } = await stage(context, claude, [{ run: 'npm test' }, ...FINISH]);
      assert.equal((await run({ args: [] })).result.outcome, 'done');
      assert.match(warnings.join(), /denied 1 tool call: Bash.*npm test/);
    },
  );

  await story("claude: a repository's settings that forbid the mode are a wall", async (context) => {
    const { run, work } = await stage(context, claude, [{ run: 'sleep 2' }]);
    const settings = { permissions: { disableBypassPermissionsMode: 'disable' } };
    mkdirSync(join(work, '.claude'));
    writeFileSync(join(work, '.claude/settings.json'), JSON.stringify(settings));
    const { result } = await run({ permissionMode: 'bypassPermissions' });
    assert.deepEqual([result.outcome, result.restarts], ['blocked', 0]);
    assert.match(result.reason, /"bypassPermissions", but runs in/);
  });
}
