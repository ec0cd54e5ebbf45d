import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Scene, until } from './scene.js';

const KEYS = {
  ANTHROPIC_API_KEY: 'key-of-claude',
  CLAUDE_CODE_OAUTH_TOKEN: '',
  CODEX_API_KEY: 'key-of-codex',
  AGENT_API_KEY: 'key-of-another',
};

const prints = (event: object): string => `echo '${JSON.stringify(event)}'`;
const fails = (result: string): string => `${prints({ type: 'result', is_error: true, result })}; exit 1`;

test.each([
  ['command', `echo "You're out of extra usage"; seq 20; exit 1`, /quota wall.*extra usage.*AGENT_API_KEY/],
  ['command', 'echo "Error: Invalid API key" >&2', /refused or missing\. Its key is in AGENT_API_KEY/],
  ['command', 'exit 126', /cannot be executed/],
  ['command', 'no-such-agent', /was not found.*no-such-agent/],
  [
    'claude',
    fails('You have reached your specified workspace API usage limits.'),
    /quota wall.*ANTHROPIC_API_KEY/,
  ],
  ['claude', 'exit 126', /cannot be executed/],
  ['claude', 'echo "Error: claude native binary not installed." >&2; exit 1', /binary not installed/],
] as const)('a %s agent that does `%s` is blocked with no restart', async (agent, turn, reason) => {
  const scene = new Scene(turn);
  const { result } = await scene.run(agent === 'command' ? { command: 'claude' } : {}, { env: KEYS });

  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, reason: expect.stringMatching(reason) });
  expect(scene.launches()).toBe(1);
});

test('a missing key is named', async () => {
  const { result } = await new Scene(fails('Not logged in')).run();
  expect(result.reason).toContain('No key is set in ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN');
});

test('a program whose interpreter is gone is blocked', async () => {
  const scene = new Scene();
  chmodSync(scene.write('../bin/codex', '#!/no/such/node\n'), 0o755);
  const { result } = await scene.run({ agent: 'codex' }, { env: { PATH: join(scene.root, 'bin') } });

  expect(result).toMatchObject({
    outcome: 'blocked',
    restarts: 0,
    reason: expect.stringContaining('ENOENT'),
  });
});

test('an agent that crashes while it works on rate limits is restarted', async () => {
  const scene = new Scene('echo "Adding a test for: usage limit reached"; exit 1', 'claims');
  expect((await scene.run({ command: 'claude' })).result).toMatchObject({ outcome: 'done', restarts: 1 });
});

test('a permission mode other than the one asked for is blocked, unless the arguments ask for it', async () => {
  const turn = `${prints({ type: 'system', subtype: 'init', permissionMode: 'default' })}; heard 1`;
  const { result } = await new Scene(`${turn}; hangs`).run({ permissionMode: 'bypassPermissions' });
  expect(result).toMatchObject({ outcome: 'blocked', restarts: 0 });
  expect(result.reason).toContain('"bypassPermissions", but runs in "default"');

  const asked = await new Scene(`${turn}; exit 1`).run({
    args: ['--permission-mode=manual'],
    maxRestarts: 0,
  });
  expect(asked.result.outcome).toBe('gave-up');
});

test('denied tool calls are logged', async () => {
  const denials = [{ tool_name: 'Bash', tool_input: { command: 'npm test' } }];
  const scene = new Scene(`claims; ${prints({ type: 'result', permission_denials: denials })}`);
  await scene.run();

  expect(scene.warnings).toEqual([expect.stringMatching(/"acceptEdits".*1 tool call: Bash.*npm test/)]);
});

test('under plan the last message is the answer, but not that of a turn which failed', async () => {
  const scene = new Scene('costs 0.1 "Half a plan"; exit 1', 'costs 0.2 "First the lexer."');
  const { result } = await scene.run({ permissionMode: 'plan' });

  expect(result).toMatchObject({ outcome: 'done', restarts: 1 });
  expect(scene.read('../result/result.md')).toBe('First the lexer.\n');
  expect(scene.prompt(1)).toContain('Your last message is your whole answer');

  const asks = await new Scene('costs 0.1 "decision: which database?"').run({ permissionMode: 'plan' });
  expect(asks.result.outcome).toBe('blocked');
});

test('advisors bypass permissions unless told otherwise', async () => {
  const scene = new Scene('claims').repository();
  await scene.run({ advisors: [scene.write('lexer.md', 'Mend the lexer.')] });
  expect(scene.flag(1, '--permission-mode')).toBe('bypassPermissions');
});

test('a runner that waits for quota takes up a blocked goal, and sleeps with no restart', async () => {
  const scene = new Scene(fails('Usage limit reached'), fails('Usage limit reached'), 'claims');
  await scene.run();
  const { result, goals } = await scene.run({ waitForQuota: true, maxRestarts: 0 });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect([goals[0]?.turns, scene.flag(3, '--resume')]).toEqual([3, scene.flag(1, '--session-id')]);
});

test('it sleeps until the reset, can be cancelled meanwhile, and does not wait for a key', async () => {
  const scene = new Scene(fails('Usage limit reached. Try again in 3 hours.'), fails('Invalid API key'));
  const cancel = new AbortController();
  const running = scene.run({ waitForQuota: true }, { signal: cancel.signal });
  await until(() => scene.lines.some((line) => /next try is in 3 ?h/.test(line)));
  cancel.abort();

  expect([(await running).result.outcome, scene.launches()]).toEqual(['paused', 1]);
  expect((await scene.run({ waitForQuota: true })).result.outcome).toBe('blocked');
});

test.each([
  [{}, KEYS, ['key-of-claude']],
  [{ command: 'claude' }, KEYS, ['key-of-another']],
  [{ command: 'MINE=$CODEX_API_KEY claude' }, KEYS, ['key-of-another', 'key-of-codex']],
  [{ command: 'claude' }, { ANTHROPIC_API_KEY: 'key-of-claude' }, ['key-of-claude']],
])('the agent %j gets only its own key, and a gate none', async (options, env, expected) => {
  const scene = new Scene('env > $PLAN/agent-env; claims');
  await scene.run({ ...options, gates: ['env >> $PLAN/gate-env'] }, { env });

  expect([...new Set(scene.read('../agent-env').match(/key-of-\w+/g))].sort()).toEqual(expected);
  expect(scene.read('../gate-env')).not.toContain('key-of-');
});

test('a command that does not use its arguments is given them at its end', async () => {
  const [plain, own] = [new Scene('claims'), new Scene('claims')];
  await plain.run({ command: 'claude --a\n', args: ['b c'] });
  await own.run({ command: 'claude "$@" --a', args: ['b c'] });

  expect([plain.read('../args-1'), own.read('../args-1')]).toEqual(['--a\nb c\n', 'b c\n--a\n']);
});
