import { expect, test } from '@jest/globals';
import { Scene } from './scene.js';

const GATE = 'cat mended';

test('a false DONE goes back to the agent with the gate’s output, and costs no restart', async () => {
  const scene = new Scene('claims', 'test -f .supervisor/DONE || echo yes > mended; claims');
  const { result } = await scene.run({ gates: [GATE] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0, unprovenGates: undefined });
  expect(scene.prompt(2)).toMatch(/`cat mended` exited with 1[^]*No such file/);
  expect(scene.read('.supervisor/evidence.md').match(/\((failed|passed)\)/g)).toEqual([
    '(failed)',
    '(failed)',
    '(passed)',
  ]);
});

test('the same gate failing twice is BLOCKED, and lifting that gives two more tries', async () => {
  const scene = new Scene('claims');
  const { result, goals } = await scene.run({ gates: ['true', GATE] });

  expect(result).toMatchObject({ outcome: 'blocked', reason: 'A gate failed twice: cat mended' });
  expect(goals[0]?.escalations).toMatchObject([{ evidence: expect.stringContaining('No such file') }]);
  expect([scene.has('.supervisor/BLOCKED'), scene.has('.supervisor/DONE')]).toEqual([true, false]);
  expect(scene.launches()).toBe(2);

  scene.remove('.supervisor/BLOCKED');
  await scene.run({ gates: [GATE] });
  expect(scene.launches()).toBe(4);
});

test('a gate that passed before any work still counts, and is named as unproven', async () => {
  const scene = new Scene('touch mended broken; claims', 'rm broken; claims');
  const { result } = await scene.run({ gates: [GATE, 'test ! -f broken'] });

  expect(scene.launches()).toBe(2);
  expect(result).toMatchObject({ outcome: 'done', unprovenGates: ['test ! -f broken'] });
  expect(result.reason).toMatch(/Unproven.*broken/);
  expect(scene.prompt(1)).toContain('`test ! -f broken` (passed before any work');
});

test('a DONE that no runner has proven is put to the gates', async () => {
  const scene = new Scene('touch mended; claims');
  scene.write('.supervisor/DONE', '');
  await scene.run({ gates: [GATE] });

  expect(scene.launches()).toBe(1);
});

test('BLOCKED outweighs DONE', async () => {
  const scene = new Scene('claims; echo "prerequisite: no database" > .supervisor/BLOCKED');
  expect((await scene.run()).result.reason).toBe('The agent is blocked: prerequisite: no database');
});
