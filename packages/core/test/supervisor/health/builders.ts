/** What health looks at beside pull requests and runs, and how its tests read a report. */
import { MINUTE, type RunOptions } from '@agent-board/simulator';
import type { CheckResult } from '../../../src/formats/health-report.js';
import type { CheckId } from '../../../src/settings/supervisor.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';

export const IDLE_LINE = '2026-03-02T08:55:00.1234567Z idle: 2 slot(s) free and nothing started';

export function probeRun(scene: Scene, options: RunOptions = {}) {
  scene.supervise({ probeWorkflow: 'probe.yml' });
  return scene.ops.run({
    workflow: 'probe.yml',
    event: 'workflow_dispatch',
    outcome: 'success',
    ...options,
  });
}

export function schedulerRun(scene: Scene, log: string) {
  scene.supervise({ schedulerJob: 'board' });
  return scene.pollRun({ jobs: [{ name: 'board', log }] });
}

/** The latest release is v1.2.0. */
export function withRelease(scene: Scene, { pin = 'v1.2.0', hoursAgo = 1 } = {}) {
  const harness = scene.sim.repository('acme/harness').release('v1.2.0', scene.ago(hoursAgo));
  const calls = ['policy', 'check', 'apply'].map(
    (job) => `    uses: acme/harness/.github/workflows/${job}.yml@${pin}`,
  );
  scene.ops.file('wrapper.yml', calls.join('\n')).workflow('train.yml');
  scene.supervise({
    releaseRepository: 'acme/harness',
    wrapperRepository: 'acme/ops',
    wrapperPath: 'wrapper.yml',
    releaseTrainWorkflow: 'train.yml',
  });
  return harness;
}

/** One pool, half-way through its window, in a private repository's snapshot. */
export function withUsage(scene: Scene, usedPercent: number, minutesOld = 0) {
  const now = scene.sim.clock.now();
  const pool = {
    used_percent: usedPercent,
    allowed_percent: 50,
    hold: false,
    window_minutes: 600,
    resets_at: new Date(now + 300 * MINUTE).toISOString(),
  };
  const updated_at = new Date(now - minutesOld * MINUTE).toISOString();
  const snapshot = JSON.stringify({ schema: 'bot-usage/v1', updated_at, pools: { small: pool } });
  const issue = scene.sim.repository('acme/usage', { private: true }).issue();
  scene.files['usage.json'] = JSON.stringify({ repo: 'acme/usage', issue: issue.number, bot: BOT });
  scene.paths.usageConfig = 'usage.json';
  return issue.comment(BOT, `<!-- bot-usage v1 -->\n\`\`\`json\n${snapshot}\n\`\`\``);
}

export async function checkOf(scene: Scene, id: CheckId): Promise<CheckResult> {
  const { report } = await scene.health();
  return report.checks.find((check) => check.id === id)!;
}

/** The keys of a check's offenders, from a pass that could read everything. */
export async function offendersOf(scene: Scene, id: CheckId): Promise<string[]> {
  const { offenders, unavailable } = await checkOf(scene, id);
  if (unavailable) throw new Error(`${id} is unavailable: ${unavailable.cause}`);
  return offenders.map(({ key }) => key);
}

export function checkpoint(data: object): string {
  return `<!-- coordinator/v1: ${JSON.stringify(data)} -->\nThe plan so far.`;
}
