/** The week whose cost a test pins and the benchmark measures. */
import { HOUR, MINUTE, type Simulator } from '@agent-board/simulator';
import { writeDeliveryNote } from '../../../src/formats/run.js';
import { DEFAULT_PATHS } from '../../../src/settings/load.js';
import { BOT, buildFleet, HOME } from '../../poll/large-fleets.js';

export interface Week {
  spend: boolean;
  /** An hourly supervisor, whose agent is on and wakes twice a day. */
  supervisor: boolean;
}

const LIMITS = { dailyUsd: 500, weeklyUsd: 2000, perItemUsd: 20 };
/** 300 of the runs fall in the week. Those before it are there so that the list goes on past the pages that are read. */
const RUNS = 450;
const BETWEEN_RUNS = 33.5 * MINUTE;

/** One red pull request, and runs that each had an item of their own. Every tenth failed and left no note. */
export function buildBusyWeek(sim: Simulator, { spend, supervisor }: Week): void {
  const [app] = buildFleet(sim, {
    repositories: 1,
    pullRequests: 1,
    states: [(pr) => pr.check('ci', 'failure')],
    settings: { fixPools: ['small'], maxRunsPerDay: 100, spend: spend ? LIMITS : undefined },
  });
  if (!app) return;
  const home = sim.repository(HOME);
  const now = sim.clock.now();
  home.file(DEFAULT_PATHS.pools, JSON.stringify({ small: { agent: 'claude', budgetUsd: 5 } }));

  for (let n = RUNS; n > 0; n--) {
    const at = now - n * BETWEEN_RUNS;
    const issue = app.issue({ at });
    const outcome = n % 10 === 0 ? 'failure' : 'success';
    const title = `triage ${issue.reference} (small)`;
    const jobs = [{ name: 'run / agent / agent', outcome } as const];
    const { id } = home.run({ workflow: 'run.yml', event: 'workflow_dispatch', title, at, outcome, jobs });
    const note = { run: id, cost: { usd: 1, partial: false }, text: 'Done.', refused: false };
    if (outcome === 'success') issue.comment(BOT, writeDeliveryNote(note, 'A footer.'), { at });
  }
  if (!supervisor) return;

  const issue = () => ({ repository: HOME, issue: home.issue().number });
  const agent = { requests: issue(), log: issue(), pool: 'small' };
  home.file(DEFAULT_PATHS.supervisorConfig, JSON.stringify({ supervisorWorkflow: 'supervisor.yml', agent }));
  home.workflow('supervisor.yml');
  for (let hours = 10 * 24; hours > 0; hours--) {
    const woke = { name: 'supervisor / agent / agent', outcome: hours % 12 ? 'skipped' : 'success' } as const;
    const jobs = [{ name: 'supervisor / check' }, woke];
    home.run({
      workflow: 'supervisor.yml',
      event: 'schedule',
      at: now - hours * HOUR,
      outcome: 'success',
      jobs,
    });
  }
}
