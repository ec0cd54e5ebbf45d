/** Whoever runs setup: their terminal and their browser. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { Mistake } from '@agent-board/core/model/mistake';

export interface Person {
  tell(line: string): void;
  /** Left out where there is no terminal. A hidden answer is not shown as it is typed. */
  ask?: (question: string, options?: { hidden: boolean }) => Promise<string>;
  /** Tries to open the address in a browser. */
  show(url: string): void;
}

export const RUN_AGAIN = 'Run the same command again to go on from here.';

export function askOn(
  input: NodeJS.ReadableStream,
  screen: NodeJS.WritableStream,
): NonNullable<Person['ask']> {
  return async (question, { hidden } = { hidden: false }) => {
    const output = hidden ? new Writable({ write: (_text, _encoding, done) => done() }) : screen;
    const terminal = createInterface({ input, output, terminal: true });
    const closed = new AbortController();
    terminal.on('close', () => closed.abort());
    // Only now is the terminal's own echo off.
    if (hidden) screen.write(`${question} `);
    try {
      return (await terminal.question(`${question} `, { signal: closed.signal })).trim();
    } catch {
      throw new Mistake(`Stopped. ${RUN_AGAIN}`);
    } finally {
      terminal.close();
      if (hidden) screen.write('\n');
    }
  };
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** It may fail in silence, as the address is printed too. */
export function openInBrowser(url: string): void {
  const { BROWSER } = process.env;
  const [program = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? []);
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Holds a first Ctrl-C back until `work` is done. A second ends the process at once. */
export async function uninterrupted<T>(person: Person, reason: string, work: () => Promise<T>): Promise<T> {
  let held: NodeJS.Signals | undefined;
  const release = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, hold));
  const hold = (signal: NodeJS.Signals): void => {
    held = signal;
    release();
    if (signal === 'SIGINT') person.tell(`One moment: ${reason}`);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  const result = await work().finally(release);
  if (held) throw new Mistake(`Stopped. ${RUN_AGAIN}`);
  return result;
}
