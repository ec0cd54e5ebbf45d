import { afterEach, beforeEach, expect, test } from 'vitest';
import { Simulator, type Repository } from '../src/index.js';
import { Clone } from './clone.js';

let sim: Simulator;
let repo: Repository;

beforeEach(() => {
  sim = new Simulator();
  repo = sim.repository('acme/app', { git: true }).file('README.md', 'Hello\n');
});
afterEach(() => sim.close());

const forcePushes = ({ events }: { events: { typename: string }[] }): number =>
  events.filter(({ typename }) => typename === 'HeadRefForcePushedEvent').length;

test('anyone can clone a public repository, and gets the commits that the API names', async () => {
  const pr = repo.pullRequest({ fork: 'contributor', files: { 'a b/é.txt': 'one\n', 'README.md': null } });
  const clone = await Clone.of(sim, repo);
  await clone.git('fetch', 'origin', `pull/${pr.number}/head`);

  expect(await clone.git('rev-parse', 'HEAD', 'FETCH_HEAD')).toBe(`${repo.tip.sha}\n${pr.sha}`);
  expect(await clone.git('show', 'FETCH_HEAD:a b/é.txt')).toBe('one');
  expect(await clone.git('ls-tree', 'FETCH_HEAD', 'README.md')).toBe('');
  expect(await clone.git('branch', '--remotes')).not.toContain(pr.branch);
});

test('a private repository is cloned only with a token that may read it', async () => {
  repo.configure({ private: true }).collaborator('stranger', 'none');

  await expect(Clone.of(sim, repo)).rejects.toThrow('could not read Username');
  await expect(Clone.of(sim, repo, { token: sim.token('stranger') })).rejects.toThrow('not found');
  await expect(Clone.of(sim, repo, { token: sim.token('operator') })).resolves.toBeInstanceOf(Clone);
});

test('a push moves the pull request, and only a force-push leaves an event', async () => {
  const pr = repo.pullRequest({ author: 'contributor', fork: true, files: ['a.txt'] });
  const clone = await Clone.of(sim, repo.fork('contributor'), {
    token: sim.token('contributor'),
    at: pr.branch,
  });

  const added = await clone.commit({ 'b.txt': 'two\n' }, 'Add b');
  await clone.git('push');
  expect([pr.sha, pr.head.message, pr.files, forcePushes(pr)]).toEqual([
    added,
    'Add b',
    ['a.txt', 'b.txt'],
    0,
  ]);

  const amended = await clone.commit({ 'b.txt': 'three\n' }, 'Add b', '--amend');
  await clone.git('push', '--force');
  expect([pr.sha, pr.commits.length, forcePushes(pr)]).toEqual([amended, 2, 1]);
  expect(sim.writes.map(({ name }) => name)).toEqual(['git/push', 'git/push']);
});

test('a branch update and a merge show in a clone', async () => {
  const pr = repo.pullRequest({ files: { 'a.txt': 'one\n' } });
  repo.file('later.txt', 'later\n');
  pr.updateBranch().merge();
  const clone = await Clone.of(sim, repo);

  expect(await clone.git('show', `${pr.sha}:later.txt`)).toBe('later');
  expect(await clone.git('show', 'HEAD:a.txt')).toBe('one');
});

test.each([
  ['a token that only reads', { permissions: { contents: 'read' } }, 'work', 'a.txt', '403'],
  [
    'a workflow file without that permission',
    { without: ['workflows'] },
    'work',
    '.github/workflows/x.yml',
    '`workflow` scope',
  ],
  ['a branch with rules', {}, 'main', 'a.txt', 'repository rule violations'],
] as const)('a push is refused for %s', async (_what, options, branch, path, message) => {
  repo.ruleset({ approvals: 1 });
  const before = repo.tip.sha;
  const clone = await Clone.of(sim, repo, { token: sim.token('contributor', options as object) });
  await clone.commit({ [path]: 'text\n' });

  await expect(clone.git('push', 'origin', `HEAD:refs/heads/${branch}`)).rejects.toThrow(message);
  expect(await clone.git('ls-remote', '--heads', 'origin')).toBe(`${before}\trefs/heads/main`);
  expect(sim.writes).toEqual([]);
});

test('a push loses to one that lands while it is on its way', async () => {
  const pr = repo.pullRequest();
  const clone = await Clone.of(sim, repo, { token: sim.token('contributor'), at: pr.branch });
  await clone.commit({ 'b.txt': 'two\n' });
  sim.beforeRequest(({ name }) => name === 'git/push' && pr.push({ message: 'First' }));

  await expect(clone.git('push', '--force')).rejects.toThrow('rejected');
  expect(pr.head.message).toBe('First');
});
