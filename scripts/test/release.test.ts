import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { actionFolders, readManifest } from '../actions.js';
import { identityOf, stampOwner, stampRuntime, stampVersion } from '../release/stamp.js';
import { reusableWorkflows, type Workflow } from '../workflows.js';
import { Scratch } from './scratch.js';

const { owner, version } = identityOf('.');
const [major] = version.split('.');
const address = (name: string): string => `${name}/agent-board`;

/** The distinct tags by which the files in a folder call this repository. */
function tagsIn(scratch: Scratch, folder: string): string[] {
  const calls = scratch.git(
    'grep',
    '-hoE',
    `uses: ${address(identityOf(scratch.root).owner)}[^ ]*`,
    '--',
    folder,
  );
  return [...new Set(calls.split('\n').map((call) => call.replace(/.*@/, '')))];
}

describe('as it is committed', () => {
  let scratch: Scratch;
  beforeAll(() => void (scratch = new Scratch()));

  test('the workflows call their siblings at this very version, and the templates at its major', () => {
    expect(tagsIn(scratch, '.github/workflows')).toEqual([`v${version}`]);
    expect(tagsIn(scratch, '.github/workflow-templates')).toEqual([`v${major}`]);
  });

  test("the root action meets the Marketplace's rules, and is the poll", () => {
    const { name, description, branding, runs } = readManifest('.');
    expect(actionFolders().map((folder) => readManifest(folder).name)).not.toContain(name);
    expect(description.length).toBeLessThan(125);
    expect(branding).toEqual({ icon: 'git-merge', color: 'purple' });
    expect(runs.main).toBe(`action-poll/${readManifest('action-poll').runs.main}`);
  });

  test("the runners' archive has the actions and no tests", () => {
    scratch.git('archive', '--output', '../archive.tar', 'HEAD');
    const paths = scratch.run('tar', ['-tf', '../archive.tar']).split('\n');
    expect(paths).toEqual(expect.arrayContaining(actionFolders().map((folder) => `${folder}/action.yml`)));
    expect(paths.filter((path) => /\/test\/|\.test\.ts$|simulator\/src/.test(path))).toEqual([]);
  });

  test('nothing sends a user to the npm package of our name, which is not ours', () => {
    const fromRegistry = '(npx|npm (exec|i|install))( -[-a-z]+)* agent-board($|[ @`])';
    expect(() => scratch.git('grep', '-nE', fromRegistry)).toThrow(expect.objectContaining({ status: 1 }));
  });
});

describe('stamping', () => {
  let scratch: Scratch;
  const read = (path: string): string => readFileSync(join(scratch.root, path), 'utf8');
  beforeAll(() => void (scratch = new Scratch()));

  test('the owner is replaced everywhere, and in no longer name', () => {
    const strangers = `my-${address(owner)} ${address(owner)}-fork @${owner}/team`;
    writeFileSync(join(scratch.root, 'notes.md'), strangers);
    scratch.commit();

    stampOwner(scratch.root, 'new-owner');

    expect(scratch.git('grep', '-lF', address(owner))).toBe('notes.md');
    expect(read('notes.md')).toBe(strangers);
    expect(read('docs/settings.md')).toContain(`githubusercontent.com/${address('new-owner')}/`);
    expect(identityOf(scratch.root).owner).toBe('new-owner');
  });

  test('a version reaches the manifests, the siblings, the templates and the schema URLs', () => {
    stampVersion(scratch.root, '90.10.0');

    expect(tagsIn(scratch, '.github/workflows')).toEqual(['v90.10.0']);
    expect(tagsIn(scratch, '.github/workflow-templates')).toEqual(['v90']);
    expect(read('docs/settings.md')).toContain('/v90/schemas/');
    expect(JSON.parse(read('package-lock.json'))).toMatchObject({
      version: '90.10.0',
      packages: { '': { version: '90.10.0' } },
    });
    expect(() => stampVersion(scratch.root, '90.9.0')).toThrow('older than the current version');
  });

  test('a runtime reaches every action and nothing else, and can be taken back', () => {
    const folders = ['.', ...actionFolders()];
    const runtimes = (): Set<string> =>
      new Set(folders.map((folder) => readManifest(join(scratch.root, folder)).runs.using));
    stampRuntime(scratch.root, 'node20');
    expect(runtimes()).toEqual(new Set(['node20']));

    const changed = stampRuntime(scratch.root, 'node24');

    expect(runtimes()).toEqual(new Set(['node24']));
    expect(changed.sort()).toEqual(folders.map((folder) => join(folder, 'action.yml')).sort());
  });

  test('what is no version, login or runtime is refused', () => {
    expect(() => stampRuntime(scratch.root, '24')).toThrow('node20 or node24');
    expect(() => stampVersion(scratch.root, 'v1.2')).toThrow('not a version');
    expect(() => stampOwner(scratch.root, 'acme/tools')).toThrow('not the login');
  });
});

