/** Writes the Status that a plan proposes. */
import type { GitHub, Writer } from '../github/client/client.js';
import { present } from '../github/client/failure.js';
import { readProjectItem } from '../github/projects/items.js';
import { selectOption, type SelectField } from '../github/projects/projects.js';
import type { Board } from '../model/project.js';
import { readStatusPlan } from './board.js';
import type { StatusChange, StatusScope } from './rules/drift.js';

/** The item, its run, and the write. */
export const REQUESTS_FOR_A_REPAIR = 3;

export interface Repairing {
  github: GitHub;
  writer: Writer;
  board: Board;
  field: SelectField;
  scope: Omit<StatusScope, 'serverUrl'>;
}

/** The board is as old as the pass, or as its snapshot. So the item is read again, and written only if it still calls for this. */
export async function repairStatus(
  { github, writer, board, field, scope }: Repairing,
  change: StatusChange,
): Promise<'set' | 'outdated'> {
  const item = await readProjectItem(github, board, change.item);
  const { proposals } = await readStatusPlan(github, { ...board, items: item ? [item] : [] }, scope);
  if (proposals[0]?.to !== change.to) return 'outdated';

  const option = present(
    field.options.find(({ name }) => name === change.to),
    `the option "${change.to}"`,
  );
  await selectOption(writer, field, change.item, option.id);
  return 'set';
}
