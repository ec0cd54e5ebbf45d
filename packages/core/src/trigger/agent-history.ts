import type { GitHub } from '../github/client.js';
import { listRuns, readJobs, type RunFilter } from '../github/runs.js';
import type { Repository } from '../model/item.js';
import type { Run } from '../model/run.js';
import { HOUR, type Instant } from '../model/time.js';
import { isAgentJob } from './rules/agent-job.js';

/** A run goes back to one of the last three while its next job waits for a runner, an approval or its group. */
const UNFINISHED = ['in_progress', 'queued', 'waiting', 'pending'] as const;
const MAX_PAGES = 10;

export interface SupervisorRuns {
  repository: Repository;
  workflow: string;
  /** The run that asks, which never counts. */
  ownRun?: number;
}

/** When the supervisor's agent ran, from its workflow's runs: a record that no lost file can reset. */
export class AgentHistory {
  private readonly withoutAgent = new Set<number>();

  constructor(
    private readonly github: GitHub,
    private readonly runs: SupervisorRuns,
  ) {}

  /** A run with an agent that began within these hours, or else one that is still going. */
  async within(hours: number, now: Instant): Promise<Run | undefined> {
    const begun: RunFilter[] = hours > 0 ? [{ createdFrom: Math.max(0, now - hours * HOUR) }] : [];
    for (const filter of [...begun, ...UNFINISHED.map((status) => ({ status }))]) {
      const run = await this.newestWithAgent(filter);
      if (run) return run;
    }
    return undefined;
  }

  private async newestWithAgent(filter: RunFilter): Promise<Run | undefined> {
    const { repository, workflow, ownRun } = this.runs;
    for (const run of await listRuns(this.github, repository, { workflow, ...filter }, MAX_PAGES)) {
      if (run.id === ownRun || run.conclusion === 'skipped' || this.withoutAgent.has(run.id)) continue;
      if ((await readJobs(this.github, repository, run.id)).some(isAgentJob)) return run;
      this.withoutAgent.add(run.id);
    }
    return undefined;
  }
}
