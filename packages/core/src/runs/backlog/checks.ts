/** What compose and deliver ask of a run that the backlog started. A run that a person started is their own word. */
import type { Context } from '../../context.js';
import { backlogKindOf, type Marker } from '../../formats/marker.js';
import { readRunTitle } from '../../formats/run.js';
import { readTrail } from '../../formats/trail.js';
import { attempt } from '../../github/client/failure.js';
import { hasLabel } from '../../model/issue.js';
import { itemKey, sameRepository } from '../../model/item.js';
import { isFinished, type Run } from '../../model/run.js';
import type { Settings } from '../../settings/settings.js';
import { ifPermitted } from '../duplicate.js';
import { inOwnWorkflow } from '../history.js';
import { RunRefusal, type Assignment, type Target } from '../rules/assignment.js';
import { historyShowingOwnRun, type LateRefusal } from '../second-check.js';
import type { Vetted } from './read.js';
import { backlogOf, type BacklogSettings } from './standing.js';

/** The marker under which the backlog started this run, if it did. The poll adds the run's id after the dispatch, or never. */
function startOf({ kind, run }: Assignment, { comments }: Target, { config }: Settings): Marker | undefined {
  const { state, markers } = readTrail(comments, config.bot);
  const unnamed = kind === backlogKindOf(state) && state.at && !state.run ? state : undefined;
  const marker = markers.findLast((one) => one.marker.run === run.id)?.marker ?? unnamed;
  return marker?.admission && marker;
}

/** Why no model may be paid after all. Such a run is free, and its admission is given back. */
export async function backlogRefusal(
  context: Context,
  assignment: Assignment,
  target: Target,
  { standing, lineage: [issue] }: Vetted,
): Promise<LateRefusal | undefined> {
  const backlog = backlogOf(context.settings, assignment.item.repository);
  const start = startOf(assignment, target, context.settings);
  if (!backlog || !start) return undefined;
  if (issue.state !== 'open') return { rule: 'not-admitted', reason: 'it has just been closed' };
  if (standing.is !== 'admitted') {
    const isShown = await context.audience.maySee(target.issue);
    return { rule: 'not-admitted', reason: isShown ? standing.reason : 'it is no longer admitted' };
  }

  if (assignment.kind === 'plan') return undefined;
  if (standing.admission.plan) return { rule: 'not-admitted', reason: 'a plan has been asked for it since' };
  return noRoom(context, assignment, backlog, start);
}

/** Passes that race, and shards, each see room that the other is about to take. The earlier run gets it. */
async function noRoom(
  context: Context,
  { run: own, item }: Assignment,
  { maxRuns, maxOpen }: BacklogSettings,
  { counted }: Marker,
): Promise<LateRefusal | undefined> {
  const listRuns = async (): Promise<Run[]> => {
    const history = await historyShowingOwnRun(inOwnWorkflow(context));
    return [...(await history.runs()), ...(await history.unfinished())];
  };
  const runs = await attempt(() => ifPermitted(context, 'room for its run', listRuns()));
  if (!runs.known) return { rule: 'max-runs', reason: `the runs could not be counted: ${runs.cause}` };
  const earlier = runs.value.flatMap((run) => {
    const title = readRunTitle(run.title);
    return title?.kind === 'implement' && run.id < own.id ? { run, issue: title.item } : [];
  });

  const inFlight = earlier.filter(({ run }) => !isFinished(run)).map(({ issue }) => itemKey(issue));
  if (new Set(inFlight).size >= maxRuns)
    return { rule: 'max-runs', reason: `backlog.maxRuns (${maxRuns}) earlier runs are in flight` };
  if (!counted) return undefined;
  const unseen = earlier
    .filter(({ run, issue }) => run.id > counted.run && sameRepository(issue.repository, item.repository))
    .map(({ issue }) => itemKey(issue));
  return new Set([...counted.issues, ...unseen]).size >= maxOpen
    ? { rule: 'max-open', reason: `an earlier run took the last place of backlog.maxOpen (${maxOpen})` }
    : undefined;
}

/** The label may come off too late for a cancellation to reach the run. */
export function withdrawnFromBacklog(
  assignment: Assignment,
  target: Target,
  settings: Settings,
): RunRefusal | undefined {
  const start = startOf(assignment, target, settings);
  const label = backlogOf(settings, assignment.item.repository)?.label;
  const isUnlabelled =
    label !== undefined && !start?.admission?.inherited && !hasLabel(target.issue.labels, label);
  return start && (start.cancelled || isUnlabelled)
    ? new RunRefusal('withdrawn', 'the issue was taken out of the backlog')
    : undefined;
}
