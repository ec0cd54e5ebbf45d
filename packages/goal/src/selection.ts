/** Which goals a command means by a name, a group, a folder or a goal file. */
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import { listed } from '@agent-board/core/text/line';
import { goalsIn } from './control.js';
import { Registry, type NamedGoal } from './registry.js';
import type { GoalStatus } from './status.js';
import { FILES, Folder } from './store/folder.js';

/** A folder that is given by its path has no name. */
export interface Selection {
  goals: (Partial<NamedGoal> & { workingDirectory: string })[];
  isGroup: boolean;
}

/** A folder in which a goal has run comes before a goal of that name, and that before a group. */
export function select(which: string | undefined, { group }: { group?: string }): Selection {
  if (which !== undefined && group !== undefined) throw new Mistake('Give a goal or --group, not both.');
  const path = resolve(which ?? '.');
  const stats = statSync(path, { throwIfNoEntry: false });
  const folder = { workingDirectory: stats?.isFile() ? dirname(path) : path };
  if (group === undefined && stats?.isDirectory() && new Folder(path).has(FILES.state)) {
    return { goals: [folder], isGroup: false };
  }
  const known = new Registry(process.env).all();
  const named = known.find(({ name }) => name === which);
  if (named) return { goals: [named], isGroup: false };
  const members = known.filter((goal) => goal.group !== undefined && goal.group === (group ?? which));
  if (members.length > 0) return { goals: members, isGroup: true };
  if (group === undefined && stats) return { goals: [folder], isGroup: false };
  const names =
    known.length > 0
      ? `The goals are ${listed(
          known.map(({ name }) => name),
          10,
        )}.`
      : '';
  throw new Mistake(
    `There is no ${group === undefined ? 'goal, group or folder' : 'group'} "${group ?? which ?? ''}". ${names}`.trim(),
  );
}

/** The agents of a selection. In a group, each is labelled with its goal's name. */
export function agentsOf(
  { goals, isGroup }: Selection,
  advisor?: string,
): (GoalStatus & { label?: string })[] {
  return goals.flatMap(({ name, workingDirectory }) =>
    goalsIn(workingDirectory, advisor).map((agent) => ({
      ...agent,
      label: isGroup ? [name, agent.advisor ?? []].flat().join('/') : agent.advisor,
    })),
  );
}
