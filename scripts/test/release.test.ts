import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { actionFolders, readManifest } from '../actions.js';
import { identityOf, stampOwner, stampVersion } from '../release/stamp.js';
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

  test('what is no version or no login is refused', () => {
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

  expect([released('v90'), released('v90^')]).toEqual([first, source]);
  expect(scratch.git('diff', '--name-only', source, first)).toBe('package.json');
  expect(() => scratch.release()).toThrow('v90.9.0 is released');

  stampVersion(scratch.root, '90.10.0');
  scratch.commit();
  scratch.release();
  scratch.git('switch', '--detach', source);
  expect(() => scratch.release()).toThrow('v90.10.0 is released');
  expect([released('v90'), released('v90.9.0')]).toEqual([released('v90.10.0'), first]);
});
