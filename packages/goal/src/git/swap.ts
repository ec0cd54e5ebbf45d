/**
 * Puts a trusted commit's agent configuration in place of the head's, and back again.
 *
 * While it is in place, those paths are outside a sparse checkout. Git then neither reads nor writes them, so no commit,
 * rebase or reset takes in the trusted files or brings back the head's.
 */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { agentConfigIn, contentOf, indexOf, LINK, treeOf } from './agent-config.js';
import { inScratchFolder, type Checkout } from './checkout.js';
import { writtenIn } from './commits.js';
import { readable, type GitPath } from './paths.js';
import { movesOf, positionOf, type Move } from './position.js';
import { GITLINK, statOf } from './uncommitted.js';

/** In git's folder, where `git clean` leaves it, so that the next runner can undo the swap of one that was killed. */
const RECORD = 'agent-board-swap.json';
const SPARSE_PATTERNS = 'info/sparse-checkout';

/** Each version is a mode and an object, and is absent where there is no such file. */
interface SwappedFile {
  path: GitPath;
  trusted?: string;
  /** In the index, when the swap began. */
  own?: string;
  /** Where the head and the trusted commit part. */
  common?: string;
  /** In the working tree, of a file that had a conflict when the swap began. */
  unresolved?: string;
}

interface Swap {
  files: SwappedFile[];
  head: string;
  moves: number;
  /** Those of a checkout that was sparse already. */
  patterns?: string;
}

export interface Undone {
  /** Files of which the agent has staged or committed a version of its own. */
  rewritten: GitPath[];
  /** Edits of a trusted file that do not fit the head's version. */
  conflicts: { path: GitPath; text: string }[];
}

/** `start` is the head that is not trusted. Returns the paths that are swapped. */
export function swapIn(checkout: Checkout, trusted: string, start: string): GitPath[] {
  const files = filesToSwap(checkout, trusted, start);
  if (files.length === 0) return [];
  const patterns = isSet(checkout, 'core.sparseCheckout') ? checkout.readGitFile(SPARSE_PATTERNS) : undefined;
  const swap: Swap = { files, patterns, head: checkout.head() ?? start, moves: movesOf(checkout).length };
  fs.writeFileSync(checkout.gitFile(RECORD), JSON.stringify(swap));

  // Both stay set. Without the patterns they do nothing.
  const scope = isSet(checkout, 'extensions.worktreeConfig') ? '--worktree' : '--local';
  checkout.git(['config', scope, 'core.sparseCheckout', 'true']);
  checkout.git(['config', scope, 'sparse.expectFilesOutsideOfPatterns', 'true']);
  const outside = files.map(({ path }) => `!${patternOf(path)}`);
  writeText(checkout.gitFile(SPARSE_PATTERNS), [patterns ?? '/*', ...outside, ''].join('\n'));
  editExcludes(checkout, (text) => text + excludesOf(files));
  updateIndex(
    checkout,
    '--skip-worktree',
    files.filter(({ own }) => own).map(({ path }) => path),
  );

  for (const { path } of files) remove(checkout, path);
  for (const { path, trusted } of files) if (trusted) write(checkout, path, trusted);
  return files.map(({ path }) => path);
}

