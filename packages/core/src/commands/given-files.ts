/** Files that one step of a workflow hands to the next. */
import { readFile, stat } from 'node:fs/promises';
import { readHealthReport, type HealthReport } from '../formats/health-report.js';
import { known, unknown, type Known } from '../model/known.js';
import { messageOf, Mistake } from '../model/mistake.js';

/** Far above any of them: this only keeps a wrong path from filling the memory. */
const MAX_BYTES = 16 * 1024 * 1024;

export async function readGivenFile(path: string): Promise<Known<string>> {
  try {
    const found = await stat(path);
    if (found.isDirectory()) return unknown('it is a folder');
    if (found.size > MAX_BYTES) return unknown('it is far too large');
    return known(new TextDecoder().decode(await readFile(path)));
  } catch (thrown) {
    return unknown(
      (thrown as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(thrown),
    );
  }
}

export async function readReportFile(path: string): Promise<Known<HealthReport>> {
  const text = await readGivenFile(path);
  return text.known ? readHealthReport(text.value) : text;
}

/** For a file that the step cannot do without. `name` is its input or flag. */
export function required<T>(name: string, path: string, read: Known<T>): T {
  if (read.known) return read.value;
  throw new Mistake(`${name} ${path} cannot be read: ${read.cause}.`);
}
