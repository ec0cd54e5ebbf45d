/** The option `trustedRef`: for as long as the agent runs, its configuration is that commit's and not the head's. */
import { Mistake } from '@agent-board/core/model/mistake';
import { cut } from '@agent-board/core/text/line';
import { fenced } from '@agent-board/core/text/markdown';
import type { Checkout } from './git/checkout.js';
import { named } from './git/paths.js';
import { swapAllIn, swapAllOut } from './git/submodule-swap.js';
import type { Job } from './job.js';
import { FILES } from './store/folder.js';

const MAX_KEPT_CHARACTERS = 100_000;

/** Resolved before the agent can move the ref. A fork's head may be checked out under the base branch's own name. */
export function trustedCommit(checkout: Checkout | undefined, ref: string): string {
  const commit = checkout?.commit(`refs/remotes/origin/${ref}`) ?? checkout?.commit(ref);
  if (commit && checkout?.head()) return commit;
  throw new Mistake(
    `"trusted-ref" is "${cut(ref, 200)}", and the checkout has no such commit. Check out with "fetch-depth: 0".`,
  );
}

export function useTrustedConfig(job: Job): void {
  const { checkout, run, state } = job;
  if (!checkout || !run.trustedCommit) return;
  job.swapped = swapAllIn(checkout, run.trustedCommit, state.startCommit ?? 'HEAD');
  if (job.swapped.length > 0) job.info(`The agent sees ${named(job.swapped)} as "trusted-ref" has it.`);
}

/** Also undoes what a killed runner left. The gates and the result see the head's own files. */
export function restoreOwnConfig(job: Job): void {
  if (!job.checkout) return;
  const { rewritten, conflicts } = swapAllOut(job.checkout);
  for (const { path, text } of conflicts) {
    const kept = fenced(job.scrub(cut(text, MAX_KEPT_CHARACTERS)));
    job.folder.append(FILES.evidence, `## The agent's version of ${named([path])}\n\n${kept}\n\n`);
  }
  const unapplied = [...job.state.unappliedEdits, ...conflicts.map(({ path }) => path)];
  job.update({ unappliedEdits: [...new Set(unapplied)].filter((path) => !rewritten.includes(path)) });
}
