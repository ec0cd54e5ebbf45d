import { readTeams, type Host } from '../context.js';
import { writeSnapshot } from '../formats/board-snapshot.js';
import { attempt } from '../github/client/failure.js';
import type { Known } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import {
  otherBoard,
  readBoard,
  readStatusPlan,
  repositoriesOf,
  type BoardSource,
} from '../projects/board.js';
import type { StatusPlan } from '../projects/rules/drift.js';
import type { ConfigInputs } from '../settings/config.js';
import { load, POLL_ONLY, type SettingsPaths } from '../settings/load.js';
import { withTeams } from '../settings/teams.js';

export interface ReconcileOptions extends SettingsPaths, BoardSource {
  operator?: ConfigInputs['operator'];
}

export interface ReconcileReport {
  plan: Known<StatusPlan>;
  /** The board as a snapshot file's text. It is whole even where no plan could be made. */
  snapshot: string;
}

/** The poll's settings must say where to follow and dispatch. A plan does neither, so it can be made from anywhere. */
const NO_REPOSITORY = 'none/none';

/** Plans a board's Status repairs by the rules of the poll's preview. It writes nothing. */
export async function planReconcile(context: Host, options: ReconcileOptions): Promise<ReconcileReport> {
  const { github, clock, log, repository = NO_REPOSITORY } = context;
  const { operator: named, project, snapshot, ...paths } = options;
  const settings = await load(
    { ...context, repository },
    { ...paths, inputs: { operator: named } },
    POLL_ONLY,
  );
  for (const warning of settings.warnings) log.warn(warning);
  const { operators, statusReconcile: configured } = withTeams(
    settings.config,
    await readTeams(github, settings.config),
  );

  const source =
    (project ?? snapshot) === undefined ? { project: configured?.project } : { project, snapshot };
  const board = await readBoard(github, source);
  if (!board)
    throw new Mistake('There is no board. Give --project or --snapshot, or set statusReconcile.project.');
  const other = configured && otherBoard(board, configured.project);
  if (other) throw new Mistake(`The settings are for another board: ${other}.`);

  const scope = configured ?? { repositories: repositoriesOf(board), runRepositories: [] };
  return {
    plan: await attempt(() => readStatusPlan(github, board, { ...scope, operators })),
    snapshot: writeSnapshot(board, clock.now()),
  };
}
