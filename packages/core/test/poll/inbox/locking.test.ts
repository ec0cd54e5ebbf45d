import { MINUTE } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { times, withInbox } from './builders.js';

function locking(most: number, keys = {}) {
  const world = withInbox({ lockCollaboratorItems: most, ...keys });
  world.app.collaborator('stranger', 'read');
  return world;
}

test('only open issues that collaborators alone wrote in are locked', async () => {
  const { sim, app, lib, pass } = locking(10);
  const ours = app.issue();
  const others = [
    app.issue(),
    app.issue().edit('Changed.', 'stranger'),
    app.issue().close(),
    app.pullRequest(),
    lib.issue(),
  ];
  others[0]?.comment('stranger', 'Me too.');

  const { decisions, notes } = await pass();
  expect([ours.locked, ours.lockReason, sim.writes.length]).toEqual([true, 'resolved', 1]);
  expect(decisions.find(({ rule }) => rule === 'outside-input')?.reason).toMatch(
    /^left unlocked: stranger wrote or edited/,
  );
  expect(notes).toEqual(['locks: 1 locked, 2 left unlocked, 0 not checked']);
});

test('an issue left unlocked waits behind the others until it changes', async () => {
  const { sim, app, pass } = locking(1);
  const [first] = [
    app.issue({ author: 'stranger' }),
    app.issue(),
    app.issue(),
    app.issue({ author: 'stranger' }),
  ];
  const checked = async () => (await pass()).decisions[0]?.number;
  expect([await checked(), await checked()]).toEqual([1, 2]);
  sim.clock.advance(MINUTE);
  first?.comment('operator', 'Thanks.');
  expect([await checked(), await checked(), await checked(), await checked(), await checked()]).toEqual([
    1, 3, 4, 1, 4,
  ]);

  first?.close();
  expect(Object.keys((await pass()).state.lock_refused ?? {})).toEqual(['acme/app#4']);
});

test('a preview locks nothing, and max-writes bounds the locks', async () => {
  const { sim, app, pass } = locking(10);
  times(3, () => app.issue());
  expect((await pass({ apply: false })).notes).toEqual(['locks: 3 to lock, 0 left unlocked, 0 not checked']);
  expect(sim.writes).toEqual([]);
  expect((await pass({ maxWrites: 1 })).notes).toEqual([
    'locks: 1 locked, 0 left unlocked, 2 not checked; max-writes (1) is reached',
  ]);
});

test('a repository or an issue that cannot be read stops no other, and is not locked', async () => {
  const { sim, app, pass } = locking(1, { follow: ['acme/app', 'acme/gone'] });
  const [bad, good] = [app.issue(), app.issue()];
  sim.faults.partial('Issue.comments', { of: bad });
  expect((await pass()).errors).toMatchObject([
    { repository: 'acme/gone', message: expect.stringContaining('could not be listed') },
    { repository: 'acme/gone', message: expect.stringMatching(/^locking: /) },
    { repository: 'acme/app', number: 1 },
  ]);
  await pass();
  expect([bad.locked, good.locked]).toEqual([false, true]);
});

test('an issue past the first hundred is found', async () => {
  const { app, pass } = locking(1);
  times(100, () => app.issue({ locked: true }));
  const last = app.issue();
  await pass();
  expect(last.locked).toBe(true);
});

test('public output does not name who wrote in a private issue', async () => {
  const { app, pass } = locking(1);
  app.configure({ private: true }).issue({ author: 'stranger' });
  const { steps, decisions } = await pass({ run: {} });
  expect(steps).toEqual(['skip outside-input']);
  expect(JSON.stringify(decisions)).not.toContain('stranger');
});
