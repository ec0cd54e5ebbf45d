/** The blocks that the goal runner checks, so that a faulty one goes back to the agent while it can still mend it. */
import type { Known } from '../model/known.js';
import { unixLines } from '../text/line.js';
import { FINDINGS_BLOCK } from './findings.js';
import { STEPS_BLOCK } from './steps.js';

export interface CheckedBlock {
  /** Its info string. */
  fence: string;
  /** What a task says about it. */
  request: string;
  /** The cause completes "the answer ...", and never quotes it. */
  read(answer: string): Known<unknown>;
}

const CHECKED_BLOCKS: CheckedBlock[] = [STEPS_BLOCK, FINDINGS_BLOCK];

/** No line that a task quotes can begin with an HTML comment, so only the task itself can ask for a check. */
function checkLine({ fence }: CheckedBlock): string {
  return `<!-- agent-board-answer: ${fence} -->`;
}

export function askForBlock(block: CheckedBlock): string {
  return `${block.request}\n${checkLine(block)}`;
}

/** A sentence for each block that the task asks for, and that the answer lacks or gets wrong. */
export function faultsOfAnswer(task: string, answer: string): string[] {
  const lines = unixLines(task).split('\n');
  return CHECKED_BLOCKS.filter((block) => lines.includes(checkLine(block))).flatMap((block) => {
    const read = block.read(answer);
    return read.known ? [] : `The answer ${read.cause}.`;
  });
}
