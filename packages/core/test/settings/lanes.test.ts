import { expect, test } from 'vitest';
import { namedTeams } from '../../src/settings/teams.js';
import { pollSettings, stepSettings } from './builders.js';

const docs = { name: 'docs', paths: ['docs/**'], review: false };
const read = (lane: object) => pollSettings({ lanes: [{ ...docs, ...lane }] }).config;

test('there is no lane unasked, and a new one only says what it would do', () => {
  expect(pollSettings().config.lanes).toEqual([]);
  expect(read({}).lanes).toEqual([{ ...docs, maxLines: 200, perDay: 5, apply: false }]);
});

test.each([
  ['./docs/', 'docs/**'],
  ['/README.md', 'README.md'],
  ['docs\\guide\\*.md', 'docs/guide/*.md'],
  ['! ./docs/legal/', '!docs/legal/**'],
])('the path %s is read as %s', (given, meant) => {
  expect(read({ paths: ['a', given] }).lanes[0]?.paths).toEqual(['a', meant]);
});

test.each(['!*.{js,ts}', '![Ss]ecurity.md', 'v?.md', '!docs/../src', '!', '!!a', '!docs//a', '!@(a|b)', '/'])(
  'the path %s is refused, since it would not mean what it seems to',
  (path) => {
    expect(() => read({ paths: ['a', path] })).toThrow(/lanes\[0\]\.paths.*no wildcard but/s);
  },
);

test('a lane needs something to admit, and a name of its own', () => {
  expect(() => read({ paths: ['!src/**'] })).toThrow('only leaves files out');
  expect(() => pollSettings({ lanes: [docs, { ...docs, name: 'Docs' }] })).toThrow('two lanes are named');
});

test('a repository can have other lanes, or none', () => {
  const repositories = { 'acme/infra': { lanes: false }, 'acme/web': { lanes: [{ ...docs, name: 'web' }] } };
  const settings = stepSettings({ lanes: [docs], repositories });
  const names = (repository: string) => settings.for(repository).config.lanes.map(({ name }) => name);

  expect(['acme/app', 'acme/infra', 'acme/web'].map(names)).toEqual([['docs'], [], ['web']]);
});

test("the teams among a lane's authors are read", () => {
  expect(namedTeams(read({ authors: ['@acme/docs', 'app/dependabot'] }))).toEqual(['acme/docs']);
});

test('a lane that waits for a review needs the review section, in each repository', () => {
  const lanes = [{ ...docs, review: undefined }];
  expect(() => pollSettings({ lanes })).toThrow(/lanes\[0\]\.review.*needs the review section/s);
  expect(() => pollSettings({ lanes, review: {}, repositories: { 'acme/web': { review: false } } })).toThrow(
    /acme\/web.*review/s,
  );
});
