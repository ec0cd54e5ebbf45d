import type { Check, HeadRun, RunOfCheck } from '../../model/check.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { nodesOf, present } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import type {
  CheckPageFragment,
  HeadRunsFragment,
  MoreChecksQuery,
  RunOfCheckFragment,
} from '../generated/graphql.js';

export const CHECK_PAGE = /* GraphQL */ `
  fragment CheckPage on StatusCheckRollupContextConnection {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      __typename
      ... on CheckRun {
        databaseId
        name
        status
        conclusion
        detailsUrl
        startedAt
        completedAt
        checkSuite {
          app {
            databaseId
          }
          workflowRun {
            ...RunOfCheck
          }
        }
      }
      ... on StatusContext {
        context
        state
        targetUrl
      }
    }
  }
  fragment RunOfCheck on WorkflowRun {
    databaseId
    event
    workflow {
      name
      resourcePath
    }
  }
`;

/** Needs `CHECK_PAGE` beside it. */
export const HEAD_RUNS = /* GraphQL */ `
  fragment HeadRuns on CheckSuiteConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      status
      conclusion
      createdAt
      workflowRun {
        ...RunOfCheck
        url
      }
    }
  }
`;

const MORE_CHECKS = /* GraphQL */ `
  query MoreChecks($owner: String!, $repo: String!, $commit: GitObjectID!, $after: String) {
    repository(owner: $owner, name: $repo) {
      object(oid: $commit) {
        __typename
        ... on Commit {
          statusCheckRollup {
            contexts(first: 100, after: $after) {
              ...CheckPage
            }
          }
        }
      }
    }
  }
  ${CHECK_PAGE}
`;

const MAX_PAGES = 5;

/** A commit's checks, reading on from their first page. `null` past five pages, or if they changed meanwhile. */
export async function readOnChecks(
  github: GitHub,
  { repository, commit }: { repository: Repository; commit: string },
  first: CheckPageFragment | undefined,
): Promise<Check[] | null> {
  if (!first) return [];
  if (first.totalCount > MAX_PAGES * 100) return null;
  const checks = checksOf(first);
  for (let page = first, pages = 1; page.pageInfo.hasNextPage; pages++) {
    const variables = { ...ownerAndRepo(repository), commit, after: page.pageInfo.endCursor };
    const object = (await github.query<MoreChecksQuery>(MORE_CHECKS, variables)).repository?.object;
    page = present(object?.__typename === 'Commit' ? object.statusCheckRollup : null, 'the checks').contexts;
    if (pages >= MAX_PAGES || page.totalCount !== first.totalCount) return null;
    checks.push(...checksOf(page));
  }
  return checks.some(lacksApp) ? withApps(github, repository, commit, checks) : checks;
}

function lacksApp({ id, appId }: Check): boolean {
  return id !== null && appId === null;
}

/**
 * GraphQL hides a private App from every other App, a workflow's token included. REST names it, and without its id
 * neither a rule that is bound to it nor two Apps' checks of one name could be judged.
 */
async function withApps(
  github: GitHub,
  repository: Repository,
  ref: string,
  checks: Check[],
): Promise<Check[]> {
  const parameters = { ...ownerAndRepo(repository), ref, filter: 'all' } as const;
  const apps = new Map(
    await github.list('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', parameters, ({ check_runs }) =>
      check_runs.map(({ id, app }): [Check['id'], Check['appId']] => [Number(id), app?.id ?? null]),
    ),
  );
  return checks.map((check) => ({ ...check, appId: check.appId ?? apps.get(check.id) ?? null }));
}

export function checksOf(page: CheckPageFragment): Check[] {
  return nodesOf(page, 'the checks').map((node) => {
    if (node.__typename === 'StatusContext') {
      const notARun = { id: null, appId: null, run: null, startedAt: null, completedAt: null };
      return { name: node.context, result: node.state, url: node.targetUrl, ...notARun };
    }
    return {
      name: node.name,
      result: resultOf(node),
      url: node.detailsUrl,
      id: present(node.databaseId, "a check's id"),
      appId: node.checkSuite.app?.databaseId ?? null,
      run: node.checkSuite.workflowRun && runOf(node.checkSuite.workflowRun),
      startedAt: node.startedAt ? Date.parse(node.startedAt) : null,
      completedAt: node.completedAt ? Date.parse(node.completedAt) : null,
    };
  });
}

/** GitHub opens a suite for every installed App, and most stay empty for ever. Only workflow runs say anything. */
export function headRunsOf(suites: HeadRunsFragment): HeadRun[] {
  return nodesOf(suites, 'the check suites').flatMap(({ workflowRun, createdAt, ...suite }) =>
    workflowRun
      ? [
          {
            ...runOf(workflowRun),
            result: resultOf(suite),
            url: workflowRun.url,
            createdAt: Date.parse(createdAt),
          },
        ]
      : [],
  );
}

function resultOf({ status, conclusion }: { status: string; conclusion: string | null }): string {
  return status === 'COMPLETED' ? (conclusion ?? status) : status;
}

function runOf({ databaseId, event, workflow }: RunOfCheckFragment): RunOfCheck {
  return {
    id: present(databaseId, "a run's id"),
    event,
    workflowName: workflow.name,
    workflowFile: workflow.resourcePath.slice(workflow.resourcePath.lastIndexOf('/') + 1),
  };
}
