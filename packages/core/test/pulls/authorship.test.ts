import { expect, test } from 'vitest';
import { authorshipOf, getsRounds } from '../../src/pulls/authorship.js';
import { BOT, pullRequest } from './builders.js';

const authors = {
  bot: BOT,
  mergeAuthors: ['dependabot[bot]'],
  agents: [
    { author: 'helper[bot]', branches: ['helper/**'], mention: '@helper' },
    { author: 'coder', branches: [] },
  ],
};
const ownBranch = { fromFork: false, headRepository: 'acme/app' };

test.each([
  ["the bot's, from its fork", {}, 'harness', true],
  ["the bot's, from a dispatch branch", { ...ownBranch, headBranch: 'dispatch/x' }, 'agent', true],
  ["the bot's, from another branch", ownBranch, 'bot', false],
  ["the bot's, in a repository that it owns", { fromFork: false }, 'bot', false],
  [
    "the bot's, from someone else's fork",
    { headRepository: 'eve/app', headBranch: 'dispatch/x' },
    'bot',
    false,
  ],
  ["the bot's, from a deleted fork", { headRepository: null }, 'bot', false],
  ["an agent's, on any branch", { author: 'coder' }, 'agent', true],
  ["an agent's, on its own branch", { author: 'helper[bot]', headBranch: 'helper/x' }, 'agent', true],
  ["a merge author's", { author: 'dependabot[bot]' }, 'merge-only', false],
])('whose it is, and whether it gets rounds: %s', (_, changes, kind, rounds) => {
  const authorship = authorshipOf(pullRequest(changes), authors)!;
  expect([authorship.kind, getsRounds(authorship)]).toEqual([kind, rounds]);
});

test.each(['helper[bot]', 'eve', null])("%s is not followed by using the bot's fork", (author) => {
  expect(authorshipOf(pullRequest({ author }), authors)).toBeUndefined();
});

test('the bot is called by mention where it is listed with one', () => {
  const agents = [{ author: BOT, branches: [], mention: '@bot' }];
  expect(authorshipOf(pullRequest(), { ...authors, agents })).toEqual({ kind: 'harness', mention: '@bot' });
});
