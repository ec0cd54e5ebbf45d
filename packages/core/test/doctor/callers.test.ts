import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { Scene } from '../scene.js';

const OPTIONS = { commands: true, feedback: {}, backlog: {} };
const RELEASED = 'test/workflows/v1/home/workflows';
const TEMPLATES = '.github/workflow-templates';

test.each([
  [
    'warns for each option that the released callers leave to the schedule',
    RELEASED,
    OPTIONS,
    ['warn', 'warn', 'warn'],
  ],
  ['passes the callers that init writes', TEMPLATES, OPTIONS, ['ok', 'ok', 'ok']],
  ['says nothing of the callers while those options are off', RELEASED, {}, []],
])('doctor %s', async (_, folder, options, expected) => {
  const scene = new Scene(options).supervise({ pollWorkflow: 'agent-board-poll.yml' });
  for (const file of ['agent-board-poll.yml', 'agent-board-relay.yml'])
    scene.ops.file(`.github/workflows/${file}`, readFileSync(`${folder}/${file}`, 'utf8'));

  const { findings } = await scene.doctor();
  const callers = findings.filter(({ check }) => check === 'callers');
  expect(callers.map(({ status }) => status)).toEqual(expected);
  for (const { fix } of callers.filter(({ status }) => status === 'warn'))
    expect(fix).toContain('init --update');
});

test('doctor warns where the relay is new and the caller of the poll would not hear it', async () => {
  const scene = new Scene({ feedback: {} }).supervise({ pollWorkflow: 'agent-board-poll.yml' });
  for (const path of [`${RELEASED}/agent-board-poll.yml`, `${TEMPLATES}/agent-board-relay.yml`])
    scene.ops.file(`.github/workflows/${basename(path)}`, readFileSync(path, 'utf8'));

  const { findings } = await scene.doctor();
  expect(findings.filter(({ check, status }) => check === 'callers' && status === 'warn')).toMatchObject([
    { message: expect.stringContaining('a review waits for the schedule') },
  ]);
});
