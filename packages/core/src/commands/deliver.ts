import type { Host } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { deliverRun, type DeliveryReport } from '../runs/delivery/pass.js';
import { noCommentText } from '../runs/delivery/rules/wording.js';
import { pushes } from '../runs/kinds.js';
import { openRun, type RunOptions } from '../runs/target.js';

export interface DeliverOptions extends RunOptions {
  /** Compose's output of that name. */
  head?: string;
  resultDir: string;
  artifactId?: number;
  /** The host's own, for git. */
  token: string;
}

/** Takes what an agent's job left to the run's item: as a push, a new pull request or a comment. */
export async function deliver(host: Host, options: DeliverOptions): Promise<DeliveryReport> {
  const { kind, head = '', resultDir, artifactId, token } = options;
  if ((pushes(kind) || kind === 'review') && !/^[0-9a-f]{40}$/.test(head)) {
    throw new Mistake(`A run of kind ${kind} needs the input "head": the full commit id that compose gave.`);
  }
  const { context, assignment } = await openRun(host, options).catch((thrown: unknown) => {
    if (host.run) host.log.warn(noCommentText({ kind, run: host.run }, artifactId));
    throw thrown;
  });
  return deliverRun({ ...context, token, assignment, head, resultDir, artifactId });
}
