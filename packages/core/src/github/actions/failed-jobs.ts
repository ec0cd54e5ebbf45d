/** How far failed jobs came, for many pull requests in one query. What they said is read in failures.ts. */
import { cancelledLast, type Check } from '../../model/check.js';
import { known, unknown, valueOf, type Known, type Unknown } from '../../model/known.js';
import type { FailedJob } from '../../model/run.js';
import { nodeField, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { FailedJobFragment } from '../generated/graphql.js';

const FAILED_JOB = /* GraphQL */ `
  fragment FailedJob on CheckRun {
    steps(first: 100) {
      nodes {
        name
        conclusion
      }
    }
    annotations(first: 50) {
      nodes {
        annotationLevel
        message
      }
    }
  }
`;

/** Of one head. The cancelled ones are the first to go unread, as most of a large matrix may be. */
const MAX_JOBS = 50;

/** The Actions jobs among each list of failed checks, in the lists' order. */
export async function readFailedJobs(
  github: GitHub,
  lists: readonly (readonly Check[])[],
): Promise<Known<FailedJob[]>[]> {
  const wanted = lists.map((checks) =>
    checks
      .toSorted(cancelledLast)
      .flatMap((check) => (check.run && check.nodeId ? { id: check.nodeId, check } : []))
      .slice(0, MAX_JOBS),
  );
  const reads = await readBatched(github, wanted.flat(), {
    name: 'FailedJobs',
    size: 100,
    fragments: FAILED_JOB,
    field: nodeField('FailedJob'),
    fact: (node: FailedJobFragment, { check }) => jobOf(check, node),
  });
  return wanted.map((keys) => {
    const jobs = keys.map((key) => reads.get(key) ?? unknown('it was not read'));
    return jobs.find((job): job is Unknown => !job.known) ?? known(jobs.flatMap((job) => valueOf(job) ?? []));
  });
}

function jobOf({ id, name, url, result }: Check, { steps, annotations }: FailedJobFragment): FailedJob {
  return {
    id: present(id, "a job's id"),
    name,
    url,
    status: 'completed',
    conclusion: result.toLowerCase(),
    steps: (steps ? nodesOf(steps, 'the steps') : []).map((step) => ({
      name: step.name,
      conclusion: step.conclusion?.toLowerCase() ?? null,
      startedAt: null,
      completedAt: null,
    })),
    annotations: (annotations ? nodesOf(annotations, 'the annotations') : [])
      .filter(({ annotationLevel }) => annotationLevel === 'FAILURE')
      .map(({ message }) => message),
  };
}
