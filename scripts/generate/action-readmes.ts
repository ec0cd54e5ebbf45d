import { existsSync } from 'node:fs';
import { table } from '@agent-board/core/text/markdown';
import { actionFolders, readManifest } from '../actions.js';
import type { Generated } from '../generate.js';

/** The `inputs` and `outputs` sections of each action's README. */
export default function actionReadmes(): Generated[] {
  return actionFolders()
    .filter((folder) => existsSync(`${folder}/README.md`))
    .flatMap(sections);
}

function sections(folder: string): Generated[] {
  const { inputs = {}, outputs = {} } = readManifest(folder);
  const inputRows = Object.entries(inputs).map(([name, input]) => {
    const fallback =
      input.default === undefined || input.default === '' ? '' : `\`${String(input.default)}\``;
    return [`\`${name}\``, fallback || (input.required ? 'required' : ''), input.description.trim()];
  });
  const outputRows = Object.entries(outputs).map(([name, output]) => [
    `\`${name}\``,
    output.description.trim(),
  ]);
  const path = `${folder}/README.md`;
  return [
    { path, section: 'inputs', content: table(['Input', 'Default', 'Meaning'], inputRows) },
    { path, section: 'outputs', content: table(['Output', 'Meaning'], outputRows) },
  ];
}
