/** The files that an agent's commits may not touch. */
import type { Bounds } from '../../config/fix-bounds.js';
import { inScope, sameRepository, type Repository } from '../../model/item.js';
import type { Policy } from './run.js';

const GITHUB_FOLDER = '.github';
const SETTINGS_FOLDER = `${GITHUB_FOLDER}/agent-board`;
/** The goal runner's state, which it refuses to find in a repository. */
const RUNNER_FOLDER = '.supervisor';

/** What is wrong with changing this path, as the end of a sentence that names it. */
export function protection(
  path: string,
  repository: Repository,
  bounds: Bounds | undefined,
  { home }: Pick<Policy, 'home'>,
): string | undefined {
  const settings = [SETTINGS_FOLDER, ...(sameRepository(repository, home.repository) ? home.settings : [])];
  // A link in place of a folder changes all that is read through it.
  if (settings.some((own) => isWithin(path, own) || isWithin(own, path))) {
    return "which is among agent-board's own settings";
  }
  if (isWithin(path, RUNNER_FOLDER)) return "which is the goal runner's own";
  if (!isWithin(path, GITHUB_FOLDER)) return undefined;

  const { repos = [], files = [], dot_folders: folders = [] } = bounds?.unprotected_files ?? {};
  const isExcepted = files.includes(path) || folders.some((folder) => path.startsWith(`${folder}/`));
  return isExcepted && inScope(repository, repos)
    ? undefined
    : `and no fix bounds allow changes under ${GITHUB_FOLDER}/`;
}

function isWithin(path: string, folder: string): boolean {
  return `${asOnAnyDisk(path)}/`.startsWith(`${asOnAnyDisk(folder)}/`);
}

/** macOS and Windows take many spellings for one name: any case, unseen characters, trailing dots, short names. */
function asOnAnyDisk(path: string): string {
  return path
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .split(/[/\\]/)
    .map((name) => name.replace(/:.*/s, '').replace(/(?<![. ])[. ]+$/, ''))
    .join('/')
    .replace(/^github~\d+(?=\/|$)/, GITHUB_FOLDER);
}
