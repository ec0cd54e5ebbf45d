import { fileURLToPath } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import type { Host } from '../src/run-goal.js';
import type { GoalOptions } from '../src/settings.js';
import { Scene } from './scene.js';

const AGENT = fileURLToPath(new URL('bin/acp-agent.js', import.meta.url));

/** The scene's turns are in the words of bin/acp-agent.js. */
function run(scene: Scene, traits: string[], options: Partial<GoalOptions> = {}, host: Partial<Host> = {}) {
  return scene.run({ agent: 'acp', command: `exec node '${AGENT}'`, args: traits, ...options }, host);
}

const methods = (scene: Scene, launch: number) => scene.read(`../methods-${launch}`).trim().split('\n');

describe('sessions', () => {
  test('the last message is the answer, unknown updates are ignored, and an agent that stays is ended', async () => {
    const scene = new Scene(
      "says('Looking.'); calls('ls'); update('novelty', {}); claims(); says('All me'); says('nded.'); uses(9, 100, 0.5)",
    );
    const { result } = await run(scene, ['stays'], { timings: { exitGrace: 20 } });

    expect(result).toMatchObject({ outcome: 'done', agent: 'acp', cost: { usd: 0.5, partial: false } });
    expect(scene.read('../result/result.md')).toBe('All mended.\n');
    expect(scene.prompt(1)).toContain('Mend the parser.');
    expect(scene.lines.filter((line) => line.startsWith('|'))).toEqual([
      '| Starting up.',
      '| Looking.',
      '| ls',
      '| All mended.',
    ]);
  });

  test.each([
    [['resume', 'load'], 'session/resume'],
    [['load'], 'session/load'],
    [[], 'session/new'],
  ])('killed, an agent that can %j goes on by %s, and no replay is counted', async (traits, method) => {
    const scene = new Scene('dies()', 'claims()');
    const { result } = await run(scene, traits);

    expect(result).toMatchObject({ outcome: 'done', restarts: 1, cost: { usd: 0, partial: true } });
    expect(methods(scene, 2)).toEqual(['initialize', method, 'session/prompt']);
    expect(scene.prompt(2).includes('Carried forward')).toBe(method === 'session/new');
    expect(scene.lines.join()).not.toContain('An old message');
    expect((await run(scene, traits)).result.outcome).toBe('done');
  });

  test('a session that is not found gives way to a new one, with no restart', async () => {
    const scene = new Scene("says('Not yet.')", 'claims()');
    const { result } = await run(scene, ['resume', 'forgets']);

    expect([result.outcome, result.restarts, scene.launches()]).toEqual(['done', 1, 3]);
    expect(methods(scene, 3)).toContain('session/new');
  });

  test("a session in a known agent's folder is carried to the next job", async () => {
    const [first, second] = [new Scene('uses(9, 100, 2)'), new Scene('claims(); uses(9, 100, 2.5)')];
    const transcript = '../.copilot/session-state/a-long-id/events.jsonl';
    const host = (files = {}) => ({ env: { SESSION: 'a-long-id' }, carried: { files, transcripts: true } });
    first.write(transcript, '{"said":"heron"}\n');
    const { carried } = await run(first, ['resume'], { budgetUsd: 1 }, host());
    const { result } = await run(second, ['resume'], {}, host(carried));

    expect([result.outcome, result.cost.usd]).toEqual(['done', 0.5]);
    expect(second.read(transcript)).toContain('heron');
    expect(methods(second, 1)).toContain('session/resume');
  });

  test('of any other agent the id is carried, in case it still knows the session', async () => {
    const [first, second] = [new Scene('uses(9, 100, 2)'), new Scene('claims()')];
    const host = (files = {}) => ({ carried: { files, transcripts: true } });
    const { carried } = await run(first, ['resume'], { budgetUsd: 1 }, host());
    await run(second, ['resume'], {}, host(carried));

    expect(methods(second, 1)).toContain('session/resume');
  });

  test('the model is chosen where the agent offers a choice, and else that is warned of', async () => {
    const [offers, lacks] = [new Scene('claims()'), new Scene('claims()')];
    expect((await run(offers, ['models'], { model: 'large' })).result.model).toBe('large');
    await run(lacks, [], { model: 'large' });

    expect(methods(offers, 1)).toContain('session/set_config_option');
    expect([offers.warnings, lacks.warnings]).toEqual([[], [expect.stringContaining('no choice of model')]]);
  });

  test('a reply to nothing is not printed', async () => {
    const printed = vi.spyOn(console, 'error').mockReturnValue();
    const stray = JSON.stringify({ jsonrpc: '2.0', id: '\n::error::forged', result: {} });
    await run(new Scene(`console.log(${JSON.stringify(stray)}); claims()`), []);

    expect(printed).not.toHaveBeenCalled();
  });

  test('a cancellation is passed on, so that the cost is reported', async () => {
    const scene = new Scene("await hangs(); uses(9, 100, 0.25); return { stopReason: 'cancelled' }");
    const cancel = new AbortController();
    const running = run(scene, [], { timings: { cancelGrace: 20_000 } }, { signal: cancel.signal });
    await scene.hanging();
    cancel.abort();

    expect((await running).result).toMatchObject({ outcome: 'paused', cost: { usd: 0.25 } });
  });
});

