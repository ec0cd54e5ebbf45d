/**
 * Runs the built actions and the built command as a runner or a shell would: as child processes, with a clean
 * environment. AGENT_BOARD_TEST_ROOT picks another tree than .build/, and AGENT_BOARD_TEST_NODE another Node.
 */
import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readManifest, type ActionManifest } from '../../../scripts/actions.js';

export const BUILT_ROOT = resolve(
  process.env.AGENT_BOARD_TEST_ROOT || fileURLToPath(new URL('../../../.build', import.meta.url)),
);
const NODE = process.env.AGENT_BOARD_TEST_NODE || process.execPath;

/** A port that fetch refuses, so a test that names no simulator reaches nothing. */
const NOWHERE = 'http://127.0.0.1:9';

type Environment = Record<string, string | undefined>;

export interface ProcessOptions {
  /** The working directory. Left out, a new empty one. */
  cwd?: string;
  stdin?: string;
  /** For a test that signals the process. */
  onStart?: (child: ChildProcess) => void;
}

export interface Finished {
  /** `null` if a signal ended it. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export interface ActionOptions extends ProcessOptions {
  inputs?: Record<string, string | number | boolean | undefined>;
  /** Give GITHUB_API_URL here. GITHUB_TOKEN is what `${{ github.token }}` stands for. */
  env?: Environment;
  /** The event's payload. */
  event?: object;
  /** The tree whose bundle runs. */
  root?: string;
}

export interface FinishedAction extends Finished {
  outputs: Record<string, string>;
  summary: string;
  /** The messages of the step's annotations. */
  errors: string[];
  warnings: string[];
}

/** `name` is `poll` for action-poll. An input or output that action.yml does not declare throws. */
export async function runBuiltAction(name: string, options: ActionOptions = {}): Promise<FinishedAction> {
  const folder = join(options.root ?? BUILT_ROOT, `action-${name}`);
  const manifest = readManifest(built(folder, name));
  const temp = scratch();
  const cwd = options.cwd ?? options.env?.GITHUB_WORKSPACE ?? emptyFolder(temp);
  const file = (name: string, content = ''): string => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  const files = { GITHUB_OUTPUT: file('output'), GITHUB_STEP_SUMMARY: file('summary') };
  const runner: Environment = {
    ...baseEnvironment(temp),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(options.event ?? {})),
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
    ...options.env,
    ...files,
  };
  // A runner hands the token to inputs alone.
  const env = {
    ...runner,
    GITHUB_TOKEN: undefined,
    ...inputVariables(manifest, options.inputs ?? {}, runner),
  };

  const finished = await runNode([built(join(folder, manifest.runs.main), name)], env, { ...options, cwd });
  const outputs = parseOutputs(readFileSync(files.GITHUB_OUTPUT, 'utf8'));
  refuseUndeclared('output', outputs, manifest.outputs);
  return {
    ...finished,
    outputs,
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
    errors: annotations(finished.stdout, 'error'),
    warnings: annotations(finished.stdout, 'warning'),
  };
}

export function runBuiltCommand(
  args: string[],
  env: Environment = {},
  options: ProcessOptions = {},
): Promise<Finished> {
  const temp = scratch();
  const program = built(join(BUILT_ROOT, 'packages/cli/dist/index.js'), 'cli');
  return runNode(
    [program, ...args],
    { ...baseEnvironment(temp), ...env },
    { ...options, cwd: options.cwd ?? emptyFolder(temp) },
  );
}

/** `key=value` and `key<<DELIMITER` entries, read as the runner reads them. */
export function parseOutputs(text: string): Record<string, string> {
  const outputs: Record<string, string> = {};
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    if (lines[at] === '') continue;
    const [, key, sign, rest = ''] = /^(.+?)(=|<<)(.*)$/s.exec(lines[at] ?? '') ?? [];
    const end = sign === '<<' ? lines.indexOf(rest, at + 1) : at;
    if (!key || end < 0) throw new Error(`The runner would refuse this output: ${lines[at]}`);
    outputs[key] = sign === '=' ? rest : lines.slice(at + 1, end).join('\n');
    at = end;
  }
  return outputs;
}

function inputVariables(
  manifest: ActionManifest,
  given: NonNullable<ActionOptions['inputs']>,
  runner: Environment,
): Environment {
  refuseUndeclared('input', given, manifest.inputs);
  const evaluated = (text: string): string =>
    text.replace(/\$\{\{(.*?)\}\}/g, (_all, expression: string) => {
      const property = expression.trim();
      if (!/^(github|runner)\.\w+$/.test(property)) throw new Error(`Cannot evaluate the default ${text}`);
      return runner[property.replace('.', '_').toUpperCase()] ?? '';
    });
  return Object.fromEntries(
    Object.entries(manifest.inputs ?? {}).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? evaluated(String(input.default ?? ''))),
    ]),
  );
}

function refuseUndeclared(kind: string, used: object, declared: object = {}): void {
  const name = Object.keys(used).find((name) => !(name in declared));
  if (name) throw new Error(`action.yml declares no ${kind} "${name}"`);
}

function annotations(stdout: string, level: string): string[] {
  const command = `::${level}::`;
  return stdout
    .split('\n')
    .filter((line) => line.startsWith(command))
    .map((line) => line.slice(command.length).replace(/%(0A|0D|25)/g, decodeURIComponent));
}

function runNode(
  args: string[],
  env: Environment,
  { cwd, stdin, onStart }: ProcessOptions,
): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn(NODE, args, { cwd, env });
    const printed = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (printed.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (printed.stderr += text));
    // A program that exits without reading its input breaks the pipe.
    child.stdin.on('error', () => undefined).end(stdin);
    child.on('error', reject).on('close', (exitCode) => resolve({ exitCode, ...printed }));
    onStart?.(child);
  });
}

function baseEnvironment(temp: string): Environment {
  return { PATH: process.env.PATH, HOME: temp, TMPDIR: temp, GITHUB_API_URL: NOWHERE };
}

function built(path: string, name: string): string {
  if (existsSync(path)) return path;
  throw new Error(`${path} is missing. Run "npm run build -- ${name}".`);
}

/** It outlives the run, as outputs name files in it. `npm test` removes all its temporary folders at the end. */
function scratch(): string {
  return mkdtempSync(join(tmpdir(), 'agent-board-run-'));
}

function emptyFolder(temp: string): string {
  mkdirSync(join(temp, 'workspace'));
  return join(temp, 'workspace');
}
