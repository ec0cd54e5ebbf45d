/** The last part of a pass: where the board's Status has drifted, and with `statusReconcile.apply` its repair. */
import { attempt, GitHubError, isFailure } from '../github/client/failure.js';
import { readSelectField } from '../github/projects/projects.js';
import { itemRef } from '../model/item.js';
import type { Board } from '../model/project.js';
import { otherBoard, previewLine, readStatusPlan } from '../projects/board.js';
import { repairStatus, REQUESTS_FOR_A_REPAIR, type Repairing } from '../projects/repair.js';
import type { StatusChange } from '../projects/rules/drift.js';
import { plural } from '../text/line.js';
import type { PollPass } from './source.js';

const NO_PREVIEW = 'no status preview';

export async function reconcileStatus(pass: PollPass, board: Board | undefined): Promise<void> {
  const message = await previewAndRepair(pass, board);
  if (message) pass.report.errors.push({ repository: pass.settings.config.dispatchRepo, message });
}

/** Gives what kept it from the whole board, if anything did. */
async function previewAndRepair(pass: PollPass, board: Board | undefined): Promise<string | undefined> {
  const { github, writers, audience, log } = pass;
  const { statusReconcile, operators } = pass.settings.config;
  if (!statusReconcile?.enabled) return undefined;

  if (!board) return `${NO_PREVIEW}: statusReconcile needs its board: give the poll a project or a snapshot`;
  const other = otherBoard(board, statusReconcile.project);
  if (other) return `${NO_PREVIEW}: ${other}`;
  const scope = { ...statusReconcile, operators };
  const plan = await attempt(() => readStatusPlan(github, board, scope));
  if (!plan.known) return `${NO_PREVIEW}: ${plan.cause}`;
  log.info(previewLine(plan.value, await audience.maySee({ isPrivate: !board.isPublic })));

  const { proposals } = plan.value;
  const writer = statusReconcile.apply && writers?.bot;
  if (!writer || proposals.length === 0 || isLeftOver(pass, proposals.length)) return undefined;
  const field = await attempt(() => readSelectField(github, statusReconcile.project, 'Status'));
  if (!field.known) return `no Status was set: ${field.cause}`;
  await repairAll(pass, { github, writer, board, field: field.value, scope }, proposals);
  return undefined;
}

async function repairAll(
  pass: PollPass,
  repairing: Repairing,
  changes: readonly StatusChange[],
): Promise<void> {
  const { budget, report } = pass;
  for (const [index, change] of changes.entries()) {
    if (isLeftOver(pass, changes.length - index)) return;
    const { repository, number, to, reason } = change;
    try {
      const isSet = (await repairStatus(repairing, change)) === 'set';
      if (isSet) budget.count();
      const outcome = isSet
        ? `set to ${to}, as ${reason}`
        : 'left, as it has changed since the board was read';
      report.notes.push(`${itemRef(change)} status: ${outcome}`);
    } catch (thrown) {
      if (!(thrown instanceof GitHubError)) throw thrown;
      report.errors.push({ repository, number, message: `its Status could not be set: ${thrown.message}` });
      // A write whose reply was lost may have been made. One that was refused must not use up the others' turn.
      if (isFailure(thrown, 'lost')) budget.count();
      // The token would meet the same on every other item.
      if (isFailure(thrown, 'refused', 403) || isFailure(thrown, 'limited')) return;
    }
  }
}

/** Whether a limit leaves these changes to the next pass. The report then says so. */
function isLeftOver({ budget, github, report }: PollPass, changes: number): boolean {
  const cause = budget.spent ?? github.meter.shortOf(REQUESTS_FOR_A_REPAIR);
  if (!cause) return false;
  report.notes.push(`status: ${plural(changes, 'change')} left for the next pass, as ${cause}`);
  report.active = true;
  return true;
}
