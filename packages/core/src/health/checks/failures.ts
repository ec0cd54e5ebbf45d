import { ACTIONS_BOT, isAmong } from '../../model/account.js';
import type { Comment } from '../../model/comment.js';
import { inScope, itemRef, sameItem, type Item } from '../../model/item.js';
import { unixLines } from '../../text/line.js';
import { healthCheck, runOffender, type View } from './check.js';
import type { FailedDispatch } from './facts.js';

export const failures = healthCheck({
  finds:
    'The newest run of a kind on an item failed in a way that a new run can get past: secret-shaped text, refused outputs, or a blocker that has closed since.',
  hint: "Read the run's annotations, and dispatch it again if the cause is gone.",
  severity: 'fail',
  needs: { settings: '`dispatchWorkflow`', areIn: ({ config }) => config.dispatchWorkflow },
  reads: ['failedDispatches'],
  judge: ({ failedDispatches }) =>
    failedDispatches.flatMap((failed) => {
      const cause = passingCause(failed);
      const key = `${failed.kind} ${itemRef(failed.item)}`;
      return cause ? { ...runOffender(failed.run, cause), key } : [];
    }),
});

function passingCause({ annotations, hasClosedBlocker }: FailedDispatch): string | undefined {
  const text = annotations.join('\n');
  if (/secret-shaped/i.test(text)) return 'its result was refused for secret-shaped text';
  if (/\bE\d{3}\b|is not within the bounds/.test(text)) return 'its outputs were refused';
  return lacksData(annotations) && hasClosedBlocker ? 'what blocked it has closed' : undefined;
}

export function lacksData(annotations: readonly string[]): boolean {
  return annotations.some((text) => text.includes('required data was missing'));
}

const ITEM_LINK = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d{1,9})\b/g;

/** The first three other followed items that a run's status comment links in its reason. */
export function blockersOf(
  { run, item }: Pick<FailedDispatch, 'run' | 'item'>,
  comments: readonly Comment[],
  { config }: View,
): Item[] {
  const ending = `\n\n<!-- agentic-job-run: ${run.id} -->\n\n<!-- agentic-job-status -->`;
  const status = comments.findLast(
    ({ author, body }) =>
      isAmong(author, [config.bot, ACTIONS_BOT]) && unixLines(body).trimEnd().endsWith(ending),
  );
  const reason = status?.body.split(' Its reason:').slice(1).join(' ') ?? '';
  return [...reason.matchAll(ITEM_LINK)]
    .map(([, repository = '', number]) => ({ repository, number: Number(number) }))
    .filter((linked) => inScope(linked.repository, config.follow) && !sameItem(linked, item))
    .filter((linked, index, all) => all.findIndex((other) => sameItem(other, linked)) === index)
    .slice(0, 3);
}