/** An edit that the agent made to a trusted file is applied to the head's version, and staged. */
export function swapOut(checkout: Checkout): Undone {
  const undone: Undone = { rewritten: [], conflicts: [] };
  const record = checkout.readGitFile(RECORD);
  if (record === undefined) return undone;
  const swap = JSON.parse(record) as Swap;
  // The agent is gone, and a git that was killed with it may have left this.
  fs.rmSync(checkout.gitFile('index.lock'), { force: true });

  const index = indexOf(checkout);
  const conflicted = new Set(conflictedPaths(checkout));
  const files = swap.files.filter(({ path }) => !conflicted.has(path));
  for (const file of swap.files) if (conflicted.has(file.path)) restoreConflict(checkout, file);
  const moves = movesOf(checkout).slice(swap.moves);
  const onlyCommitted = moves.every(({ action }) => action.startsWith('commit'));
  const wasSquashed = conflicted.size === 0 && resetKeptFiles(checkout, swap, moves);
  const wasExposed = !isSet(checkout, 'core.sparseCheckout');

  const staged: string[] = [];
  const removal = `0 ${'0'.repeat(swap.head.length)}`;
  for (const { path, trusted, own, common, unresolved } of files) {
    const found = versionOnDisk(checkout, path);
    const indexed = index.get(path);
    const isRewritten = indexed !== own && indexed === found && found !== trusted;
    if (isRewritten) undone.rewritten.push(path);
    let version = indexed;
    // To squash by `git reset` and `git add` drops the head's change to a file that git does not look at.
    if (wasSquashed && !isRewritten)
      version = (merged(checkout, version, common, own) ?? { version }).version;
    // An agent that turns the sparse checkout off commits the trusted file without meaning to.
    if (wasExposed && !unresolved && indexed === trusted) {
      version = onlyCommitted ? own : (merged(checkout, trusted, common, own) ?? { version }).version;
    }
    // Git itself removes such a file when it cleans, and after a conflict.
    const isEdited = found
      ? ![trusted, own, indexed].includes(found)
      : Boolean(trusted && own && onlyCommitted);
    if (isEdited && found) {
      const edited = merged(checkout, version, trusted, found);
      if (edited) version = edited.version;
      else undone.conflicts.push({ path, text: contentOf(checkout, found).toString() });
    } else if (isEdited) version = undefined;
    if (version !== indexed) staged.push(`${version ?? removal}\t${path}`);
  }

  for (const { path } of files) remove(checkout, path);
  if (swap.patterns === undefined) fs.rmSync(checkout.gitFile(SPARSE_PATTERNS), { force: true });
  else fs.writeFileSync(checkout.gitFile(SPARSE_PATTERNS), swap.patterns);
  editExcludes(checkout, (text) => text.replace(excludesOf(swap.files), ''));
  updateIndex(checkout, '--index-info', staged);
  restore(checkout, files);
  fs.rmSync(checkout.gitFile(RECORD));
  return undone;
}

/** Those in which the two differ, and those that any of the head's commits wrote, as a rebase passes through each. */
function filesToSwap(checkout: Checkout, trustedCommit: string, start: string): SwappedFile[] {
  const [trusted, atStart, index] = [
    treeOf(checkout, trustedCommit),
    treeOf(checkout, start),
    indexOf(checkout),
  ];
  const fork = checkout.ask(['merge-base', trustedCommit, 'HEAD']);
  const common = fork ? treeOf(checkout, fork) : trusted;
  const written = new Set(writtenIn(checkout, [start, `^${trustedCommit}`, '--']).map(({ path }) => path));
  const differs = (path: GitPath): boolean =>
    trusted.get(path) !== atStart.get(path) && trusted.get(path) !== index.get(path);
  const conflicted = new Set(conflictedPaths(checkout));
  return [...new Set([...trusted.keys(), ...atStart.keys(), ...written, ...conflicted])]
    .filter((path) => written.has(path) || differs(path) || conflicted.has(path))
    .filter(agentConfigIn(checkout, trusted))
    .map((path) => ({
      path,
      trusted: trusted.get(path),
      own: index.get(path),
      common: common.get(path),
      unresolved: conflicted.has(path) ? versionOnDisk(checkout, path) : undefined,
    }));
}

