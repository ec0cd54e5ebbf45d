/** Reads what the nudges' rules need beside the report, and decides. The trigger and the executor both ask this. */
import type { Context } from '../../context.js';
import type { HealthReport } from '../../formats/health-report.js';
import type { Ledger } from '../../formats/nudge-ledger.js';
import { readRunPage } from '../../github/actions/runs.js';
import { attempt } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { readWorkflowText } from '../../github/repositories/files.js';
import type { Item } from '../../model/item.js';
import { isFinished } from '../../model/run.js';
import type { Instant } from '../../model/time.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import { isSilent } from '../health/checks/workflows.js';
import { readDayLog } from '../requests/log.js';
import { leftToday } from '../requests/rules/batch.js';
import { LedgerComment } from './records.js';
import { readFlake } from './remedies.js';
import { NUDGE_KINDS, remedyFor, workflowTarget } from './rules/allowlist.js';
import { flakeKey, sameName, type FleetFacts } from './rules/incidents.js';
import { planNudges, type NudgePlan } from './rules/plan.js';
import { SETTLING_TIME } from './rules/reconcile.js';
import { NUDGE_FORM } from './rules/request.js';

export interface NudgeReading {
  seen: FleetFacts;
  plan: NudgePlan;
}

/** Throws where the ledger or the day's count cannot be read: without them, no nudge is known to be allowed. */
export async function readNudges(
  context: Context<SupervisorSettings>,
  issue: Item,
  report: HealthReport,
): Promise<NudgeReading> {
  const { github, settings } = context;
  const now = context.clock.now();
  const ledger = await new LedgerComment(github, issue, settings.config).read();
  const readAt = Math.min(report.readAt ?? now, now);
  const flakes = await readFlakes(context, report);
  const underWay = await readUnderWay(context, ledger, readAt);
  const unscheduled = await readUnscheduled(context, ledger, readAt);
  const seen = { report, readAt, flakes, underWay, unscheduled };

  const unbounded = planNudges({ seen, ledger, allowance: Infinity }, settings);
  if (unbounded.nudges.length === 0) return { seen, plan: unbounded };
  const log = await readDayLog(context, now);
  return {
    seen,
    plan: planNudges({ seen, ledger, allowance: leftToday(NUDGE_FORM, log, settings) }, settings),
  };
}

async function readFlakes(
  context: Context<SupervisorSettings>,
  { fleet }: HealthReport,
): Promise<FleetFacts['flakes']> {
  const { github, settings } = context;
  if (!fleet) return new Map();
  const failing = fleet.pullRequests.filter(
    ({ state, failedRuns, repository }) =>
      state === 'failing' &&
      failedRuns.length > 0 &&
      settings.for(repository).config.rerunFlaky === undefined,
  );
  const flakes = [];
  for (const listed of failing.slice(0, settings.supervisor.maxItems)) {
    const flake = await attempt(async () => {
      const pr = await readPullRequest(github, listed);
      return pr.state === 'open' && pr.head === listed.head ? readFlake(context, pr) : undefined;
    });
    flakes.push([flakeKey(listed), flake] as const);
  }
  return new Map(flakes);
}

/** The loops in the ledger that have a schedule which is overdue, or cannot be read. */
async function readUnscheduled(
  { github, settings }: Context<SupervisorSettings>,
  ledger: Ledger,
  now: Instant,
): Promise<Set<string>> {
  const unscheduled = new Set<string>();
  for (const loop of settings.supervisor.loops) {
    const { workflow, everyMinutes, repository = settings.config.dispatchRepo } = loop;
    const entry = ledger.entries.find(
      ({ check, target }) => check === 'stalled' && sameName(target, workflowTarget(repository, workflow)),
    );
    if (!entry) continue;
    const isOverdue = await attempt(async () => {
      const { runs } = await readRunPage(github, repository, { workflow, event: 'schedule', pageSize: 1 });
      if (runs[0] && !isSilent(runs[0].createdAt, everyMinutes, { now })) return false;
      // The schedule may never have fired, or may have been taken out.
      const text = await readWorkflowText(github, repository, workflow);
      return text === null ? runs.length > 0 : /^[^#\n]*\bcron["']?\s*:/m.test(text);
    });
    if (!isOverdue.known || isOverdue.value) unscheduled.add(entry.target);
  }
  return unscheduled;
}

/** The workflows whose nudged run may not have ended when the report was read. */
async function readUnderWay(
  { github, settings }: Context<SupervisorSettings>,
  ledger: Ledger,
  readAt: Instant,
): Promise<Set<string>> {
  const settling = ledger.entries.filter(
    (entry) => !entry.escalated && readAt - entry.nudgedAt < SETTLING_TIME,
  );
  const underWay = new Set<string>();
  for (const [target, { nudgedAt }] of new Map(settling.map((entry) => [entry.target, entry]))) {
    const remedy = NUDGE_KINDS.map((kind) => remedyFor(kind, target, settings)).find(
      (one) => one !== undefined,
    );
    if (remedy?.act !== 'dispatch') continue;
    const filter = { workflow: remedy.workflow, event: 'workflow_dispatch', createdFrom: nudgedAt };
    const page = await attempt(() => readRunPage(github, remedy.repository, filter));
    if (!page.known || page.value.runs.some((run) => !isFinished(run) || run.updatedAt > readAt))
      underWay.add(target);
  }
  return underWay;
}
