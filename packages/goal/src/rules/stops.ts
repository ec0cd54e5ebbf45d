import { createHash } from 'node:crypto';
import { duration, timestamp } from '@agent-board/core/model/time';
import { dollars, cut, oneLine, plural } from '@agent-board/core/text/line';
import type { Wall } from '../agents/walls/wall.js';
import type { Escalation, GateRun, Stop } from '../store/state.js';
import { MAX_CRAMPED_SESSIONS, percent } from './context.js';
import type { RestartLimits } from './restarts.js';

// Every way that a run ends, in words, with what the operator is told of it.

export type Halt = 'deadline' | 'cancelled' | 'stopped';
export type NewEscalation = Omit<Escalation, 'at' | 'undelivered'>;
export type Conclusion = Stop & { escalation?: NewEscalation };

const RETRY = 'Then remove .supervisor/BLOCKED, or run with "fresh".';

export function done(gates: string[], unproven: string[]): Conclusion {
  if (gates.length === 0)
    return { outcome: 'done', reason: 'The agent says that it is done; no gate checks that.' };
  const caveat =
    unproven.length > 0 ? ` Unproven, having passed before any work: ${unproven.join('; ')}` : '';
  return {
    outcome: 'done',
    reason: `The agent is done, and ${plural(gates.length, 'gate')} passed.${caveat}`,
  };
}

export function halted(halt: Halt): Conclusion {
  if (halt === 'deadline') return { outcome: 'paused', reason: 'The deadline came.', limit: 'runtime' };
  return { outcome: 'paused', reason: `The run was ${halt}.` };
}

export function overBudget(budgetUsd: number | undefined): Conclusion {
  const budget = budgetUsd === undefined ? "The agent's own budget" : `The budget of ${dollars(budgetUsd)}`;
  return { outcome: 'paused', reason: `${budget} is spent.`, limit: 'budget' };
}

export function atWall({ kind, evidence, resetsAt, keys = '' }: Wall): Conclusion {
  if (kind !== 'quota') {
    const reason =
      kind === 'key'
        ? `The agent cannot run, as its key is refused or missing. ${keys} It said: ${excerpt(evidence)}`
        : `The agent cannot run: ${excerpt(evidence)}`;
    const needs = kind === 'key' ? 'Set that secret to a valid key.' : 'Supply what is missing.';
    return { ...blocked(reason, keyOf('prerequisite', evidence), `${needs} ${RETRY}`, evidence), wall: kind };
  }
  const reset = resetsAt === undefined ? '' : ` that resets at ${timestamp(resetsAt)}`;
  const reason = `The agent hit a quota wall${reset}: ${excerpt(evidence)}${keys && ` (${keys})`}`;
  const key = keyOf(kind, reset || evidence);
  return {
    ...blocked(reason, key, `Wait for the reset, or add credit. ${RETRY}`, evidence),
    limit: 'cap',
    wall: kind,
    resetsAt,
  };
}

/** The agent wrote BLOCKED. It is asked to begin the file with its trigger. */
export function agentBlocked(note: string, notes: string): Conclusion {
  const evidence = note.trim() || notes.trim() || 'It did not say why.';
  const decision = /^decision\b/i.test(evidence);
  const needs = `${decision ? 'Decide, and put the answer in the goal or the mailbox.' : 'Supply what is missing.'} ${RETRY}`;
  const key = keyOf(decision ? 'decision' : 'prerequisite', evidence);
  return blocked(`The agent is blocked: ${excerpt(evidence)}`, key, needs, evidence);
}

/** The agent claims to be done, but its work cannot be handed on whole. */
export function notWhole(reason: string): Conclusion {
  return blocked(reason, keyOf('work', reason), `Put that right in the checkout. ${RETRY}`, reason);
}

export function failedTwice({ command, ending, output }: GateRun): Conclusion {
  const needs = `Check the gate and the goal against .supervisor/evidence.md. ${RETRY}`;
  const evidence = `$ ${command}\n${output}(${ending})`;
  return blocked(`A gate failed twice: ${excerpt(command)}`, keyOf('gate', command), needs, evidence);
}

export function cramped(fill: number | undefined): Conclusion {
  const reason = `${MAX_CRAMPED_SESSIONS} sessions in a row began with their context nearly full.`;
  const needs = `Shorten what the agent loads at its start, or correct "context-window". ${RETRY}`;
  return blocked(reason, 'prerequisite:context', needs, `The last usage event read ${percent(fill)}.`);
}

export function outOfRestarts(
  { maxRestarts, windowMs }: RestartLimits,
  last: string,
  evidence: string,
): Conclusion {
  const limit = `${plural(maxRestarts, 'restart')} in ${duration(windowMs)}`;
  return gaveUp(`The limit of ${limit} is reached. ${last}`, evidence);
}

export function agentGaveUp(note: string): Conclusion {
  return gaveUp(`GAVE_UP is present: ${excerpt(note) || 'it does not say why.'}`, note);
}

/** Stops nothing: the operator only learns of it. */
export function contextFull(session: string, fill: number | undefined): NewEscalation {
  return {
    key: keyOf('context', session),
    summary: `The context was ${percent(fill)} full, so the agent goes on in a new session.`,
    needs: 'Nothing now. If it happens often, split the goal.',
    evidence: `The last usage event of session ${session} read ${percent(fill)}.`,
  };
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function blocked(reason: string, key: string, needs: string, evidence: string): Conclusion {
  return { outcome: 'blocked', reason, escalation: { key, summary: reason, needs, evidence } };
}

function gaveUp(reason: string, evidence: string): Conclusion {
  const needs =
    'Find the cause in .supervisor/worker.log. Then remove .supervisor/GAVE_UP, or run with "fresh".';
  return {
    outcome: 'gave-up',
    reason,
    escalation: { key: keyOf('gave-up', reason), summary: reason, needs, evidence },
  };
}

function keyOf(trigger: string, subject: string): string {
  return `${trigger}:${digest(subject)}`;
}

function excerpt(text: string): string {
  return cut(oneLine(text), 300);
}
