/** A dispatched run and its target, as plain facts. */
import type { RunKind } from '../../../../src/model/run.js';
import type { Assignment, Target } from '../../../../src/runs/rules/assignment.js';
import type { Bounds } from '../../../../src/settings/fix-bounds.js';
import type { Settings } from '../../../../src/settings/settings.js';
import { BOT, pullRequest } from '../../../pulls/builders.js';
import { stepSettings } from '../../../settings/builders.js';
import { issue } from '../../../supervisor/requests/rules/builders.js';

export const PLACE = { repository: 'acme/app', branch: 'work', base: 'main' };

export function assignment(kind: RunKind, repository = 'acme/app'): Assignment {
  return { kind, item: { repository, number: 7 }, run: { id: 50, url: 'run-url' } };
}

export function target(changes: Partial<Target> = {}): Target {
  return { issue: issue(), comments: [], place: PLACE, pr: pullRequest(), ...changes };
}

export function policy(keys: object = {}): Settings {
  return stepSettings({ dispatchWorkflow: 'dispatch.yml', bot: BOT, ...keys });
}

export function bounded(keys: Partial<Bounds>): Settings {
  return { ...policy(), fixBounds: [{ repos: ['acme/app'], branches: ['work'], bases: [], ...keys }] };
}
