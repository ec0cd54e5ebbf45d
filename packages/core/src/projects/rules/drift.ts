/** Where a board's Status differs from what its items' facts call for. */
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { inScope, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import { isOperator, type Operators } from '../../model/operators.js';
import {
  fieldsNamed,
  fieldValue,
  type Board,
  type ProjectContent,
  type ProjectItem,
} from '../../model/project.js';

export type Status = 'Done' | 'Needs human' | 'In Progress' | 'Todo';

export interface ItemFacts extends Pick<ProjectItem, 'linked' | 'unread'> {
  content: ProjectContent;
  status: string | undefined;
  /** The run in its Run field, if it records one. */
  run?: Known<{ finished: boolean }>;
  operators: Operators;
  /** The poll writes the Status. */
  apply?: boolean;
}

/** `blocked` is for facts that are missing and could change the answer. */
export type StatusFinding = { to: Status; reason: string } | { blocked: string };

type StatusRule = (facts: ItemFacts) => StatusFinding | undefined;

function ifUnread({ unread }: ItemFacts, list: string): StatusFinding | undefined {
  return unread.includes(list) ? { blocked: `its ${list} were not read whole` } : undefined;
}

function sameStatus(a: string | undefined, b: Status): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

const RULES: Record<string, StatusRule> = {
  closed: ({ content }) =>
    content.state === 'open' ? undefined : { to: 'Done', reason: `it is ${content.state}` },

  'linked-merged': (facts) => {
    if (facts.linked.some(({ state }) => state !== 'merged')) return undefined;
    const done: StatusFinding = { to: 'Done', reason: 'every linked pull request is merged' };
    return ifUnread(facts, 'linked pull requests') ?? (facts.linked.length > 0 ? done : undefined);
  },

  'needs-human': (facts) =>
    hasLabel(facts.content.labels, NEEDS_HUMAN)
      ? { to: 'Needs human', reason: `it is labelled ${NEEDS_HUMAN}` }
      : undefined,

  'review-requested': (facts) =>
    facts.content.reviewers.some((reviewer) => isOperator(reviewer, facts))
      ? { to: 'Needs human', reason: "the operator's review is requested" }
      : (ifUnread(facts, 'labels') ?? ifUnread(facts, 'review requests')),

  draft: ({ content }) => (content.isDraft ? { to: 'In Progress', reason: 'it is a draft' } : undefined),

  'run-active': ({ run }) => {
    if (run && !run.known) return { blocked: run.cause };
    return run?.value.finished === false ? { to: 'In Progress', reason: 'its run is active' } : undefined;
  },

  // With no recorded run, nothing shows that no job is live, so nothing is released.
  'run-completed': ({ run, status }) =>
    run && (sameStatus(status, 'In Progress') || sameStatus(status, 'Needs human'))
      ? { to: 'Todo', reason: 'its run is completed' }
      : undefined,

  // The poll moves an item into Needs human, so it must move it out. Our own runs are in no Run field.
  'no-longer-needed': ({ apply, status, content, linked }) => {
    if (!apply || !sameStatus(status, 'Needs human')) return undefined;
    const isBegun = content.kind === 'pull-request' || linked.some(({ state }) => state === 'open');
    const reason = `it has no ${NEEDS_HUMAN} label, and no review is asked of the operator`;
    return { to: isBegun ? 'In Progress' : 'Todo', reason };
  },
};

/** The first rule with something to say. */
export function findStatus(facts: ItemFacts): (StatusFinding & { rule: string }) | undefined {
  for (const [rule, apply] of Object.entries(RULES)) {
    const finding = apply(facts);
    if (finding) return { rule, ...finding };
  }
  return undefined;
}

export interface StatusScope extends Pick<ItemFacts, 'operators' | 'apply'> {
  repositories: readonly Repository[];
  runRepositories: readonly Repository[];
  /** Run links are read only on this GitHub. */
  serverUrl: string;
}

export interface StatusChange extends Item {
  kind: ProjectContent['kind'];
  /** The board item's node id. */
  item: string;
  from: string | null;
  /** As the board spells it. */
  to: string;
  rule: string;
  reason: string;
}

/** An item that may have drifted, but whose repair would be a guess. A redacted one has only its id. */
export interface Blocked extends Partial<Item> {
  item: string;
  reason: string;
}

export interface StatusPlan {
  schema: 'agent-board/status-plan/v1';
  project: string;
  /** How many items are in scope. */
  inspected: number;
  proposals: StatusChange[];
  blocked: Blocked[];
}

export interface RunLink {
  repository: Repository;
  id: number;
}

/** Runs by `runKey`. */
export type Runs = ReadonlyMap<string, NonNullable<ItemFacts['run']>>;

export function runKey({ repository, id }: RunLink): string {
  return `${repository.toLowerCase()}/${id}`;
}

/** The runs whose state decides a Status, each once. */
export function runsToRead(board: Board, scope: StatusScope): RunLink[] {
  const links = new Map<string, RunLink>();
  for (const [item, content] of inspected(board, scope)) {
    const link = runLink(item, scope);
    const decidesStatus = findStatus(factsOf(item, content, scope, new Map()))?.rule === 'run-active';
    if (link?.known && decidesStatus) links.set(runKey(link.value), link.value);
  }
  return [...links.values()];
}

/** The options of the board's Status field, if it has exactly one that is a single select. */
export function statusOptions(board: Board): Known<string[]> {
  const [field, second] = fieldsNamed(board, 'Status');
  if (second) return unknown('the board has more than one Status field');
  return field?.type === 'SINGLE_SELECT'
    ? known(field.options)
    : unknown('the board has no single-select Status field');
}

export function planStatus(
  board: Board,
  options: readonly string[],
  scope: StatusScope,
  runs: Runs,
): StatusPlan {
  const items = inspected(board, scope);
  const proposals: StatusChange[] = [];
  const blocked: Blocked[] = board.items
    .filter(({ kind }) => kind === 'redacted')
    .map(({ id }) => ({ item: id, reason: 'the token may not see this item' }));

  for (const [item, content] of items) {
    const facts = factsOf(item, content, scope, runs);
    const finding = findStatus(facts);
    const which = { repository: content.repository, number: content.number, item: item.id };
    if (finding && 'blocked' in finding) blocked.push({ ...which, reason: finding.blocked });
    if (!finding || 'blocked' in finding || sameStatus(facts.status, finding.to)) continue;

    const [to, second] = options.filter((option) => sameStatus(option, finding.to));
    const { rule, reason } = finding;
    if (to !== undefined && second === undefined) {
      proposals.push({ ...which, kind: content.kind, from: facts.status ?? null, to, rule, reason });
    } else {
      blocked.push({
        ...which,
        reason: `${reason}, but Status has ${to ? 'more than one' : 'no'} option "${finding.to}"`,
      });
    }
  }
  return {
    schema: 'agent-board/status-plan/v1',
    project: board.url,
    inspected: items.length,
    proposals,
    blocked,
  };
}

function inspected({ items }: Board, { repositories }: StatusScope): [ProjectItem, ProjectContent][] {
  return items.flatMap((item): [ProjectItem, ProjectContent][] =>
    item.content && inScope(item.content.repository, repositories) ? [[item, item.content]] : [],
  );
}

function factsOf(item: ProjectItem, content: ProjectContent, scope: StatusScope, runs: Runs): ItemFacts {
  const link = runLink(item, scope);
  const run = link?.known ? (runs.get(runKey(link.value)) ?? unknown('its run was not read')) : link;
  const { operators, apply } = scope;
  return { ...item, content, status: fieldValue(item, 'Status'), run, operators, apply };
}

const RUN_PATH =
  /^([\w-]+\/[\w.-]+)\/actions\/runs\/([1-9]\d{0,14})(?:\/(?:attempts|job)\/\d+)?\/?(?:[?#]\S*)?$/;

/** Anyone who can edit the board writes this field, so it gives only a run's id, in a repository that we named. */
function runLink(item: ProjectItem, { serverUrl, runRepositories }: StatusScope): Known<RunLink> | undefined {
  const text = fieldValue(item, 'Run')?.trim();
  if (!text) return undefined;
  const path = text.startsWith(`${serverUrl}/`) ? text.slice(serverUrl.length + 1) : '';
  const [, repository, id] = RUN_PATH.exec(path) ?? [];
  if (!repository) return unknown("its Run field is not a workflow run's URL");
  if (!inScope(repository, runRepositories)) return unknown('its run is outside runRepositories');
  return known({ repository, id: Number(id) });
}
