/** The page's sections: the checks, the pull requests, the pools and the runners. */
import type { CheckResult, Offender } from '../../../formats/health-report.js';
import {
  PULL_REQUEST_STATES,
  type Fleet,
  type FleetItem,
  type FleetPullRequest,
  type PoolLoad,
  type PullRequestState,
  type RunnerLoad,
} from '../../../model/fleet.js';
import { itemRef } from '../../../model/item.js';
import type { Known } from '../../../model/known.js';
import { timestamp } from '../../../model/time.js';
import { cut, listed, plural } from '../../../text/line.js';
import { code, inline, link, mermaidLabel, table, webAddress } from '../../../text/markdown.js';

const MAX_CAUSE = 500;
const MAX_TITLE = 100;
const MAX_DETAIL = 300;

export function bullets(lines: readonly string[], max: number): string {
  const more = lines.length > max ? [`and ${lines.length - max} more`] : [];
  return [...lines.slice(0, max), ...more].map((line) => `- ${line}`).join('\n');
}

export function itemLine(item: FleetItem): string {
  const title = item.title === null ? '' : ` ${inline(cut(item.title, MAX_TITLE))}`;
  return link(itemRef(item), item.url) + title;
}

export function offenderLine({ detail, evidence }: Offender): string {
  const named = evidence.map(evidenceLink).join(', ');
  return [named, inline(cut(detail, MAX_DETAIL))].filter((part) => part !== '').join(': ');
}

/** A link that says where it leads: `acme/app#7`, `acme/app run 12`. What is no address is a name. */
export function evidenceLink(evidence: string): string {
  if (!webAddress(evidence)) return code(evidence);
  const { pathname, hash } = new URL(evidence);
  const name = pathname
    .slice(1)
    .replace(/\/(?:pull|issues)\/(\d+)$/, '#$1')
    .replace(/\/actions\/runs\/(\d+).*$/, ' run $1')
    .replace(/\/commit\/(\w{7})\w*$/, ' commit $1')
    .replace(/\/(?:actions\/workflows|releases\/tag|blob\/.+)\/([^/]+)$/, ' $1');
  return link(hash.startsWith('#issuecomment') ? `a comment on ${name}` : name, evidence);
}

const MAX_OFFENDERS = 10;

const SIGNS = { fail: '❌', warn: '⚠️' };
type Trouble = keyof typeof SIGNS;

/** Each check that fails or warns, with its cause and the next step. The others get one line. */
export function checkSections(checks: readonly CheckResult[], maxLines: number): string[] {
  const most = Math.min(maxLines, MAX_OFFENDERS);
  const troubled = (['fail', 'warn'] as const).flatMap((status) => {
    const these = checks.filter((check) => check.status === status);
    const seeing = these.filter((check) => !isOnlyBlind(check));
    return [
      ...seeing.map((check) => offence(status, check, most)),
      ...blindness(status, these.filter(isOnlyBlind), most),
    ];
  });
  const quiet = checks.filter(({ status }) => status === 'ok');
  const passing = quiet.filter(({ skipped }) => !skipped);
  const off = quiet.filter(({ skipped }) => skipped);
  return ['### Checks', ...troubled, ...names('✅ Passing', passing), ...names('Off or not configured', off)];
}

function isOnlyBlind({ unavailable, offenders, evidence }: CheckResult): boolean {
  return unavailable !== undefined && offenders.length + evidence.length === 0;
}

function offence(status: Trouble, check: CheckResult, maxLines: number): string {
  const causes = bullets([...unreadLines(check), ...offenderLines(check)], maxLines);
  return `${title(status, [check])} ${inline(check.suggestedAction)}\n${causes}`.trimEnd();
}

/** One unreadable repository blinds many checks, and is told once. */
function blindness(status: Trouble, checks: readonly CheckResult[], maxLines: number): string[] {
  if (checks.length === 0) return [];
  const causes = bullets([...new Set(checks.flatMap(unreadLines))], maxLines);
  return [
    `${title(status, checks)} Not everything could be read. Remove the cause, to see the rest.\n${causes}`,
  ];
}

function title(status: Trouble, checks: readonly CheckResult[]): string {
  return `${SIGNS[status]} **${listed(checks.map(({ id }) => code(id)))} ${status}${checks.length > 1 ? '' : 's'}.**`;
}

