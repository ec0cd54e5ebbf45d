/** Finds the signs of weakened tests in a patch, from its text alone. */
import type { FilePatch } from '../model/pull-request.js';
import type { Sign } from '../model/sign.js';
import { signsInChecks } from './checks.js';
import { signsInTests } from './tests.js';

/** By kind, in the order of `SIGN_KINDS`. The time is linear in the size of the patch. */
export function findSigns(files: readonly FilePatch[]): Sign[] {
  const signs = [...signsInTests(files), ...signsInChecks(files)];
  return [...new Map(signs.map((sign) => [`${sign.kind} ${sign.path}`, sign])).values()];
}
