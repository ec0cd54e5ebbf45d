import type { RunOptions } from '@agent-board/core/commands/run-policy';
import { KINDS } from '@agent-board/core/runs/rules/assignment';
import { settingsPaths } from './context.js';
import { choiceInput, integerInput, listInput, missingInput, requiredInput, textInput } from './inputs.js';

/** The inputs that compose and deliver share in a dispatched run. */
export function runInputs(): RunOptions {
  return {
    ...settingsPaths(),
    kind: choiceInput('kind', KINDS) ?? missingInput('kind'),
    repo: requiredInput('repo'),
    item: integerInput('item', { min: 1 }) ?? missingInput('item'),
    inputs: { operator: textInput('operator'), bot: textInput('bot'), follow: listInput('follow') },
  };
}
