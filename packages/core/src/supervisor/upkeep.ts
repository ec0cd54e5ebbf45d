/** What follows from a health report with no agent: nudges and the dashboard. The trigger previews it; the executor does it. */
import type { Context } from '../context.js';
import { readHealthReport, type HealthReport } from '../formats/health-report.js';
import type { Observation } from '../formats/observation.js';
import { attempt } from '../github/client/failure.js';
import { known, unknown, type Known } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import type { SupervisorSettings } from '../settings/settings.js';
import { readLocalText } from '../settings/sources.js';
import { NudgePass, NUDGES_OFF } from './nudges/pass.js';
import { readNudges, type NudgeReading } from './nudges/read.js';
import { allEscalated, changesAnything, nudgedChecks, type NudgePlan } from './nudges/rules/plan.js';
import { nudgesIssue } from './nudges/rules/request.js';
import { dashboardEdit } from './overview/dashboard.js';
import type { Escalation } from './overview/rules/page.js';
import type { Executor, RequestKind } from './requests/kind.js';
import { executeBatch, type Execution } from './requests/pass.js';

export interface UpkeepPreview {
  hasWork: boolean;
  /** The checks whose every offender has a nudge due or pending. */
  nudged: string[];
  /** Absent where nudges are off, or their ledger could not be read. */
  plan?: NudgePlan;
}

/** What cannot be read is left to the executor, which fails on it. Failing here would keep the agent asleep too. */
export async function previewUpkeep(
  context: Context<SupervisorSettings>,
  report: HealthReport,
): Promise<UpkeepPreview> {
  const { log, settings } = context;
  const reading = await readNudgesIfOn(context, report);
  if (!reading.known) log.warn(`No nudge is known to be due or pending: ${reading.cause}`);
  const found = reading.known ? reading.value : undefined;
  const edit = await attempt(() => dashboardEdit(context, report, escalatedIn(found)));
  if (!edit.known) log.warn(`The dashboard could not be read: ${edit.cause}`);
  return {
    hasWork:
      !reading.known || !edit.known || edit.value !== undefined || (!!found && changesAnything(found.plan)),
    nudged: found ? nudgedChecks(found.plan, found.seen, settings) : [],
    plan: found?.plan,
  };
}

export interface ExecutorWork {
  batches: Execution[];
  /** What was done outside any batch. */
  notes: string[];
  errors: string[];
}

/** Known remedies go first, then `agentsTurn` with the `nudge` request, and last the thread and the dashboard. */
export async function withUpkeep(
  context: Executor,
  report: HealthReport | undefined,
  agentsTurn: (nudge: RequestKind) => Promise<Pick<ExecutorWork, 'batches' | 'errors'>>,
): Promise<ExecutorWork> {
  const work: ExecutorWork = { batches: [], notes: [], errors: [] };
  const orError = <T>(read: Known<T>, what: string): T | undefined => {
    if (!read.known) work.errors.push(`${what}: ${read.cause}`);
    return read.known ? read.value : undefined;
  };

  const found = orError(await readNudgesIfOn(context, report), 'No nudge was made');
  const issue = nudgesIssue(context.settings);
  const nudges = issue && new NudgePass(context, issue, found);
  const due = nudges?.due() ?? [];
  if (due.length > 0)
    work.batches.push(await executeBatch(context, { source: { from: 'health' }, requests: due }));

  const asked = await agentsTurn(nudges?.asked ?? NUDGES_OFF);
  work.batches.push(...asked.batches);
  work.errors.push(...asked.errors);

  const observation =
    nudges &&
    orError(
      await attempt(() => context.github.meter.overdrawing(() => nudges.finish())),
      'The thread or the ledger was not updated',
    );
  if (observation) work.notes.push(...observationNotes(observation));
  const page = report && (await attempt(() => updateDashboard(context, report, found)));
  if (page) work.notes.push(...(orError(page, 'The dashboard was not updated') ?? []));
  return work;
}

function readNudgesIfOn(
  context: Context<SupervisorSettings>,
  report: HealthReport | undefined,
): Promise<Known<NudgeReading | undefined>> {
  const issue = nudgesIssue(context.settings);
  if (!issue || !report) return Promise.resolve(known(undefined));
  return attempt(() => readNudges(context, issue, report));
}

function escalatedIn(found: NudgeReading | undefined): Escalation[] {
  return found ? allEscalated(found.plan) : [];
}

function observationNotes({ escalations, insights }: Observation): string[] {
  return [
    ...escalations.map(({ text }) => `For the operator: ${text}`),
    ...insights.map(({ text }) => `Verified: ${text}`),
  ];
}

async function updateDashboard(
  context: Context<SupervisorSettings>,
  report: HealthReport,
  found: NudgeReading | undefined,
): Promise<string[]> {
  const { writers } = context;
  const edit = await dashboardEdit(context, report, escalatedIn(found));
  if (!edit) return [];
  if (writers) await edit.kept.write(writers.bot, edit.body);
  return [`The dashboard ${writers ? 'was' : 'would be'} updated: ${edit.kept.url}`];
}

export async function requireReport(path: string): Promise<HealthReport> {
  const report = readHealthReport(await readLocalText(path));
  if (report.known) return report.value;
  throw new Mistake(
    `${path}: ${report.cause}. Give the path that the health step has as its "report" output.`,
  );
}

export async function attemptReport(path: string): Promise<Known<HealthReport>> {
  try {
    return known(await requireReport(path));
  } catch (thrown) {
    if (thrown instanceof Mistake) return unknown(thrown.message);
    throw thrown;
  }
}
