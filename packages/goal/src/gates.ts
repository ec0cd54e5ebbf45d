import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { duration, timestamp } from '@agent-board/core/model/time';
import { fenced } from '@agent-board/core/text/markdown';
import { agentsFiles, asForeign } from './git/uncommitted.js';
import type { Job } from './job.js';
import { describeExit, SHELL } from './process/group.js';
import { watch } from './process/watch.js';
import { FILES } from './store/folder.js';
import type { GateRun } from './store/state.js';

export type Occasion = 'Before any work' | 'At a seam' | 'On a claim of DONE';

/** Runs every gate and records the evidence. Undefined if the job halted first, which is no gate's failure. */
export async function runGates(job: Job, occasion: Occasion): Promise<GateRun[] | undefined> {
  const { checkout, settings } = job;
  if (settings.gates.length === 0) return [];
  const agents = new Set(checkout && agentsFiles(checkout, job.baseline.files)?.map(({ path }) => path));
  const head = checkout?.head();
  job.folder.append(
    FILES.evidence,
    `## ${occasion}, ${timestamp(Date.now())}${head ? `, at ${head}` : ''}\n\n`,
  );

  const runs: GateRun[] = [];
  for (const command of settings.gates) {
    const run = job.halted() ? undefined : await runGate(job, command);
    if (!run) break;
    runs.push(run);
    record(job, occasion, run);
  }
  noteChanges(job, agents);
  return runs.length === settings.gates.length ? runs : undefined;
}

/** What has changed beside the agent's own files is the gates' doing. */
function noteChanges(job: Job, agents: Set<string>): void {
  const { checkout, baseline } = job;
  if (!checkout) return;
  const changed = agentsFiles(checkout, baseline.files)?.filter(({ path }) => !agents.has(path));
  if (!changed?.length) return;
  job.baseline = { ...baseline, files: new Map([...baseline.files, ...asForeign(checkout, changed)]) };
}

/** With `pipefail`, which Debian's `sh` lacks. Bash takes Node's pipes for a remote login, and would read `.bashrc`. */
function shellFor(job: Job, command: string): { file: string; args: string[] } {
  const folders = [...(job.env.PATH?.split(delimiter) ?? []), '/bin'].filter((folder) =>
    folder.startsWith('/'),
  );
  const bash = folders.map((folder) => join(folder, 'bash')).find((path) => existsSync(path));
  return { file: bash ?? SHELL, args: [...(bash ? ['--norc'] : []), '-o', 'pipefail', '-c', command] };
}

async function runGate(job: Job, command: string): Promise<GateRun | undefined> {
  const { exit, endedBy, output } = await watch(job, shellFor(job, command));
  if (endedBy === 'halt') return undefined;
  const ending = endedBy
    ? `was ended after ${duration(job.settings.stallMs)} with no output`
    : describeExit(exit);
  return { command: job.scrub(command), passed: !endedBy && exit.code === 0, ending, output };
}

function record(job: Job, occasion: Occasion, { command, passed, ending, output }: GateRun): void {
  const unproven = passed && (occasion === 'Before any work' || job.state.unproven?.includes(command));
  const verdict = unproven ? 'passed, unproven' : passed ? 'passed' : 'failed';
  job.folder.append(
    FILES.evidence,
    `This gate ${ending} (${verdict}):\n\n${fenced(`$ ${command}\n${output}`)}\n\n`,
  );
  job.info(`${occasion}, the gate \`${command}\` ${ending} (${verdict}).`);
  if (!passed && occasion === 'On a claim of DONE') job.echo(output);
}
