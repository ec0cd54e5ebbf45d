/** Finds what the gates' commands are made of, so that a change to it can be named. It reads commands and runs none. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { jsonIn } from './agents/adapter.js';
import { digest } from './rules/stops.js';
import { commandsIn, fromProgram, INTERPRETER, isShellScript } from './shell-commands.js';
import { readRange } from './store/folder.js';

/** A digest for each file, from the root, or for each part of one: `package.json#scripts.test`. */
export type GateScripts = Record<string, string>;

const MAX_READ_BYTES = 1024 * 1024;
const MAX_SCRIPTS = 500;

const SCRIPT_RUNNER = /^(npm|pnpm|yarn|bun|npm-run-all|run-[sp]|concurrently|turbo|lerna|nx|composer)$/;
const ALL_WORKSPACES = /^(turbo|lerna|nx|workspaces?|-ws?|-r|-F|--(workspaces?|recursive|filter))$/;
const FOLDER_FLAG = /^(-C|--(prefix|cwd|dir|directory))$/;
const FILE_FLAG = /^(-f|-c|--(file|makefile|justfile|taskfile|config))$/;

/** Programs whose files hold more commands. */
const RECIPES: Record<string, RegExp> = {
  make: /^(GNU)?makefile$/i,
  just: /^\.?justfile$/i,
  task: /^taskfile\.ya?ml$/i,
  tox: /^tox\.(ini|toml)$/,
};

/** Files that say what a program checks, beside those that bear its name, as `jest.config.js` and `.mocharc.yml` do. */
const SETTINGS: Record<string, RegExp> = {
  npm: /^\.npmrc$/,
  pytest: /^conftest\.py$/,
  vitest: /^vite\.config\./,
  tsc: /^tsconfig.*\.json$/,
  gradle: /^build\.gradle/,
  gradlew: /^build\.gradle/,
  mvn: /^pom\.xml$/,
  mvnw: /^pom\.xml$/,
};
const SHARED_SETTINGS = ['pyproject.toml', 'setup.cfg', 'tox.ini'];

/** `workspaces` gives the folders of the repository that have a `package.json`. */
export function gateScripts(
  gates: string[],
  folder: string,
  root: string,
  workspaces: () => string[],
): GateScripts {
  const reader = new CommandReader(root, workspaces);
  for (const gate of gates) reader.commands(gate, folder, folder);
  return Object.fromEntries(reader.found);
}

