/** Finds the commands that prepare an agent's checkout, and those that its work must pass. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import { listed } from '@agent-board/core/text/line';
import { quote } from 'shlex';
import { node } from './node.js';
import { Folder, type Project, type Toolchain } from './project.js';
import { uv } from './python.js';

/** GitHub's Ubuntu runners have Go, which fetches the version that go.mod names. */
const go: Toolchain = (folder, ci) => {
  if (!folder.has('go.mod')) return undefined;
  const vet = /\bgo vet\b/.test(ci) ? ['go vet ./...'] : [];
  return { setup: ['go mod download'], gates: [...vet, 'go test ./...'] };
};

/** They have rustup too, which fetches the version that rust-toolchain.toml names. */
const cargo: Toolchain = (folder, ci) => {
  if (!folder.has('Cargo.toml')) return undefined;
  const manifest = folder.text('Cargo.toml');
  // Without the flag, a workspace whose top is a package tests only that one.
  const isBoth = /^\s*\[workspace\]/m.test(manifest) && /^\s*\[package\]/m.test(manifest);
  const format = /\bcargo fmt\b/.test(ci) ? ['cargo fmt --all --check'] : [];
  return {
    setup: [folder.has('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch'],
    gates: [...format, isBoth ? 'cargo test --workspace' : 'cargo test'],
  };
};

const TOOLCHAINS = [node, uv, go, cargo];

/** Files of the toolchains that init does not know, or knows only with uv. */
const UNKNOWN = [
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'Gemfile',
  'composer.json',
  'mix.exs',
  'deno.json',
];
const PYTHON = ['pyproject.toml', 'setup.py', 'requirements.txt'];

/** A project in one of these is not the product. */
const ASIDE =
  /^([._].*|node_modules|vendor|third.?party|docs?|(web)?site|examples?|samples?|demos?|templates?|tests?|testdata|e2e|fixtures|bench(es|marks?)?|fuzz|tools|scripts|hack)$/i;

/** More would make every run install and test them all. */
const MAX_FOLDERS = 4;

export function findCommands(root: string, ci: string): Required<Project> {
  const top = new Folder(root);
  const below = foldersIn(root);
  const projects = TOOLCHAINS.flatMap((toolchain) => {
    const atTop = projectIn(top, toolchain, ci);
    return atTop ? [atTop] : projectsBelow(below, toolchain, ci);
  });
  const all = (key: keyof Project): string[] => [...new Set(projects.flatMap((one) => one[key] ?? []))];
  const setup = all('setup');
  const hasUv = setup.some((line) => line.includes('uv sync'));
  const unknown = [...UNKNOWN, ...(hasUv ? [] : PYTHON)].filter((file) => top.has(file));
  const warnings = unknown.length > 0 ? [`init knows no commands for ${listed(unknown)}.`] : [];
  return { setup, gates: all('gates'), warnings: [...all('warnings'), ...warnings] };
}

/** Submodules are left out, as a runner does not check them out. */
function foldersIn(root: string): Folder[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !ASIDE.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => !existsSync(join(root, name, '.git')))
    .sort()
    .map((name) => new Folder(root, name));
}

function projectIn(folder: Folder, toolchain: Toolchain, ci: string): Project | undefined {
  try {
    return toolchain(folder, ci);
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    return { setup: [], gates: [], warnings: [thrown.message] };
  }
}

function projectsBelow(folders: Folder[], toolchain: Toolchain, ci: string): Project[] {
  const found = folders.flatMap((folder) => {
    const project = projectIn(folder, toolchain, ci);
    return project ? [{ name: folder.name, project }] : [];
  });
  if (found.length > MAX_FOLDERS) {
    const names = listed(
      found.map(({ name }) => name),
      MAX_FOLDERS,
    );
    return [{ setup: [], gates: [], warnings: [`${names} are too many projects to test in each run.`] }];
  }
  return found.map(({ name, project }) => {
    const inside = (line: string): string => `(cd ${quote(name.replace(/^-/, './-'))} && ${line})`;
    const isGlobal = (line: string): boolean => /^(npm install --global|pipx|corepack|source) /.test(line);
    const setup = project.setup.map((line) => (isGlobal(line) ? line : inside(line)));
    return { ...project, setup, gates: project.gates.map(inside) };
  });
}
