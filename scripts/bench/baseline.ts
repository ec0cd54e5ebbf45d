/** The baseline: a plain client that reads a poll's facts serially, one pull request at a time, and decides nothing. */

const PULL_REQUEST = `
  query Baseline($owner: String!, $name: String!, $number: Int!) {
    repository(owner: $owner, name: $name) {
      pullRequest(number: $number) {
        title body isDraft headRefOid baseRefName mergeable mergeStateStatus reviewDecision isInMergeQueue
        labels(first: 50) { nodes { name } }
        reviews(last: 100) { nodes { state submittedAt body author { login } commit { oid } } }
        files(first: 100) { nodes { path } }
        commits(last: 100) { nodes { commit { messageHeadline } } }
        tip: commits(last: 1) { nodes { commit { statusCheckRollup { contexts(first: 100) { nodes {
          ... on CheckRun { name status conclusion }
          ... on StatusContext { context state }
        } } } } } }
      }
    }
  }`;

const PAGE_SIZE = 100;

interface Listed {
  number: number;
  base: { ref: string };
}

/** Gives the number of pull requests that it read. */
export async function readSerially(apiUrl: string, token: string, repositories: string[]): Promise<number> {
  async function ask<T>(path: string, body?: object): Promise<T> {
    const post = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(apiUrl + path, { ...post, headers: { authorization: `token ${token}` } });
    const answer = (await response.json()) as T & { errors?: unknown };
    if (!response.ok || answer.errors) throw new Error(`${path} answered ${JSON.stringify(answer)}`);
    return answer;
  }

  async function list<T>(path: string, page = 1): Promise<T[]> {
    const entries = await ask<T[]>(`${path}?per_page=${PAGE_SIZE}&page=${page}`);
    return entries.length < PAGE_SIZE ? entries : [...entries, ...(await list<T>(path, page + 1))];
  }

  let count = 0;
  for (const repository of repositories) {
    const [owner, name] = repository.split('/');
    await ask(`/repos/${repository}/events`);
    const open = await list<Listed>(`/repos/${repository}/pulls`);
    for (const branch of new Set(open.map(({ base }) => base.ref))) {
      await ask(`/repos/${repository}/rules/branches/${branch}`);
      await ask(`/repos/${repository}/branches/${branch}`);
    }
    for (const { number } of open) {
      await ask('/graphql', { query: PULL_REQUEST, variables: { owner, name, number } });
      await list(`/repos/${repository}/issues/${number}/comments`);
      count += 1;
    }
  }
  return count;
}
