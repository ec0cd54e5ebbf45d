/** The fleet at a glance, from what the checks have read. */
import { runOn } from '../../formats/run.js';
import type { UsageSnapshot } from '../../formats/usage-snapshot.js';
import { mayShow, PUBLIC } from '../../model/audience.js';
import type { Fleet, FleetItem, FleetPullRequest, PoolLoad } from '../../model/fleet.js';
import { known, unknown, type Known } from '../../model/known.js';
import { asksPerson } from '../../poll/backlog/report.js';
import type { Decided } from '../../pulls/decide.js';
import { startsAgent } from '../../pulls/plan.js';
import { paceOf } from '../../runs/rules/pace.js';
import { isAgents } from './checks/check.js';
import { isAnswered } from './checks/issues.js';
import { gapsInWords } from './checks/table.js';
import { backlog } from './reads/backlog.js';
import { pacedPools } from './reads/gate.js';
import { questions } from './reads/issues.js';
import { decidedPullRequests, pullRequests } from './reads/pull-requests.js';
import { mayQuote, visibilityOf, type Reading, type Seen } from './reads/reading.js';
import { activeRuns } from './reads/runs.js';
import { usage } from './reads/table.js';

export async function readFleet(reading: Reading): Promise<Fleet> {
  const prs = await agentsPullRequests(reading);
  const asked = await openQuestions(reading);
  const waiting = await waitingIssues(reading);
  const pools = await poolLoads(reading);
  return {
    pullRequests: prs.found,
    questions: asked.found,
    ...(waiting.found.length > 0 && { waitingIssues: waiting.found }),
    gaps: [
      ...gapSentence('pull requests', prs),
      ...gapSentence('questions', asked),
      ...gapSentence('issues of the backlog', waiting),
    ],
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

async function waitingIssues(reading: Reading): Promise<Seen<FleetItem>> {
  const { found = [], gaps = [] } = (await reading.ifRead(backlog)) ?? {};
  const issues = found.filter(asksPerson).map(({ facts }) => facts.issue);
  return { found: await Promise.all(issues.map((issue) => fleetItem(reading, issue))), gaps };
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
