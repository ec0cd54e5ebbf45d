/** Runs a built action against the simulator, and says what that cost. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Repository, RequestRecord, Simulator, SimulatorOptions } from '@agent-board/simulator';
import { runBuiltAction, type ActionOptions } from '../../packages/action-kit/test/built.js';

export const SLOW_GITHUB: SimulatorOptions = { realTime: true, latency: { request: 50, pullRequest: 10 } };

const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

/** The variables that make an action print what `usageIn` reads. */
export const MEASURED = { NODE_OPTIONS: `--require ${JSON.stringify(PEAK_MEMORY)}` };

export function usageIn(stderr: string): { megabytes: number; cpuSeconds: number } {
  const [, bytes, microseconds] = /^peak-memory (\d+) cpu (\d+)$/m.exec(stderr) ?? [];
  return { megabytes: Number(bytes) / 1e6, cpuSeconds: Number(microseconds) / 1e6 };
}

export interface Step {
  /** To GitHub's API, but for those about artifacts. */
  requests: RequestRecord[];
  artifactRequests: number;
  points: number;
  seconds: number;
  megabytes: number;
  /** The text of the file that the `report` output names. */
  reportText: string;
}

export async function serving<T>(sim: Simulator, work: () => Promise<T>): Promise<T> {
  await sim.listen();
  try {
    return await work();
  } finally {
    await sim.close();
  }
}

/** A step that fails has measured nothing, so it throws. */
export async function runStep(
  sim: Simulator,
  home: Repository,
  action: string,
  inputs: ActionOptions['inputs'],
): Promise<Step> {
  const run = home.run({ workflow: 'bench.yml', event: 'workflow_dispatch', outcome: 'in_progress' });
  const env = { ...sim.runnerEnvironment(run), ...MEASURED };
  sim.forgetRequests();
  const startedAt = performance.now();
  const { exitCode, outputs, errors, stderr } = await runBuiltAction(action, { inputs, env });
  const seconds = (performance.now() - startedAt) / 1000;
  run.finish();
  if (exitCode !== 0 || !outputs.report)
    throw new Error(`action-${action} failed:\n${errors.slice(0, 5).join('\n')}\n${stderr}`);

  return {
    requests: sim.requests.filter((request) => request.resource && !isAboutArtifacts(request)),
    artifactRequests: sim.requests.filter(isAboutArtifacts).length,
    points: sim.points,
    seconds,
    megabytes: usageIn(stderr).megabytes,
    reportText: readFileSync(outputs.report, 'utf8'),
  };
}

function isAboutArtifacts({ path }: RequestRecord): boolean {
  return /artifact/i.test(path);
}
