/** Every name that a decision of the poll can carry as its rule. */
import { ask, UNBLOCK } from '../pulls/place.js';
import { GUARDS, OWNERSHIP, READY, row, RULES, type Row } from '../pulls/rules/table.js';
import { ADMISSION } from '../runs/rules/admission.js';
import { ADMITTED, ISSUE_RULES } from './backlog/rules/table.js';

const A_LATER_PASS = 'Nothing: a later pass takes it up.';
const REFUSED = 'A refusal that lasts is one stop. Remove its cause, then take the label off.';

/** What the pass itself can put in place of a step. No rule decides these. */
// prettier-ignore
export const OF_THE_PASS: Row<undefined>[] = [
  row('slash-command', undefined, 'A writer gave a command on it.', 'Nothing: its reply says what came of it.', 'waiting'),
  row('max-writes', undefined, '`max-writes` is reached.', A_LATER_PASS, 'up-next'),
  row('one-update', undefined, 'Another branch on its base was updated and is on its way to a merge, or waits only for a freeze or the pause to end.', 'That one merges, or is not ready a day after its update.', 'up-next'),
  row('one-lane-merge', undefined, "A lane admits it, but this pass or another has just made a lane's merge there.", A_LATER_PASS, 'up-next'),
  row('budget', undefined, 'Requests, time (ten minutes) or a rate limit ended the pass.', 'Nothing: merges go first, and the next pass begins with what was left.', 'waiting'),
  row('unreadable', undefined, 'It could not be read.', 'See the error. The other pull requests go on.', 'waiting'),
  row('step-failed', undefined, 'Its step failed.', 'See the error. The other pull requests go on.', 'waiting'),
  row('changed', undefined, 'An issue changed between two reads.', A_LATER_PASS, 'up-next'),
  row('head-moved', undefined, 'Its head moved under the merge.', A_LATER_PASS, 'waiting'),
  row('merge-pending', undefined, 'GitHub is merging it in the background.', 'GitHub finishes. After a day this is a stop.', 'waiting'),
  row('merge-refused', undefined, 'GitHub refused the merge.', REFUSED, ask('owner', 'Merge by hand')),
  row('update-refused', undefined, 'GitHub refused to update its branch.', REFUSED, ask('owner', 'Update its branch')),
  row('step-refused', undefined, 'GitHub refused a re-run, a new title or a new base.', REFUSED, UNBLOCK),
];

export function rowNamed(name: string): Row<unknown> | undefined {
  const rows = [
    ...OWNERSHIP,
    ...RULES,
    READY,
    ...GUARDS,
    ...ADMISSION,
    ...OF_THE_PASS,
    ...ISSUE_RULES,
    ADMITTED,
  ];
  return rows.find((candidate) => candidate.name === name);
}

/** The rules under which a run waits for one of the operator's limits. */
export const LIMITS = ['spend-limit', 'runs-per-day'];

/** Why a rule applied, in words that hold nothing of the pull request. */
export function generalReason(rule: string): string | undefined {
  return rowNamed(rule)?.when.replaceAll('`', '').replace(/\.$/, '');
}

/** A reason, for readers who may not see its repository. */
export function withheldReason(rule: string, reason: string): string {
  // What a limit says is all in our own words, and holds the time that a reader looks for.
  const limit = LIMITS.includes(rule) && /, but ((?!.*, but ).*)$/s.exec(reason)?.[1];
  return limit || (generalReason(rule) ?? 'its repository is private');
}
