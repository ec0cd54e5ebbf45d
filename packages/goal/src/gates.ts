import { duration, timestamp } from '@agent-board/core/model/time';
import { fenced } from '@agent-board/core/text/markdown';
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
  const untracked = checkout?.untracked() ?? [];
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
  const made = checkout?.untrackedBut(untracked) ?? [];
  job.update({ strays: [...new Set([...job.state.strays, ...made])] });
  return runs.length === settings.gates.length ? runs : undefined;
}

async function runGate(job: Job, command: string): Promise<GateRun | undefined> {
  const { exit, endedBy, output } = await watch(job, { file: SHELL, args: ['-c', command] });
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
