/** The texts that an agent is started with, and their bounds. */
import { itemAt, type IssueAddress } from '../../config/fields.js';
import { itemRef } from '../../model/item.js';
import { Mistake } from '../../model/mistake.js';

export const MAX_TASK_BYTES = 48 * 1024;
export const MAX_SESSION_BYTES = 60_000;

export const REQUEST_HEADING = 'Operator request (public):';

export interface Profile {
  profile: string;
  skill: string;
}

export function composeTask(profile: Profile | undefined, task: string, request: string): string {
  const text = `${preamble(profile)}${task}\n\n${REQUEST_HEADING}\n${request}\n`;
  return within(MAX_TASK_BYTES, text, { ...profile, task, "operator's request": request });
}

export interface SessionParts {
  rules: string;
  state: IssueAddress;
  requests: IssueAddress;
  prompt: string;
}

export function composeSession(profile: Profile | undefined, parts: SessionParts): string {
  const { rules, state, requests, prompt } = parts;
  const issues = `State issue: ${itemRef(itemAt(state))}. Requests issue: ${itemRef(itemAt(requests))}.`;
  const text = `${rules}\n${issues}\n\n${preamble(profile)}Opening prompt (task data):\n${prompt}`;
  return within(MAX_SESSION_BYTES, text, { rules, ...profile, prompt });
}

function preamble(profile: Profile | undefined): string {
  return profile ? `${profile.profile}\n${profile.skill}\n\n` : '';
}

/** Instructions are never cut to fit: the part that went missing could be the one that forbids something. */
export function within(maxBytes: number, text: string, parts: Record<string, string>): string {
  const bytes = Buffer.byteLength(text);
  if (bytes <= maxBytes) return text;
  const sizes = Object.entries(parts).map(([name, part]) => `${name} ${Buffer.byteLength(part)}`);
  throw new Mistake(
    `The task has ${bytes} bytes, and may have ${maxBytes}. Shorten one of its parts: ${sizes.join(', ')}.`,
  );
}
