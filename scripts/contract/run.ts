import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { cleanUp } from './clean-up.js';
import { GitHub } from './github.js';
import { NotTried, type Probe } from './probe.js';
import { Scratch, type Target } from './scratch.js';

export const SCRATCH_TOPIC = 'agent-board-scratch';

export interface Finding {
  probe: Probe;
  /** A probe that `broke` never got as far as its belief. */
  result: 'held' | 'did not hold' | 'not tried' | 'broke';
  detail?: string;
}

export interface Report {
  findings: Finding[];
  /** What could not be cleaned up. */
  leftovers: string[];
}

export async function runProbes(
  target: Target,
  probes: Probe[],
  onFinding?: (finding: Finding) => void,
): Promise<Report> {
  const defaultBranch = await requireScratch(target);
  const run = randomUUID().slice(0, 8);
  const findings: Finding[] = [];
  for (const probe of probes) {
    const finding = await tryProbe(probe, new Scratch(target, defaultBranch, `${run}-${probe.name}`));
    findings.push(finding);
    onFinding?.(finding);
  }
  return { findings, leftovers: await cleanUp(target) };
}

/** Gives the default branch. */
async function requireScratch({ connection, repository }: Target): Promise<string> {
  const { status, data, message } = await new GitHub(connection).attempt<{
    topics?: string[];
    default_branch: string;
  }>(`GET /repos/${repository}`);
  if (status !== 200) throw new Mistake(`${repository} could not be read: ${status} ${message}`);
  if (data.topics?.includes(SCRATCH_TOPIC)) return data.default_branch;
  throw new Mistake(
    `${repository} is not marked as scratch, so nothing was done. The probes open and merge pull requests and add rulesets. Give the topic ${SCRATCH_TOPIC} to a repository that you can spare.`,
  );
}

async function tryProbe(probe: Probe, scratch: Scratch): Promise<Finding> {
  try {
    scratch.target.signal?.throwIfAborted();
    await scratch.branch(scratch.base, scratch.defaultBranch);
    const seen = await probe.observe(scratch);
    if (isDeepStrictEqual(seen, probe.expected)) return { probe, result: 'held' };
    return {
      probe,
      result: 'did not hold',
      detail: `expected ${JSON.stringify(probe.expected)}, saw ${JSON.stringify(seen)}`,
    };
  } catch (thrown) {
    if (scratch.target.signal?.aborted) return { probe, result: 'not tried', detail: 'interrupted' };
    return { probe, result: thrown instanceof NotTried ? 'not tried' : 'broke', detail: messageOf(thrown) };
  }
}
