/** Reads a project's board, and plans where its Status has drifted. */
import { readSnapshot } from '../formats/board-snapshot.js';
import { readRun } from '../github/actions/runs.js';
import type { GitHub } from '../github/client/client.js';
import { GitHubError, whole } from '../github/client/failure.js';
import { readProjectBoard } from '../github/projects/items.js';
import type { Repository } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import { projectAddress, sameProject, type Board } from '../model/project.js';
import { isFinished } from '../model/run.js';
import {
  planStatus,
  runKey,
  runsToRead,
  statusOptions,
  type StatusPlan,
  type StatusScope,
} from './rules/drift.js';

export interface BoardSource {
  /** A project's URL. */
  project?: string;
  /** The text of a snapshot file. */
  snapshot?: string;
}

/** `undefined` where no board is given. A bad source throws a `Mistake`, a failed read a `GitHubError`. */
export async function readBoard(
  github: GitHub,
  { project, snapshot }: BoardSource,
): Promise<Board | undefined> {
  if (project !== undefined && snapshot !== undefined)
    throw new Mistake('Give a project or a snapshot, not both.');
  if (snapshot !== undefined) return readSnapshot(snapshot);
  if (project === undefined) return undefined;
  if (!projectAddress(project)) {
    const example = `${github.serverUrl}/orgs/OWNER/projects/1`;
    throw new Mistake(`The project ${JSON.stringify(project)} is not a project's URL, such as ${example}.`);
  }
  return readProjectBoard(github, project);
}

/** The repositories of a board's issues and pull requests, sorted, each once. */
export function repositoriesOf({ items }: Board): Repository[] {
  return [...new Set(items.flatMap(({ content }) => content?.repository ?? []))].sort();
}

const MAX_RUN_READS = 500;

/** The poll's `status-preview=` line. Readers who may not see the board are not told what it holds. */
export function previewLine(plan: StatusPlan, maySeeBoard: boolean): string {
  const shown = (key: string, value: unknown): unknown =>
    key === 'from' && !maySeeBoard ? undefined : value;
  return `status-preview=${JSON.stringify(plan, shown)}`;
}

/** Says so if this is not the board that the settings name. */
export function otherBoard({ url }: Board, configured: string): string | undefined {
  return sameProject(url, configured)
    ? undefined
    : `the board is ${url}, but statusReconcile.project is ${configured}`;
}

/** The whole plan, or a `GitHubError`: part of one would pass for all of the drift. */
export async function readStatusPlan(
  github: GitHub,
  board: Board,
  given: Omit<StatusScope, 'serverUrl'>,
): Promise<StatusPlan> {
  const scope = { ...given, serverUrl: github.serverUrl };
  const options = whole(statusOptions(board));
  const links = runsToRead(board, scope);
  const short =
    links.length > MAX_RUN_READS ? `the bound is ${MAX_RUN_READS}` : github.meter.shortOf(links.length);
  if (short && links.length > 0)
    throw new GitHubError('limited', `the plan needs ${links.length} runs read, but ${short}`);

  const runs = new Map<string, Known<{ finished: boolean }>>();
  for (const link of links) {
    const run = await readRun(github, link.repository, link.id);
    runs.set(
      runKey(link),
      run ? known({ finished: isFinished(run) }) : unknown('its run is gone, or hidden from this token'),
    );
  }
  return planStatus(board, options, scope, runs);
}
