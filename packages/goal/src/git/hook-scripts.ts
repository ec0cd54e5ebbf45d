/** Finds the repository's scripts that an agent's settings start, as a hook, an MCP server or a helper. */
import { basename, dirname, join } from 'node:path';
import { commandsIn, fromProgram, INTERPRETER, isShellScript } from '../shell-commands.js';
import type { GitPath } from './paths.js';

const STRING = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
/** A key that holds a command, with its list, string or bare value, in JSON, TOML or YAML. */
const COMMAND_SETTING = new RegExp(
  `(\\w*command|args|bash|notify|helper|refresh|export)["']?\\s*[:=]\\s*` +
    `(\\[(?:${STRING.source}|[^\\]"'])*\\]|${STRING.source}|.*)`,
  'gi',
);
const SETTINGS_NAME = /\.(jsonc?|toml|ya?ml)$/;
const SCRIPT_NAME = /(\.(\w*sh|[cm]?[jt]s|py|rb|pl|php|ps1)|\/[^./]+)$/;

/** The paths that one file may start. Most are guesses at a working directory, and name no file. */
export function scriptsStartedBy(path: GitPath, text: string): GitPath[] {
  const commands = isShellScript(path, text) ? [text] : commandSettings(path, text);
  const scripts = commands.flatMap(commandsIn).flatMap(scriptOf);
  return foldersAbove(path).flatMap((folder) =>
    scripts.map((script) => join(folder, script.replace(/^\$/, '.'))),
  );
}

function commandSettings(path: GitPath, text: string): string[] {
  // A skill or a subagent has its hooks in its front matter.
  const settings = SETTINGS_NAME.test(path) ? text : (/^---[^]*?\n---/.exec(text)?.[0] ?? '');
  return Array.from(settings.matchAll(COMMAND_SETTING), ([, key, value = '']) => {
    const command = value.startsWith('[') ? (value.match(STRING) ?? []).join(' ') : value;
    // `args` stand apart from their program, which is most often an interpreter.
    return `${key === 'args' ? 'sh ' : ''}${command.replaceAll('\\n', '\n').replaceAll('\\', '')}`;
  });
}

/** Not the files that it is given to work on, which the agent needs as the head has them. */
function scriptOf(words: string[]): string | [] {
  const [program = '', ...args] = fromProgram(words);
  if (INTERPRETER.test(basename(program))) return args.find((word) => SCRIPT_NAME.test(word)) ?? [];
  return program.includes('/') || SCRIPT_NAME.test(program) ? program : [];
}

function foldersAbove(path: GitPath): GitPath[] {
  const folder = dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}