describe('permissions', () => {
  const ASKS = "says([await asks('read'), await asks('edit'), await asks('execute')].join())";

  test.each([
    [undefined, 'allow allow allow', []],
    ['acceptEdits', 'allow allow reject', [expect.stringContaining('denied 1 tool call: execute')]],
    ['plan', 'allow reject reject', [expect.stringContaining('denied 2 tool calls')]],
  ])('under %s a read, an edit and a command get: %s', async (permissionMode, answers, warnings) => {
    const scene = new Scene(permissionMode === 'plan' ? ASKS : `${ASKS}; claims()`);
    const { result } = await run(scene, [], { permissionMode });

    expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
    expect(scene.read('../result/result.md').replace(/id-|_once|\n/g, '')).toBe(answers.replaceAll(' ', ','));
    expect(scene.warnings).toEqual(warnings);
    expect(methods(scene, 1).includes('session/set_mode')).toBe(permissionMode === 'plan');
  });

  test('an agent that writes under plan without asking is blocked', async () => {
    const scene = new Scene("writes('lexer'); says('A plan.')").repository();
    const { result } = await run(scene, [], { permissionMode: 'plan' });

    expect(result).toMatchObject({
      outcome: 'blocked',
      reason: expect.stringContaining('changed the checkout'),
    });
  });
});

describe('walls', () => {
  test.each([
    ["throw { code: 401, message: 'No.' }", /refused or missing.*AGENT_API_KEY/],
    ["throw { message: 'Internal error', data: { details: 'Incorrect API key' } }", /refused or missing/],
    ["says('Info: Retrying...'); says('Error: 401 No.')", /refused or missing/],
    ["console.log('Error: Daily quota exceeded'); throw { code: 429, message: 'Try later.' }", /quota wall/],
    ["calls(); says('Error: You have no quota')", /quota wall/],
  ])('`%s` is blocked with no restart', async (turn, reason) => {
    const { result } = await run(new Scene(turn), []);
    expect(result).toMatchObject({ outcome: 'blocked', restarts: 0, reason: expect.stringMatching(reason) });
  });

  test('a passing error, or talk of limits, is a restart', async () => {
    const scene = new Scene(
      "throw { message: 'Overloaded' }",
      "says('Quota exceeded is now handled.')",
      'claims()',
    );

    expect((await run(scene, [])).result).toMatchObject({ outcome: 'done', restarts: 2 });
    expect(scene.prompt(2)).toContain('failed (Overloaded)');
  });

  test('it logs in by its key, and without one is blocked', async () => {
    const withKey = await run(new Scene('claims()'), ['login'], {}, { env: { AGENT_API_KEY: 'dummy' } });
    const without = await run(new Scene('claims()'), ['login']);

    expect(withKey.result.outcome).toBe('done');
    expect(without.result.reason).toContain('No key is set in AGENT_API_KEY');
  });

  test.each<[string[], Partial<GoalOptions>, string]>([
    [['future'], {}, 'version 2'],
    [['models'], { model: 'huge' }, 'No model huge'],
    [[], { command: 'exec sleep 120', timings: { handshake: 50 } }, 'such as --acp'],
    [[], { command: 'echo "Usage: agent FILE"' }, 'Usage: agent FILE'],
    [[], { command: 'cat' }, 'Method not found'],
    [[], { command: 'no-such-agent' }, 'not found'],
  ])('an agent %j with %j cannot run', async (traits, options, reason) => {
    const { result } = await run(new Scene('claims()'), traits, options);
    expect(result).toMatchObject({
      outcome: 'blocked',
      restarts: 0,
      reason: expect.stringContaining(reason),
    });
  });
});

