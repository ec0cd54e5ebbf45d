/** Files that one step of a workflow hands to the next. */
import { readHealthReport, type HealthReport } from '../formats/health-report.js';
import { known, unknown, type Known } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import { workspaceSource } from './settings.js';

/** Unlike a settings file, it holds others' text, so no character in it may make it unreadable. */
export async function readStepFile(path: string, source = workspaceSource('.')): Promise<string> {
  const bytes = (await source.read([path])).get(path);
  if (!bytes) throw new Mistake(`${path}: there is no such file`);
  return new TextDecoder().decode(bytes);
}

export async function requireReport(path: string): Promise<HealthReport> {
  const report = readHealthReport(await readStepFile(path));
  if (report.known) return report.value;
  throw new Mistake(
    `${path}: ${report.cause}. Give the path that the health step has as its "report" output.`,
  );
}

export async function attemptReport(path: string): Promise<Known<HealthReport>> {
  try {
    return known(await requireReport(path));
  } catch (thrown) {
    if (thrown instanceof Mistake) return unknown(thrown.message);
    throw thrown;
  }
}
