import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { parseOutputs } from './built.js';

/** Makes this process a step of a job until the test ends, and shows what the runner would see of it. */
export function step(inputs: Record<string, string> = {}, env: Record<string, string> = {}) {
  const temp = mkdtempSync(join(tmpdir(), 'step-'));
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const file of Object.values(files)) writeFileSync(file, '');
  const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  onTestFinished(() => void (process.exitCode = undefined));
  vi.spyOn(process, 'env', 'get').mockReturnValue({
    RUNNER_TEMP: temp,
    GITHUB_WORKSPACE: temp,
    ...files,
    ...env,
    ...Object.fromEntries(given),
  });

  let printed = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    printed += String(text);
    return true;
  });
  return {
    temp,
    log: () => printed.split('\n').slice(0, -1),
    outputs: () => parseOutputs(readFileSync(files.GITHUB_OUTPUT, 'utf8')),
    summary: () => readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}