describe('context', () => {
  test('a full one ends the session after the tool call', async () => {
    const scene = new Scene('uses(10, 100); calls(); uses(90, 100); calls(); await hangs()', 'claims()');
    const { result } = await run(scene, ['resume']);

    expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
    expect(methods(scene, 2)).toContain('session/new');
  });

  test('a window of 200,000 is not believed until the turn ends', async () => {
    const scene = new Scene('uses(190000, 200000); calls(); uses(190000, 1000000)', 'claims()');
    await run(scene, ['resume']);

    expect(methods(scene, 1)).not.toContain('session/cancel');
    expect(methods(scene, 2)).toContain('session/resume');
    expect(scene.prompt(2)).toContain('ended its turn');
  });
});

describe('cost', () => {
  const prices = { input: 10, cachedInput: 1, output: 100 };
  const replies = (usage: object) => `claims(); return ${JSON.stringify({ usage })}`;

  test.each([
    ['goes on', [], 'uses(9, 100, 3)', 3],
    ['begins again', [], 'uses(9, 100, 1); uses(9, 100, 3)', 5],
    ["is Claude's", ['claude'], 'uses(9, 100, 3)', 5],
  ])('a total that %s after a resume is counted once', async (_how, traits, second, usd) => {
    const scene = new Scene('uses(9, 100, 2)', `${second}; claims()`);
    expect((await run(scene, ['resume', ...traits])).result.cost).toEqual({ usd, partial: false });
  });

  test.each([
    [
      'cached among the input',
      '',
      { inputTokens: 100_000, cachedReadTokens: 80_000, totalTokens: 101_000 },
      0.38,
    ],
    ['cached beside it', '', { inputTokens: 20_000, cachedReadTokens: 80_000, totalTokens: 101_000 }, 0.38],
    ['of the last request alone', 'calls(); uses(20000, 1e6);', { inputTokens: 20_000 }, 0.6],
  ])('tokens %s are priced', async (_how, work, usage, usd) => {
    const scene = new Scene(`${work} ${replies({ outputTokens: 1000, ...usage })}`);
    expect((await run(scene, [], { prices })).result.cost).toEqual({ usd, partial: work !== '' });
  });

  test('with prices the budget stops a turn between two requests', async () => {
    const scene = new Scene('uses(40000, 1e6); calls(); uses(70000, 1e6); await hangs()');
    const { result } = await run(scene, [], { prices, budgetUsd: 1 });

    expect(result).toMatchObject({ outcome: 'paused', restarts: 0, cost: { usd: 1.1, partial: true } });
  });

  test('a turn that proves cheaper than its estimate goes on', async () => {
    const usage = { inputTokens: 100_000, cachedReadTokens: 100_000 };
    const cheap = `uses(100000, 1e6); await hangs(); return ${JSON.stringify({ usage })}`;
    const options = { prices, budgetUsd: 1 };
    const { result } = await run(new Scene(cheap, 'claims()'), ['resume'], options);

    expect(result).toMatchObject({ outcome: 'done', restarts: 0, cost: { usd: 0.1 } });
  });

  test('under a budget, an agent that tells its cost only at the end of a turn is asked for it', async () => {
    const works = 'for (let call = 0; call < 20; call++) calls(); await hangs()';
    const scene = new Scene(`${works}; uses(9, 100, 0.6)`, `${works}; uses(9, 100, 1.2)`);
    const { result } = await run(scene, ['resume'], { budgetUsd: 1 });

    expect(result).toMatchObject({ outcome: 'paused', restarts: 0, cost: { usd: 1.2, partial: false } });
  });

  test('the counts of a turn that only failed are old ones', async () => {
    const scene = new Scene("says('401 Unauthorized'); return { usage: { inputTokens: 100000 } }");
    expect((await run(scene, [], { prices })).result).toMatchObject({ outcome: 'blocked', cost: { usd: 0 } });
  });

  test('a cost of zero is an unknown one', async () => {
    const scene = new Scene('uses(9, 100, 0); claims()');
    const { result } = await run(scene, [], { budgetUsd: 1 });

    expect(result.cost).toEqual({ usd: 0, partial: true });
    expect(scene.warnings).toEqual([expect.stringContaining('Set "prices"')]);
  });
});
