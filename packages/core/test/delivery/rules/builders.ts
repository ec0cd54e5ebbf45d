/** A dispatched run and its target, as plain facts. */
import type { Assignment, DeliveredKind, Policy, Target } from '../../../src/runs/rules/assignment.js';
import type { Bounds } from '../../../src/settings/fix-bounds.js';
import { pollSettings } from '../../config/builders.js';
import { BOT, pullRequest } from '../../readiness/builders.js';
import { issue } from '../../requests/rules/builders.js';

export const PLACE = { repository: 'acme/app', branch: 'work', base: 'main' };

export function assignment(kind: DeliveredKind, repository = 'acme/app'): Assignment {
  return { kind, item: { repository, number: 7 }, run: { id: 50, url: 'run-url' } };
}

export function target(changes: Partial<Target> = {}): Target {
  return { issue: issue(), comments: [], place: PLACE, pr: pullRequest(), ...changes };
}

export function policy(keys: object = {}): Policy {
  const { config } = pollSettings({ dispatchWorkflow: 'dispatch.yml', ...keys });
  return {
    config: { ...config, bot: BOT },
    fixBounds: [],
    implementBranchPrefix: 'dispatch/',
    home: { repository: 'acme/ops', isPrivate: false, settings: [] },
  };
}

export function bounded(keys: Partial<Bounds>): Policy {
  return { ...policy(), fixBounds: [{ repos: ['acme/app'], branches: ['work'], bases: [], ...keys }] };
}
