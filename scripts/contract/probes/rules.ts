import type { Probe } from '../probe.js';

const REQUIRED_CHECK = {
  type: 'required_status_checks',
  parameters: { required_status_checks: [{ context: 'probe' }], strict_required_status_checks_policy: false },
};

const CODE_SCANNING = {
  type: 'code_scanning',
  parameters: {
    code_scanning_tools: [{ tool: 'CodeQL', alerts_threshold: 'errors', security_alerts_threshold: 'all' }],
  },
};

const MERGE_QUEUE = {
  type: 'merge_queue',
  parameters: {
    check_response_timeout_minutes: 5,
    grouping_strategy: 'ALLGREEN',
    max_entries_to_build: 1,
    max_entries_to_merge: 1,
    merge_method: 'SQUASH',
    min_entries_to_merge: 1,
    min_entries_to_merge_wait_minutes: 0,
  },
};

const ENQUEUE = `mutation($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
}`;

export const ruleProbes: Probe[] = [
  {
    name: 'required-check',
    belief: 'A required check that has not reported blocks a merge, until it passes.',
    expected: { before: ['BLOCKED', 405], after: ['CLEAN', 200] },
    async observe(scratch) {
      await scratch.rule(REQUIRED_CHECK);
      const pr = await scratch.pullRequest();
      const before = [await scratch.mergeState(pr, 'BLOCKED'), (await scratch.merge(pr)).status];
      await scratch.status(pr, 'success');
      return { before, after: [await scratch.mergeState(pr, 'CLEAN'), (await scratch.merge(pr)).status] };
    },
  },
  {
    name: 'bypass-unasked',
    belief: 'One who may bypass a code-scanning rule sees `BLOCKED`, and their plain merge goes through.',
    expected: { state: 'BLOCKED', status: 200 },
    async observe(scratch) {
      await scratch.rule(CODE_SCANNING, { bypass: true });
      const pr = await scratch.pullRequest();
      return { state: await scratch.mergeState(pr, 'BLOCKED'), status: (await scratch.merge(pr)).status };
    },
  },
  {
    name: 'async-no-bypass',
    belief: '`merge-async` uses no bypass unless it is asked to.',
    expected: 'failed',
    async observe(scratch) {
      await scratch.rule(REQUIRED_CHECK, { bypass: true });
      return scratch.mergeAsync(await scratch.pullRequest());
    },
  },
  {
    name: 'unsigned-squash',
    belief: 'Where signatures are required, an unsigned commit blocks even a squash.',
    expected: { state: 'BLOCKED', status: 405 },
    async observe(scratch) {
      await scratch.rule({ type: 'required_signatures' });
      const pr = await scratch.pullRequest();
      return { state: await scratch.mergeState(pr, 'BLOCKED'), status: (await scratch.merge(pr)).status };
    },
  },
  {
    name: 'merge-queue',
    belief: 'A merge queue refuses a plain merge, and takes only the head that is named.',
    expected: { merge: 405, earlier: false, current: true },
    async observe(scratch) {
      await scratch.rule(MERGE_QUEUE);
      const before = await scratch.pullRequest();
      const pr = await scratch.push(before);
      const enqueues = async (head: string): Promise<boolean> => {
        const { status, message } = await scratch.github.attempt('POST /graphql', {
          query: ENQUEUE,
          variables: { id: pr.node_id, head },
        });
        return status === 200 && message === '';
      };
      return {
        merge: (await scratch.merge(pr)).status,
        earlier: await enqueues(before.head.sha),
        current: await enqueues(pr.head.sha),
      };
    },
  },
];
