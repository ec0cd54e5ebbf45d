/** The status for people. Runs and pull requests are given as links, never by their titles. */
import { duration, SECOND } from '../../../model/time.js';
import { plural } from '../../../text/line.js';
import {
  isUnavailable,
  type Agents,
  type BoardCounts,
  type OrganizationStatus,
  type Queue,
  type Runners,
  type StatusSection,
} from './organization.js';

export interface Paragraph {
  headline: string;
  details: string[];
}

export function paragraphsOf({ runners, agents, pools, queues, board }: OrganizationStatus): Paragraph[] {
  const isQuiet = (queue: StatusSection<Queue>): boolean =>
    !isUnavailable(queue) && queue.complete && queue.queued + queue.approved_not_queued.length === 0;
  const busy = Object.entries(queues).filter(([, queue]) => !isQuiet(queue));
  return [
    ...paragraph('runners', runners, runnersText),
    ...paragraph('agent runs', agents, agentsText),
    ...paragraph('pools', pools, ({ line }) => [line.replace(/^pools: /, '')]),
    ...busy.flatMap(([repository, queue]) => paragraph(`queue of ${repository}`, queue, queueText)),
    ...(busy.length === 0 ? [{ headline: 'queues: nothing is queued or approved', details: [] }] : []),
    ...paragraph('board', board, boardText),
  ];
}

function paragraph<T extends object>(
  name: string,
  read: StatusSection<T> | undefined,
  text: (value: T) => string[],
): Paragraph[] {
  if (!read) return [];
  const [first = '', ...details] = isUnavailable(read) ? [`unavailable (${read.unavailable})`] : text(read);
  return [{ headline: `${name}: ${first}`, details }];
}

function runnersText({
  repositories,
  job_limit,
  hosted_in_progress,
  labels,
  oldest_queued,
}: Runners): string[] {
  const limit = job_limit === null ? '' : ` of a limit of ${job_limit}`;
  const load = (jobs: { queued: number; in_progress: number }): string =>
    `${jobs.in_progress} running, ${jobs.queued} queued`;
  return [
    `${plural(hosted_in_progress, 'hosted job')} running${limit}, in ${plural(repositories, 'repository')}`,
    ...Object.entries(labels).map(
      ([label, jobs]) => `${label}: agents ${load(jobs.agent)}; other ${load(jobs.other)}`,
    ),
    ...Object.entries(oldest_queued).map(
      ([kind, job]) => `oldest queued ${kind} job: ${duration(job.wait_seconds * SECOND)}, ${job.html_url}`,
    ),
  ];
}

function agentsText({ by_kind, by_pool, last_hour, failed }: Agents): string[] {
  const isIdle = Object.keys(by_kind).length === 0;
  return [
    isIdle ? 'none active' : `${counts(by_kind)} (by pool: ${counts(by_pool)})`,
    `last hour: ${counts(last_hour)}`,
    ...failed.map(({ html_url }) => `failed: ${html_url}`),
  ];
}

function queueText({ queued, complete, approved_not_queued: waiting }: Queue): string[] {
  return [
    `${queued} queued, ${waiting.length} approved but not queued${complete ? '' : ' (partial)'}`,
    ...waiting.map(({ html_url, detail }) => `${detail}: ${html_url}`),
  ];
}

function boardText({ by_status, p0_without_run, complete }: BoardCounts): string[] {
  return [
    `${counts(by_status) || 'empty'}${complete ? '' : ' (partial)'}`,
    ...p0_without_run.map((url) => `P0 with no run: ${url}`),
  ];
}

function counts(byName: Record<string, number>): string {
  return Object.entries(byName)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');
}
