import { describe, expect, test } from 'vitest';
import { writeCheckpoint } from '../../../src/formats/checkpoint.js';
import { marked, MERGE_ONLY, MERGES, planOf, RED, said, type Example, type Story } from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const checkpoint = { reason: 'budget', done: 'a', left: 'b', next: 'c' } as const;
const BLOCK = writeCheckpoint(checkpoint);

describe('a draft', () => {
  const unfinished = { draft: true, body: BLOCK };

  test.each<Story>([
    [
      'with no checkpoint',
      { draft: true },
      'draft: needs-human: it is a draft with no checkpoint to continue from',
    ],
    [
      "an agent's, red",
      { ...RED, draft: true, author: 'coder' },
      'agent-draft: wait on whoever marks it ready: it is a draft',
    ],
    ["a merge author's", { ...unfinished, ...MERGE_ONLY }, 'draft: skip on its author: it is a draft'],
    ['marked ready', { body: BLOCK, author: 'coder' }, MERGES],
    [
      'with a checkpoint, red',
      { ...unfinished, ...RED },
      'checkpoint: continue: continuing (round 1): its checkpoint says budget',
    ],
    [
      'with a broken checkpoint',
      { draft: true, body: '```checkpoint' },
      'checkpoint: needs-human: its checkpoint is malformed: its block is never closed',
    ],
    [
      'being continued',
      { ...unfinished, ...marked({ sha: 'head', continuing: true }) },
      'checkpoint: wait on the agent: continuation round 1 is under way, and its run was not found',
    ],
    [
      'continued twice',
      { ...unfinished, ...marked({ continued: 2 }) },
      'checkpoint: needs-human: it is unfinished after 2 continuation rounds: its checkpoint says budget',
    ],
  ])('%s', tells);

  test('a continuation counts itself, and no fix round', () => {
    expect(planOf({ ...unfinished, ...marked({ rounds: 1, continued: 1, raised: true }) })).toMatchObject({
      name: 'continuation round 2',
      want: { kind: 'continue', round: 2, checkpointReason: 'budget', raised: true },
      marker: { rounds: 1, continued: 2, continuing: true },
      checkpoint,
    });
  });
});

describe('work that is still titled as partial', () => {
  const finished = {
    title: '[partial: budget] Add',
    headMessage: 'Add a thing\n\nWhy.\nHow.\n',
    config: { continuation: { retitle: true } },
    ...marked({ sha: 'earlier' }),
  };
  const problem = 'it is still titled or described as partial work';
  const stop = `partial-title: needs-human: ${problem}`;
  const unusable = `${stop}, and its head commit's message cannot take that place`;
  const retitle = "partial-title: retitle: the work is finished, so it takes its head commit's message";

  test.each<Story>([
    ['is retitled', {}, retitle],
    ['is left to a merge author', MERGE_ONLY, `partial-title: skip on its author: ${problem}`],
    ['stops without the option', { config: {} }, stop],
    ['stops as a draft', { draft: true }, stop],
    ['stops where no round ran', { comments: [] }, stop],
    ['stops where the round pushed nothing', marked({ sha: 'head' }), stop],
    ['stops where the round only rebased', marked({ sha: 'earlier', rebasing: true }), stop],
    ['stops on no subject', { headMessage: '\n\nWhy.' }, unusable],
    ['stops on no description', { headMessage: 'Add\n\n' }, unusable],
    ['stops on a partial message', { headMessage: 'Add\n\n**Partial work.**' }, unusable],
    ['stops on a checkpoint', { headMessage: `Add\n\n${BLOCK}` }, unusable],
    [
      'takes the longest that GitHub does',
      { headMessage: `${'a'.repeat(256)}\n\n${'b'.repeat(65_536)}` },
      retitle,
    ],
    ['stops on a longer title', { headMessage: `${'a'.repeat(257)}\n\nWhy.` }, unusable],
    ['stops on a longer description', { headMessage: `Add\n\n${'b'.repeat(65_537)}` }, unusable],
    [
      'waits for approval',
      { reviews: [] },
      'partial-title: wait on operator, or ann: its head is not approved yet',
    ],
    ['waits for green', { facts: { branchRules: undefined } }, 'needs branchRules'],
  ])('%s', (title, scene, expected) => tells(title, { ...finished, ...scene }, expected));

  test('keeps only the words that close an issue', () => {
    const closing = [
      'Closes #1',
      'close #2',
      'Fix #3',
      'Fixed acme/api#4',
      'Resolve #5',
      'Resolves https://github.com/acme/app/issues/6',
    ];
    const body = ['This fixes #7', 'Fixture #8', 'Fixes the build', ...closing].join('\r\n  ');
    expect(planOf({ ...finished, body })).toMatchObject({
      title: 'Add a thing',
      body: `Why.\nHow.\n\nfixes #7\n${closing.join('\n')}`,
    });
    expect(planOf(finished)).toMatchObject({ body: 'Why.\nHow.' });
  });
});
