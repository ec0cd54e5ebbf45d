/** The last rules before a merge: GitHub can merge it, and its base's rules let it. */
import { SETTLED } from '../../model/hold.js';
import { shortSha } from '../../model/item.js';
import { listed } from '../../text/line.js';
import { laneOf } from '../lanes/table.js';
import { mergeMethodsFor } from '../merge-method.js';
import { need, ON, skip, wait, type Merge, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { describeGreen } from './green.js';
import { forAPerson, stopAfterADay } from './waits.js';

export const mergeable: Rule = (pull) =>
  pull.pr.mergeable === 'MERGEABLE'
    ? undefined
    : stopAfterADay(wait('GitHub has not yet worked out whether it can merge', ON.github), pull);

/** Even a squash is refused while one commit of the head is unsigned. */
export const unsignedCommits: Rule = (pull) => {
  const { pr, facts } = pull;
  if (pr.mergeState !== 'BLOCKED' || !facts.branchRules?.requiresSignatures) return undefined;
  if (!facts.commits) return need('commits');
  const unsigned = facts.commits.filter(({ isSigned }) => !isSigned).map(({ sha }) => shortSha(sha));
  if (unsigned.length === 0) return undefined;
  const which = `${listed(unsigned, 3)} ${unsigned.length === 1 ? 'has' : 'have'} no verified signature`;
  return forAPerson(`${pr.baseBranch} requires signed commits, and ${which}`, pull);
};

/** A token that may bypass the rule would merge all the same. GitHub does not say which rule is unmet. */
export const branchRule: Rule = (pull) => {
  const { pr, facts } = pull;
  const types = facts.branchRules?.unevaluated ?? [];
  if (pr.mergeState !== 'BLOCKED' || types.length === 0) return undefined;
  const rules = listed(types.map(ruleInWords));
  const reason = `GitHub blocks the merge, and ${pr.baseBranch} has ${types.length === 1 ? 'a rule' : 'rules'} for ${rules}`;
  return stopAfterADay(wait(reason, ON.github), pull);
};

/** As GitHub's pages name it, and as its API does. */
function ruleInWords(type: string): string {
  return type.includes('_') ? `${type.replaceAll('_', ' ')} (${type})` : type;
}

export const noMergeMethod: Rule = (pull) => {
  const { pr, config } = pull;
  if (pr.hasMergeQueue || mergeMethodsFor(pull).length > 0) return undefined;
  const reason = config.mergeMethod
    ? `mergeMethod allows only ${listed(config.mergeMethod)}, which the repository or its rules forbid`
    : 'the repository and its rules allow no merge method in common';
  return forAPerson(reason, pull);
};

export const behind: Rule = ({ pr, authorship, state, now }) => {
  if (pr.mergeState !== 'BEHIND' || pr.hasMergeQueue) return undefined;
  const reason = `it is behind ${pr.baseBranch}, whose rules want it up to date`;
  if (authorship?.kind === 'merge-only') return skip(reason, ON.author);
  const isUnderWay = state.updated?.sha === pr.head && now - state.updated.at < SETTLED;
  return isUnderWay
    ? wait('its branch is being updated', ON.github)
    : { step: 'update', why: 'behind', reason };
};

function describeApprover({ verdict }: Pull): string {
  if (verdict.state !== 'approved' || verdict.by === 'job') return 'the review job';
  const { author, isKept } = verdict.review;
  return `${author ?? 'a reviewer'}${isKept ? " before the poll's update, which left its patch the same" : ''}`;
}

export function ready(pull: Pull): Merge {
  const { queue, config } = pull;
  const again =
    queue.removal?.outcome === 'retry'
      ? `; try ${queue.state.tries + 1} of ${config.mergeQueue?.tries ?? 0} after the queue removed it (${queue.removal.why})`
      : '';
  const lane = laneOf(pull);
  const cleared = lane ? `admitted by lane ${lane.name}` : `approved by ${describeApprover(pull)}`;
  return { step: 'merge', reason: `${cleared}, and ${describeGreen(pull)}${again}`, ...(lane && { lane }) };
}
