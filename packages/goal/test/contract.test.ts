import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Scene } from './scene.js';

test("a goal file in PowerShell's UTF-16 is handed to the agent as text", async () => {
  const scene = new Scene('claims');
  const goal = join(scene.root, 'goal.md');
  writeFileSync(goal, '\ufeffMend the café.', 'utf16le');

  await scene.run({ goal });

  expect(scene.read('.supervisor/contract.md')).toBe('Mend the café.');
});
