import { actionFolders, readManifest } from '../actions.js';
import type { Generated } from '../generate.js';
import { declared, names } from '../reference.js';

/** Each action's README names its inputs and outputs, and leaves their descriptions to `action.yml`. */
export default function actionReadmes(): Generated[] {
  return actionFolders().map((folder) => {
    const { inputs, outputs } = readManifest(folder);
    const content = [
      '[action.yml](action.yml) describes each. Defaults are in brackets.',
      `The inputs are ${names(declared(inputs))}.`,
      `The outputs are ${names(declared(outputs))}.`,
    ].join('\n\n');
    return { path: `${folder}/README.md`, section: 'interface', content };
  });
}
