/** When two paths of a repository are one on some disk. */
import { COMMAND_NAMES } from './agent-config.js';

export function isWithin(path: string, folder: string): boolean {
  return `${asOnAnyDisk(path)}/`.startsWith(`${asOnAnyDisk(folder)}/`);
}

/** macOS and Windows take many spellings for one name: any case, unseen characters, trailing dots, short names. */
export function asOnAnyDisk(path: string): string {
  return path
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .split(/[/\\]/)
    .map((name) => name.replace(/:.*/s, '').replace(/(?<![. ])[. ]+$/, ''))
    .map((name) => LONG_NAMES.find((long) => shortName(long) === name.replace(/~\d+/, '~')) ?? name)
    .join('/');
}

const LONG_NAMES = COMMAND_NAMES.flatMap((path) => path.toLowerCase().split('/'));

/** Windows's alias of a name, without its number: `.mcp.json` is `MCP~1.JSO`. */
function shortName(name: string): string {
  const [, stem = '', extension = ''] = /^\.*(.*?)(\.[^.]*)?$/.exec(name) ?? [];
  return `${stem.replaceAll('.', '').slice(0, 6)}~${extension.slice(0, 4)}`;
}
