import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { adviceLine } from '../../src/poll/explanation.js';
import { Scene } from '../scene.js';

const AGENT = { author: 'claude[bot]' };
const green = (scene: Scene, author: string) => scene.app.pullRequest({ author }).check('ci');

test.each<[string, object, (scene: Scene) => Parameters<Scene['explain']>[0], string | RegExp]>([
  ['is merged', {}, (scene) => scene.ready().merge(), 'Nothing: it is merged.'],
  ['was closed', {}, (scene) => scene.ready().close(), 'Reopen it.'],
  [
    'has no CI',
    {},
    ({ app }) => app.pullRequest(AGENT).approve('operator'),
    /^Add a workflow.*`allowNoChecks`\.$/,
  ],
  [
    'has had no CI for a day',
    {},
    (scene) => {
      const pr = scene.app.pullRequest(AGENT).approve('operator');
      scene.later(2 * DAY);
      return pr;
    },
    /^Add a workflow.* Then take `needs-human` off\.$/,
  ],
  [
    'lacks an expected check',
    { expectChecks: ['e2e'] },
    (scene) => scene.ready(),
    /^Start the missing check/,
  ],
  [
    'has a check running',
    {},
    (scene) => scene.ready().check('e2e', 'in_progress'),
    /^The checks report and pass/,
  ],
  [
    'is red',
    {},
    ({ app }) => app.pullRequest(AGENT).check('ci', 'failure'),
    /next pass sends it to an agent/,
  ],
  ['is ready', {}, (scene) => scene.ready(), 'Nothing: the next pass merges it.'],
  [
    "is on another branch of an agent's author",
    { agents: [{ author: 'eva', branches: 'codex/*' }] },
    (scene) => green(scene, 'eva'),
    /^Add its branch/,
  ],
  [
    "is the only operator's",
    { mergeAuthors: ['operator'] },
    (scene) => green(scene, 'operator'),
    /^Set `selfApprove`/,
  ],
  [
    "is the operator's, under selfApprove",
    { mergeAuthors: ['operator'], selfApprove: true },
    (scene) => green(scene, 'operator'),
    /says only `\/approve`/,
  ],
])('the advice fits a pull request that %s', async (_, settings, open, advice) => {
  const scene = new Scene({ agents: ['claude[bot]'], ...settings });
  const { explanation } = await scene.explain(open(scene));

  expect(explanation.unblock).toMatch(advice);
  expect(scene.writes).toEqual([]);
});

test.each([
  ['Approve this head.', 'What to do: Approve this head.'],
  ['Nothing: it is merged.', 'Nothing to do: it is merged.'],
])('the advice "%s" is shown as "%s"', (unblock, line) => {
  expect(adviceLine(unblock)).toBe(line);
});

test('a save that cannot read the runs names their workflow', async () => {
  const scene = new Scene({ dispatchWorkflow: 'absent.yml' });
  await expect(scene.explain(scene.ready(), { save: true })).rejects.toThrow(
    'the runs of absent.yml in acme/ops',
  );
});
