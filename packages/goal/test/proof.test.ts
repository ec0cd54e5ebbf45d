import { expect, test } from '@jest/globals';
import { Bench } from './bench.js';

const GATE = 'cat mended';

test('a false DONE goes back to the agent with the gate’s output, and costs no restart', async () => {
  const bench = new Bench('claims', 'test -f .supervisor/DONE || echo yes > mended; claims');
  const { result } = await bench.run({ gates: [GATE] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0, unprovenGates: undefined });
  expect(bench.prompt(2)).toMatch(/`cat mended` exited with 1[^]*No such file/);
  expect(bench.read('.supervisor/evidence.md').match(/\((failed|passed)\)/g)).toEqual([
    '(failed)',
    '(failed)',
    '(passed)',
  ]);
});

test('the same gate failing twice is BLOCKED, and lifting that gives two more tries', async () => {
  const bench = new Bench('claims');
  const { result, goals } = await bench.run({ gates: ['true', GATE] });

  expect(result).toMatchObject({ outcome: 'blocked', reason: 'A gate failed twice: cat mended' });
  expect(goals[0]?.escalations).toMatchObject([{ evidence: expect.stringContaining('No such file') }]);
  expect([bench.has('.supervisor/BLOCKED'), bench.has('.supervisor/DONE')]).toEqual([true, false]);
  expect(bench.launches()).toBe(2);

  bench.remove('.supervisor/BLOCKED');
  await bench.run({ gates: [GATE] });
  expect(bench.launches()).toBe(4);
});

test('a gate that passed before any work still counts, and is named as unproven', async () => {
  const bench = new Bench('touch mended broken; claims', 'rm broken; claims');
  const { result } = await bench.run({ gates: [GATE, 'test ! -f broken'] });

  expect(bench.launches()).toBe(2);
  expect(result).toMatchObject({ outcome: 'done', unprovenGates: ['test ! -f broken'] });
  expect(result.reason).toMatch(/Unproven.*broken/);
  expect(bench.prompt(1)).toContain('`test ! -f broken` (passed before any work');
});

test('a DONE that no runner has proven is put to the gates', async () => {
  const bench = new Bench('touch mended; claims');
  bench.write('.supervisor/DONE', '');
  await bench.run({ gates: [GATE] });

  expect(bench.launches()).toBe(1);
});

test('BLOCKED outweighs DONE', async () => {
  const bench = new Bench('claims; echo "prerequisite: no database" > .supervisor/BLOCKED');
  expect((await bench.run()).result.reason).toBe('The agent is blocked: prerequisite: no database');
});
