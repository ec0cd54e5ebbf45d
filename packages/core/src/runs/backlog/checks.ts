/** What compose and deliver ask of a run that the backlog started. A run that a person started is their own word. */
import type { Context } from '../../context.js';
import { backlogKindOf, type Marker } from '../../formats/marker.js';
import { readRunTitle } from '../../formats/run.js';
import type { FreeRefusal } from '../../formats/run-jobs.js';
import { readTrail } from '../../formats/trail.js';
import { hasLabel } from '../../model/issue.js';
import { itemKey } from '../../model/item.js';
import type { Settings } from '../../settings/settings.js';
import { earlierRuns } from '../duplicate.js';
import { RunRefusal, type Assignment, type Target } from '../rules/assignment.js';
import { backlogOf, type Standing } from './standing.js';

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
  standing: Standing,
): Promise<{ rule: FreeRefusal; reason: string } | undefined> {
  const backlog = backlogOf(context.settings, assignment.item.repository);
  if (!backlog || !startOf(assignment, target, context.settings)) return undefined;
  if (standing.is !== 'admitted') {
    const isShown = await context.audience.maySee(target.issue);
    return { rule: 'not-admitted', reason: isShown ? standing.reason : 'it is no longer admitted' };
  }

  if (assignment.kind === 'plan') return undefined;
  if (standing.admission.plan) return { rule: 'not-admitted', reason: 'a plan has been asked for it since' };

  // Passes that race, and shards, each see room that the other is about to take.
  const earlier = (await earlierRuns(context, assignment)).flatMap(({ title }) => {
    const other = readRunTitle(title);
    return other?.kind === 'implement' ? itemKey(other.item) : [];
  });
  return new Set(earlier).size >= backlog.maxRuns
    ? { rule: 'max-runs', reason: `backlog.maxRuns (${backlog.maxRuns}) earlier runs are in flight` }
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
