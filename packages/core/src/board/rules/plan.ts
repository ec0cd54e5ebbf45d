/** A whole board's Status drift. */
import type { Login } from '../../model/account.js';
import { inScope, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import { fieldsNamed, fieldValue, type Board, type Content, type ProjectItem } from '../../model/project.js';
import { findStatus, sameStatus, type ItemFacts } from './status.js';

export interface StatusScope {
  operator: Login;
  repositories: readonly Repository[];
  runRepositories: readonly Repository[];
  /** Run links are read only on this GitHub. */
  serverUrl: string;
}

export interface StatusChange extends Item {
  kind: Content['kind'];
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
export function runsToRead(board: Board, policy: StatusScope): RunLink[] {
  const links = new Map<string, RunLink>();
  for (const [item, content] of inspected(board, policy)) {
    const link = runLink(item, policy);
    const decidesStatus = findStatus(factsOf(item, content, policy, new Map()))?.rule === 'run-active';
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
  policy: StatusScope,
  runs: Runs,
): StatusPlan {
  const items = inspected(board, policy);
  const proposals: StatusChange[] = [];
  const blocked: Blocked[] = board.items
    .filter(({ kind }) => kind === 'redacted')
    .map(({ id }) => ({ item: id, reason: 'the token may not see this item' }));

  for (const [item, content] of items) {
    const facts = factsOf(item, content, policy, runs);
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

function inspected({ items }: Board, { repositories }: StatusScope): [ProjectItem, Content][] {
  return items.flatMap((item): [ProjectItem, Content][] =>
    item.content && inScope(item.content.repository, repositories) ? [[item, item.content]] : [],
  );
}

function factsOf(item: ProjectItem, content: Content, policy: StatusScope, runs: Runs): ItemFacts {
  const link = runLink(item, policy);
  const run = link?.known ? (runs.get(runKey(link.value)) ?? unknown('its run was not read')) : link;
  return { ...item, content, status: fieldValue(item, 'Status'), run, operator: policy.operator };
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
