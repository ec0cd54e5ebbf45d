import type { Probe } from '../probe.js';
import type { Item } from '../scratch.js';

const INDEX_PATIENCE = 3 * 60_000;

export const issueProbes: Probe[] = [
  {
    name: 'closing-keyword',
    belief: 'A closing keyword links its issue only in a pull request for the default branch.',
    expected: { onDefault: true, elsewhere: false },
    async observe(scratch) {
      const body = `Fixes #${(await scratch.issue()).number}`;
      const links = async (base: string): Promise<boolean> => {
        const pr = await scratch.pullRequest({ base, body });
        const read = (): Promise<{ issues: { totalCount: number } }> =>
          scratch.github.read(pr, 'PullRequest', 'issues: closingIssuesReferences(first: 1) { totalCount }');
        return scratch.watch(async () => (await read()).issues.totalCount > 0, Boolean);
      };
      return { onDefault: await links(scratch.defaultBranch), elsewhere: await links(scratch.base) };
    },
  },
  {
    name: 'inline-comment',
    belief: "A review's inline comment comes back with its file and line.",
    expected: [{ path: 'contract-probe/reviewed.txt', line: 3 }],
    async observe(scratch) {
      const path = 'contract-probe/reviewed.txt';
      const pr = await scratch.pullRequest({ path });
      const review = await scratch.github.send<{ node_id: string }>(
        `POST ${scratch.path}/pulls/${pr.number}/reviews`,
        {
          event: 'COMMENT',
          body: 'One remark.',
          comments: [{ path, line: 3, body: 'Here.' }],
        },
      );
      const fields = 'comments(first: 5) { nodes { path line } }';
      return (
        await scratch.github.read<{ comments: { nodes: object[] } }>(review, 'PullRequestReview', fields)
      ).comments.nodes;
    },
  },
  {
    name: 'comment-order',
    belief: 'Comment ids rise, a list shows a comment at once, and only an edited one has `lastEditedAt`.',
    expected: { rising: true, edited: [true, false] },
    async observe(scratch) {
      const { github, path } = scratch;
      const issue = await scratch.issue();
      const post = (body: string): Promise<{ id: number }> =>
        github.send(`POST ${path}/issues/${issue.number}/comments`, { body });
      const first = await post('First');
      await github.send(`PATCH ${path}/issues/comments/${first.id}`, { body: 'First, edited' });
      const second = await post('Second');
      const { comments } = await github.read<{ comments: { nodes: { lastEditedAt: string | null }[] } }>(
        issue,
        'Issue',
        'comments(first: 5) { nodes { lastEditedAt } }',
      );
      return {
        rising: second.id > first.id,
        edited: comments.nodes.map(({ lastEditedAt }) => lastEditedAt !== null),
      };
    },
  },
  {
    name: 'search-or',
    belief: 'In an advanced search, two scopes need an explicit OR: a space means AND.',
    expected: { withOr: true, withSpace: false },
    async observe(scratch) {
      const { github, target } = scratch;
      const issue = await scratch.issue();
      const { login } = await github.send<{ login: string }>('GET /user');
      const finds = async (joint: string): Promise<boolean> => {
        // Any second scope will do, so long as the scratch repository is not in it.
        const query = encodeURIComponent(
          `is:issue author:${login} (repo:${target.repository}${joint}repo:github/docs)`,
        );
        const { items } = await github.send<{ items: Item[] }>(
          `GET /search/issues?advanced_search=true&sort=created&order=desc&q=${query}`,
        );
        return items.some(({ node_id: id }) => id === issue.node_id);
      };
      return {
        withOr: await scratch.watch(() => finds(' OR '), Boolean, INDEX_PATIENCE),
        withSpace: await finds(' '),
      };
    },
  },
];
