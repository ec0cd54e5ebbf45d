import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Scene } from '../../scene.js';
import { checkout, handOver, inRound, lastComment, withGit, work } from './builders.js';

const TEST = 'def test_adds():\n    assert add(1, 2) == 3\n';
const SKIPPED = `@pytest.mark.skip\n${TEST}`;

let scene: Scene;
beforeEach(() => void (scene = withGit()));
afterEach(() => scene.sim.close());

test("a round's signs are named in its comment, with paths as text, and are not in the log", async () => {
  const path = '@alice `<b>/test_a.py';
  scene.app.file(path, TEST);
  const pr = inRound(scene);
  await work(scene, pr, { [path]: SKIPPED });
  const report = await scene.deliver('fix', pr);

  expect(report.outcome).toBe('pushed');
  expect(report.reason).not.toContain('test_a');
  expect(lastComment(pr)).toMatch(
    /signs of weakened tests:\n\n- test-skipped: `[^`]+\/test_a\.py`\n\nAll done/,
  );
  expect(lastComment(pr)).not.toContain('@alice');
});

test("a round that merges the base in is blamed for its own signs, and not for the base's or earlier ones", async () => {
  for (const name of ['base', 'earlier', 'own'])
    scene.app.file(`test_${name}.py`, TEST.replace('adds', name));
  const skipped = (name: string): Record<string, string> => ({
    [`test_${name}.py`]: SKIPPED.replace('adds', name),
  });
  const pr = inRound(scene, { files: skipped('earlier') });
  scene.app.file('test_base.py', SKIPPED.replace('adds', 'base'));
  const clone = await checkout(scene, pr);
  await clone.git('merge', '--no-edit', 'origin/main');
  await clone.commit(skipped('own'));
  await handOver(scene, clone);
  await scene.deliver('fix', pr);

  expect(lastComment(pr)).toContain('\n- test-skipped: `test_own.py`\n');
});

test('a round with no sign says nothing of them', async () => {
  const pr = inRound(scene);
  await work(scene, pr, { 'test_a.py': TEST });

  expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  expect(lastComment(pr)).not.toContain('weakened');
});
