import { Simulator, type Repository, type SimulatorOptions } from '@agent-board/simulator';
import { STARTS_WORKFLOW, WORKFLOW } from './probes/runs.js';
import { SCRATCH_TOPIC } from './run.js';
import type { Target } from './scratch.js';

/** A scratch repository as a maintainer would set it up, on a simulator that listens on loopback. Close it after. */
export async function simulatedScratch(
  options?: SimulatorOptions,
): Promise<{ sim: Simulator; repo: Repository; target: Target }> {
  const sim = new Simulator(options);
  const repo = sim
    .repository('acme/scratch', { topics: [SCRATCH_TOPIC] })
    .collaborator('maintainer', 'admin');
  repo.workflow(WORKFLOW);
  sim.afterRequest(() => playRunner(repo));
  await sim.listen();
  const connection = { ...sim.connection('maintainer'), fetch };
  return {
    sim,
    repo,
    target: { connection, repository: repo.fullName, reviewerToken: sim.token('reviewer') },
  };
}

/** The simulator runs no workflows, so this does what `contract.yml` would, ten seconds after each run starts. */
function playRunner(repo: Repository): void {
  for (const pr of repo.pullRequests) {
    if (pr.files.includes(STARTS_WORKFLOW) && pr.head.runs.length === 0) pr.run({ workflow: WORKFLOW });
  }
  for (const run of repo.runs) {
    if (run.status === 'completed' || run.startedAt > repo.world.clock.ago(10_000)) continue;
    run.job('fails', 'failure', {
      annotations: [{ path: STARTS_WORKFLOW, line: 2, message: 'Failed on purpose' }],
    });
  }
}
