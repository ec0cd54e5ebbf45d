import type { Instant } from '@agent-board/core/model/time';
import type { Environment } from '../environment.js';
import type { Exit, Stream } from '../process/group.js';
import type { Settings } from '../settings.js';

/** What differs from one agent to the next. */
export interface Adapter {
  /** The program that must be installed, and how to get it. */
  program?: { name: string; install: string };
  permissionModes?: readonly string[];
  /** Whether the runner chooses the session's id, rather than learning it from the agent. */
  pinsSession?: boolean;
  /** Whether it is known never to report dollars. */
  costless?: boolean;
  launch(request: LaunchRequest): { file: string; args: string[]; env?: Environment };
  /** Notes in `progress` what one line of output says. Returns what to show of it. */
  read(line: string, stream: Stream, progress: Progress, now: Instant): string[];
  /** For an agent that can only tell of a wall by how it ends. */
  wallAtExit?(exit: Exit, output: string, now: Instant): Wall | undefined;
  /** A model's window in tokens, until the agent has reported it. */
  windowOf?(model: string): number;
  transcripts?: {
    folder(env: Environment): string;
    /** Notes in `progress` what the transcript's last lines say and the output does not. */
    read?(lines: string[], progress: Progress): void;
  };
}

export interface LaunchRequest {
  settings: Settings;
  session?: { id: string; resume: boolean };
  /** What is left of the budget. */
  budgetUsd?: number;
  /** Where the repository keeps its objects. */
  gitFolder?: string;
}

/** Something that no restart can cure. */
export interface Wall {
  kind: 'quota' | 'prerequisite';
  /** The agent's own words. */
  evidence: string;
  resetsAt?: Instant;
}

/** What one turn's output has said so far. */
export interface Progress {
  session?: string;
  model?: string;
  lastMessage: string;
  /** The ids of the tool calls and subagents that are running. */
  tools: Set<string>;
  subagents: Set<string>;
  toolsEnded: number;
  /** The size of the conversation, at its first and latest reading, and how large it may get. */
  firstTokens?: number;
  tokens?: number;
  window?: number;
  /** The whole session's cost, as the agent reports it. */
  reportedUsd?: number;
  /** What each of this turn's messages may have cost. */
  estimates: Map<string, number>;
  /** The end of the last wait that the agent announced. */
  waitsUntil?: Instant;
  wall?: Wall;
  unresumable?: boolean;
  budgetSpent?: boolean;
}

export function newProgress(): Progress {
  return { lastMessage: '', tools: new Set(), subagents: new Set(), toolsEnded: 0, estimates: new Map() };
}

export function noteTokens(progress: Progress, tokens: number): void {
  progress.firstTokens ??= tokens;
  progress.tokens = tokens;
}

export function noteToolEnded(progress: Progress, id: string): void {
  progress.tools.delete(id);
  progress.toolsEnded += 1;
}

/** Undefined for a line that is no JSON object. */
export function jsonIn(line: string): unknown {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

export function option(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [name, value];
}
