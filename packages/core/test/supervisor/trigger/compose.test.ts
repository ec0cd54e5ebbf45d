import { describe, expect, test } from 'vitest';
import { composeOperatorSession, composePass } from '../../../src/commands/compose.js';
import { MAX_TASK_BYTES } from '../../../src/supervisor/trigger/rules/task.js';
import type { Scene } from '../../scene.js';
import { supervised } from '../builders.js';

const PROFILE = '.github/agentic-job/profiles/supervisor.md';
const SKILL = 'skills/supervisor/SKILL.md';

function withProfile(skill: string | null = 'SKILL', agent: object = {}): Scene {
  const scene = supervised();
  const home = scene.sim.repository('acme/home').file(PROFILE, 'PROFILE').file(SKILL, skill);
  scene.withAgent({ profile: { repository: 'acme/home', ref: home.tip.sha }, ...agent });
  home.file(PROFILE, 'CHANGED SINCE');
  return scene;
}

describe("a supervisor's pass", () => {
  test('is the pinned profile and skill, the task, then the request', async () => {
    const scene = withProfile();
    const composed = await composePass(scene.context(), {
      task: 'TASK',
      event: { prompt: 'Look at the queue.' },
    });
    expect(composed).toMatchObject({ agent: 'claude', model: 'small-model' });
    expect(composed.task).toBe('PROFILE\nSKILL\n\nTASK\n\nOperator request (public):\nLook at the queue.\n');
    expect(scene.sim.writes).toEqual([]);
  });

  test('leaves out a profile that is not configured, and takes a file and another pool', async () => {
    const scene = supervised().withAgent();
    const composed = await composePass(scene.context(), {
      taskFile: scene.file('TASK \ufffd'),
      pool: 'large',
    });
    expect(composed).toMatchObject({ agent: 'codex', task: 'TASK \ufffd\n\nOperator request (public):\n\n' });
  });

  test.each([
    [null, `${SKILL} of acme/home at \\w{40} does not exist`],
    ['x'.repeat(64 * 1024 + 1), 'has 65537 bytes, and may have 65536'],
  ])('is not composed without its whole skill (%#)', async (skill, message) => {
    await expect(composePass(withProfile(skill).context(), { task: 'TASK' })).rejects.toThrow(
      new RegExp(message),
    );
  });

  test('is bounded in bytes, and never cut', async () => {
    const scene = supervised().withAgent();
    const room = MAX_TASK_BYTES - '\n\nOperator request (public):\n\n'.length;
    const { task } = await composePass(scene.context(), { task: 'x'.repeat(room) });
    expect(task).toHaveLength(MAX_TASK_BYTES);
    await expect(composePass(scene.context(), { task: `é${'x'.repeat(room - 1)}` })).rejects.toThrow(
      'has 49153 bytes',
    );
  });

  test.each([
    [{}, 'There is no task'],
    [{ task: 'a', taskFile: 'b' }, 'not both'],
    [{ task: 'a', pool: 'huge' }, 'There is no pool "huge"'],
    [{ task: 'a', event: { name: 'issue_comment', payload: {}, prompt: 'Hi' } }, 'The comment is no request'],
  ])('refuses %j', async (options, message) => {
    await expect(composePass(supervised().withAgent().context(), options)).rejects.toThrow(message);
  });
});

describe('an operator session', () => {
  const FILES = { session: 'session.json', rules: 'rules.md' };

  function sceneWith(session: object = {}, agent: object = {}): Scene {
    const scene = withProfile('SKILL', { state: { repository: 'acme/app', issue: 9 }, ...agent });
    const settings = { enabled: true, repository: 'acme/ops', issue: 5, idleMinutes: 10, ...session };
    Object.assign(scene.files, { 'session.json': JSON.stringify(settings), 'rules.md': 'RULES' });
    return scene;
  }

  test('is its rules, the issues, the profile and skill, then the prompt as data', async () => {
    const composed = await composeOperatorSession(sceneWith().context(), {
      ...FILES,
      prompt: 'Hi',
      idleMinutes: 60,
    });
    expect(composed).toMatchObject({ repo: 'acme/ops', item: 5, idle: 60, agent: 'claude', budget: '300' });
    expect(composed.task).toBe(
      'RULES\nState issue: acme/app#9. Requests issue: acme/ops#1.\n\nPROFILE\nSKILL\n\nOpening prompt (task data):\nHi',
    );
  });

  test.each([
    ['is not enabled', { enabled: false }, {}, {}, 'so no session starts'],
    ['has no state issue', {}, { state: undefined }, {}, 'needs agent.state'],
    ['idles too long', {}, {}, { idleMinutes: 61 }, 'from 1 to 60'],
    ['has no rules', {}, {}, { rules: 'none.md' }, 'none.md: there is no such file'],
    ['is too long', {}, {}, { prompt: 'x'.repeat(60_000) }, 'may have 60000'],
  ])('that %s is refused', async (_how, session, agent, options, message) => {
    const context = sceneWith(session, agent).context();
    await expect(composeOperatorSession(context, { ...FILES, ...options })).rejects.toThrow(message);
  });
});
