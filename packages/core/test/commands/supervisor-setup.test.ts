import { expect, test } from '@jest/globals';
import { loadPollSettings, loadSupervisorSettings } from '../../src/settings/load.js';
import { NOW } from '../config/builders.js';

const noFiles = { read: (paths: string[]) => Promise.resolve(new Map(paths.map((path) => [path, null]))) };
const repository = 'acme/ops';

test('with no settings file, an input is suggested only by a step that has it', async () => {
  await expect(loadSupervisorSettings(noFiles, { repository }, NOW)).rejects.toThrow(
    /agent-board\.json \(no such file\): operator: is missing; name the person who approves$/,
  );
  await expect(
    loadPollSettings(noFiles, { repository, inputs: { operator: undefined } }, NOW),
  ).rejects.toThrow('in this file or with the operator input or flag');
});
