import type { Context } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { deliverRun, type DeliveryReport } from '../runs/delivery/pass.js';
import { pushes } from '../runs/rules/assignment.js';
import { loadRun, type RunOptions } from './run-policy.js';

export interface DeliverOptions extends RunOptions {
  /** Compose's output of that name. */
  head?: string;
  resultDir: string;
  /** The context's own, for git. */
  token: string;
}

/** Takes what an agent's job left to the run's item: as a push, a new pull request or a comment. */
export async function deliver(context: Context, options: DeliverOptions): Promise<DeliveryReport> {
  const { kind, head = '', resultDir, token } = options;
  if (pushes(kind) && !/^[0-9a-f]{40}$/.test(head)) {
    throw new Mistake(`A run of kind ${kind} needs the input "head": the full commit id that compose gave.`);
  }
  const { assignment, policy } = await loadRun(context, options);
  const { github, writers, clock } = context;
  return deliverRun({ github, writer: writers?.bot, token, clock, policy, assignment, head, resultDir });
}