test('a release tags its version once, and the major tag only moves forward', () => {
  const scratch = new Scratch();
  const released = (tag: string): string => scratch.run('git', ['rev-parse', tag], scratch.origin);
  stampVersion(scratch.root, '90.9.0');
  expect(() => scratch.release()).toThrow('not committed');
  scratch.commit();
  const source = scratch.git('rev-parse', 'HEAD');
  scratch.release();
  const first = released('v90.9.0');

  expect([released('v90'), released('v90~3'), scratch.git('rev-parse', 'HEAD')]).toEqual([
    first,
    source,
    source,
  ]);
  expect(scratch.git('diff', '--name-only', source, first, '--', ':!.github/workflows')).toBe('package.json');
  expect(() => scratch.release()).toThrow('v90.9.0 is released');

  stampVersion(scratch.root, '90.10.0');
  scratch.commit();
  scratch.release();
  scratch.git('switch', '--detach', source);
  expect(() => scratch.release()).toThrow('v90.10.0 is released');
  expect([released('v90'), released('v90.9.0')]).toEqual([released('v90.10.0'), first]);
});

describe('from a workflow of a release', () => {
  let scratch: Scratch;
  const published = (...args: string[]): string => scratch.run('git', args, scratch.origin);
  const isPinned = (uses: string): boolean => /@[\da-f]{40}$/.test(uses);

  /** Every `uses:` that a run can reach, following this repository's workflows at the commit that each call names. */
  function reachedFrom(commit: string, path: string): string[] {
    const { jobs } = parse(published('show', `${commit}:${path}`)) as Workflow;
    return Object.values(jobs).flatMap(({ uses, steps = [] }) => {
      if (!uses) return steps.flatMap((step) => step.uses ?? []);
      const [called = '', ref = ''] = uses.replace(`${address(owner)}/`, '').split('@');
      return [uses, ...reachedFrom(ref, called)];
    });
  }
  const reached = (commit: string): string[] =>
    reusableWorkflows().flatMap(({ path }) => reachedFrom(commit, path));

  beforeAll(() => {
    scratch = new Scratch();
    scratch.release();
  });

  test('nothing can be reached that is not pinned to a commit, as it can from the source', () => {
    expect(reached(`v${version}`).filter((uses) => !isPinned(uses))).toEqual([]);
    expect(reached(scratch.git('rev-parse', 'HEAD')).filter((uses) => !isPinned(uses))).not.toEqual([]);
  });

  test('each of our actions is reached, as the tag has it, and uses no further action', () => {
    const ours = reached(`v${version}`).filter((uses) => uses.startsWith(`${address(owner)}/action-`));
    const actions = [...new Set(ours)].map((uses) => uses.replace(`${address(owner)}/`, '').split('@'));

    expect(actions.map(([folder]) => folder).sort()).toEqual(actionFolders());
    for (const [folder = '', commit = ''] of actions) {
      expect(published('diff', commit, `v${version}`, '--', ':!.github/workflows')).toBe('');
      expect(readManifest(folder).runs.using).toMatch(/^node/);
    }
  });
});
