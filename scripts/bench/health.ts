import { readHealthReport } from '@agent-board/core/formats/health-report';
import { whole } from '@agent-board/core/github/client/failure';
import { CHECK_IDS } from '@agent-board/core/settings/supervisor';
import type { Scene } from '../../packages/core/test/scene.js';
import {
  backlogFleet,
  configuredFleet,
  failingFleet,
  healthyFleet,
  livedInFleet,
} from '../../packages/core/test/supervisor/health/large-fleets.js';
import { atMost, reported, type Result } from './figure.js';
import { runStep, serving, SLOW_GITHUB, type Step } from './step.js';

export async function health(): Promise<Result[]> {
  const healthy = healthyFleet(SLOW_GITHUB);
  const pass = await runHealth(healthy, 0);
  const livedIn = await runHealth(livedInFleet(SLOW_GITHUB), 0);
  const backlog = await runHealth(await backlogFleet(SLOW_GITHUB), 0);
  const configured = await runHealth(configuredFleet(SLOW_GITHUB), 0);
  const failing = await runHealth(failingFleet(SLOW_GITHUB), CHECK_IDS.length - 1);
  const detailed = [pass, livedIn, backlog, configured, failing].flatMap(({ requests }) =>
    requests.map((one) => one.detailed),
  );
  const figures = [
    atMost(46, 'requests when healthy', pass.requests.length),
    atMost(46, 'in daily use', livedIn.requests.length),
    atMost(52, 'with a backlog', backlog.requests.length),
    atMost(60, 'with probe, scheduler, release and usage', configured.requests.length),
    atMost(92, 'with every check failing', failing.requests.length),
    reported('artifact requests', (await requestsWhenCarrying(healthy)) - pass.requests.length),
    atMost(25, 'pull requests in one detail query', Math.max(...detailed)),
    reported('GraphQL points when healthy', pass.points),
    reported('time when healthy', pass.seconds, 's'),
  ];
  return [{ work: 'Health, 20 repositories, 300 pull requests', figures }];
}

function run({ sim, ops, paths }: Scene, inputs: object = {}): Promise<Step> {
  const token = sim.token('operator');
  return runStep(sim, ops, 'health', { token, 'usage-config': paths.usageConfig, ...inputs });
}

/** With a state folder, so that no request is an artifact's. A pass that finds something else has other work. */
async function runHealth(scene: Scene, troubles: number): Promise<Step> {
  const step = await serving(scene.sim, () => run(scene, { 'state-dir': 'state' }));
  const { checks } = whole(readHealthReport(step.reportText));
  const troubled = checks.filter(({ id, status }) => id !== 'unset' && status !== 'ok');
  if (troubled.length === troubles && !checks.some(({ unavailable }) => unavailable)) return step;
  throw new Error(`Health should find ${troubles} troubles, and says ${JSON.stringify(troubled)}`);
}

/** Every request of a pass that fetches the last one's artifact and uploads its own. */
function requestsWhenCarrying(scene: Scene): Promise<number> {
  return serving(scene.sim, async () => {
    await run(scene);
    await run(scene);
    return scene.sim.requests.length;
  });
}
