import { describe, expect, test } from '@jest/globals';
import { composeOperatorSession, composePass } from '../../src/commands/compose.js';
import { MAX_TASK_BYTES } from '../../src/supervisor/trigger/rules/task.js';
import { Supervised } from './supervised.js';

const PROFILE = '.github/agentic-job/profiles/supervisor.md';
const SKILL = 'skills/supervisor/SKILL.md';

function withProfile(skill: string | null = 'SKILL', agent: object = {}): Supervised {
  const fleet = new Supervised();
  const home = fleet.sim.repository('acme/home').file(PROFILE, 'PROFILE').file(SKILL, skill);
  fleet.withAgent({ profile: { repository: 'acme/home', ref: home.tip.sha }, ...agent });
  home.file(PROFILE, 'CHANGED SINCE');
  return fleet;
}

describe("a supervisor's pass", () => {
  test('is the pinned profile and skill, the task, then the request', async () => {
    const fleet = withProfile();
    const composed = await composePass(fleet.step(), {
      task: 'TASK',
      event: { prompt: 'Look at the queue.' },
    });
    expect(composed).toMatchObject({ agent: 'claude', model: 'small-model' });
    expect(composed.task).toBe('PROFILE\nSKILL\n\nTASK\n\nOperator request (public):\nLook at the queue.\n');
    expect(fleet.sim.writes).toEqual([]);
  });

  test('leaves out a profile that is not configured, and takes a file and another pool', async () => {
    const fleet = new Supervised().withAgent();
    const composed = await composePass(fleet.step(), { taskFile: fleet.file('TASK \ufffd'), pool: 'large' });
    expect(composed).toMatchObject({ agent: 'codex', task: 'TASK \ufffd\n\nOperator request (public):\n\n' });
  });

  test.each([
    [null, `${SKILL} of acme/home at \\w{40} does not exist`],
    ['x'.repeat(64 * 1024 + 1), 'has 65537 bytes, and may have 65536'],
  ])('is not composed without its whole skill (%#)', async (skill, message) => {
    await expect(composePass(withProfile(skill).step(), { task: 'TASK' })).rejects.toThrow(
      new RegExp(message),
    );
  });

  test('is bounded in bytes, and never cut', async () => {
    const fleet = new Supervised().withAgent();
    const room = MAX_TASK_BYTES - '\n\nOperator request (public):\n\n'.length;
    const { task } = await composePass(fleet.step(), { task: 'x'.repeat(room) });
    expect(task).toHaveLength(MAX_TASK_BYTES);
    await expect(composePass(fleet.step(), { task: `é${'x'.repeat(room - 1)}` })).rejects.toThrow(
      'has 49153 bytes',
    );
  });

  test.each([
    [{}, 'There is no task'],
    [{ task: 'a', taskFile: 'b' }, 'not both'],
    [{ task: 'a', pool: 'huge' }, 'There is no pool "huge"'],
    [{ task: 'a', event: { name: 'issue_comment', payload: {}, prompt: 'Hi' } }, 'The comment is no request'],
  ])('refuses %j', async (options, message) => {
    await expect(composePass(new Supervised().withAgent().step(), options)).rejects.toThrow(message);
  });
});

describe('an operator session', () => {
  const FILES = { session: 'session.json', rules: 'rules.md' };

  function fleetWith(session: object = {}, agent: object = {}): Supervised {
    const fleet = withProfile('SKILL', { state: { repository: 'acme/app', issue: 9 }, ...agent });
    const settings = { enabled: true, repository: 'acme/ops', issue: 5, idleMinutes: 10, ...session };
    fleet.ops.file('session.json', JSON.stringify(settings)).file('rules.md', 'RULES');
    return fleet;
  }

  test('is its rules, the issues, the profile and skill, then the prompt as data', async () => {
    const composed = await composeOperatorSession(fleetWith().step(), {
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
    const context = fleetWith(session, agent).step();
    await expect(composeOperatorSession(context, { ...FILES, ...options })).rejects.toThrow(message);
  });
});
