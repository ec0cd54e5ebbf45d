/** Reads the commands of a shell script well enough to tell which programs it starts. It runs none. */

/** Words that come before a command's program. */
const PREFIX = new RegExp(
  '^(\\w+=.*|-.*|\\d+[smh]?|!|if|then|elif|else|while|until|do|exec|command|env|cross-env|time|timeout|nice|sudo|' +
    'xargs|xvfb-run|npx|bunx|uvx?|poetry|pipenv|pdm|bundle|run|c8|nyc)$',
);

export const INTERPRETER =
  /^(\.|source|(ba|da|z|k)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php|pwsh|bats)$/;

/**
 * The words of each command. A path that begins with a variable begins with `$/`. Quotation marks are dropped, not
 * obeyed, so that the commands within `sh -c '…'` are read too.
 */
export function commandsIn(script: string): string[][] {
  return script
    .replace(/^\s*#.*/gm, '')
    .replace(/\$[({]MAKE[)}]/g, 'make')
    .replace(/(\$\(.*?\)|\$\{.*?\}|\$\w+)"?(?=\/)/g, '$')
    .replace(/["']/g, '')
    .split(/[;&|\n(){}`]/)
    .map((command) => command.match(/[^\s<>]+/g) ?? []);
}

/** A command's program and its arguments. Empty if it has no program. */
export function fromProgram(words: string[]): string[] {
  const at = words.findIndex((word) => !PREFIX.test(word));
  return at < 0 ? [] : words.slice(at);
}

export function isShellScript(path: string, text: string): boolean {
  return /^#!.*sh\b/.test(text) || (!text.startsWith('#!') && /(\.(ba)?sh|(^|\/)[^./]+)$/.test(path));
}