function unreadLines({ unavailable }: CheckResult): string[] {
  if (!unavailable) return [];
  return [`Unread since ${timestamp(unavailable.since)}: ${inline(cut(unavailable.cause, MAX_CAUSE))}`];
}

function offenderLines({ id, offenders, evidence }: CheckResult): string[] {
  // Dozens of bare names would push the fleet off the screen.
  if (id === 'unset' && evidence.length > 0) return [evidence.map(code).join(', ')];
  return offenders.length > 0 ? offenders.map(offenderLine) : evidence.map(evidenceLink);
}

function names(heading: string, checks: readonly CheckResult[]): string[] {
  return checks.length > 0 ? [`${heading}: ${checks.map(({ id }) => code(id)).join(', ')}`] : [];
}

const STATE_NAMES: Record<PullRequestState, string> = {
  'needs-human': 'Handed to a person',
  'round-running': 'An agent is at work',
  draft: 'Draft',
  queued: 'In the merge queue',
  conflicting: 'Conflicting',
  failing: 'Failing',
  'changes-requested': 'Changes requested',
  'checks-running': 'Checks running',
  'awaiting-review': 'Awaiting review',
  blocked: 'Approved, but blocked',
  ready: 'Ready to merge',
};

export function fleetSections(fleet: Fleet, maxLines: number): string[] {
  const gaps = fleet.gaps.map((gap) => inline(cut(gap, MAX_CAUSE)));
  return [
    "### The agents' pull requests",
    ...(gaps.length > 0 ? [`Not the whole fleet:\n${bullets(gaps, maxLines)}`] : []),
    ...pullRequestParts(fleet, maxLines),
    ...knownSection('Pools', fleet.pools, poolTable),
    ...knownSection('Runners', fleet.runners, (runners) => runnerLoad(runners, maxLines)),
  ];
}

function pullRequestParts({ pullRequests, gaps }: Fleet, maxLines: number): string[] {
  if (pullRequests.length === 0) return gaps.length > 0 ? [] : ['None is open.'];
  const groups = byState(pullRequests);
  const slices = groups.map(({ name, members }) => `  ${mermaidLabel(name)} : ${members.length}`);
  return [
    ['```mermaid', 'pie showData', ...slices, '```'].join('\n'),
    ...groups.map(({ name, members }) => {
      return `**${name}** (${members.length})\n${bullets(members.map(itemLine), maxLines)}`;
    }),
  ];
}

/** Oldest first, so that the page does not change with the order that GitHub lists them in. */
function byState(pullRequests: readonly FleetPullRequest[]): { name: string; members: FleetPullRequest[] }[] {
  const sorted = pullRequests.toSorted((a, b) => a.createdAt - b.createdAt || a.url.localeCompare(b.url));
  return PULL_REQUEST_STATES.map((state) => ({
    name: STATE_NAMES[state],
    members: sorted.filter((pullRequest) => pullRequest.state === state),
  })).filter(({ members }) => members.length > 0);
}

function knownSection<T>(title: string, read: Known<T> | undefined, render: (value: T) => string): string[] {
  if (!read) return [];
  const body = read.known ? render(read.value) : `Unknown: ${inline(cut(read.cause, MAX_CAUSE))}`;
  return [`### ${title}`, body];
}

function poolTable(pools: readonly PoolLoad[]): string {
  if (pools.length === 0) return 'The usage snapshot names no pool.';
  const percent = (share: number | null): string => (share === null ? '' : `${Math.round(share)}%`);
  return table(
    ['Pool', 'Used', 'Allowed by now', 'State'],
    pools.map((pool) => [
      code(pool.name),
      percent(pool.usedPercent),
      percent(pool.allowedPercent),
      pool.held ? '**held**' : 'open',
    ]),
  );
}

function runnerLoad(
  { organization, hostedInProgress, jobLimit, labels }: RunnerLoad,
  maxLines: number,
): string {
  const limit = jobLimit === null ? '' : `, of a limit of ${jobLimit}`;
  const hosted = `${inline(organization)} has ${plural(hostedInProgress, 'job')} on GitHub's runners${limit}.`;
  const rows = labels
    .slice(0, maxLines)
    .map(({ label, queued, inProgress }) => [code(label), String(inProgress), String(queued)]);
  return rows.length > 0 ? `${hosted}\n\n${table(['Label', 'Running', 'Queued'], rows)}` : hosted;
}
