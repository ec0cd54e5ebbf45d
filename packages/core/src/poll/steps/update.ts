import { rebaseBranch } from '../../github/landing.js';
import { readPullRequest } from '../../github/pull-requests.js';
import { shortSha } from '../../model/item.js';
import { inline } from '../../text/markdown.js';
import type { Pull } from '../rules/case.js';
import { ON, wait, type Update } from '../rules/plan.js';
import { postNote } from './note.js';
import type { Taken, Tools } from './step.js';
import { stopInstead } from './stop.js';

export async function takeUpdate(tools: Tools, plan: Update, pull: Pull): Promise<Taken> {
  const { pr, state } = pull;
  if (state.updated?.sha !== pr.head) {
    const text = `Updating the branch from ${shortSha(pr.head)}: ${inline(plan.reason)}. The new head needs its own approval.`;
    await postNote(tools, pull, { updated: { sha: pr.head, at: tools.clock.now() } }, text);
  }
  const refusal = await rebaseBranch(tools.writer, pr);
  if (!refusal) return { result: `rebased onto ${pr.baseBranch}` };

  const reason = `GitHub refuses to update its branch (${refusal.cause})`;
  const now = await readPullRequest(tools.github, pr);
  // After a wait for the base, the usual rounds follow. A conflict gets its round too.
  const lasts = plan.why === 'behind' && now.head === pr.head && now.mergeState === 'BEHIND';
  return lasts
    ? stopInstead(tools, pull, 'update-refused', reason)
    : { instead: { rule: 'update-refused', plan: wait(reason, ON.nextPass) } };
}
