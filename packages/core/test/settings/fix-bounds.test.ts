import { expect, test } from 'vitest';
import { boundsFor, outsideFixBounds } from '../../src/settings/fix-bounds.js';
import { Scene } from '../scene.js';
import { pollSettings } from './builders.js';

const BOUNDS = `# The repos that a fix may reach.
hosts = ["github.com"]
repos = ["acme/*", "other/app"]
max_patch_files = 50

[outputs]
push_to_pull_request_branch = { branches = ["dispatch/**", "next"], replacement_max_commits = 5 }
`;
const boundsOf = (...fixBounds: string[]) => pollSettings({}, { fixBounds }).fixBounds;

test.each(['[outputs]', '[github.outputs]'])('the push is read from %s', (table) => {
  expect(boundsOf(BOUNDS.replace('[outputs]', table))).toEqual([
    {
      repos: ['acme/*', 'other/app'],
      branches: ['dispatch/**', 'next'],
      bases: [],
      replacement_max_commits: 5,
    },
  ]);
});

test.each([
  ['ACME/any', 'dispatch/a/b', undefined],
  ['other/App', 'next', undefined],
  ['other/api', 'next', 'repository other/api is outside the fix bounds'],
  ['acme/app', 'dispatcher', 'head branch "dispatcher" is outside the fix bounds'],
  ['acme/app', 'next/a', 'head branch "next/a" is outside the fix bounds'],
])('%s at %s gives %s', (repository, branch, reason) => {
  expect(outsideFixBounds(boundsOf(BOUNDS), repository, branch)).toBe(reason);
});

test('with no file nothing is outside, and with an empty list everything is', () => {
  expect(outsideFixBounds([], 'a/b', 'c')).toBeUndefined();
  expect(
    outsideFixBounds(boundsOf(BOUNDS.replace(/^repos.*/m, 'repos = []')), 'acme/app', 'next'),
  ).toBeDefined();
});

test('one file must admit both the repository and the branch', () => {
  const bounds = boundsOf(
    BOUNDS,
    'repos = ["third/app"]\noutputs.push_to_pull_request_branch.branches = ["bot/**"]',
  );
  expect(boundsFor(bounds, 'third/app', 'bot/a')).toBe(bounds[1]);
  expect(boundsFor(bounds, 'acme/app', 'bot/a')).toBeUndefined();
});

test.each([
  ['acme/*', 'acme/app-*', 'fix.toml:3: repos[0]: expected OWNER/REPO or OWNER/*'],
  [
    'dispatch/**',
    'dispatch/*',
    'fix.toml:7: outputs.push_to_pull_request_branch.branches[0]: expected a branch or',
  ],
  ['dispatch/**', '**', 'PREFIX/**'],
  ['"next"', '"ne?t"', 'PREFIX/**'],
  ['repos =', 'repo =', 'repos: is missing'],
  ['[outputs]', '[other]', 'outputs: is missing'],
  ['max_patch_files', 'hosts', 'fix.toml:4: is not TOML'],
])('%s changed to %s refuses the file', (before, after, message) => {
  expect(() => boundsOf(BOUNDS.replace(before, after))).toThrow(message);
});

test.each([
  ['bases = "main"', 'bases'],
  ['max_patch_bytes = "1 MiB"', 'max_patch_bytes'],
  ['unprotected_files.repos = ["acme/app-*"]', 'unprotected_files.repos[0]'],
  ['github = true', 'github'],
  ['github.outputs.push_to_pull_request_branch.branches = []', 'keep one'],
])('%s stops a run, and neither the poll nor health', async (line, message) => {
  const scene = new Scene();
  scene.files['fix.toml'] = `seed = 9007199254740993\n${line}\n${BOUNDS}`;
  scene.paths.fixBounds = ['fix.toml'];
  const pr = scene.red({ branch: 'dispatch/a' });

  expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
  await scene.health();
  await expect(scene.compose('fix', pr)).rejects.toThrow(message);
});