/** Whether commits were undone and their changes kept. The reflog does not say if a reset was `--hard`, but the other files do. */
function resetKeptFiles(checkout: Checkout, { head, files }: Swap, moves: Move[]): boolean {
  const reset = moves.find(
    ({ action, commit }) => action.startsWith('reset') && !checkout.isAncestor(head, commit),
  );
  if (!reset || checkout.isAncestor(head, 'HEAD') || positionOf(checkout, []).unfinished) return false;
  const changed = (...more: string[]): GitPath[] =>
    checkout.records(['diff', '-z', '--name-only', '--no-renames', ...more, '--']);
  const others = changed(reset.commit, head).filter((path) => !files.some((file) => file.path === path));
  const stillChanged = new Set([
    ...changed(reset.commit),
    ...checkout.records(['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  return others.length === 0 || others.some((path) => stillChanged.has(path));
}

function isSet(checkout: Checkout, setting: string): boolean {
  return checkout.ask(['config', '--bool', setting]) === 'true';
}

function conflictedPaths(checkout: Checkout): GitPath[] {
  return checkout.records(['ls-files', '--unmerged', '-z']).map((line) => line.slice(line.indexOf('\t') + 1));
}

/** `ours` with the change from `base` to `theirs`. Undefined if the two changes conflict. */
function merged(
  checkout: Checkout,
  ours?: string,
  base?: string,
  theirs?: string,
): { version?: string } | undefined {
  if (ours === base || ours === theirs) return { version: theirs };
  if (theirs === base) return { version: ours };
  if (!ours || !base || !theirs || [ours, base, theirs].some((entry) => !entry.startsWith('100')))
    return undefined;
  return inScratchFolder((scratch) => {
    const files = [ours, base, theirs].map((entry, at) => {
      fs.writeFileSync(join(scratch, String(at)), contentOf(checkout, entry));
      return join(scratch, String(at));
    });
    if (checkout.ask(['merge-file', ...files]) === undefined) return undefined;
    return { version: stored(checkout, ours.slice(0, 6), fs.readFileSync(join(scratch, '0'))) };
  });
}

function versionOnDisk(checkout: Checkout, path: GitPath): string | undefined {
  const stats = isReachable(checkout, path) ? statOf(checkout, path) : undefined;
  if (stats?.isSymbolicLink()) return stored(checkout, LINK, fs.readlinkSync(checkout.file(path), 'buffer'));
  if (!stats?.isFile()) return undefined;
  return stored(checkout, stats.mode & 0o100 ? '100755' : '100644', fs.readFileSync(checkout.file(path)));
}

function stored(checkout: Checkout, mode: string, input: Buffer): string {
  return `${mode} ${checkout.git(['hash-object', '-w', '--stdin'], { input })}`;
}

/** Whether a path stays in the checkout: the head may have made a link of any folder on the way. */
function isReachable(checkout: Checkout, path: GitPath): boolean {
  const folder = dirname(path);
  return (
    folder === '.' || (isReachable(checkout, folder) && (statOf(checkout, folder)?.isDirectory() ?? true))
  );
}

/** With the folders that it leaves empty. A submodule's folder waits in git's own. */
function remove(checkout: Checkout, path: GitPath): void {
  const stats = isReachable(checkout, path) ? statOf(checkout, path) : undefined;
  if (!stats) return;
  if (checkout.inner(path) && stats.isDirectory())
    fs.renameSync(checkout.file(path), asideOf(checkout, path));
  else if (!stats.isDirectory()) fs.unlinkSync(checkout.file(path));
  const isEmpty = (folder: GitPath): boolean => fs.readdirSync(checkout.file(folder)).length === 0;
  for (let folder = dirname(path); folder !== '.' && isEmpty(folder); folder = dirname(folder)) {
    // Any folder but a hidden one may be the working directory.
    if (!/(^|\/)\./.test(folder)) break;
    fs.rmdirSync(checkout.file(folder));
  }
}

function write(checkout: Checkout, path: GitPath, entry: string): void {
  if (entry.startsWith(GITLINK) || !isReachable(checkout, path)) return;
  fs.mkdirSync(checkout.file(dirname(path)), { recursive: true });
  const content = contentOf(checkout, entry);
  if (entry.startsWith(LINK)) fs.symlinkSync(content, checkout.file(path));
  else fs.writeFileSync(checkout.file(path), content, { mode: entry.startsWith('100755') ? 0o755 : 0o644 });
}

function restore(checkout: Checkout, files: SwappedFile[]): void {
  const index = indexOf(checkout);
  const paths = files.map(({ path }) => path).filter((path) => index.has(path));
  for (const path of paths.filter((path) => fs.existsSync(asideOf(checkout, path)))) {
    fs.mkdirSync(checkout.file(dirname(path)), { recursive: true });
    fs.renameSync(asideOf(checkout, path), checkout.file(path));
  }
  updateIndex(checkout, '--no-skip-worktree', paths);
  checkout.records(['checkout-index', '--force', '--index', '-z', '--stdin'], paths);
}

/** Unless the agent has begun to resolve it. */
function restoreConflict(checkout: Checkout, { path, trusted, unresolved }: SwappedFile): void {
  if (!unresolved || versionOnDisk(checkout, path) !== trusted) return;
  remove(checkout, path);
  write(checkout, path, unresolved);
}

function asideOf(checkout: Checkout, path: GitPath): string {
  return checkout.gitFile(`agent-board-aside-${encodeURIComponent(readable(path))}`);
}

function updateIndex(checkout: Checkout, option: string, records: string[]): void {
  if (records.length === 0) return;
  checkout.records(
    ['update-index', '-z', option, ...(option === '--index-info' ? [] : ['--stdin'])],
    records,
  );
}

/** In the syntax of gitignore(5), which has no way to write a line break. A `?` stands for any one byte. */
function patternOf(path: GitPath): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[^ -~]/g, '?')}`;
}

/** A trusted file that the head lacks would be untracked. */
function excludesOf(files: SwappedFile[]): string {
  const patterns = files.filter(({ trusted }) => trusted).map(({ path }) => `${patternOf(path)}\n`);
  return `\n# For one turn of agent-board's goal runner\n${patterns.join('')}`;
}

function editExcludes(checkout: Checkout, edit: (text: string) => string): void {
  const file = join(checkout.gitFolder() ?? checkout.gitFile('.'), 'info/exclude');
  writeText(file, edit(fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''));
}

function writeText(file: string, text: string): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
