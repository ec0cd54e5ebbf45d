/** Jobs that failed before they ran any of the change. Only the names of their steps can tell. */
import { failedStep, type Job, type JobStep } from '../model/run.js';

/** The runner's own steps. It pulls the image of a Docker action before the workflow's first. */
const SET_UP = /^(?:Set up (?:job|runner)|Initialize containers|Pull [\w.-]+\/[\w./-]+[:@]\S+)$/;

const CHECKING_OUT = /^(?:git )?(?:check(?:ing)? ?out|clone)\b/;
const WHAT_IS_CHECKED_OUT = new Set(
  `the this our and with into from to git github code codebase repo repository source sources project files pr pull
  request head base branch commit ref main master merge latest current full history submodules go module directory`.split(
    /\s+/,
  ),
);

/** Every word counts, so that "Checkout page tests" is not taken for one. */
export function isCheckout({ name }: JobStep): boolean {
  if (/^(?:run )?actions\/checkout@\S+$/i.test(name)) return true;
  const words = (name.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
  const rest = words.replace(CHECKING_OUT, '').split(' ').filter(Boolean);
  return CHECKING_OUT.test(words) && rest.every((word) => WHAT_IS_CHECKED_OUT.has(word));
}

/** What failed in place of the change, if anything did. */
export function earlyFailureOf(job: Job): string | undefined {
  const step = failedStep(job);
  if (step?.conclusion !== 'failure') return undefined;
  if (SET_UP.test(step.name)) return 'its set-up failed';
  return isCheckout(step) ? 'its checkout failed' : undefined;
}
