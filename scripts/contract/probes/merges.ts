import type { Probe } from '../probe.js';
import { ifOffered, type PullRequest, type Scratch } from '../scratch.js';

async function nativeStack(scratch: Scratch): Promise<{ bottom: PullRequest; top: PullRequest }> {
  const bottom = await scratch.pullRequest();
  const top = await scratch.pullRequest({ base: bottom.head.ref });
  await ifOffered(
    scratch.github.send(`POST ${scratch.path}/stacks`, { pull_requests: [bottom.number, top.number] }),
  );
  return { bottom, top };
}

export const mergeProbes: Probe[] = [
  {
    name: 'moved-head',
    belief: 'A merge that names an earlier head answers 409.',
    expected: { status: 409, merged: false },
    async observe(scratch) {
      const pr = await scratch.pullRequest();
      await scratch.push(pr);
      const { status } = await scratch.merge(pr);
      return { status, merged: (await scratch.reread(pr)).merged };
    },
  },
  {
    name: 'red-merges',
    belief: 'With no rule against it, a red head is `UNSTABLE` and merges.',
    expected: { state: 'UNSTABLE', status: 200 },
    async observe(scratch) {
      const pr = await scratch.pullRequest();
      await scratch.status(pr, 'failure');
      return { state: await scratch.mergeState(pr, 'UNSTABLE'), status: (await scratch.merge(pr)).status };
    },
  },
  {
    name: 'async-head',
    belief: '`merge-async` merges the head that it names, and no other.',
    expected: { earlier: 'failed', current: 'merged' },
    async observe(scratch) {
      const before = await scratch.pullRequest();
      const after = await scratch.push(before);
      return { earlier: await scratch.mergeAsync(before), current: await scratch.mergeAsync(after) };
    },
  },
  {
    name: 'stack-refuses',
    belief: 'A native stack answers 403 to a plain merge, and 422 to a change of base.',
    expected: { merge: 403, retarget: 422 },
    async observe(scratch) {
      const { bottom, top } = await nativeStack(scratch);
      const merge = await scratch.merge(bottom);
      const retarget = await scratch.github.attempt(`PATCH ${scratch.path}/pulls/${top.number}`, {
        base: scratch.base,
      });
      return { merge: merge.status, retarget: retarget.status };
    },
  },
  {
    name: 'stack-merges',
    belief: "`merge-async` of a stack's lowest entry merges that alone, and retargets the next.",
    expected: { bottom: 'merged', topMerged: false, retargeted: true },
    async observe(scratch) {
      const { bottom, top } = await nativeStack(scratch);
      const result = await scratch.mergeAsync(bottom);
      const isRetargeted = ({ base }: PullRequest): boolean => base.ref === scratch.base;
      const after = await scratch.watch(() => scratch.reread(top), isRetargeted);
      return { bottom: result, topMerged: after.merged, retargeted: isRetargeted(after) };
    },
  },
];