class CommandReader {
  readonly found = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly workspaces: () => string[],
  ) {}

  commands(text: string, start: string, scriptFolder: string): void {
    let folder = start;
    for (const command of commandsIn(text)) {
      // A path that begins with a variable is most often from the script's own folder, or from the root.
      const words = command.map((word) => {
        if (!word.startsWith('$/')) return word;
        const places = [scriptFolder, folder, this.root].map((place) => join(place, word.slice(1)));
        return places.find((place) => statOf(place)) ?? word;
      });
      const target = words[0] === 'cd' ? resolve(folder, words[1] ?? '.') : undefined;
      if (target && statOf(target)?.isDirectory()) folder = target;
      else this.command(words, folder);
    }
  }

  private command(words: string[], start: string): void {
    const [program, ...rest] = fromProgram(words);
    if (!program) return;
    const args = rest.flatMap((word) => (word.startsWith('--') ? word.split('=') : word));
    const after = (flag: RegExp): string[] => args.filter((_, index) => flag.test(args[index - 1] ?? ''));
    const name = basename(program);
    const recipes = Object.hasOwn(RECIPES, name) ? RECIPES[name] : undefined;
    const isRunner = recipes !== undefined || SCRIPT_RUNNER.test(name);
    const folder = resolve(start, ...(isRunner ? after(FOLDER_FLAG) : []));

    this.script(resolve(start, program.includes('/') ? program : `node_modules/.bin/${program}`));
    if (INTERPRETER.test(name)) this.interpreted(args, folder);
    if (SCRIPT_RUNNER.test(name)) this.packageScripts(name, args, folder);
    if (recipes)
      for (const file of [...filesIn(folder, recipes), ...after(FILE_FLAG)]) this.recipes(file, folder);
    else for (const file of after(/^--config$/)) this.script(resolve(folder, file));
    if (/^[a-z][\w-]+$/.test(name)) this.settings(name, folder);
  }

  private interpreted(args: string[], folder: string): void {
    const inline = args.findIndex((word) => /^-[a-z]*[cm]$/.test(word));
    const file = args.map((word) => resolve(folder, word)).find((path) => statOf(path)?.isFile());
    if (inline >= 0) {
      this.command(args.slice(inline + 1), folder);
      const module = resolve(folder, args[inline + 1]?.replaceAll('.', '/') ?? '');
      this.script(`${module}.py`);
    } else if (file) this.script(file, folder);
    else if (args.includes('--run')) this.packageScripts('node', args, folder);
  }

  private script(path: string, folder = this.root): void {
    const text = textOf(path);
    if (text === undefined || !this.note(path, text)) return;
    if (isShellScript(path, text) && !path.includes('/node_modules/'))
      this.commands(text, folder, dirname(path));
  }

  private recipes(file: string, folder: string): void {
    const text = textOf(resolve(folder, file));
    if (text === undefined || !this.note(resolve(folder, file), text)) return;
    const included = text.match(/(?<=^-?(?:include|import) ).*/gm)?.flatMap((line) => line.split(/[\s'"]+/));
    for (const other of included ?? []) this.recipes(other, folder);
    this.commands(text.replace(/^(\s+[@+-]*|\w+\s*[:?]?=)/gm, '\n'), folder, folder);
  }

  private packageScripts(runner: string, args: string[], start: string): void {
    const manifest = runner === 'composer' ? 'composer.json' : 'package.json';
    let nearest = start;
    while (!statOf(join(nearest, manifest)) && nearest.startsWith(`${this.root}/`))
      nearest = dirname(nearest);
    const everywhere = [runner, ...args].some((word) => ALL_WORKSPACES.test(word));
    const names = args.map((word) => (word === 't' ? 'test' : word.replace(/^npm:/, '')));
    const isRun = (script: string): boolean =>
      names.some((name) =>
        name.endsWith('*')
          ? script.startsWith(name.replace(/\*+$/, ''))
          : [name, `pre${name}`, `post${name}`].includes(script),
      );

    for (const folder of [nearest, ...(everywhere ? this.workspaces() : [])]) {
      const path = join(folder, manifest);
      for (const [script, command] of Object.entries(fieldOf(path, 'scripts') ?? {})) {
        if (isRun(script) && this.note(`${path}#scripts.${script}`, String(command)))
          this.commands(String(command), folder, folder);
      }
    }
    // These also run a program that no script is named for.
    if (runner !== 'npm' || args[0] === 'exec') this.command(args, start);
  }

  private settings(program: string, folder: string): void {
    const own = new RegExp(
      `^\\.?${program}(rc(\\.|$)|ignore$|file(\\.py)?$|\\.(config\\.|(ini|toml|xml|ya?ml)$))`,
      'i',
    );
    const others = Object.hasOwn(SETTINGS, program) ? SETTINGS[program] : undefined;
    for (const file of [...filesIn(folder, own), ...(others ? filesIn(folder, others) : [])]) {
      this.script(join(folder, file), folder);
    }
    const field = fieldOf(join(folder, 'package.json'), program);
    if (field) this.note(`${join(folder, 'package.json')}#${program}`, JSON.stringify(field));
    for (const file of SHARED_SETTINGS) {
      const sections = textOf(join(folder, file))?.split(/^(?=\[)/m) ?? [];
      const text = sections
        .filter((section) => new RegExp(`^\\[(tool[.:])?${program}\\b`).test(section))
        .join('');
      if (text) this.note(`${join(folder, file)}#${program}`, text.trim());
    }
  }

  /** False if it is known already, or is no part of the repository. */
  private note(path: string, content: string): boolean {
    const key = relative(this.root, path);
    if (key.startsWith('../') || this.found.has(key) || this.found.size >= MAX_SCRIPTS) return false;
    this.found.set(key, digest(content));
    return true;
  }
}

/** Any word of a command may be tried as a path, and most are none. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function statOf(path: string): ReturnType<typeof statSync> {
  return attempt(() => statSync(path));
}

function textOf(path: string): string | undefined {
  return statOf(path)?.isFile() ? attempt(() => readRange(path, 0, MAX_READ_BYTES).toString()) : undefined;
}

function filesIn(folder: string, name: RegExp): string[] {
  return attempt(() => readdirSync(folder))?.filter((file) => name.test(file)) ?? [];
}

function fieldOf(manifest: string, name: string): object | undefined {
  const field = (jsonIn(textOf(manifest)?.trim() ?? '') as Record<string, unknown> | undefined)?.[name];
  return typeof field === 'object' && field !== null ? field : undefined;
}
