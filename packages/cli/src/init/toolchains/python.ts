/** uv. GitHub's Ubuntu runners lack it, and have pipx. */
import { quote } from 'shlex';
import { parse } from 'smol-toml';
import * as z from 'zod';
import type { Toolchain } from './project.js';

/** An entry that includes another group is no requirement. */
const requirements = z.array(z.string().catch('')).catch([]);
const named = z.record(z.string(), requirements).catch({});
const uvSettings = z.object({
  'dev-dependencies': requirements,
  'required-version': z.string().optional().catch(undefined),
  workspace: z.unknown().optional(),
});
const pyproject = z.object({
  project: z
    .object({ dependencies: requirements, 'optional-dependencies': named })
    .optional()
    .catch(undefined),
  'dependency-groups': named,
  tool: z.object({ uv: uvSettings.optional() }).catch({}),
});
type Pyproject = z.output<typeof pyproject>;

const OTHERS_LOCK_FILES = ['poetry.lock', 'pdm.lock', 'Pipfile.lock', 'pixi.lock'];

export const uv: Toolchain = (folder, ci) => {
  const read = folder.parsed('pyproject.toml', (text) => pyproject.parse(parse(text)));
  if (!read) return undefined;
  const isLocked = folder.has('uv.lock');
  const pytest = flagsFor('pytest', read);
  // uv also installs a standard project that was never locked.
  const isStandard = read.project && pytest && !OTHERS_LOCK_FILES.some((file) => folder.has(file));
  if (!isLocked && !read.tool.uv && !isStandard) return undefined;

  const ruff = /\bruff(-action| check)\b/.test(ci) ? flagsFor('ruff', read) : undefined;
  const version = read.tool.uv?.['required-version']?.replace(/^\d/, '==$&').replace(/\s/g, '') ?? '';
  const flags = [
    ...(isLocked ? ['--locked'] : []),
    ...(read.tool.uv?.workspace ? ['--all-packages'] : []),
    ...new Set([...(pytest ?? []), ...(ruff ?? [])]),
  ];
  return {
    setup: [`pipx install ${quote(`uv${version}`)}`, ['uv sync', ...flags].join(' ')],
    gates: [...(ruff ? ['uv run ruff check'] : []), ...(pytest ? ['uv run pytest'] : [])],
    warnings: pytest
      ? []
      : [`${folder.pathOf('pyproject.toml')} does not ask for pytest, so no gate runs its tests.`],
  };
};

/** What `uv sync` needs in order to install a tool, or nothing where the project does not ask for it. */
function flagsFor(
  name: string,
  { project, 'dependency-groups': groups, tool }: Pyproject,
): string[] | undefined {
  // A plugin, such as pytest-cov, brings its tool along.
  const asks = (list: string[] = []): boolean =>
    list.some((one) => new RegExp(`^\\s*${name}\\b`, 'i').test(one));
  const flags = (flag: string, lists: Record<string, string[]> = {}): string[] =>
    Object.keys(lists)
      .filter((key) => asks(lists[key]))
      .map((key) => `${flag} ${quote(key)}`);
  if ([project?.dependencies, groups.dev, tool.uv?.['dev-dependencies']].some(asks)) return [];
  const [first] = [...flags('--group', groups), ...flags('--extra', project?.['optional-dependencies'])];
  return first ? [first] : undefined;
}
