import { readSnapshot } from '../formats/board-snapshot.js';
import type { GitHub } from '../github/client.js';
import { readProjectBoard } from '../github/project-items.js';
import type { Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { projectAddress, type Board } from '../model/project.js';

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
