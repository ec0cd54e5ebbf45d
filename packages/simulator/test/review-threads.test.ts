import { expect, test } from 'vitest';
import { HOUR } from '../src/index.js';
import { read, setUp, type Client } from './client.js';

const THREADS = 'reviewThreads(first: 9) { nodes { isResolved comments(first: 9) { nodes { body } } } }';

async function mutate(client: Client, name: string, input: object): Promise<void> {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`;
  await client.graphql(`mutation($input: ${type}) { ${name}(input: $input) { clientMutationId } }`, {
    input,
  });
}

function threadsOf(...threads: string[][]) {
  const nodes = threads.map((bodies) => ({
    isResolved: false,
    comments: { nodes: bodies.map((body) => ({ body })) },
  }));
  return { reviewThreads: { nodes } };
}

test("a review made of replies is its author's alone until it is submitted", async () => {
  const { sim, repo, bot, as } = setUp();
  const pr = repo.pullRequest();
  const threads = [pr.thread('dev', 'Why?'), pr.thread('dev', 'Rename it.').outdate()];

  await mutate(bot, 'addPullRequestReview', { pullRequestId: pr.nodeId });
  const pullRequestReviewId = pr.reviews.at(-1)?.nodeId;
  for (const { nodeId: pullRequestReviewThreadId } of threads)
    await mutate(bot, 'addPullRequestReviewThreadReply', {
      pullRequestReviewId,
      pullRequestReviewThreadId,
      body: 'Done.',
    });
  expect(await read(as('dev'), pr, THREADS)).toEqual(threadsOf(['Why?'], ['Rename it.']));

  sim.clock.advance(HOUR);
  await mutate(bot, 'submitPullRequestReview', { pullRequestReviewId, event: 'COMMENT' });
  expect(await read(as('dev'), pr, THREADS)).toEqual(threadsOf(['Why?', 'Done.'], ['Rename it.', 'Done.']));
  expect(pr.reviews.slice(2)).toMatchObject([{ state: 'COMMENTED', submittedAt: sim.clock.now() }]);
  await expect(mutate(bot, 'deletePullRequestReview', { pullRequestReviewId })).rejects.toThrow(
    'already been submitted',
  );
});

test('a pending review bars a second, takes in a lone reply, and is deleted with its comments', async () => {
  const { repo, bot, as } = setUp();
  const pr = repo.pullRequest();
  const thread = pr.thread('dev', 'Why?');
  const draft = pr.review('acme-bot', 'PENDING', { comments: ['A note to myself.'] });

  await expect(mutate(bot, 'addPullRequestReview', { pullRequestId: pr.nodeId })).rejects.toThrow(
    'one pending review',
  );
  await mutate(bot, 'addPullRequestReviewThreadReply', {
    pullRequestReviewThreadId: thread.nodeId,
    body: 'Done.',
  });
  expect(draft.comments).toHaveLength(2);
  expect(await read(as('dev'), pr, THREADS)).toEqual(threadsOf(['Why?']));

  await mutate(bot, 'deletePullRequestReview', { pullRequestReviewId: draft.nodeId });
  expect(await read(bot, pr, THREADS)).toEqual(threadsOf(['Why?']));
});
