import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { actionFolders } from '../actions.js';
import { compile, STAND_INS, type Bundle } from './bundles.js';

/** Laid out like the repository, so that it can stand in for a checkout. */
export const BUILD = '.build';

/** A change to any of these makes every bundle stale. */
const TOOLING = [
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'scripts/build/bundles.ts',
  ...Object.values(STAND_INS).map((file) => join('scripts/build', file)),
];

/** When a bundle's build began, and from what. */
interface Stamp {
  startedAt: number;
  sources: string[];
}

/** Builds the bundles whose sources changed. One that fails stops no other. */
export async function build(bundles: Bundle[], { force = false } = {}): Promise<void> {
  copyManifests();
  const failures: string[] = [];
  for (const bundle of bundles.filter((bundle) => force || isStale(bundle))) {
    await buildOne(bundle).catch((thrown: unknown) => failures.push(`${bundle.name}: ${messageOf(thrown)}`));
  }
  if (failures.length > 0) throw new Mistake(`The build failed.\n${failures.join('\n')}`);
}

async function buildOne(bundle: Bundle): Promise<void> {
  const startedAt = Date.now();
  const { files, sources } = await compile(bundle);
  // Another build that began later has read newer sources.
  if ((readStamp(bundle)?.startedAt ?? 0) > startedAt) return;

  const folder = join(BUILD, bundle.dist);
  for (const [name, content] of files) replaceFile(join(folder, name), content);
  for (const name of readdirSync(folder)) {
    if (!files.has(name)) rmSync(join(folder, name), { recursive: true, force: true });
  }
  replaceFile(stampPath(bundle), JSON.stringify({ startedAt, sources } satisfies Stamp));

  const bytes = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  console.log(
    `built ${folder} (${Math.round(bytes / 1000)} kB, ${((Date.now() - startedAt) / 1000).toFixed(1)} s)`,
  );
}

function isStale(bundle: Bundle): boolean {
  const stamp = readStamp(bundle);
  if (!stamp || !existsSync(join(BUILD, bundle.dist, 'index.js'))) return true;
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? Infinity;
  return [...TOOLING, ...stamp.sources].some((path) => changedAt(path) >= stamp.startedAt);
}

function stampPath({ name }: Bundle): string {
  return join(BUILD, '.stamps', `${name}.json`);
}

function readStamp(bundle: Bundle): Stamp | undefined {
  const path = stampPath(bundle);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Stamp) : undefined;
}

function copyManifests(): void {
  const workflows = existsSync('.github/workflows') ? readdirSync('.github/workflows') : [];
  const paths = [
    'package.json',
    'action.yml',
    ...actionFolders().map((folder) => join(folder, 'action.yml')),
    ...workflows.map((file) => join('.github/workflows', file)),
  ];
  for (const path of paths.filter(existsSync)) replaceFile(join(BUILD, path), readFileSync(path));
}

/** By renaming, so that a test or a second build that runs meanwhile never sees half a file. */
function replaceFile(path: string, content: string | Buffer): void {
  const draft = join(BUILD, `.draft-${process.pid}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content, { mode: content.slice(0, 2).toString() === '#!' ? 0o755 : 0o644 });
  renameSync(draft, path);
}
