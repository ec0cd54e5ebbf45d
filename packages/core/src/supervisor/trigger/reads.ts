/** What is read before the supervisor's agent starts: when it last ran, and its profile. */
import { isAgentJob } from '../../formats/run-jobs.js';
import { listRuns, readJobs, type RunFilter } from '../../github/actions/runs.js';
import type { GitHub } from '../../github/client/client.js';
import { readFiles } from '../../github/repositories/files.js';
import type { Repository } from '../../model/item.js';
import { Mistake } from '../../model/mistake.js';
import type { Job, Run } from '../../model/run.js';
import { HOUR, type Instant } from '../../model/time.js';
import type { AgentSettings } from '../../settings/agent.js';
import type { Profile } from './rules/task.js';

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
      if ((await readJobs(this.github, repository, run.id)).some(ranAgent)) return run;
      this.withoutAgent.add(run.id);
    }
    return undefined;
  }
}

function ranAgent(job: Pick<Job, 'name' | 'conclusion'>): boolean {
  return job.conclusion !== 'skipped' && isAgentJob(job);
}

const PROFILE_PATH = '.github/agentic-job/profiles/supervisor.md';
const SKILL_PATH = 'skills/supervisor/SKILL.md';
const MAX_FILE_BYTES = 64 * 1024;

/** The profile and the skill at their pinned commit. Where one is configured, the agent never runs without it. */
export async function readProfile(
  github: GitHub,
  pin: AgentSettings['profile'],
): Promise<Profile | undefined> {
  if (!pin) return undefined;
  const files = await readFiles(github, pin.repository, pin.ref, [PROFILE_PATH, SKILL_PATH]);
  const textOf = (path: string): string => {
    const bytes = files.get(path);
    const name = `agent.profile: ${path} of ${pin.repository} at ${pin.ref}`;
    if (!bytes) throw new Mistake(`${name} does not exist.`);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Mistake(`${name} has ${bytes.length} bytes, and may have ${MAX_FILE_BYTES}.`);
    }
    return new TextDecoder().decode(bytes);
  };
  return { profile: textOf(PROFILE_PATH), skill: textOf(SKILL_PATH) };
}
