/** The goal runner, under an agent that prints, or leaves behind, far too much. */
import { execSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECOND } from '@agent-board/core/model/time';
import { runBuiltAction } from '../../packages/action-kit/test/built.js';
import { atMost, type Result } from './figure.js';
import { MEASURED, usageIn } from './step.js';

const LINES = 100_000;
const CANCEL_AFTER = 5 * SECOND;
const TEXT = 'A line of the length that a test runner or a compiler prints';
const EVENT = `{"type":"assistant","message":{"id":"m%.0f","usage":{"input_tokens":9},"content":[{"type":"text","text":"${TEXT}"}]}}`;
const CLAIM = 'touch .supervisor/DONE';

const COMMIT = 'git -c user.name=a -c user.email=a@example.com commit -qm Change';
const LEFTOVERS = {
  'a 600 MB file': 'truncate -s 600M dump',
  '60,000 files': 'mkdir -p out; cd out; seq 60000 | xargs touch; cd ..',
  'a 200 MB answer': 'yes | head -c 200000000 > .supervisor/result.md',
};

export async function goal(): Promise<Result[]> {
  const text = await run('command', `seq -f '${TEXT} %.0f' ${LINES}; ${CLAIM}`);
  const events = await run('claude', `seq -f '${EVENT}' ${LINES}; ${CLAIM}`);
  const endless = {
    'short lines': await run('command', 'yes'),
    'one line': await run('command', 'tr "\\0" x < /dev/zero'),
  };
  const leftovers = [];
  for (const [what, script] of Object.entries(LEFTOVERS)) {
    const { megabytes } = await run('command', `touch lexer; git add lexer; ${COMMIT}; ${script}; ${CLAIM}`);
    leftovers.push(atMost(400, `Peak memory, for ${what}`, megabytes, 'MB'));
  }
  return [
    { work: 'The goal runner hands on a commit, and leaves out what lies beside it', figures: leftovers },
    {
      work: 'The goal runner reads 100,000 lines',
      figures: [
        atMost(2, 'CPU time, for text', text.cpuSeconds, 's'),
        atMost(2, "CPU time, for Claude Code's events", events.cpuSeconds, 's'),
        atMost(400, 'Peak memory', Math.max(text.megabytes, events.megabytes), 'MB'),
      ],
    },
    ...Object.entries(endless).map(([what, { megabytes, secondsToStop }]) => ({
      work: `Its agent prints ${what} without end, and is cancelled after ${CANCEL_AFTER / SECOND} s`,
      figures: [atMost(10, 'Time to pause', secondsToStop, 's'), atMost(400, 'Peak memory', megabytes, 'MB')],
    })),
  ];
}

/** A script that does not claim to be done is cancelled. */
async function run(
  agent: 'claude' | 'command',
  script: string,
): Promise<ReturnType<typeof usageIn> & { secondsToStop: number }> {
  const cwd = mkdtempSync(join(tmpdir(), 'goal-'));
  writeFileSync(join(cwd, 'claude'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  if (script.includes(COMMIT)) execSync(`git init -q && git add . && ${COMMIT}`, { cwd });
  const ends = script.includes(CLAIM);
  let cancelledAt = NaN;
  const cancel = (child: ChildProcess): void => {
    cancelledAt = performance.now();
    child.kill('SIGINT');
  };
  const { outputs, errors, stderr } = await runBuiltAction('goal', {
    cwd,
    inputs: { task: 'Print.', ...(agent === 'command' && { command: 'claude' }) },
    env: {
      ...MEASURED,
      PATH: `${cwd}:${process.env.PATH ?? ''}`,
      HOME: cwd,
      // Each line is searched for each secret.
      ANTHROPIC_API_KEY: 'a-dummy-key-for-the-model',
      GH_TOKEN: 'a-dummy-token-that-reads',
    },
    onStart: (child) => ends || setTimeout(cancel, CANCEL_AFTER, child),
  });
  rmSync(cwd, { recursive: true });
  if (outputs.outcome !== (ends ? 'done' : 'paused'))
    throw new Error(`action-goal ended as ${outputs.outcome ?? 'nothing'}:\n${errors.join('\n')}\n${stderr}`);
  return { ...usageIn(stderr), secondsToStop: (performance.now() - cancelledAt) / SECOND };
}
