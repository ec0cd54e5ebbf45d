import { parse, TomlError } from 'smol-toml';
import { Mistake } from '../model/mistake.js';
import { decode, type KeyPath, MAX_DEPTH, placeIn, type SettingsFile } from './file.js';

export function tomlFile(name: string, content: Uint8Array | string): SettingsFile {
  const text = decode(name, content);
  try {
    const data = parse(text, { maxDepth: MAX_DEPTH });
    return { data, locate: (path) => placeIn(name, lineOf(text, path), path) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [fault = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw new Mistake(`${placeIn(name, error.line)}: is not TOML: ${fault}`);
  }
}

/** The parser keeps no positions, so this looks for each part of the key in turn, outside comments. */
function lineOf(text: string, path: KeyPath): number {
  const lines = text.split('\n').map((line) => line.replace(/#.*/, '').split(/[^\w/*-]+/));
  let found = 0;
  for (const key of path) {
    const next = lines.findIndex((words, index) => index >= found && words.includes(String(key)));
    if (typeof key === 'string' && next >= 0) found = next;
  }
  return found + 1;
}
