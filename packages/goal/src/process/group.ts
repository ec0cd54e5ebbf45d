import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import type { Environment } from '../environment.js';
import { groupIsRunning, identify, signalGroup, type Identity } from './table.js';

export const SHELL = '/bin/sh';

const POLL_MS = 20;
/** A process that left the group may hold the pipes open for ever. */
const DRAIN_MS = SECOND;
/** The rest of a longer line is dropped. An event in JSON may hold a picture. */
const MAX_LINE_CHARACTERS = { json: 8_000_000, text: 250_000 };

/** Waits on a pipe from the runner. If that closes with no word, the runner was killed, and it ends the group. */
const LIFELINE = 'read -r _ || { kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"; }';

export type Stream = 'stdout' | 'stderr';

export interface Program {
  file: string;
  args: string[];
  cwd: string;
  env: Environment;
  input?: string | Readable;
}

export interface Listener {
  onLine(line: string, stream: Stream): void;
  /** Any output, a whole line or not. */
  onOutput(): void;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Why it never started. */
  error?: string;
}

export interface Group {
  leader: Identity | undefined;
  /** Settles when the leader exits. Others of the group may live on. */
  exit: Promise<Exit>;
  /** Ends all that is left of the group, and reads the last of its output. */
  end(grace: number): Promise<void>;
}

/** Starts a program as the leader of a new process group. */
export function startGroup({ file, args, cwd, env, input }: Program, listener: Listener): Group {
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(file, args, { cwd, env, detached: true });
  } catch (thrown) {
    // Node throws for the rarer causes, such as arguments that are too long.
    return notStarted(Promise.resolve({ code: null, signal: null, error: messageOf(thrown) }));
  }
  const exit = new Promise<Exit>((resolve) => {
    child.on('exit', (code, signal) => resolve({ code, signal }));
    child.on('error', ({ message }) => resolve({ code: null, signal: null, error: message }));
  });
  const { pid } = child;
  if (pid === undefined) return notStarted(exit);

  const dismissLifeline = startLifeline(pid);
  // A program need not read its input.
  child.stdin.on('error', () => undefined);
  if (typeof input === 'object') input.pipe(child.stdin);
  else child.stdin.end(input);
  const read = Promise.all([
    readLines(child.stdout, 'stdout', listener),
    readLines(child.stderr, 'stderr', listener),
  ]);
  return {
    leader: identify(pid),
    exit,
    async end(grace) {
      await endGroup(pid, grace);
      await Promise.race([read, sleep(DRAIN_MS, undefined, { ref: false })]);
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
      await Promise.all([read, dismissLifeline()]);
    },
  };
}

function notStarted(exit: Promise<Exit>): Group {
  return { leader: undefined, exit, end: () => Promise.resolve() };
}

export async function endGroup(group: number, grace: number): Promise<void> {
  if (!signalGroup(group, 'SIGTERM')) return;
  await groupEnded(group, grace);
  if (signalGroup(group, 'SIGKILL')) await groupEnded(group, DRAIN_MS);
}

export function describeExit({ code, signal, error }: Exit): string {
  if (error) return `could not be started (${error})`;
  return signal ? `was killed by ${signal}` : `exited with ${code ?? 0}`;
}

async function groupEnded(group: number, patience: number): Promise<void> {
  const until = Date.now() + patience;
  while (groupIsRunning(group) && Date.now() < until) await sleep(POLL_MS);
}

function startLifeline(group: number): () => Promise<void> {
  const lifeline = spawn(SHELL, ['-c', LIFELINE, 'agent-board-lifeline', String(group)], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const gone = new Promise((resolve) => lifeline.on('exit', resolve).on('error', resolve));
  lifeline.stdin.on('error', () => undefined);
  return async () => {
    lifeline.stdin.end('\n');
    await gone;
  };
}

function readLines(pipe: Readable, stream: Stream, listener: Listener): Promise<void> {
  let partial = '';
  // Kept apart, as a look at the growing line would copy it each time.
  let opening: string | undefined;
  pipe.setEncoding('utf8').on('data', (chunk: string) => {
    listener.onOutput();
    const lines = chunk.split('\n');
    const room = MAX_LINE_CHARACTERS[opening === '{' ? 'json' : 'text'];
    lines[0] = partial.length < room ? partial + (lines[0] ?? '') : partial;
    partial = lines.pop() ?? '';
    if (lines.length > 0 || opening === undefined) opening = partial[0];
    for (const line of lines) listener.onLine(line, stream);
    // Node would read a full pipe many times over before it looked at a timer or a signal.
    pipe.pause();
    setImmediate(() => pipe.resume());
  });
  return new Promise((resolve) => {
    pipe.on('close', () => {
      if (partial) listener.onLine(partial, stream);
      resolve();
    });
  });
}
