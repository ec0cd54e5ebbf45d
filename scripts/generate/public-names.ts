import type { Generated } from '../generate.js';
import { currentNames, PROMISED_NAMES, promisedNames } from '../public-names.js';

/** It only adds. Dropping a name is a breaking change, for which its line is deleted by hand. */
export default function publicNames(): Generated {
  const names = new Set([...promisedNames(), ...currentNames()]);
  return { path: PROMISED_NAMES, content: `${[...names].sort().join('\n')}\n` };
}
