import type { Readable } from 'node:stream';
import type { Prices } from '@agent-board/core/formats/prices';
import type { Instant } from '@agent-board/core/model/time';
import type { Environment } from '../environment.js';
import type { Program, Stream } from '../process/group.js';
import type { Settings } from '../settings.js';
import type { Progress } from './progress.js';
import type { TranscriptStore } from './transcript.js';

/** What differs from one agent to the next. */
export interface Adapter {
  /** The program that must be installed, and how to get it. */
  program?: { name: string; install: string };
  permissionModes?: readonly string[];
  /** Whether the runner chooses the session's id, rather than learning it from the agent. */
  pinsSession?: boolean;
  /** Whether it is known to report tokens and never dollars. */
  costless?: boolean;
  launch(request: LaunchRequest): Pick<Program, 'file' | 'args'> & { env?: Environment };
  /** Notes in `progress` what one line of output says. Returns what to show of it. */
  read(line: string, stream: Stream, progress: Progress, now: Instant): string[];
  /** For an agent that must be answered as it works. Any other is given its prompt as all its input. */
  converse?(request: DialogueRequest): Promise<Dialogue>;
  /** A model's window in tokens, until the agent has reported it. */
  windowOf?(model: string): number;
  transcripts?: TranscriptStore;
  /** Notes in `progress` what the transcript's last lines say and the output does not. */
  readTranscript?(lines: string[], progress: Progress): void;
  /** For an agent whose own total leaves out its subagents. */
  meterSubagents?(env: Environment, prices: Prices): SubagentMeter;
}

/** The dollars that a session's subagents have used so far. */
export type SubagentMeter = (session: string) => number;

export interface LaunchRequest {
  settings: Settings;
  session?: { id: string; resume: boolean };
  /** What is left of the budget. */
  budgetUsd?: number;
  /** Where the repository keeps its objects. */
  gitFolder?: string;
  /** Whether configuration that appears in the checkout during the turn is not to be obeyed. */
  distrustsCheckout?: boolean;
}

export interface DialogueRequest {
  prompt: string;
  /** The session to resume. */
  session?: string;
  progress: Progress;
  show: (text: string) => void;
  warn: (text: string) => void;
}

/** The runner's side of one turn's exchange with an agent. */
export interface Dialogue {
  /** What the runner says, for the agent's standard input. */
  input: Readable;
  /** Takes a line of standard output. False if the line is no part of the exchange. */
  hear(line: string): boolean;
  /** Asks the agent to end its turn, which lets it report the cost. Waits so many milliseconds at most. */
  cancel(patience: number): Promise<void>;
  /** Called when the program has gone. */
  close(): Promise<void>;
}

/** Undefined for a line that is no JSON object. */
export function jsonIn(line: string): unknown {
  try {
    return line.startsWith('{') && line.trimEnd().endsWith('}') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

export function option(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [name, value];
}
