import {
  PULL_REQUEST_STATES,
  type Fleet,
  type FleetPullRequest,
  type PoolLoad,
  type PullRequestState,
  type RunnerLoad,
} from '../../model/fleet.js';
import type { Known } from '../../model/known.js';
import { cut, plural } from '../../text/line.js';
import { code, inline, mermaidLabel, table } from '../../text/markdown.js';
import { bullets, itemLine, MAX_CAUSE } from './parts.js';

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
