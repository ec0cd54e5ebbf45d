import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { writeClaim } from '../../src/formats/trail.js';
import { BOT, FOOTER, RUN, Scene } from './scene.js';

const KEYS = ['issuecomment-1'];
const CLAIM = writeClaim({ from: `comment:${KEYS[0]}`, pending: KEYS }, 'Claimed.', FOOTER);

let scene: Scene;
beforeEach(() => {
  scene = new Scene();
  scene.settings({ follow: ['acme/other'], notifications: { reasons: ['mention'] } });
});
afterEach(() => scene.sim.close());

test("outside follow, a fix runs only as the inbox's own round on the operator's comments", async () => {
  const pr = scene.pullRequest();
  await expect(scene.compose('fix', pr)).rejects.toThrow('not-followed');

  scene.marker(pr, { run: RUN + 1, comments: KEYS });
  await expect(scene.compose('fix', pr)).rejects.toThrow('not-followed');

  scene.marker(pr, { run: RUN, comments: KEYS });
  await scene.work(pr);
  expect((await scene.deliver('fix', pr)).refusal).toBeUndefined();
});

test("outside follow, the bot's claim admits an answer, and never a push", async () => {
  const issue = scene.repo.issue();
  issue.comment('stranger', CLAIM);
  await expect(scene.compose('triage', issue)).rejects.toThrow('not-followed');

  issue.comment(BOT, CLAIM);
  await expect(scene.compose('triage', issue)).resolves.toMatchObject({ base: 'main' });
  await expect(scene.compose('implement', issue)).rejects.toThrow('not-followed');
});
