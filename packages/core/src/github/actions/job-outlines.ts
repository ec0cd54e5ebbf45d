/** The jobs of many runs at once. REST lists them one run at a time. */
import type { Known } from '../../model/known.js';
import type { JobOutline, Run } from '../../model/run.js';
import { nodeField, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError } from '../client/failure.js';
import { countedNodesOf, nodesOf } from '../client/paging.js';
import type { JobOutlinesFragment } from '../generated/graphql.js';

const JOB_OUTLINES = /* GraphQL */ `
  fragment JobOutlines on CheckSuite {
    checkRuns(first: 12, filterBy: { checkType: ALL }) {
      totalCount
      nodes {
        name
        conclusion
        completedAt
        steps(first: 40) {
          nodes {
            name
            conclusion
          }
        }
        annotations(first: 10) {
          nodes {
            message
          }
        }
      }
    }
  }
`;

/** Of every attempt. A run with more than twelve in all is unknown. */
export function readJobOutlines(
  github: GitHub,
  runs: readonly Run[],
): Promise<Map<Run, Known<JobOutline[]>>> {
  return readBatched(github, runs, {
    name: 'JobOutlines',
    size: 100,
    fragments: JOB_OUTLINES,
    field: ({ suite }, declare) => nodeField('JobOutlines')({ id: suite }, declare),
    fact({ checkRuns }: JobOutlinesFragment) {
      const { nodes, isWhole } = countedNodesOf(checkRuns);
      if (!isWhole) throw new GitHubError('partial', 'its jobs could not be read whole');
      return nodes.map(({ name, conclusion, completedAt, steps, annotations }) => ({
        name,
        conclusion: conclusion?.toLowerCase() ?? null,
        completedAt: completedAt === null ? null : Date.parse(completedAt),
        steps: nodesOf(steps, "a job's steps").map((step) => ({
          name: step.name,
          conclusion: step.conclusion?.toLowerCase() ?? null,
        })),
        annotations: nodesOf(annotations, "a job's annotations").map(({ message }) => message),
      }));
    },
  });
}
