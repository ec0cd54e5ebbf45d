/** A repository in the simulator whose workflows `act` runs. The test plays GitHub's part of sending each event. */
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BUILT_ROOT, runBuiltCommand } from '@agent-board/action-kit/test/built';
import { runName } from '@agent-board/action-kit/test/jobs';
import {
  ACTIONS_BOT,
  MINUTE,
  type Dispatch,
  type Repository,
  type Run,
  type Simulator,
} from '@agent-board/simulator';
import { parse, parseDocument } from 'yaml';
import { identityOf } from '../../scripts/release/stamp.js';
import { readWorkflows, WORKFLOWS, type Workflow } from '../../scripts/workflows.js';

const { owner, version } = identityOf('.');
const STAND_INS = new URL('stand-ins.js', import.meta.url).href;
const FLAGS = [
  ...['-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
  ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
  ...['--no-skip-checkout', '--concurrent-jobs', '1'],
];

export interface Played {
  run: Run;
  log: string;
}

interface Playing {
  /** The run that a dispatch has made already. */
  run?: Run;
  ends?: 'success' | 'failure';
}

export class Runner {
  readonly folder = scratch();
  /** Comes first on the jobs' PATH. */
  readonly programs = scratch();
  readonly secrets: Record<string, string> = {};
  readonly variables: Record<string, string> = {};
  /** The refs of agent-board that can be fetched, each with its folder. */
  refs: Record<string, string> = { [`v${version}`]: BUILT_ROOT, [`v${version.split('.')[0]}`]: BUILT_ROOT };

  constructor(
    private readonly sim: Simulator,
    readonly repo: Repository,
  ) {
    this.git('init', '--quiet', '--initial-branch=main');
    this.git('remote', 'add', 'origin', `${repo.url}.git`);
  }

  /** Commits files, here and in the simulator. */
  commit(files: Record<string, string>): this {
    for (const [path, text] of Object.entries(files)) {
      write(join(this.folder, path), text);
      if (path.startsWith(WORKFLOWS)) this.declare(path.slice(WORKFLOWS.length + 1), parse(text));
    }
    this.git('add', '.');
    this.git(
      '-c',
      'user.name=operator',
      '-c',
      'user.email=operator@example.com',
      'commit',
      '-qm',
      'Add files',
    );
    this.repo.push({ files });
    return this;
  }

  /** Runs the built `agent-board init`, and commits what it wrote. */
  async init(...flags: string[]): Promise<this> {
    const args = ['init', '--json', '--operator', 'operator', ...flags];
    const { exitCode, stdout, stderr } = await runBuiltCommand(args, {}, { cwd: this.folder });
    if (exitCode !== 0) throw new Error(stderr);
    const paths = (JSON.parse(stdout) as { files: { path: string }[] }).files.map(({ path }) => path);
    const written = paths.filter((path) => path.startsWith(WORKFLOWS));
    execFileSync('actionlint', written, { cwd: this.folder, stdio: 'inherit' });
    return this.commit(Object.fromEntries(paths.map((path) => [path, this.read(path)])));
  }

  /** Adds inputs to a workflow that init wrote, as its user would. */
  give(job: string, inputs: Record<string, unknown>): void {
    const path = `${WORKFLOWS}/agent-board-${job}.yml`;
    const document = parseDocument(this.read(path));
    for (const [name, value] of Object.entries(inputs)) document.setIn(['jobs', job, 'with', name], value);
    this.commit({ [path]: document.toString({ lineWidth: 0 }) });
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  playDispatch({ workflow, inputs, run }: Dispatch, ends?: Playing['ends']): Promise<Played> {
    return this.play(workflow, 'workflow_dispatch', { inputs }, { run, ends });
  }

  /** Throws with act's log unless the run ends as expected. */
  async play(workflow: string, event: string, payload: object = {}, playing: Playing = {}): Promise<Played> {
    const { run = this.repo.run({ workflow, event, by: 'operator' }), ends = 'success' } = playing;
    const home = scratch();
    const repository = { full_name: this.repo.fullName, default_branch: this.repo.defaultBranch };
    write(join(home, 'event.json'), JSON.stringify({ repository, ...payload }));
    const environment = this.sim.runnerEnvironment(run.start());
    const { code, log } = await act(this, home, [
      ...[event, '-W', `${WORKFLOWS}/${workflow}`, '-e', join(home, 'event.json'), '--actor', 'operator'],
      ...each('--env', environment),
      ...each('--var', this.variables),
      ...each('--secret', { ...this.secrets, GITHUB_TOKEN: this.workflowToken(workflow) }),
      ...each('--local-repository', localRepositories(this.refs)),
    ]);
    run.finish(code === 0 ? 'success' : 'failure');
    if (run.conclusion !== ends) throw new Error(`${workflow} did not end as ${ends}:\n${log}`);
    return { run, log };
  }

  /** act enforces no permissions, so the simulator is given those of the caller's first job. */
  private workflowToken(file: string): string {
    const workflow = parse(this.read(`${WORKFLOWS}/${file}`)) as Workflow;
    const granted = Object.values(workflow.jobs)[0].permissions ?? workflow.permissions ?? {};
    const permissions = Object.fromEntries(
      Object.entries(granted).map(([name, access]) => [name.replace('-', '_'), access]),
    );
    return this.sim.token(ACTIONS_BOT, { permissions, repositories: [this.repo.fullName] });
  }

  private declare(file: string, workflow: Workflow): void {
    const { name, on } = workflow;
    const dispatch = on.workflow_dispatch as { inputs?: Record<string, object> } | null | undefined;
    this.repo.workflow(file, {
      name,
      dispatchable: dispatch !== undefined,
      inputs: dispatch?.inputs ?? {},
      runName: 'run-name' in workflow ? runName : undefined,
    });
  }

  private git(...args: string[]): void {
    execFileSync('git', args, { cwd: this.folder });
  }
}

function act(
  { folder: cwd, programs }: Runner,
  home: string,
  args: string[],
): Promise<{ code: number | null; log: string }> {
  return new Promise((resolve, reject) => {
    const env = { PATH: `${programs}:${process.env.PATH}`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
    const child = spawn('act', [...args, ...FLAGS], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: 3 * MINUTE,
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (log += text));
    child.on('error', reject).on('close', (code) => resolve({ code, log }));
  });
}

/** For each `OWNER/NAME@REF` that can be fetched: a folder of ours, or a stand-in for an action of GitHub's. */
function localRepositories(refs: Record<string, string>): Record<string, string> {
  const text = readWorkflows(WORKFLOWS).map((file) => file.text);
  const githubs = [...text.join('\n').matchAll(/uses: (actions\/([\w-]+)@\S+)/g)];
  return Object.fromEntries([
    ...githubs.map(([, action, name]) => [action, standIn(name)]),
    ...Object.entries(refs).map(([ref, folder]) => [`${owner}/agent-board@${ref}`, folder]),
  ]);
}

const standIns = scratch();

function standIn(name: string): string {
  const folder = join(standIns, name);
  write(join(folder, 'action.yml'), `name: ${name}\nruns: { using: node24, main: main.mjs }\n`);
  write(
    join(folder, 'main.mjs'),
    `import { STAND_INS } from '${STAND_INS}';\nawait STAND_INS['${name}']();\n`,
  );
  return folder;
}

function each(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function scratch(): string {
  return mkdtempSync(join(tmpdir(), 'act-'));
}
