/** What in the agent's commits would arrive broken, or must not arrive at all. */
import { join } from 'node:path';
import { inScratchFolder, MIB, type Checkout } from './checkout.js';
import { named, readable, type GitPath } from './paths.js';
import { GITLINK, isRunnerFile } from './uncommitted.js';

/** GitHub takes no larger file, and action-deliver no larger bundle. */
const MAX_BYTES = 100 * MIB;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const MAX_POINTER_BYTES = 1024;
const MARKER_SIZE = 7;
/** A short password, such as a test database's, may well be an ordinary word. */
const MIN_SECRET_LENGTH = 16;
const MAX_PATCH_BYTES = 32 * MIB;

/** A file as one of the agent's commits wrote it. */
export interface Written {
  path: GitPath;
  mode: string;
  object: string;
}

/** The agent's own commits. A rebase or a merge also brings in the base's, which a remote has. */
export function ownRange(tip: string, start: string | undefined): string[] {
  return [tip, '--not', ...(start ? [start] : []), '--remotes', '--'];
}

/** Newest first. Of a merge, only what differs from all its parents. */
export function writtenIn(checkout: Checkout, range: string[]): Written[] {
  const raw = ['--raw', '-c', '--root', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
  const log = checkout.bytes(['log', '-z', '--format=', ...raw, ...range]).toString('latin1');
  const entries = log.matchAll(/:+(?:\d{6} )*(\d{6}) (?:\w{40,} )*(\w{40,}) \w+\0([^\0]+)\0/g);
  return Array.from(entries, ([, mode = '', object = '', path = '']) => ({ path, mode, object }));
}

/** The same commits without the runner's folder, which an agent can add by force and action-deliver refuses. */
export function withoutRunnerFiles(checkout: Checkout, tip: string, start: string | undefined): string {
  const range = ownRange(tip, start);
  const paths = writtenIn(checkout, range)
    .map(({ path }) => path)
    .filter(isRunnerFile);
  if (paths.length === 0) return tip;
  const replaced = new Map<string, string>();
  inScratchFolder((scratch) => {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') };
    for (const commit of checkout.lines(['rev-list', '--topo-order', '--reverse', ...range])) {
      checkout.git(['read-tree', commit], { env });
      checkout.records(['update-index', '--force-remove', '-z', '--stdin'], paths, env);
      const text = checkout
        .bytes(['cat-file', 'commit', commit])
        .toString('latin1')
        .replace(/^tree \w+/, `tree ${checkout.git(['write-tree'], { env })}`)
        .replace(/(?<=^parent )\w+$/gm, (parent) => replaced.get(parent) ?? parent);
      const input = Buffer.from(text, 'latin1');
      replaced.set(commit, checkout.git(['hash-object', '-t', 'commit', '-w', '--stdin'], { input }));
    }
  });
  return replaced.get(tip) ?? tip;
}

/** Why `tip` cannot be handed on, as the end of a sentence about the commits. */
export function faultIn(checkout: Checkout, tip: string, start: string | undefined): string | undefined {
  const written = writtenIn(checkout, ownRange(tip, start));
  if (written.length === 0) return undefined;
  const blobs = newBlobs(checkout, ownRange(tip, start));
  const pathsOf = (objects: Blob[]): GitPath[] => {
    const ids = new Set(objects.map(({ id }) => id));
    return [...new Set(written.filter(({ object }) => ids.has(object)).map(({ path }) => path))];
  };

  const large = pathsOf(blobs.filter(({ size }) => size > MAX_BYTES));
  if (large.length > 0) return `hold ${named(large)}, and GitHub takes no file over 100 MB`;
  if (blobs.reduce((sum, { stored }) => sum + stored, 0) > MAX_BYTES) return 'hold more than 100 MB';
  const pointers = pathsOf(lfsPointers(checkout, blobs, written));
  if (pointers.length > 0) return `keep ${named(pointers)} in Git LFS, whose content a bundle cannot hold`;

  const latest = new Map(written.toReversed().map((file) => [file.path, file]));
  const links = [...latest.values()].filter(
    (file) => file.mode === GITLINK && !isPublished(checkout, tip, file),
  );
  if (links.length > 0) {
    const paths = named(links.map(({ path }) => path));
    return `point at a commit of the inner repository ${paths} that nobody else can fetch`;
  }
  const marked = start ? withNewMarkers(checkout, start, tip, latest) : [];
  return marked.length > 0 ? `leave conflict markers in ${named(marked)}` : undefined;
}

/** Every commit counts, as a secret that a later one removes would still be pushed. */
export function addsSecret(checkout: Checkout, range: string[], secrets: string[]): boolean {
  const plain = ['--text', '--no-textconv', '--no-ext-diff', '--unified=0', '--format='];
  const messages = checkout.git(['log', '--format=raw', ...range]);
  return tellingSecrets(secrets).some((secret) => {
    // Git searches for a part only, as others on the machine can read its arguments.
    const search = ['log', '--patch', '--cc', '--root', `-S${secret.slice(4, 12)}`, ...plain, ...range];
    const patch = checkout.git(search, { maxBytes: MAX_PATCH_BYTES });
    return messages.includes(secret) || patch.replace(/^[-@].*/gm, '').includes(secret);
  });
}

export function tellingSecrets(secrets: string[]): string[] {
  return secrets.filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH && !secret.startsWith('-----') && !secret.includes('\n'),
  );
}

