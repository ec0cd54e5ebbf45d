import type { Applying } from '../../context.js';
import { receiptIn, writeReceipt } from '../../formats/receipt.js';
import { deleteComment, editComment, postComment, readComments } from '../../github/issues/comments.js';
import { refusalIn } from '../../github/pulls/writes.js';
import { shortSha } from '../../model/item.js';
import type { Pull } from '../../pulls/pull.js';
import { describeReceipt, receiptOf } from '../../pulls/receipt.js';
import { readTotalCost } from '../../runs/delivery/cost.js';
import type { Lane } from '../../settings/lanes.js';
import { inline } from '../../text/markdown.js';

/**
 * It is written before the merge: no pass reads a merged pull request, and a queue merges long after this one. A later
 * try rewrites it. Gives the error where GitHub refuses the comment, as on a locked pull request, which holds no merge.
 */
export async function leaveReceipt(context: Applying, pull: Pull): Promise<string | undefined> {
  const { github, writers } = context;
  const { pr, config } = pull;
  const body = await receiptBody(context, pull);
  const earlier = receiptIn(pr.comments, config.bot)?.comment;
  try {
    if (!earlier) {
      const { id } = await postComment(writers.bot, pr, body);
      const first = receiptIn(await readComments(github, pr), config.bot)?.comment;
      if (first && first.id !== id) await deleteComment(writers.bot, pr.repository, id);
    } else if (earlier.body !== body) await editComment(writers.bot, pr.repository, earlier.id, body);
    return undefined;
  } catch (thrown) {
    return `its receipt could not be written: ${refusalIn(thrown).cause}`;
  }
}

export async function receiptBody(context: Applying, pull: Pull, lane?: Lane): Promise<string> {
  const { pr, trail, config } = pull;
  const rounds = trail.markers.flatMap(({ marker: { run } }) => (run ? { run } : []));
  const receipt = receiptOf(
    pull,
    await readTotalCost(context, { pr, comments: pr.comments }, rounds),
    lane?.name,
  );
  const lines = describeReceipt(receipt).map((line) => `- ${inline(line)}`);
  const text = [`Cleared ${shortSha(pr.head)} to merge.`, '', ...lines].join('\n');
  return writeReceipt(receipt, text, config.generatedBy);
}
