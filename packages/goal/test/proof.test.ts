import { expect, test } from 'vitest';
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

test('a gate fails if any command of its pipeline does', async () => {
  expect((await new Scene('claims').run({ gates: ['false | tee log'] })).result.outcome).toBe('blocked');
});

const PROJECT = {
  'package.json': JSON.stringify({
    scripts: { test: 'npm run unit', unit: 'sh ci/check.sh src', docs: 'x' },
  }),
  Makefile: 'include rules.mk\n',
  'rules.mk': 'check:\n\t@cd ci && bash check.sh\n',
  'ci/check.sh': '. "$(dirname "$0")/lib.sh"\njest src\n',
  'ci/lib.sh': '',
  'jest.config.js': '',
  src: '',
};

test.each([
  ['sh ci/check.sh', 'echo "exit 0" > ci/check.sh', ['ci/check.sh']],
  ['npm test', 'echo "exit 0" > ci/lib.sh; commits lexer', ['ci/lib.sh']],
  ['npm test', 'echo {} > jest.config.js', ['jest.config.js']],
  [
    'npm test',
    'sed "s/sh ci.check.sh/true/" package.json > p; mv p package.json',
    ['package.json#scripts.unit'],
  ],
  ['make check', 'echo "exit 0" > ci/check.sh', ['ci/check.sh']],
  ['make check', 'echo check: > GNUmakefile', ['GNUmakefile']],
  ['npm test', 'sed s/docs/site/ package.json > p; mv p package.json; echo mended > src', undefined],
])('with the gate `%s`, `%s` is reported as %j', async (gate, turn, changed) => {
  const scene = new Scene(`${turn}; costs 1`).repository().commit(PROJECT);
  // The gate is only read here, so the test needs none of its programs.
  const { result } = await scene.run({ gates: [`true || ${gate}`], budgetUsd: 1 });

  expect(result.changedGateScripts).toEqual(changed);
  expect(result.reason.includes('changed what the gates run')).toBe(changed !== undefined);
  expect(scene.prompt(1)).toContain("Do not change a gate's own scripts");
});

test("a script that the base changed is not the agent's change", async () => {
  const scene = new Scene('git merge -q --no-edit origin/main; claims')
    .repository()
    .commit({ check: 'true' });
  scene.commit({ check: 'true # newer' }).git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  scene.git('reset', '-q', '--hard', 'HEAD~');

  expect((await scene.run({ gates: ['sh check'] })).result).toMatchObject({
    outcome: 'done',
    notes: undefined,
  });
});
