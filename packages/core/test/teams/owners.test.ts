import { describe, expect, test } from 'vitest';
import { ownerOf } from '../../src/pulls/owner.js';
import { Scene } from '../scene.js';
import { pollSettings } from '../settings/builders.js';

const { config } = pollSettings({ operator: ['alice', 'bob'], agents: ['robot'] });

const ADMITTED = 'Closes #4\n<!-- agent-board-admitted-by: gil -->\n\nDone.';

test.each([
  ['a writer', { author: 'eva', assignees: ['fay'] }, { authorIsWriter: true }, 'eva'],
  ['a second operator', { author: 'bob' }, {}, 'bob'],
  ['a stranger', { author: 'eva', assignees: ['fay'] }, { authorIsWriter: false }, 'alice'],
  ['a deleted account', { author: null }, {}, 'alice'],
  ['Copilot, which assigns itself too', { author: 'Copilot', assignees: ['Copilot', 'fay'] }, {}, 'fay'],
  ['the bot, with an assignee', { author: 'acme-bot', assignees: ['fay'], body: ADMITTED }, {}, 'fay'],
  [
    'the bot, for an admitted issue',
    { author: 'acme-bot', assignees: ['acme-bot'], body: ADMITTED },
    {},
    'gil',
  ],
  ["an agent's own account", { author: 'robot' }, { authorIsWriter: true }, 'alice'],
])('opened by %s', (_, item, facts, owner) => {
  expect(ownerOf(item, facts, config)).toBe(owner);
});

test('someone who was unassigned is no assignee', async () => {
  const scene = new Scene();
  const pr = scene.ready().assign('fay').assign('claude[bot]').assign('gil').unassign('fay');
  const { saved = '' } = await scene.explain(pr, { save: true });
  expect(JSON.parse(saved).facts.pr.assignees).toEqual(['gil']);
});

describe('a stop', () => {
  const settings = {
    notify: ['@acme/core', 'Fay'],
    agents: ['claude[bot]', { author: 'eva', branches: '**' }],
  };
  const stopped = async (scene: Scene, options: object) => {
    const pr = scene.app.pullRequest(options).check('ci', 'action_required', { app: 'preview[bot]' });
    expect(await scene.later(2 * 24 * 3_600_000).decide(pr)).toMatchObject({ step: 'needs-human' });
    return /^cc .*/m.exec(pr.comments.at(-1)!.body)?.[0];
  };

  test('mentions the owner beside notify, each once', async () => {
    const scene = new Scene(settings);
    expect(await stopped(scene, { author: 'claude[bot]', assignees: ['gil'] })).toBe(
      'cc @acme/core @Fay @gil',
    );
    expect(await stopped(scene, { author: 'claude[bot]', assignees: ['fay'] })).toBe('cc @acme/core @Fay');
  });

  test.each([
    ['write', '@eva'],
    ['read', '@operator'],
  ] as const)('on the pull request of a person who may %s mentions %s', async (role, called) => {
    const scene = new Scene({ ...settings, notify: [] });
    scene.app.collaborator('eva', role);
    expect(await stopped(scene, { author: 'eva', fork: true })).toBe(`cc ${called}`);
  });
});
