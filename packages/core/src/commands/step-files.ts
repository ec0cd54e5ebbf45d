/** Files that one step of a workflow hands to the next. */
import { readHealthReport, type HealthReport } from '../formats/health-report.js';
import { known, unknown, type Known } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import { readLocalText } from './local-text.js';

export async function requireReport(path: string): Promise<HealthReport> {
  const report = readHealthReport(await readLocalText(path));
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
