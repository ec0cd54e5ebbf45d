/** The organization's status, with the keys that `agent-board status --json` prints. */
import type { Repository } from '../../model/item.js';

export interface Unavailable {
  unavailable: string;
}

export type Section<T> = T | Unavailable;

export interface OrganizationStatus {
  owner: string;
  runners: Section<Runners>;
  /** Absent with no `dispatchWorkflow`. */
  agents?: Section<Agents>;
  /** Absent with no `pace`. */
  pools?: Section<PoolCounts>;
  queues: Record<Repository, Section<Queue>>;
  /** Absent with no project. */
  board?: Section<BoardCounts>;
}

export type JobClass = 'agent' | 'other';

export interface Runners {
  repositories: number;
  job_limit: number | null;
  hosted_in_progress: number;
  labels: Record<string, Record<JobClass, { queued: number; in_progress: number }>>;
  oldest_queued: Partial<Record<JobClass, { wait_seconds: number; html_url: string }>>;
}

export interface Agents {
  by_kind: Record<string, number>;
  by_pool: Record<string, number>;
  last_hour: { succeeded: number; failed: number; cancelled: number; other: number };
  failed: { title: string; html_url: string }[];
}

export interface PoolCounts {
  updated_at: string;
  pools: Record<
    string,
    {
      used_percent: number | null;
      allowed_percent: number | null;
      hold: boolean;
      next_dispatch_at: string | null;
    }
  >;
  line: string;
}

export interface Queue {
  queued: number;
  complete: boolean;
  approved_not_queued: { number: number; html_url: string; reason: string }[];
}

export interface BoardCounts {
  by_status: Record<string, number>;
  /** Links. */
  p0_without_run: string[];
  complete: boolean;
}

export function isUnavailable<T extends object>(section: Section<T>): section is Unavailable {
  return 'unavailable' in section;
}

/** Each section that could not be read, as `name: why`. */
export function unavailableSections({ owner, queues, ...sections }: OrganizationStatus): string[] {
  const named = [...Object.entries(sections), ...Object.entries(queues)] as [
    string,
    Section<object> | undefined,
  ][];
  return named.flatMap(([name, section]) =>
    section && isUnavailable(section) ? `${name}: ${section.unavailable}` : [],
  );
}

/** How often each name comes, in name order. */
export function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}
