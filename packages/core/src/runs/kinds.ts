/** The kinds of agent run. A name in `RUN_KINDS` with no row here, or no key in `kindPools`, does not compile. */
import { RECEIPT_REQUEST } from '../formats/answer-blocks.js';
import type { CheckedBlock } from '../formats/checked-blocks.js';
import { FINDINGS_BLOCK } from '../formats/findings.js';
import { STEPS_BLOCK } from '../formats/steps.js';
import type { RunKind } from '../model/run.js';

export interface Kind {
  /** What it must be started on. */
  target: 'a pull request' | 'an issue' | 'either';
  /** Where its commits go. A kind with `nowhere` only answers. */
  pushesTo: 'the head' | 'a new branch' | 'nowhere';
  /** What every task of this kind says about how its work is delivered. */
  duty: string;
  /** Asks for a verdict at the end of its answer. */
  receipt?: string;
  /** A block that its answer must end with. An answer that gets it wrong goes back to the agent once. */
  block?: CheckedBlock;
}

export const KINDS: Record<RunKind, Kind> = {
  fix: {
    target: 'a pull request',
    pushesTo: 'the head',
    duty: 'Commit your changes on top of it, unless the task above asks otherwise. Your answer is posted as a comment: say what you changed.',
  },
  implement: {
    target: 'an issue',
    pushesTo: 'a new branch',
    duty: 'Commit what the issue asks for, with tests. Your answer becomes the description of a pull request that closes the issue.',
  },
  triage: {
    target: 'either',
    pushesTo: 'nowhere',
    duty: 'Find out where the issue stands. Change nothing. Your answer is posted as one comment.',
    receipt: RECEIPT_REQUEST,
  },
  research: {
    target: 'either',
    pushesTo: 'nowhere',
    duty: 'Answer with facts and links. Change nothing. Your answer is posted as one comment.',
  },
  plan: {
    target: 'an issue',
    pushesTo: 'nowhere',
    duty:
      'Read the code, and split the issue into as few steps as will do. Each is one pull request that can be reviewed and ' +
      'merged by itself, and is built by an agent that has only that step and this issue to go by. Change nothing. ' +
      'Your answer is posted for a person to accept.',
    block: STEPS_BLOCK,
  },
  review: {
    target: 'a pull request',
    pushesTo: 'nowhere',
    duty:
      "That is the pull request's base, without its change. Review the change as described below. Change nothing, and " +
      'neither apply nor run any of it. Your answer is posted on the pull request.',
    block: FINDINGS_BLOCK,
  },
};

export function pushes(kind: RunKind): boolean {
  return KINDS[kind].pushesTo !== 'nowhere';
}
