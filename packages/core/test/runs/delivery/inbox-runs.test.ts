import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeClaim } from '../../../src/formats/trail.js';
import { BOT, FOOTER } from '../../cast.js';
import { RUN, type Scene } from '../../scene.js';
import { inRound, markRound, withGit, work } from './builders.js';

const KEYS = ['issuecomment-1'];
const CLAIM = writeClaim({ from: `comment:${KEYS[0]}`, pending: KEYS }, 'Claimed.', FOOTER);

let scene: Scene;
beforeEach(() => {
  scene = withGit();
  scene.configure({ follow: ['acme/other'], notifications: { reasons: ['mention'] } });
});
afterEach(() => scene.sim.close());

test("outside follow, a fix runs only as the inbox's own round on the operator's comments", async () => {
  const pr = inRound(scene);
  await expect(scene.compose('fix', pr)).rejects.toThrow('not-followed');

  markRound(scene, pr, { run: RUN + 1, comments: KEYS });
  await expect(scene.compose('fix', pr)).rejects.toThrow('not-followed');

  markRound(scene, pr, { run: RUN, comments: KEYS });
  await work(scene, pr);
  expect((await scene.deliver('fix', pr)).refusal).toBeUndefined();
});

test("outside follow, the bot's claim admits an answer, and never a push", async () => {
  const issue = scene.app.issue();
  issue.comment('stranger', CLAIM);
  await expect(scene.compose('triage', issue)).rejects.toThrow('not-followed');

  issue.comment(BOT, CLAIM);
  await expect(scene.compose('triage', issue)).resolves.toMatchObject({ base: 'main' });
  await expect(scene.compose('implement', issue)).rejects.toThrow('not-followed');
});
