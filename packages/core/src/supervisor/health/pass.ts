/** The health pass: read what each check asks for, judge it, and look over the fleet. It writes nothing. */
import type { Context } from '../../context.js';
import type { CheckResult, HealthReport } from '../../formats/health-report.js';
import { runOn } from '../../formats/run.js';
import type { UsageSnapshot } from '../../formats/usage-snapshot.js';
import { mayShow, PUBLIC } from '../../model/audience.js';
import type { Fleet, FleetItem, FleetPullRequest, PoolLoad } from '../../model/fleet.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { sameItem, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import type { Decided } from '../../pulls/decide.js';
import { startsAgent } from '../../pulls/plan.js';
import { paceOf } from '../../runs/rules/pace.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import { CHECK_IDS, type CheckId } from '../../settings/supervisor.js';
import { isAgents, type HealthFinding } from './checks/check.js';
import type { HealthFacts } from './checks/facts.js';
import { isAnswered } from './checks/issues.js';
import { CHECKS, gapsInWords, resultOf, skippedResult } from './checks/table.js';
import { backlog } from './reads/backlog.js';
import { pacedPools } from './reads/gate.js';
import { questions } from './reads/issues.js';
import { decidedPullRequests, pullRequests } from './reads/pull-requests.js';
import { mayQuote, Reading, visibilityOf, type Seen } from './reads/reading.js';
import { activeRuns } from './reads/runs.js';
import { READERS, usage } from './reads/table.js';

export async function healthPass(
  context: Context<SupervisorSettings>,
  reportedIn: Repository,
  previous?: HealthReport,
): Promise<Required<HealthReport>> {
  const { settings, clock, github } = context;
  const view = { ...settings, now: clock.now(), serverUrl: github.serverUrl, reportedIn };
  const reading = new Reading(context, view);
  const checks = await Promise.all(
    CHECK_IDS.map(async (id) => {
      const before = previous?.checks.find((check) => check.id === id);
      return skippedResult(id, view) ?? runCheck(id, reading, before);
    }),
  );
  return { checks, fleet: await readFleet(reading), readAt: view.now };
}

async function runCheck(
  id: CheckId,
  reading: Reading,
  before: CheckResult | undefined,
): Promise<CheckResult> {
  const check = CHECKS[id];
  const seen = await Promise.all(check.reads.map((name) => reading.once<Seen<unknown>>(READERS[name])));
  const facts = Object.fromEntries(check.reads.map((name, index) => [name, seen[index]?.found]));
  const gaps = seen.flatMap((one) => one.gaps);
  // `healthCheck` holds each check to the facts that it names.
  const named = facts as unknown as HealthFacts;
  const blind = gaps.length === 0 && check.blind?.(named, reading.view);
  if (blind) gaps.push(blind);

  const findings = await Promise.all(
    check
      .judge(named, reading.view)
      .map(async (one) => withPrivacy(await withDecision(one, reading), reading)),
  );
  return resultOf(id, { findings, gaps, unavailableSince: before?.unavailable?.since }, reading.view);
}

/** The checks and the fleet's list need the same decisions, so this costs no request. */
async function withDecision(finding: HealthFinding, reading: Reading): Promise<HealthFinding> {
  const { repository, number } = finding;
  const decision = repository && number ? await decisionOn({ repository, number }, reading) : undefined;
  if (!repository || !decision) return finding;
  const { rule, reason, isStopped } = decision;
  return {
    ...finding,
    ...(isStopped && { isTold: true }),
    poll: { rule, ...((await mayQuote(reading, repository)) && { reason }) },
  };
}

/** What the poll would say now of an open pull request, or of an issue of the backlog. */
async function decisionOn(
  item: Item,
  reading: Reading,
): Promise<{ rule: string; reason: string; isStopped?: boolean } | undefined> {
  const decided = reading.ifRead(pullRequests) && (await reading.once(decidedPullRequests));
  const own = decided?.found.find(({ pull }) => sameItem(pull.pr, item));
  if (own) {
    const { pr, trail } = own.pull;
    const isStopped = trail.state.stopped && hasLabel(pr.labels, NEEDS_HUMAN);
    return { rule: own.rule, reason: own.plan.reason, isStopped };
  }
  const issue = (await reading.ifRead(backlog))?.found.find(({ facts }) => sameItem(facts.issue, item));
  return issue && { rule: issue.rule, reason: issue.plan.reason };
}

