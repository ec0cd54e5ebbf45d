/** The `nudge` request. The agent may ask for the remedies that need no model, and for nothing wider. */
import * as z from 'zod';
import type { Ledger } from '../../../formats/nudge-ledger.js';
import { readItemRef, type Item } from '../../../model/item.js';
import { itemAt } from '../../../settings/fields.js';
import { printable } from '../../../text/line.js';
import { requestSchema, type RequestForm } from '../../requests/validators/form.js';
import { publicText } from '../../requests/validators/public-text.js';
import { fixedRemedies, NUDGE_KINDS, type NudgeKind, type NudgeSetup } from './allowlist.js';
import { sameName } from './incidents.js';
import { allEscalated, isSpent, type NudgePlan } from './plan.js';

const schema = requestSchema('nudge', {
  kind: z.enum(NUDGE_KINDS),
  target: z
    .string()
    .regex(/^[\w./ -]{1,250}(#\d+)?$/, 'is no workflow, repository or pull request')
    .describe('`OWNER/REPO/WORKFLOW.yml`, a pull request as `OWNER/REPO#N`, or the wrapper repository.'),
  diagnosis: publicText(280)
    .refine((text) => !printable(text).includes('\n'), 'is more than one line')
    .describe('The cause that the evidence shows, in one line.'),
});

export type NudgeFields = z.infer<typeof schema>;

export const NUDGE_FORM: RequestForm<NudgeFields> = {
  action: 'nudge',
  description:
    'Applies a known, reversible remedy: starts a configured workflow, re-runs a flaky run or flags a stale pin.',
  conditions:
    '`nudges.enabled` is true, and the settings give the kind this target. No incident on the target has used up ' +
    'its nudges. A re-run needs a failure that looks like infrastructure, and `rerunFlaky` unset.',
  schema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'nudge',
      kind: 'poke_wedged_promotion',
      target: 'acme/ops/poll.yml',
      diagnosis: 'The last poll ended at a rate limit, which has since lifted.',
    },
  ],
  dailyCap: { setting: 'nudges.dailyCap', of: ({ supervisor }) => supervisor.nudges.dailyCap },
  notAfter: ['nudge'],
  subject({ kind, target }) {
    const item = readItemRef(target);
    return item ? { item, detail: kind } : { detail: `${kind}, ${target}` };
  },
};

/** The issue of the ledger and the thread, while the kill switch is on. */
export function nudgesIssue({ supervisor: { nudges } }: NudgeSetup): Item | undefined {
  return nudges.enabled && nudges.issue ? itemAt(nudges.issue) : undefined;
}

/** The give-up window binds the agent too. */
export function givenUpOn(target: string, { entries }: Ledger, settings: NudgeSetup): boolean {
  return entries.some((entry) => sameName(entry.target, target) && isSpent(entry, settings));
}

/** The targets that the agent is told of: those that no nudge of this pass or an earlier one has taken. */
export function openTargets(plan: NudgePlan, settings: NudgeSetup): Partial<Record<NudgeKind, string[]>> {
  const taken = [...plan.nudges.flat(), ...plan.pending, ...allEscalated(plan)];
  const open = NUDGE_KINDS.map((kind): [NudgeKind, string[]] => [
    kind,
    fixedRemedies(kind, settings)
      .map(({ target }) => target)
      .filter((target) => !taken.some((one) => sameName(one.target, target))),
  ]);
  return Object.fromEntries(open.filter(([, targets]) => targets.length > 0));
}
