import { outcomeOf, type Check, type HeadRun, type RunOfCheck } from '../../model/check.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { optionalTime } from '../../model/time.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nextCursor, nodesOf, readPages } from '../client/paging.js';
import type {
  CheckPageFragment,
  HeadRunsFragment,
  MoreChecksQuery,
  RunOfCheckFragment,
} from '../generated/graphql.js';

const RUN_OF_CHECK = /* GraphQL */ `
  fragment RunOfCheck on WorkflowRun {
    databaseId
    event
    workflow {
      name
      resourcePath
    }
  }
`;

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
        id
        databaseId
        name
        title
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
        description
        createdAt
      }
    }
  }
  ${RUN_OF_CHECK}
`;

export const HEAD_RUNS = /* GraphQL */ `
  fragment HeadRuns on CheckSuiteConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      status
      conclusion
      createdAt
      updatedAt
      workflowRun {
        ...RunOfCheck
        url
      }
    }
  }
  ${RUN_OF_CHECK}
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
export const MAX_CHECKS = MAX_PAGES * 100;

/** All of a commit's checks, given their first page. `null` past five pages, or if they changed meanwhile. */
export async function allChecksOf(
  github: GitHub,
  { repository, commit }: { repository: Repository; commit: string },
  first: CheckPageFragment | undefined,
): Promise<Check[] | null> {
  if (!first) return [];
  if (first.totalCount > MAX_CHECKS) return null;
  const readAfter = async (after: string): Promise<CheckPageFragment> => {
    const variables = { ...ownerAndRepo(repository), commit, after };
    const object = (await github.query<MoreChecksQuery>(MORE_CHECKS, variables)).repository?.object;
    return present(object?.__typename === 'Commit' ? object.statusCheckRollup : null, 'the checks').contexts;
  };
  const hasChanged = ({ totalCount }: CheckPageFragment): boolean => totalCount !== first.totalCount;
  const pages = await readPages(
    async (after) => {
      const page = after ? await readAfter(after) : first;
      return { entries: [page], next: hasChanged(page) ? null : nextCursor(page) };
    },
    { pages: MAX_PAGES, exceeded: `its checks fill more than ${MAX_PAGES} pages` },
  );
  if (pages.some(hasChanged)) return null;
  const checks = pages.flatMap(checksOf);
  return checks.some(lacksApp) ? withApps(github, repository, commit, checks) : checks;
}

/** The checks of a commit that is no pull request's head. None where it is gone, or has too many. */
export async function readCommitChecks(
  github: GitHub,
  repository: Repository,
  commit: string,
): Promise<Check[]> {
  const variables = { ...ownerAndRepo(repository), commit, after: null };
  const object = (await github.query<MoreChecksQuery>(MORE_CHECKS, variables)).repository?.object;
  const first = object?.__typename === 'Commit' ? object.statusCheckRollup?.contexts : undefined;
  return (await allChecksOf(github, { repository, commit }, first)) ?? [];
}

function lacksApp({ id, appId }: Check): boolean {
  return id !== null && appId === null;
}

/**
 * GraphQL hides a private App from every other App, a workflow's token included, but REST names it. Its id is needed
 * for a rule that requires that App's check, and to tell apart two Apps' checks of one name.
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
      const at = Date.parse(node.createdAt);
      const isOver = outcomeOf({ result: node.state }) !== 'pending';
      return {
        name: node.context,
        result: node.state,
        url: node.targetUrl,
        description: node.description ?? undefined,
        id: null,
        appId: null,
        run: null,
        startedAt: isOver ? null : at,
        completedAt: isOver ? at : null,
      };
    }
    return {
      name: node.name,
      result: resultOf(node),
      url: node.detailsUrl,
      id: present(node.databaseId, "a check's id"),
      nodeId: node.id,
      description: node.checkSuite.workflowRun ? undefined : (node.title ?? undefined),
      appId: node.checkSuite.app?.databaseId ?? null,
      run: node.checkSuite.workflowRun && runOf(node.checkSuite.workflowRun),
      startedAt: optionalTime(node.startedAt),
      completedAt: optionalTime(node.completedAt),
    };
  });
}

/** GitHub opens a suite for every installed App, and most stay empty for ever. Only workflow runs say anything. */
export function headRunsOf(suites: HeadRunsFragment): HeadRun[] {
  return nodesOf(suites, 'the check suites').flatMap(({ workflowRun, createdAt, updatedAt, ...suite }) =>
    workflowRun
      ? [
          {
            ...runOf(workflowRun),
            result: resultOf(suite),
            url: workflowRun.url,
            createdAt: Date.parse(createdAt),
            updatedAt: Date.parse(updatedAt),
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