/** A repository that could not be read may be private. */
async function withPrivacy(finding: HealthFinding, reading: Reading): Promise<HealthFinding> {
  if (!finding.repository) return finding;
  return { ...finding, isPrivate: !mayShow(await visibilityOf(reading, finding.repository), PUBLIC) };
}

async function readFleet(reading: Reading): Promise<Fleet> {
  const prs = await agentsPullRequests(reading);
  const asked = await openQuestions(reading);
  const pools = await poolLoads(reading);
  return {
    pullRequests: prs.found,
    questions: asked.found,
    gaps: [...gapSentence('pull requests', prs), ...gapSentence('questions', asked)],
    ...(pools && { pools }),
  };
}

function gapSentence(what: string, { gaps }: Seen<unknown>): string[] {
  return gaps.length > 0 ? [`Some ${what} were not read: ${gapsInWords(gaps)}`] : [];
}

async function agentsPullRequests(reading: Reading): Promise<Seen<FleetPullRequest>> {
  if (!reading.ifRead(pullRequests)) return { found: [], gaps: ['every check that reads them is off'] };
  const { found, gaps } = await reading.once(decidedPullRequests);
  const agents = found.filter(({ pull }) => isAgents(pull.pr, reading.view));
  return { found: await Promise.all(agents.map((decided) => fleetPullRequest(reading, decided))), gaps };
}

async function fleetPullRequest(reading: Reading, { pull, plan, state }: Decided): Promise<FleetPullRequest> {
  const { pr, checks } = pull;
  // The gate starts no round beside a run that is in flight, such as one that a person started.
  const isWorkedOn = startsAgent(plan) && runOn(pr, (await reading.ifRead(activeRuns))?.found ?? []);
  return {
    ...(await fleetItem(reading, pr)),
    state: isWorkedOn ? 'round-running' : state,
    head: pr.head,
    failedRuns: [...new Set(checks.failed.flatMap(({ run }) => run?.id ?? []))],
  };
}

async function openQuestions(reading: Reading): Promise<Seen<FleetItem>> {
  const { found = [], gaps = [] } = (await reading.ifRead(questions)) ?? {};
  const unanswered = found.filter((issue) => !isAnswered(issue, reading.view));
  return { found: await Promise.all(unanswered.map((issue) => fleetItem(reading, issue))), gaps };
}

async function fleetItem(reading: Reading, item: Omit<FleetItem, 'isPrivate'>): Promise<FleetItem> {
  const { repository, number, url, title, createdAt } = item;
  return {
    repository,
    number,
    url,
    title: (await mayQuote(reading, repository)) ? title : null,
    isPrivate: !mayShow(await visibilityOf(reading, repository), PUBLIC),
    createdAt,
  };
}

async function poolLoads(reading: Reading): Promise<Known<PoolLoad[]> | undefined> {
  const [snapshot, paced] = [await reading.ifRead(usage), await reading.ifRead(pacedPools)];
  if (snapshot && reading.view.usage) return snapshotLoads(reading, snapshot);
  if (paced?.gaps.length) return unknown(gapsInWords(paced.gaps));
  if (!paced?.found.length) return undefined;
  return known(
    paced.found.map(({ name, standing, weekUsd, weeklyUsd }) => ({
      name,
      usedPercent: (100 * weekUsd) / weeklyUsd,
      allowedPercent: 100,
      held: standing.mode === 'held',
    })),
  );
}

async function snapshotLoads(
  reading: Reading,
  { found, gaps }: Seen<UsageSnapshot>,
): Promise<Known<PoolLoad[]>> {
  const { view } = reading;
  const [snapshot] = found;
  if (!snapshot || !view.usage) return unknown(gapsInWords(gaps));
  if (!(await mayQuote(reading, view.usage.repository))) {
    return unknown('the usage snapshot is private, and this report is not');
  }
  const pace = paceOf(view, known(snapshot), view.now);
  return known(
    [...snapshot.pools].flatMap(([name, { usedPercent, allowedPercent = null, hold = false }]) => {
      const standing = pace.pools.get(name)?.standing;
      const held = standing ? standing.mode === 'held' : hold;
      return usedPercent === undefined ? [] : { name, usedPercent, allowedPercent, held };
    }),
  );
}
