/** npm run breaks [-- PROMISE... FAMILY...]   breaks each promise in a scratch copy, and expects the soak to say so */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Mistake } from '@agent-board/core/model/mistake';
import { BREAKS, type Break } from './breaks/table.js';
import { runScript } from './script.js';

const HISTORIES = 1000;
const SOAK = 'scripts/soak.ts';
const COPIED = [
  SOAK,
  'scripts/soak',
  'packages/core/package.json',
  'packages/core/src',
  'packages/core/test',
  'packages/simulator/test/clone.ts',
];

/** The soak's first line that names the promise. */
async function catchInSoak(
  scratch: string,
  { promise, family = 'pulls' }: Break,
): Promise<string | undefined> {
  const flags = ['--family', family, '--count', String(HISTORIES), '--keep-going'];
  const soak = spawn(process.execPath, ['--import', 'tsx', join(scratch, SOAK), ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(soak, 'close');
  let caught: string | undefined;
  for await (const line of createInterface(soak.stdout)) {
    if (caught || !line.includes(` breaks promise ${promise}: `)) continue;
    caught = line;
    soak.kill();
  }
  await closed;
  return caught;
}

async function tryBreak(scratch: string, one: Break): Promise<string | undefined> {
  const { file, from, to } = one;
  const path = join(scratch, 'packages/core/src', file);
  const source = readFileSync(path, 'utf8');
  if (source.split(from).length !== 2) {
    throw new Mistake(`${file} does not hold "${from}" exactly once. Update scripts/breaks/table.ts.`);
  }
  writeFileSync(path, source.replace(from, to));
  const caught = await catchInSoak(scratch, one);
  writeFileSync(path, source);
  return caught;
}

await runScript(async () => {
  const wanted = process.argv.slice(2);
  const namesOf = ({ promise, family = 'pulls' }: Break): string[] => [String(promise), family];
  const names = [...new Set(BREAKS.flatMap(namesOf))].sort();
  if (!wanted.every((one) => names.includes(one)))
    throw new Mistake(`Name promises or families of histories: ${names.join(', ')}.`);
  const chosen = BREAKS.filter(
    (one) => wanted.length === 0 || namesOf(one).some((name) => wanted.includes(name)),
  );

  // Inside the repository, so that the copy finds node_modules.
  mkdirSync('.cache', { recursive: true });
  const scratch = mkdtempSync('.cache/breaks-');
  let missed = 0;
  try {
    for (const path of COPIED) cpSync(path, join(scratch, path), { recursive: true });
    for (const one of chosen) {
      const caught = await tryBreak(scratch, one);
      if (!caught) missed += 1;
      console.log(
        `Promise ${one.promise}, ${one.what}\n  ${caught ?? `NOT CAUGHT in ${HISTORIES} histories`}`,
      );
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  console.log(`${chosen.length - missed} of ${chosen.length} breaks were caught`);
  process.exitCode = missed > 0 ? 1 : 0;
});
