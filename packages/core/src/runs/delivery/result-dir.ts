/** Reads what the agent's job handed over. That job ran the agent, so any file may be a link, a pipe or huge. */
import { constants } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { shortAnswer } from '../../formats/long-answer.js';
import { readResult, RESULT_FILES, type AgentResult } from '../../formats/result.js';
import { decodeText } from '../../text/decode.js';
import { RunRefusal } from '../rules/assignment.js';
import type { Handover } from './rules/wording.js';

const KIB = 1024;
const MAX_BYTES = { result: 32 * KIB * KIB, answer: KIB * KIB, bundle: 100 * KIB * KIB };

/** Apart from the answer, so that the cost is known whatever is wrong with the rest. */
export async function readResultFile(folder: string): Promise<AgentResult | RunRefusal> {
  const json = await readPlainFile(folder, 'result');
  if (json instanceof RunRefusal) return json;
  if (!json) return new RunRefusal('bad-result', `result-dir has no ${RESULT_FILES.result}`);
  const result = readResult(decodeText(json));
  return result.known ? result.value : new RunRefusal('bad-result', result.cause);
}

export async function readHandover(folder: string, result: AgentResult): Promise<Handover | RunRefusal> {
  const answer = await readPlainFile(folder, 'answer');
  if (answer instanceof RunRefusal) return answer;
  return { result, answer: answer ? shortAnswer(decodeText(answer)) : '' };
}

export function readBundle(folder: string): Promise<Buffer | RunRefusal | undefined> {
  return readPlainFile(folder, 'bundle');
}

async function readPlainFile(
  folder: string,
  which: keyof typeof MAX_BYTES,
): Promise<Buffer | RunRefusal | undefined> {
  const name = RESULT_FILES[which];
  const notPlain = new RunRefusal('bad-result', `${name} is not a plain file`);
  try {
    const file = await open(
      join(folder, name),
      constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
    );
    try {
      const found = await file.stat();
      if (!found.isFile()) return notPlain;
      if (which === 'answer' && found.size > MAX_BYTES.answer) return await bothEnds(file, found.size);
      if (found.size > MAX_BYTES[which])
        return new RunRefusal('too-large', `${name} is over ${MAX_BYTES[which]} bytes`);
      return await file.readFile();
    } finally {
      await file.close();
    }
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    if (code === 'ELOOP' || code === 'ENXIO') return notPlain;
    throw thrown;
  }
}

/** A long answer's start may name the pull request, and its end may hold a verdict. */
async function bothEnds(file: FileHandle, size: number): Promise<Buffer> {
  const half = MAX_BYTES.answer / 2;
  const ends = Buffer.alloc(2 * half);
  await file.read(ends, 0, half, 0);
  await file.read(ends, half, half, size - half);
  return ends;
}
