/** Whether the agent's commits may be pushed. */
import { runsCommands } from '../../../model/agent-config.js';
import { asOnAnyDisk, isWithin } from '../../../model/disk-path.js';
import { inScope, sameRepository, shortSha, type Repository } from '../../../model/item.js';
import { boundsFor, type Bounds } from '../../../settings/fix-bounds.js';
import { SETTINGS_FOLDER } from '../../../settings/load.js';
import type { Settings } from '../../../settings/settings.js';
import { cut, plural } from '../../../text/line.js';
import { looksSecret } from '../../../text/secrets.js';
import { RunRefusal } from '../../rules/assignment.js';

/** The poll reads no more of a pull request's commits than this. */
export const MAX_COMMITS = 100;
const DEFAULT_PATCH_BYTES = 4 * 1024 * 1024;
const DEFAULT_PATCH_FILES = 300;

export interface NewCommit {
  id: string;
  /** The whole object: its names, its message and any other header. */
  text: string;
  paths: string[];
  /** Those of its paths that it writes just as one of the head's commits did, as after a rebase. */
  repeated?: string[];
  patch: string;
}

export interface Series {
  /** Those that neither the head nor the base has. Each counts, whatever a later one undoes. */
  commits: NewCommit[];
  /** How many commits the branch would have that its base lacks. */
  length: number;
  /** The head is not among its ancestors. */
  replaces: boolean;
  /** It stands on an older commit of the base than the head does. */
  rewinds: boolean;
}

export interface SeriesLimits {
  repository: Repository;
  bounds: Bounds | undefined;
  bytes: number;
  files: number;
  ownFiles: Settings['ownFiles'];
}

export function limitsFor(
  repository: Repository,
  branch: string,
  { fixBounds, ownFiles }: Settings,
): SeriesLimits {
  const bounds = boundsFor(fixBounds, repository, branch);
  const { max_patch_bytes: bytes = DEFAULT_PATCH_BYTES, max_patch_files: files = DEFAULT_PATCH_FILES } =
    bounds ?? {};
  return { repository, bounds, bytes, files, ownFiles };
}

type SeriesRule = (series: Series, limits: SeriesLimits) => RunRefusal | undefined;

const history: SeriesRule = ({ length, replaces, rewinds }, { bounds }) => {
  if (length === 0) return new RunRefusal('history', 'the branch would have no commit of its own');
  // That would bring back workflows that have since been changed.
  if (rewinds)
    return new RunRefusal('history', 'the commits stand on an older base than the run started from');
  const most = bounds ? (bounds.replacement_max_commits ?? 0) : MAX_COMMITS;
  if (!replaces || length <= most) return undefined;
  return new RunRefusal(
    'history',
    `${plural(length, 'commit')} would replace the branch, and replacement_max_commits allows ${most}`,
  );
};

const protectedPaths: SeriesRule = ({ commits }, limits) => {
  for (const { id, paths, repeated } of commits) {
    for (const path of paths) {
      const why = protection(path, limits, repeated?.includes(path));
      if (why)
        return new RunRefusal('protected-path', `commit ${shortSha(id)} changes ${cut(path, 200)}, ${why}`);
    }
  }
  return undefined;
};

const size: SeriesRule = ({ commits }, limits) => {
  const bytes = commits.reduce((sum, { patch, text }) => sum + Buffer.byteLength(patch + text), 0);
  return tooManyFiles(commits, limits) ?? (bytes > limits.bytes ? tooManyBytes(limits) : undefined);
};

const secrets: SeriesRule = ({ commits }) => {
  const added = (patch: string): string => (patch.match(/(?<=^\+|\n\+)[^\n]*/g) ?? []).join('\n');
  const leak = commits.find(({ text, patch }) => looksSecret(text) || looksSecret(added(patch)));
  return (
    leak && new RunRefusal('secret-shaped', `commit ${shortSha(leak.id)} adds a string shaped like a secret`)
  );
};

export function judgeSeries(series: Series, limits: SeriesLimits): RunRefusal | undefined {
  for (const rule of [history, protectedPaths, size, secrets]) {
    const refusal = rule(series, limits);
    if (refusal) return refusal;
  }
  return undefined;
}

export function tooManyFiles(
  commits: Pick<NewCommit, 'paths'>[],
  { files }: SeriesLimits,
): RunRefusal | undefined {
  const touched = new Set(commits.flatMap(({ paths }) => paths)).size;
  return touched > files
    ? new RunRefusal(
        'too-large',
        `the commits touch ${plural(touched, 'file')}, and max_patch_files allows ${files}`,
      )
    : undefined;
}

export function tooManyBytes({ bytes }: SeriesLimits): RunRefusal {
  return new RunRefusal(
    'too-large',
    `the commits change more than the ${bytes} bytes that max_patch_bytes allows`,
  );
}

const GITHUB_FOLDER = '.github';
/** The goal runner's state, which it refuses to find in a repository. */
const RUNNER_FOLDER = '.supervisor';

/** What is wrong with changing this path, as the end of a sentence that names it. */
export function protection(
  path: string,
  { repository, bounds, ownFiles }: Omit<SeriesLimits, 'bytes' | 'files'>,
  isRepeated = false,
): string | undefined {
  const settings = sameRepository(repository, ownFiles.repository) ? ownFiles.paths : [SETTINGS_FOLDER];
  // A link in place of a folder changes all that is read through it.
  if (settings.some((own) => isWithin(path, own) || isWithin(own, path))) {
    return "which is among agent-board's own settings";
  }
  if (isWithin(path, RUNNER_FOLDER)) return "which is the goal runner's own";
  const isGitHubs = isWithin(path, GITHUB_FOLDER);
  if (!isGitHubs && (isRepeated || !runsCommands(asOnAnyDisk(path)))) return undefined;

  const { repos = [], files = [], dot_folders: folders = [] } = bounds?.unprotected_files ?? {};
  const isExcepted = files.includes(path) || folders.some((folder) => path.startsWith(`${folder}/`));
  if (isExcepted && inScope(repository, repos)) return undefined;
  return isGitHubs
    ? `and no fix bounds allow changes under ${GITHUB_FOLDER}/`
    : 'which can run commands, and no fix bounds allow that';
}
