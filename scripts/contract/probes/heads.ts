import type { GitHub } from '../github.js';
import type { Probe } from '../probe.js';
import type { PullRequest, Scratch } from '../scratch.js';

type UpdateMethod = 'MERGE' | 'REBASE';

const UPDATE = `mutation($id: ID!, $method: PullRequestBranchUpdateMethod!) {
  updatePullRequestBranch(input: { pullRequestId: $id, updateMethod: $method }) { clientMutationId }
}`;
const LONG_AGO = '2020-01-01T00:00:00Z';

/** Moves the base, and brings the head up to date with it. */
async function update(scratch: Scratch, pr: PullRequest, method: UpdateMethod): Promise<PullRequest> {
  await scratch.commit(scratch.base);
  // GitHub takes a moment to see that the head is behind.
  const ask = (): Promise<{ message: string }> =>
    scratch.github.attempt('POST /graphql', { query: UPDATE, variables: { id: pr.node_id, method } });
  const { message } = await scratch.watch(ask, (answer) => !answer.message.includes('no new commits'));
  if (message) throw new Error(`the update was refused: ${message}`);
  return scratch.moved(pr);
}

async function tracesOfUpdate(scratch: Scratch, method: UpdateMethod): Promise<object> {
  const pr = await update(scratch, await scratch.pullRequest(), method);
  const { commit } = await scratch.github.send<{ commit: { verification: { verified: boolean } } }>(
    `GET ${scratch.path}/commits/${pr.head.sha}`,
  );
  const hasEvent = async (): Promise<boolean> => {
    const fields =
      'timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { nodes { __typename } }';
    const { timelineItems } = await scratch.github.read<{ timelineItems: { nodes: object[] } }>(
      pr,
      'PullRequest',
      fields,
    );
    return timelineItems.nodes.length > 0;
  };
  return { signed: commit.verification.verified, forcePush: await scratch.watch(hasEvent, Boolean) };
}

async function approved(scratch: Scratch, reviewer: GitHub): Promise<PullRequest> {
  const pr = await scratch.pullRequest();
  await reviewer.send(`POST ${scratch.path}/pulls/${pr.number}/reviews`, { event: 'APPROVE' });
  return pr;
}

/** Whether the approval comes to be shown on the head that `pr` has now. */
function approvalFollows(scratch: Scratch, pr: PullRequest): Promise<boolean> {
  interface Reviews {
    reviews: { nodes: { commit: { oid: string } | null }[] };
  }
  const isOnHead = async (): Promise<boolean> => {
    const { reviews } = await scratch.github.read<Reviews>(
      pr,
      'PullRequest',
      'reviews(last: 1, states: APPROVED) { nodes { commit { oid } } }',
    );
    return reviews.nodes[0]?.commit?.oid === pr.head.sha;
  };
  return scratch.watch(isOnHead, Boolean);
}

export const headProbes: Probe[] = [
  {
    name: 'update-by-merge',
    belief: 'An update by a merge is signed, and is no force-push.',
    expected: { signed: true, forcePush: false },
    observe: (scratch) => tracesOfUpdate(scratch, 'MERGE'),
  },
  {
    name: 'update-by-rebase',
    belief: 'An update by a rebase is unsigned, and is a force-push.',
    expected: { signed: false, forcePush: true },
    observe: (scratch) => tracesOfUpdate(scratch, 'REBASE'),
  },
  {
    name: 'approval-moves',
    belief: 'After "Update branch", a standing approval is shown on the new head.',
    expected: true,
    async observe(scratch) {
      return approvalFollows(
        scratch,
        await update(scratch, await approved(scratch, scratch.reviewer), 'MERGE'),
      );
    },
  },
  {
    name: 'approval-stays',
    belief: 'After a push that changes the diff, an approval is not shown on the new head.',
    expected: false,
    async observe(scratch) {
      return approvalFollows(scratch, await scratch.push(await approved(scratch, scratch.reviewer)));
    },
  },
  {
    name: 'push-time',
    belief: "The repository's activity tells when a head arrived, whatever date its commit bears.",
    expected: { committed: LONG_AGO, arrivedLater: true },
    async observe(scratch) {
      const { github, path } = scratch;
      const { head } = await scratch.push(await scratch.pullRequest(), { date: LONG_AGO });
      const { commit } = await github.send<{ commit: { committer: { date: string } } }>(
        `GET ${path}/commits/${head.sha}`,
      );
      const arrival = async (): Promise<string | undefined> => {
        const pushes = await github.send<{ after: string; timestamp: string }[]>(
          `GET ${path}/activity?ref=${head.ref}`,
        );
        return pushes.find(({ after }) => after === head.sha)?.timestamp;
      };
      const arrived = (await scratch.watch(arrival, Boolean)) ?? '';
      return { committed: commit.committer.date, arrivedLater: Date.parse(arrived) > Date.parse(LONG_AGO) };
    },
  },
];
