/** Brings a branch up to date with its base, and reads what lets the new head keep its approval. */
import type { Applying } from '../../context.js';
import type { GitHub } from '../../github/client/client.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { readHeadOrigin, readPatch } from '../../github/pulls/patch.js';
import { updateBranch } from '../../github/pulls/writes.js';
import { readBranchRules } from '../../github/repositories/rules.js';
import type { Login } from '../../model/account.js';
import { shortSha } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';
import {
  digestOfPatch,
  wasMadeBy,
  type ApprovedUpdate,
  type UpdateEvidence,
} from '../../pulls/kept-approval.js';
import { laneOf } from '../../pulls/lanes/table.js';
import { ON, wait, type Update } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { inline } from '../../text/markdown.js';
import { postNote, stopInstead, type Taken } from './stop.js';

export async function takeUpdate(context: Applying, plan: Update, pull: Pull): Promise<Taken> {
  const { pr, facts } = pull;
  const { requiresSignatures } =
    facts.branchRules ?? (await readBranchRules(context.github, pr.repository, pr.baseBranch));
  await recordUpdate(context, plan, pull);
  // GitHub signs the merge commit that it makes, but a rebase leaves every commit unsigned.
  const refusal = await updateBranch(context.writers.bot, pr, requiresSignatures ? 'MERGE' : 'REBASE');
  if (!refusal)
    return {
      result: requiresSignatures ? `merged ${pr.baseBranch} into it` : `rebased onto ${pr.baseBranch}`,
    };

  const reason = `GitHub refuses to update its branch (${refusal.cause})`;
  const now = await readPullRequest(context.github, pr);
  // After a wait for the base, the usual rounds follow. A conflict gets its round too.
  const lasts = plan.why === 'behind' && now.head === pr.head && now.mergeState === 'BEHIND';
  return lasts
    ? stopInstead(context, pull, 'update-refused', reason)
    : { instead: { rule: 'update-refused', plan: wait(reason, ON.nextPass) } };
}

async function recordUpdate(context: Applying, plan: Update, pull: Pull): Promise<void> {
  const { pr, state, verdict, config } = pull;
  // The review job reads each new head anyway.
  const mayKeep = config.keepApprovals && verdict.state === 'approved' && verdict.by !== 'job';
  const patch = mayKeep && (await readPatchDigest(context.github, pr));
  const kept = patch ? { review: verdict.review.id, patch } : undefined;
  // An approval is kept only by an update that soon follows its note, so each try gets a note.
  if (state.updated?.sha === pr.head && !kept) return;

  const outlook = kept
    ? 'The new head keeps the approval if its patch is the same.'
    : laneOf(pull)
      ? 'The new head must meet the conditions of its lane anew.'
      : `The new head needs its own approval${mayKeep ? ', as GitHub does not show the whole patch' : ''}.`;
  const text = `Updating the branch from ${shortSha(pr.head)}: ${inline(plan.reason)}. ${outlook}`;
  await postNote(context, pull, { updated: { sha: pr.head, at: context.clock.now(), ...kept } }, text);
}

export async function readUpdateEvidence(
  github: GitHub,
  pr: PullRequest,
  update: ApprovedUpdate,
  bot: Login,
): Promise<UpdateEvidence> {
  const origin = await readHeadOrigin(github, pr);
  return wasMadeBy(update, origin, bot) ? { origin, patch: await readPatchDigest(github, pr) } : { origin };
}

async function readPatchDigest(github: GitHub, pr: PullRequest): Promise<string | null> {
  const files = await readPatch(github, pr);
  return files && digestOfPatch(files);
}
