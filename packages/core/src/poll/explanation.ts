/** Why the poll does what it does with one pull request, for `explain` and for whoever asks on GitHub. */
import type { Context } from '../context.js';
import { receiptIn } from '../formats/receipt.js';
import { attempt } from '../github/client/failure.js';
import { readPatch } from '../github/pulls/patch.js';
import type { Decision } from '../model/decision.js';
import { inScope, type Item } from '../model/item.js';
import { valueOf } from '../model/known.js';
import { timestamp } from '../model/time.js';
import { adviceFor } from '../pulls/advice.js';
import type { Decided } from '../pulls/decide.js';
import { describeVerdict, judgeLanes } from '../pulls/lanes/table.js';
import { startsAgent } from '../pulls/plan.js';
import type { Pull } from '../pulls/pull.js';
import { describeReceipt } from '../pulls/receipt.js';
import { Gate } from '../runs/gate.js';
import {
  ADMISSION,
  roundRequest,
  turnedAway,
  type Admitted,
  type GateRefusal,
} from '../runs/rules/admission.js';
import { overrideInWords, overridesOf, type AppliedOverride } from '../settings/overrides.js';
import { findSigns } from '../signs/find.js';
import { signLines } from '../signs/wording.js';
import { decideAfresh } from './pull-requests/decisions.js';
import { decisionOf } from './report.js';
import { rowNamed } from './rules.js';

export interface Explanation {
  title: string;
  at: string;
  decision: Decision;
  /** The rules that it got past, in order. */
  passed: { rule: string; when: string }[];
  /** When the deciding rule applies. */
  when: string;
  /** What gets this item further. It holds no foreign text. */
  unblock: string;
  /** The entries of `repositories` that apply. */
  overrides: AppliedOverride[];
  /** What else a reader should know, each as a sentence of plain text. */
  notes: string[];
  /** Why a pass might not do as is said here. */
  warnings: string[];
}

/** Reads and decides as a pass would, and writes nothing. It throws where the pull request cannot be read. */
export async function explainPull(
  context: Context,
  item: Item,
  gate = new Gate(context),
): Promise<{ explanation: Explanation; decided: Decided }> {
  const decided = await withPatch(context, await decideAfresh(context, item));
  const { plan, pull } = decided;
  const admitted = startsAgent(plan) ? await gate.admit(roundRequest(plan, pull)) : undefined;
  return { explanation: explanationOf(decided, admitted), decided };
}

/** A pass reads no patch only to look for weakened tests. For one pull request that awaits a review, it is worth it. */
async function withPatch({ github }: Context, decided: Decided): Promise<Decided> {
  const { pull, state } = decided;
  if (state !== 'awaiting-review' || pull.facts.patch !== undefined) return decided;
  const patch = valueOf(await attempt(() => readPatch(github, pull.pr))) ?? null;
  return { ...decided, pull: { ...pull, facts: { ...pull.facts, patch } } };
}

export function adviceLine(unblock: string): string {
  return /^Nothing\b/.test(unblock) ? unblock.replace('Nothing', 'Nothing to do') : `What to do: ${unblock}`;
}

/** `admitted` is the gate's word on the round, where the decision is one. */
export function explanationOf(decided: Decided, admitted: Admitted | GateRefusal | undefined): Explanation {
  const { pull } = decided;
  const { rule, plan } = admitted && 'rule' in admitted ? turnedAway(decided.plan, admitted) : decided;
  const names = admitted ? ADMISSION.map(({ name }) => name) : [];
  const passedGate = names.slice(0, names.includes(rule) ? names.indexOf(rule) : undefined);
  const passed = [...new Set([...decided.passed, ...passedGate])];
  const { when = '', unblock = '' } = rowNamed(rule) ?? {};
  const { repository } = pull.pr;
  const overrides = overridesOf(pull.config, repository);
  const unfollowed = `These settings do not follow ${repository}, so the poll never reads this pull request.`;
  return {
    title: pull.pr.title,
    at: timestamp(pull.now),
    decision: decisionOf({ listed: pull.pr, decided, rule, plan }, false),
    passed: passed.map((name) => ({ rule: name, when: rowNamed(name)?.when ?? '' })),
    when,
    unblock: adviceFor({ pull, rule, plan }) ?? unblock,
    overrides,
    notes: [
      ...receiptNotes(pull),
      ...signNotes(pull),
      ...(rule === 'approval' ? laneNotes(pull) : []),
      ...overrides.map(overrideInWords),
    ],
    warnings: inScope(repository, pull.config.follow) ? [] : [unfollowed],
  };
}

/** A receipt for another head is of a merge that did not happen. */
function receiptNotes({ pr, config }: Pull): string[] {
  const receipt = receiptIn(pr.comments, config.bot)?.receipt;
  return pr.state === 'merged' && receipt?.sha === pr.head ? describeReceipt(receipt) : [];
}

function signNotes({ facts: { patch } }: Pull): string[] {
  if (patch === undefined) return [];
  return patch
    ? signLines(findSigns(patch), String).map((line) => `Its patch shows a sign of weakened tests, ${line}.`)
    : ['Its patch cannot be read whole, so it was not checked for weakened tests.'];
}

function laneNotes(pull: Pull): string[] {
  const verdicts = judgeLanes(pull);
  const refusals = 'needs' in verdicts ? [] : verdicts.flatMap((verdict) => describeVerdict(verdict) ?? []);
  return refusals.map((refusal) => `The ${refusal}.`);
}
