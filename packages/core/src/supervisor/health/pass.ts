/** The health pass: read what each check asks for, judge it, and look over the fleet. It writes nothing. */
import type { Context } from '../../context.js';
import type { CheckResult, HealthReport } from '../../formats/health-report.js';
import { mayShow, PUBLIC } from '../../model/audience.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { sameItem, type Item, type Repository } from '../../model/item.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import { CHECK_IDS, type CheckId } from '../../settings/supervisor.js';
import type { HealthFinding } from './checks/check.js';
import type { HealthFacts } from './checks/facts.js';
import { CHECKS, resultOf, skippedResult } from './checks/table.js';
import { readFleet } from './fleet.js';
import { backlog } from './reads/backlog.js';
import { decidedPullRequests, pullRequests } from './reads/pull-requests.js';
import { mayQuote, Reading, visibilityOf, type Seen } from './reads/reading.js';
import { READERS } from './reads/table.js';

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
