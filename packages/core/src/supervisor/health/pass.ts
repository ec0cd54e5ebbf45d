/** The health pass: read what each check asks for, judge it, and look over the fleet. It writes nothing. */
import type { CheckResult, HealthReport } from '../../formats/health-report.js';
import type { UsageSnapshot } from '../../formats/usage-snapshot.js';
import type { GitHub } from '../../github/client/client.js';
import type { Fleet, FleetItem, FleetPullRequest, PoolLoad } from '../../model/fleet.js';
import { itemRef } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import type { PullRequest } from '../../model/pull-request.js';
import { paceOf } from '../../runs/rules/pace.js';
import { CHECK_IDS, type CheckId } from '../../settings/supervisor.js';
import { checksOn, isAgents, type HealthFinding, type View } from './checks/check.js';
import type { HealthFacts } from './checks/facts.js';
import { isAnswered } from './checks/issues.js';
import { plainStateOf, stateByVerdict } from './checks/state.js';
import { CHECKS, gapsInWords, resultOf, skippedResult } from './checks/table.js';
import { questions } from './reads/issues.js';
import { pullRequests, verdictReader } from './reads/pull-requests.js';
import { after, isPrivate, mayQuote, Reading, seeEach, type Seen } from './reads/reading.js';
import { activeRuns } from './reads/runs.js';
import { READERS, usage } from './reads/table.js';

export async function healthPass(
  github: GitHub,
  view: View,
  previous?: HealthReport,
): Promise<Required<HealthReport>> {
  const reading = new Reading(github, view);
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
  const facts: Partial<Record<keyof HealthFacts, unknown[]>> = {};
  const gaps: string[] = [];
  for (const name of check.reads) {
    const seen = await reading.once<Seen<unknown>>(READERS[name]);
    facts[name] = seen.found;
    gaps.push(...seen.gaps);
  }
  // `healthCheck` holds each check to the facts that it names.
  const named = facts as HealthFacts;
  const blind = gaps.length === 0 && check.blind?.(named, reading.view);
  if (blind) gaps.push(blind);

  const findings = await Promise.all(
    check.judge(named, reading.view).map((one) => withPrivacy(one, reading)),
  );
  return resultOf(id, { findings, gaps, unavailableSince: before?.unavailable?.since }, reading.view);
}

/** A repository that could not be read may be private. */
async function withPrivacy(finding: HealthFinding, reading: Reading): Promise<HealthFinding> {
  if (!finding.repository) return finding;
  return { ...finding, isPrivate: (await isPrivate(reading, finding.repository)) ?? true };
}

export async function readFleet(reading: Reading): Promise<Fleet> {
  const prs = await agentsPullRequests(reading);
  const asked = await openQuestions(reading);
  const snapshot = await reading.ifRead(usage);
  return {
    pullRequests: prs.found,
    questions: asked.found,
    gaps: [...gapSentence('pull requests', prs), ...gapSentence('questions', asked)],
    ...(snapshot && { pools: await poolLoads(reading, snapshot) }),
  };
}

function gapSentence(what: string, { gaps }: Seen<unknown>): string[] {
  return gaps.length > 0 ? [`Some ${what} were not read: ${gapsInWords(gaps)}`] : [];
}

async function agentsPullRequests(reading: Reading): Promise<Seen<FleetPullRequest>> {
  const open = await reading.ifRead(pullRequests);
  if (!open) return { found: [], gaps: ['every check that reads them is off'] };
  const agents = open.found.filter((pr) => isAgents(pr, reading.view));
  return after([open], await seeEach(agents, itemRef, async (pr) => [await fleetPullRequest(reading, pr)]));
}

async function fleetPullRequest(reading: Reading, pr: PullRequest): Promise<FleetPullRequest> {
  const { view } = reading;
  const runs = (await reading.ifRead(activeRuns))?.found ?? [];
  const readVerdict = await reading.once(verdictReader);
  return {
    ...(await fleetItem(reading, pr)),
    state: plainStateOf(pr, runs, view) ?? stateByVerdict(pr, await readVerdict(pr), view),
    head: pr.head,
    failedRuns: [...new Set(checksOn(pr, view).failed.flatMap(({ run }) => run?.id ?? []))],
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
    isPrivate: (await isPrivate(reading, repository)) ?? true,
    createdAt,
  };
}

async function poolLoads(reading: Reading, { found, gaps }: Seen<UsageSnapshot>): Promise<Known<PoolLoad[]>> {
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