interface Blob {
  id: string;
  size: number;
  /** Its size once compressed. */
  stored: number;
}

function newBlobs(checkout: Checkout, range: string[]): Blob[] {
  const input = checkout.bytes(['rev-list', '--objects', '--no-object-names', ...range]);
  const format = '--batch-check=%(objecttype) %(objectname) %(objectsize) %(objectsize:disk)';
  return checkout.lines(['cat-file', format], { input }).flatMap((line) => {
    const [type, id = '', size, stored] = line.split(' ');
    return type === 'blob' ? { id, size: Number(size), stored: Number(stored) } : [];
  });
}

function lfsPointers(checkout: Checkout, blobs: Blob[], written: Written[]): Blob[] {
  const filters = checkout.attribute('filter', [...new Set(written.map(({ path }) => path))]);
  const filtered = new Set(
    written.filter(({ path }) => filters.get(path) === 'lfs').map(({ object }) => object),
  );
  const small = blobs.filter(({ id, size }) => filtered.has(id) && size < MAX_POINTER_BYTES);
  if (small.length === 0) return [];
  const input = small.map(({ id }) => `${id}\n`).join('');
  const contents = checkout.git(['cat-file', '--batch=%(objectname)'], { input });
  return small.filter(({ id }) => contents.includes(`${id}\n${LFS_POINTER}`));
}

/** Whether a link is to a declared submodule, at a commit that came from that submodule's remote. */
function isPublished(checkout: Checkout, tip: string, { path, object }: Written): boolean {
  const declared = checkout.ask(['config', '--blob', `${tip}:.gitmodules`, '--get-regexp', '\\.path$']) ?? '';
  if (!`${declared}\n`.includes(`.path ${readable(path)}\n`)) return false;
  const inner = checkout.inner(path);
  if (!inner?.commit(object)) return true;
  const fetched = inner.readGitFile('FETCH_HEAD')?.match(/^\w+/gm) ?? [];
  return inner.ask(['rev-list', '--max-count=1', object, '--not', '--remotes', ...fetched]) === '';
}

function withNewMarkers(
  checkout: Checkout,
  start: string,
  tip: string,
  own: Map<GitPath, Written>,
): GitPath[] {
  // With no merge or rebase a new file cannot have conflicted, so its markers are examples.
  const merges = checkout.git(['rev-list', '--merges', '--max-count=1', tip, `^${start}`, '--']);
  const kinds = merges === '' && checkout.isAncestor(start, tip) ? 'M' : 'AM';
  const search = ['diff-tree', '-r', '-z', '--name-only', `--diff-filter=${kinds}`, '-G^(<{7}|>{7})'];
  const suspects = checkout.records([...search, start, tip]).filter((path) => own.has(path));
  const sizes = checkout.attribute('conflict-marker-size', suspects);
  return suspects.filter((path) => {
    const size = Number(sizes.get(path)) || MARKER_SIZE;
    const marker = new RegExp(`^(<{${size}}|>{${size}}) `, 'gm');
    const count = (commit: string): number => {
      const text = checkout.ask(['cat-file', '--batch'], {
        input: Buffer.from(`${commit}:${path}\n`, 'latin1'),
      });
      return text?.match(marker)?.length ?? 0;
    };
    return count(tip) > count(start);
  });
}
