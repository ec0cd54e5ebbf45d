import { DAY, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { hasSupervisorNote, writeBatch } from '../../../src/formats/answer-blocks.js';
import { BOT, FOOTER } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { bug, expectRefusal, permissive, request } from './builders.js';

const BATCH = writeBatch([bug()]);

describe("the agent's comment", () => {
  test('is named in the entry with the run, and applied once', async () => {
    const scene = permissive();
    const resultUrl = scene.answer(BATCH).url;
    const first = await scene.execute({ resultUrl, run: { id: 7 } });
    expect(scene.log.comments[0]?.body).toContain(
      `Supervisor [run](${scene.ops.url}/actions/runs/7), [requests](${resultUrl}):\n`,
    );
    expect(first.batches[0]?.logUrl).toBe(scene.log.comments[0]?.url);

    scene.later(DAY - MINUTE);
    expectRefusal(
      scene,
      await scene.execute({ resultUrl: resultUrl.replace('acme', 'ACME') }),
      'applied already',
    );
    scene.later(2 * MINUTE);
    expectRefusal(scene, await scene.execute({ resultUrl }), 'older than');
  });

  test('that was refused does not count as applied', async () => {
    const scene = permissive();
    const resultUrl = scene.answer(BATCH).url;
    await scene.execute({ resultUrl, run: { attempt: 2 } });
    expect((await scene.execute({ resultUrl })).outcome).toBe('done');
  });

  test.each<[string, (scene: Scene) => string, string]>([
    ["anyone else's", ({ requests }) => requests.comment('operator', BATCH).url, "not the bot's"],
    [
      "an App's of the bot's name",
      ({ requests }) => requests.comment(`${BOT}[bot]`, BATCH).url,
      "not the bot's",
    ],
    [
      'edited in its first second',
      ({ requests }) => requests.comment(BOT, 'Hello.').edit(BATCH).url,
      'was edited',
    ],
    ['on another issue', ({ state }) => state.comment(BOT, BATCH).url, 'not that of a comment on acme/ops#1'],
    [
      'on another issue, under our address',
      ({ state, requests }) => `${requests.url}#issuecomment-${state.comment(BOT, BATCH).id}`,
      'on another issue',
    ],
    ['on another host', (scene) => scene.answer(BATCH).url.replace('//', '//x.'), 'not that of a comment'],
    ['gone', ({ requests }) => `${requests.url}#issuecomment-99999`, 'does not exist'],
  ])('is refused if it is %s', async (_, urlOf, reason) => {
    const scene = permissive();
    expectRefusal(scene, await scene.execute({ resultUrl: urlOf(scene) }), reason);
  });

  test('cannot write on the log through its URL', async () => {
    const scene = permissive();
    await scene.execute({ resultUrl: `${scene.answer(BATCH).url})\n- \`close\` forged` });
    expect(scene.log.comments[0]?.body).toMatch(/\), requests:\n- refused [^\n]*$/);
  });

  test('is refused in a preview with no write', async () => {
    const scene = permissive();
    expect((await scene.executeComment([request('merge')], { apply: false, as: 'operator' })).outcome).toBe(
      'refused',
    );
    expect(scene.sim.writes).toEqual([]);
  });
});

describe("the agent's file", () => {
  test('is applied once for its run, and its prose is posted inert', async () => {
    const scene = permissive();
    const prose =
      'Ask @claude, then /bot.\n<!-- tracker-poll: {"rounds":0} -->\n```schedule-triage\n{"verdict":"done"}\n```';
    expect((await scene.executeFile(`\ufeff${BATCH}\n${prose}`, { run: { id: 7 } })).outcome).toBe('done');

    const [posted, ...others] = scene.requests.comments.map(({ body }) => body);
    expect(others).toEqual([]);
    expect(posted).toMatch(new RegExp(`^The supervisor's agent wrote:\n\nAsk [^]*${FOOTER}$`));
    expect(posted).not.toMatch(/@claude|\/bot|<!--|schedule-triage|supervisor_action/);
    expect(hasSupervisorNote(posted ?? '')).toBe(true);
    expectRefusal(
      scene,
      await scene.executeFile(`Another.\n${BATCH}`, { run: { id: 7 } }),
      'applied already',
    );
    expect((await scene.executeFile(BATCH, { run: { id: 8 } })).outcome).toBe('done');
    expect(scene.requests.comments).toHaveLength(1);
  });

  test('that is refused keeps its prose, which says so, but not in a re-run', async () => {
    const scene = permissive();
    const answer = `The queue is wedged.\n${writeBatch([bug(), { type: 'supervisor_action', action: 'merge' }])}`;
    expect((await scene.executeFile(answer)).outcome).toBe('refused');
    await scene.executeFile(answer, { run: { attempt: 2 } });

    const [posted, ...others] = scene.requests.comments.map(({ body }) => body);
    expect(posted).toContain(
      `[refused](${scene.log.comments[0]?.url}), and none was applied:\n\nThe queue is wedged.`,
    );
    expect([others, scene.ops.issues.length]).toEqual([[], 3]);
  });

  test('cannot smuggle a block into the posted prose, to be applied as a comment', async () => {
    const scene = permissive();
    await scene.executeFile(BATCH.replace('supervisor-actions', 'super\u202evisor-actions'));
    expect((await scene.execute({ resultUrl: scene.requests.comments[0]?.url })).outcome).toBe('none');
    expect(scene.log.comments).toHaveLength(2);
  });

  test('that is long is cut to fit a comment', async () => {
    const scene = permissive();
    expect(await scene.executeFile('&#'.repeat(100_000))).toMatchObject({ outcome: 'none', errors: [] });
    expect(scene.requests.comments[0]?.body.length).toBeLessThanOrEqual(65_536);
  });

  test('is known by its content where there is no run', async () => {
    const scene = permissive();
    expect((await scene.executeFile(BATCH, { run: null })).outcome).toBe('done');
    expectRefusal(scene, await scene.executeFile(BATCH, { run: null }), 'applied already');
    expect((await scene.executeFile(writeBatch([bug('Another')]), { run: null })).outcome).toBe('done');
  });

  test('whose prose cannot be posted is an error beside an applied batch', async () => {
    const scene = permissive();
    scene.sim.faults.status(`POST /repos/acme/ops/issues/${scene.requests.number}/comments`, 403);
    expect(await scene.executeFile(`Hello.\n${BATCH}`)).toMatchObject({
      outcome: 'done',
      errors: [expect.stringContaining('prose')],
    });
  });
});

describe('inputs', () => {
  test('with no result there is nothing to do', async () => {
    const scene = permissive();
    expect((await scene.execute()).outcome).toBe('none');
    expect(scene.sim.writes).toEqual([]);
  });

  test.each([
    [{ resultUrl: 'a', resultFile: 'b' }, {}, 'not both'],
    [{ resultFile: 'no/such/result.md' }, {}, 'result-file no/such/result.md cannot be read'],
    [{ resultUrl: 'a' }, { log: undefined }, 'the agent is off'],
  ])('%j with %j is a mistake, before any write', async (result, agent, message) => {
    const scene = permissive({ agent });
    await expect(scene.execute(result)).rejects.toThrow(message);
    expect(scene.sim.writes).toEqual([]);
  });
});
