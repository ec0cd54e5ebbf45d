import { statSync } from 'node:fs';
import type { AgentResult } from '@agent-board/core/formats/result';
import { Mistake } from '@agent-board/core/model/mistake';
import { advisorFolder } from './advisors.js';
import { byPriority, type Urgency } from './rules/priority.js';
import { costOf, rounded } from './rules/spend.js';
import { FILES, Folder, FOLDER } from './store/folder.js';
import { lockHolder } from './store/lock.js';
import { newState, readState, type Escalation } from './store/state.js';

export interface GoalStatus extends Urgency {
  advisor?: string;
  workingDirectory: string;
  reason?: string;
  session?: string;
  turns: number;
  restarts: number;
  cost: AgentResult['cost'];
  /** Instructions that wait for the next turn. */
  mail: number;
  escalations: Escalation[];
}

export interface Status {
  /** The process id of the runner, if one is at work. */
  runner?: number;
  /** One goal, or the advisors with the most urgent first. */
  goals: GoalStatus[];
}

export function readStatus(workingDirectory: string): Status {
  const folder = new Folder(workingDirectory);
  const state = readState(folder);
  if (!state)
    throw new Mistake(`No goal has run in ${workingDirectory}: it has no ${FOLDER}/${FILES.state}.`);
  const advisors = state.advisors.map((path) => statusOf(advisorFolder(folder, path), path.split('/')[0]));
  return {
    runner: lockHolder(folder),
    goals: advisors.length > 0 ? advisors.sort(byPriority) : [statusOf(folder)],
  };
}

export function statusOf(
  folder: Folder,
  advisor?: string,
  state = readState(folder) ?? newState(),
): GoalStatus {
  const { stop, context, session, turn, turns, restarts, spend, escalations } = state;
  const { usd, partial } = costOf(spend);
  return {
    advisor,
    workingDirectory: folder.workingDirectory,
    outcome: stop?.outcome,
    reason: stop?.reason,
    session: session?.id,
    context,
    turns,
    restarts: restarts.total,
    cost: { usd: rounded(usd + (turn?.usd ?? 0)), partial: partial || turn !== undefined },
    evidenceAt: statSync(folder.path(FILES.evidence), { throwIfNoEntry: false })?.mtimeMs,
    mail: folder.list(FILES.mailbox).length,
    escalations,
  };
}
