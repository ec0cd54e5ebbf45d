/** npm, pnpm and Yarn. GitHub's Ubuntu runners have npm, nvm, Yarn 1 and Corepack, and no pnpm. */
import { Mistake } from '@agent-board/core/model/mistake';
import { listed } from '@agent-board/core/text/line';
import { quote } from 'shlex';
import * as z from 'zod';
import type { Folder, Project, Toolchain } from './project.js';

const optionalText = z.string().optional().catch(undefined);
const engine = z.object({ name: z.string(), version: optionalText });
const manifest = z
  .object({
    packageManager: optionalText,
    devEngines: z
      .object({ packageManager: z.union([engine, z.array(engine)]) })
      .optional()
      .catch(undefined),
    scripts: z.record(z.string(), optionalText).catch({}),
    workspaces: z.unknown().optional(),
  })
  .catch({ scripts: {} });
type Manifest = z.output<typeof manifest>;
type Scripts = Manifest['scripts'];

/** A stray lock file is most often npm's, so that comes last. */
const LOCK_FILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
};

interface Manager {
  name: string;
  version?: string;
  isLocked: boolean;
}

export const node: Toolchain = (folder, ci) => {
  const read = folder.parsed('package.json', (text) => manifest.parse(JSON.parse(text)));
  if (!read) return undefined;
  const locks = Object.entries(LOCK_FILES).filter(([file]) => folder.has(file));
  const locked = [...new Set(locks.map(([, name]) => name))];
  const declared = declaredIn(read);
  const name =
    declared?.name ??
    locked.find((one) => new RegExp(`\\b${one} (ci|install|run|test)\\b`).test(ci)) ??
    locked[0] ??
    (folder.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');

  const setup = installing({ name, version: declared?.version, isLocked: locked.includes(name) }, folder);
  const { gates, warnings = [] } = checking(name, read.scripts, folder, ci);
  if (!declared && locked.length > 1) {
    const files = listed(locks.map(([file]) => folder.pathOf(file)));
    warnings.push(`${files} are of different package managers. "setup" uses ${name}.`);
  }
  const runtime = choosingNode(folder);
  return { setup: [...runtime.setup, ...setup], gates, warnings: [...warnings, ...runtime.warnings] };
};

const VERSION_FILES = ['.nvmrc', '.node-version'];
const NODE_VERSION = /^(v?\d+(\.\d+){0,2}|lts\/(\*|[a-z]+)|node|stable)$/i;

/** The nearest file decides. `GITHUB_PATH` carries the choice on to the agent and the gates. */
function choosingNode(project: Folder): Required<Omit<Project, 'gates'>> {
  const [found] = [project, project.top].flatMap((folder) =>
    VERSION_FILES.filter((file) => folder.has(file)).map((file) => ({ folder, file })),
  );
  if (!found) return { setup: [], warnings: [] };
  const { folder, file } = found;
  const version = folder
    .text(file)
    .replace(/#.*/g, '')
    .trim()
    .replace(/(\.x)+$/, '');
  if (!NODE_VERSION.test(version)) {
    const warning = `${folder.pathOf(file)} names no version that init knows, so the runner's own Node is used.`;
    return { setup: [], warnings: [warning] };
  }
  const line = `source ~/.nvm/nvm.sh --no-use; nvm install ${quote(version.toLowerCase())}; echo "$NVM_BIN" >> "$GITHUB_PATH"`;
  return { setup: [line], warnings: [] };
}

/** Only a version's digits are taken, as it goes into a shell command. */
function declaredIn({ packageManager, devEngines }: Manifest): Omit<Manager, 'isLocked'> | undefined {
  const [named] = [devEngines?.packageManager ?? []].flat();
  const [name, version] = packageManager?.split('@') ?? [named?.name, named?.version];
  if (!name) return undefined;
  const [exact] = /^\d+\.\d+\.\d+(-[\w.]+)?/.exec(version ?? '') ?? [];
  return { name: name.trim(), version: exact ?? /(?<=^[\^~>= ]*)\d+/.exec(version ?? '')?.[0] };
}

function installing(manager: Manager, folder: Folder): string[] {
  const { name, version, isLocked } = manager;
  if (name === 'npm') return [isLocked ? 'npm ci' : 'npm install --no-package-lock'];
  if (name === 'yarn') return installingWithYarn(manager, folder);
  if (name !== 'pnpm')
    throw new Mistake(`${folder.pathOf('package.json')} is for ${name}, which init does not know.`);
  return [
    `npm install --global pnpm@${version ?? pnpmThatWrote(folder.text('pnpm-lock.yaml'))}`,
    `pnpm install ${isLocked ? '--frozen-lockfile' : '--no-lockfile'}`,
  ];
}

/** A frozen install refuses a lock file of another format. */
function pnpmThatWrote(lock: string): string {
  const [, format = ''] = /^lockfileVersion: *['"]?([\d.]+)/m.exec(lock) ?? [];
  return { '5.3': '6', '5.4': '7', '6.0': '8', '6.1': '8' }[format] ?? '10';
}

function installingWithYarn({ version, isLocked }: Manager, folder: Folder): string[] {
  // Yarn 1 hands over to a release that is kept in the repository.
  const isKept = /^yarnPath:/m.test(folder.text('.yarnrc.yml'));
  const isBerry =
    isKept || (version ? parseInt(version) > 1 : /^__metadata:/m.test(folder.text('yarn.lock')));
  if (!isBerry) return [`yarn install ${isLocked ? '--frozen-lockfile' : '--no-lockfile'}`];
  if (!isKept && !version) {
    throw new Mistake(
      `${folder.pathOf('package.json')} has no "packageManager" to say which Yarn wrote its lock file.`,
    );
  }
  return [
    ...(isKept ? [] : ['corepack enable']),
    `yarn install ${isLocked ? '--immutable' : '--no-immutable'}`,
  ];
}

/** Of each list, the first script that will do is taken. */
const TESTS = ['test', 'test:ci', 'test:run', 'test:once', 'test:unit'];
const CHECKS = [['build'], ['typecheck', 'type-check', 'check-types', 'check'], ['lint']];

const DOES_NOTHING = /^\s*(echo\b[^&|;]*)?(&&|;)?\s*(exit \d+|true)?\s*$/;
const REWRITES = /--(fix|write)(?![\w-])/;
/** Vitest and react-scripts watch only where the variable CI is unset, and a runner sets it. */
const NEVER_ENDS = [
  /--watch(All)?(?![\w-]|[= ]false)/,
  /\b(mocha|vitest|ava|tsc)\b[^&|;]* -w\b/,
  /\b(nodemon|vitest (watch|dev)|cypress open|playwright test [^&|;]*--ui)\b/,
  /\bng test\b(?![^&|;]*(--no-watch|--watch[= ]false))/,
];

function checking(manager: string, scripts: Scripts, folder: Folder, ci: string): Omit<Project, 'setup'> {
  const exists = (name: string): boolean => !DOES_NOTHING.test(scripts[name] ?? '');
  const watches = (name: string): boolean => NEVER_ENDS.some((sign) => sign.test(expanded(name, scripts)));
  const ends = (name: string): boolean => exists(name) && !watches(name);
  const isInCi = (name: string): boolean => calledIn(ci).includes(name);

  const tests = TESTS.filter(ends);
  const test = tests.find(isInCi) ?? tests[0];
  const checks = CHECKS.flatMap(
    (names) =>
      names.find(
        (name) => ends(name) && !REWRITES.test(expanded(name, scripts)) && (isInCi(name) || !test),
      ) ?? [],
  );
  const gates = [...checks, ...(test ? [test] : [])].map((name) =>
    name === 'test' ? `${manager} test` : `${manager} run ${name}`,
  );
  const lack = watches('test')
    ? 'a "test" script that watches and never ends'
    : 'no "test" script that tests';
  return {
    gates,
    warnings: test ? [] : [`${folder.pathOf('package.json')} has ${lack}, so no gate runs its tests.`],
  };
}

/** A script with those that it calls. */
function expanded(name: string, scripts: Scripts): string {
  const names = new Set([name]);
  for (const one of names) for (const called of calledIn(scripts[one] ?? '')) names.add(called);
  return [...names].map((one) => scripts[one] ?? '').join(' ; ');
}

function calledIn(commands: string): string[] {
  const calls = commands.matchAll(/\b(?:npm|pnpm|yarn)(?: +(?:run|-[\w-]+))* +([\w:-]+)/g);
  return [...calls].map(([, name = '']) => name);
}
