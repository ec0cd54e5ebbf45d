import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Bench } from './bench.js';

test("a goal file in PowerShell's UTF-16 is handed to the agent as text", async () => {
  const bench = new Bench('claims');
  const goal = join(bench.root, 'goal.md');
  writeFileSync(goal, '\ufeffMend the café.', 'utf16le');

  await bench.run({ goal });

  expect(bench.read('.supervisor/contract.md')).toBe('Mend the café.');
});
