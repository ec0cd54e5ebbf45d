/** Whether to wake the supervisor's agent, and with what task. It writes nothing to GitHub. */
import { contextOf, type Context, type Host } from '../context.js';
import { failingChecks, type HealthReport } from '../formats/health-report.js';
import { readSweepTime, TIMES_FILE, writeSweepTime } from '../formats/times.js';
import { readUnseen, UNSEEN_FILE, writeUnseen } from '../formats/unseen.js';
import { attempt } from '../github/client/failure.js';
import { mapKnown, valueOf, type Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { checkPause, checkSpend, outlastLag } from '../runs/second-check.js';
import type { AgentSettings } from '../settings/agent.js';
import type { Config } from '../settings/config.js';
import { load, WITH_SUPERVISOR, type SettingsPaths, type SettingsReader } from '../settings/load.js';
import { poolOutputs, type PoolOutputs } from '../settings/pools.js';
import { AGENT_OFF, type SupervisorPart, type SupervisorSettings } from '../settings/settings.js';
import { NO_PAGE } from '../settings/supervisor.js';
import type { IncidentId } from '../supervisor/nudges/rules/incidents.js';
import { allEscalated, emptyPlan, givenUpChecks, type NudgePlan } from '../supervisor/nudges/rules/plan.js';
import { NUDGE_FORM, nudgesIssue, openTargets } from '../supervisor/nudges/rules/request.js';
import { readDayLog } from '../supervisor/requests/log.js';
import { leftToday } from '../supervisor/requests/rules/batch.js';
import { REQUESTS } from '../supervisor/requests/table.js';
import { TriggerMemory } from '../supervisor/trigger/memory.js';
import { AgentHistory } from '../supervisor/trigger/reads.js';
import { operatorRequest, type RunEvent } from '../supervisor/trigger/rules/operator-request.js';
import { supervisorTask, type TaskFacts } from '../supervisor/trigger/rules/task.js';
import {
  answer,
  isRepeat,
  sweepDue,
  unseenOffenders,
  wake,
  type WakeDecision,
} from '../supervisor/trigger/rules/wake.js';
import { attemptReport, previewUpkeep, requireReport, type UpkeepPreview } from '../supervisor/upkeep.js';

export interface TriggerOptions extends SettingsPaths {
  /** The path of this pass's report. */
  health: string;
  previousHealth?: string;
  event?: RunEvent;
  /** Given where an earlier step has decided whether this is a sweep. No time is then read or carried. */
  daily?: boolean;
  /** No nudge will be made, so none stands in for the agent. */
  executorPreviews?: boolean;
}

export interface TriggerReport extends WakeDecision {
  daily: boolean;
  skip: boolean;
  /** The executor has work even with no agent. */
  execute: boolean;
  /** Set when acting. */
  start?: AgentStart;
  errors: string[];
}

export type AgentStart = { repo: string; item: number; pool: string; task: string } & PoolOutputs;

/** What the trigger decides by. */
interface TriggerFacts {
  context: Context<SupervisorSettings>;
  agent: AgentSettings;
  report: HealthReport;
  upkeep: UpkeepPreview;
  history: AgentHistory;
  memory: TriggerMemory;
  now: Instant;
}

const NOTHING = { act: false, daily: false, skip: false, execute: false, errors: [] };
const FORMS = [...REQUESTS, NUDGE_FORM];

export async function trigger(host: Host, options: TriggerOptions): Promise<TriggerReport> {
  const context = await contextOf(host, options, WITH_SUPERVISOR);
  const { settings } = context;
  const report = await requireReport(options.health);
  const { agent } = settings.supervisor;
  const request = operatorRequest(dispatchedOnly(context, options.event), agent?.requests, settings.config);
  // Anyone can comment. So does the executor, which must not start itself again.
  if (request.found === 'refused')
    return { ...NOTHING, reason: agent ? `the comment is no request: ${request.why}` : AGENT_OFF };

  if (settings.supervisor.lacksPage) context.log.warn(NO_PAGE);
  const previewed = await previewUpkeep(context, report);
  const upkeep = options.executorPreviews ? { ...previewed, nudged: [] } : previewed;
  const idle = { ...NOTHING, execute: upkeep.hasWork };
  if (!agent) return { ...idle, reason: AGENT_OFF };

  const memory = new TriggerMemory(context.carrier);
  const history = historyOf(context, settings);
  const pass = { context, agent, report, upkeep, history, memory, now: context.clock.now() };
  const changes = {
    skipUnchangedFailures: agent.skipUnchangedFailures,
    report,
    previous: await previousReport(context, options.previousHealth),
    escalating: upkeep.plan && givenUpChecks(upkeep.plan),
    carried: await carriedUnseen(pass),
  };
  const unseen = unseenOffenders(changes);
  const isAsked = request.found === 'request';
  const decided = await attempt(async () => {
    const daily = options.daily ?? (isAsked || (await isSweepDue(pass)));
    const skip = isRepeat({ ...changes, daily });
    const verdict = await unlessRefused(pass, await verdictOn(pass, daily, skip));
    const reason = isAsked ? "the operator's request" : verdict.reason;
    return {
      daily,
      skip,
      ...verdict,
      start: verdict.act ? await startOf(pass, { reason, unseen }) : undefined,
    };
  });

  const { act = false, daily = false } = valueOf(decided) ?? {};
  // A sweep that was declined stays due, and so does a new offender.
  if (act && daily && options.daily === undefined) memory.write(TIMES_FILE, writeSweepTime(pass.now));
  const stillUnseen = writeUnseen(act ? [] : unseen);
  if (stillUnseen !== writeUnseen(changes.carried)) memory.write(UNSEEN_FILE, stillUnseen);
  await memory.save();

  if (!decided.known) {
    const reason = "the supervisor's runs or its log could not be read, so no agent is woken";
    return { ...idle, reason, errors: [`${reason}: ${decided.cause}`] };
  }
  if (isAsked && !act)
    context.log.warn("The operator's request is declined. Ask again once the agent has ended.");
  return { ...idle, ...decided.value };
}

/** For the terminal, where this is a step of its own. Without two readable reports nothing is skipped. */
export async function repeats(
  context: SettingsReader & Pick<Host, 'log'>,
  options: SettingsPaths & { health: string; previous?: string; daily?: boolean },
): Promise<boolean> {
  const { agent } = (await load(context, options, WITH_SUPERVISOR)).supervisor;
  return isRepeat({
    skipUnchangedFailures: agent?.skipUnchangedFailures ?? false,
    daily: options.daily ?? false,
    report: await previousReport(context, options.health),
    previous: await previousReport(context, options.previous),
  });
}

/** A prompt that is written into the workflow would wake the agent on every tick. */
function dispatchedOnly({ log }: Host, event: RunEvent = {}): RunEvent {
  if (!event.prompt || event.name === 'workflow_dispatch') return event;
  log.warn('The prompt wakes no agent, since this run is no workflow_dispatch.');
  return { ...event, prompt: undefined };
}

async function previousReport(
  { log }: Pick<Host, 'log'>,
  path: string | undefined,
): Promise<HealthReport | undefined> {
  if (path === undefined) return undefined;
  const read = await attemptReport(path);
  if (!read.known) log.warn(`No failure counts as a repeat. ${read.cause}`);
  return read.known ? read.value : undefined;
}

async function isSweepDue({ context, history, memory, now }: TriggerFacts): Promise<boolean> {
  const { sweepHours } = context.settings.supervisor;
  if (sweepHours === 0) return false;
  const carried = mapKnown(await memory.read(TIMES_FILE), (text) => readSweepTime(text, now));
  if (!carried.known)
    context.log.warn(`This pass is no sweep, as the last one's time is unknown: ${carried.cause}`);
  const { due, recovered } = await readSweep(carried, { sweepHours, history, now });
  if (recovered !== undefined) memory.write(TIMES_FILE, writeSweepTime(recovered));
  return due;
}

async function carriedUnseen({ agent, memory }: TriggerFacts): Promise<IncidentId[]> {
  if (agent.skipUnchangedFailures !== 'offenders') return [];
  return readUnseen(valueOf(await memory.read(UNSEEN_FILE)));
}

async function verdictOn(
  { agent, report, upkeep, history, now }: TriggerFacts,
  daily: boolean,
  skip: boolean,
): Promise<WakeDecision> {
  const { cooldownHours } = agent;
  const call = wake({ daily, skip, failing: failingChecks(report), nudged: upkeep.nudged, cooldownHours });
  return 'act' in call ? call : answer(call, (await history.within(call.quietHours, now)) !== undefined);
}

async function unlessRefused({ context, agent }: TriggerFacts, verdict: WakeDecision): Promise<WakeDecision> {
  if (!verdict.act) return verdict;
  await outlastLag(context);
  const refusal = (await checkPause(context)) ?? (await checkSpend(context, agent.pool));
  return refusal ? { act: false, reason: `${verdict.reason}; ${refusal.reason}` } : verdict;
}

async function startOf(
  { context, agent, report, upkeep, now }: TriggerFacts,
  why: Pick<TaskFacts, 'reason' | 'unseen'>,
): Promise<AgentStart> {
  const { settings } = context;
  const pool = poolOutputs(settings.pools, agent.pool);
  const log = await attempt(() => readDayLog(context, now));
  if (!log.known)
    context.log.warn(`The agent is told its whole caps, as the log could not be read: ${log.cause}`);
  const spent = log.known ? log.value : { entries: [], now };
  const left = Object.fromEntries(FORMS.map((form) => [form.action, leftToday(form, spent, settings)]));

  const plan: NudgePlan = upkeep.plan ?? emptyPlan();
  // The known remedies go first, and take from the same cap.
  left.nudge = Math.max(0, (left.nudge ?? 0) - plan.nudges.length);
  const nudges = nudgesIssue(settings) && upkeep.plan ? openTargets(plan, settings) : {};
  const task = supervisorTask(settings, agent, {
    ...why,
    now,
    report,
    escalated: allEscalated(plan),
    forms: FORMS,
    leftToday: left,
    nudges,
  });
  return { repo: agent.requests.repository, item: agent.requests.issue, pool: agent.pool, ...pool, task };
}

export function verdictLine({ act, reason, execute }: TriggerReport): string {
  const upkeep = execute ? ' The executor has nudges or the dashboard to see to.' : '';
  return `The agent is ${act ? 'woken' : 'not woken'}: ${reason}.${upkeep}`;
}

export interface Sweep {
  due: boolean;
  /** Where no time was carried: the agent's last run, which stands in for it and saves the next pass the search. */
  recovered?: Instant;
}

export function historyOf(
  { github, repository, run, log }: Host,
  { config, supervisor }: { config: Pick<Config, 'dispatchRepo'> } & SupervisorPart,
): AgentHistory {
  const { supervisorWorkflow: workflow } = supervisor;
  if (run?.workflow && run.workflow !== workflow) {
    log.warn(
      `This run is of ${run.workflow}, but the cooldown counts the runs of supervisorWorkflow, ${workflow}.`,
    );
  }
  return new AgentHistory(github, {
    repository: (run && repository) ?? config.dispatchRepo,
    workflow,
    ownRun: run?.id,
  });
}

/** With no history to ask, a sweep whose time was not carried is due. */
export async function readSweep(
  carried: Known<Instant | undefined>,
  { sweepHours, history, now }: { sweepHours: number; history?: AgentHistory; now: Instant },
): Promise<Sweep> {
  const sweep = sweepDue(carried, sweepHours, now);
  if (sweep !== 'ask-history') return { due: sweep === 'due' };
  const run = await history?.within(sweepHours, now);
  return { due: run === undefined, recovered: run?.createdAt };
}
