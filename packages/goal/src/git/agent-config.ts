/** Finds the files that configure an agent in a checkout. */
import { dirname, join } from 'node:path';
import { isAgentConfig, runsCommands } from '@agent-board/core/model/agent-config';
import type { Checkout } from './checkout.js';
import { scriptsStartedBy } from './hook-scripts.js';
import type { GitPath } from './paths.js';
import { GITLINK } from './uncommitted.js';

export const LINK = '120000';

/** Each path's mode and object, apart by a blank. */
export type Tree = Map<GitPath, string>;

export function treeOf(checkout: Checkout, commit: string): Tree {
  return parsed(checkout.records(['ls-tree', '-r', '-z', commit]), /^(\d+) \w+ (\w+)\t(.*)$/s);
}

/** A path with a conflict is not in it. */
export function indexOf(checkout: Checkout): Tree {
  return parsed(checkout.records(['ls-files', '--stage', '-z']), /^(\d+) (\w+) 0\t(.*)$/s);
}

export function contentOf(checkout: Checkout, entry: string): Buffer {
  return checkout.bytes(['cat-file', 'blob', entry.slice(entry.indexOf(' ') + 1)]);
}

/** Tells the paths that configure an agent in a tree: those by name, and those that they link to, import or start. */
export function agentConfigIn(checkout: Checkout, tree: Tree): (path: GitPath) => boolean {
  const targets = new Set<GitPath>();
  const isTarget = (path: GitPath): boolean =>
    [...targets].some((target) => `${path}/`.startsWith(`${target}/`) || target.startsWith(`${path}/`));
  // The loop also visits what it adds.
  const sources = new Set([...tree.keys()].filter(isAgentConfig));
  for (const source of sources) {
    const found = referencesOf(checkout, source, tree.get(source) ?? '');
    for (const reference of found) targets.add(join(dirname(source), reference).replace(/\/$/, ''));
    if (found.length > 0) for (const path of tree.keys()) if (isTarget(path)) sources.add(path);
  }
  const scripts = scriptsOf(
    checkout,
    tree,
    [...sources].filter((path) => runsCommands(path) || isTarget(path)),
  );
  // The head may have made a link of a script's folder.
  const leadsToScript = (path: GitPath): boolean =>
    scripts.some((script) => `${script}/`.startsWith(`${path}/`));
  return (path) => isAgentConfig(path) || isTarget(path) || leadsToScript(path);
}

/** The scripts that these files start, and those that a shell script among them starts in turn. */
function scriptsOf(checkout: Checkout, tree: Tree, settings: GitPath[]): GitPath[] {
  const files = new Set(settings);
  for (const path of files) {
    const entry = tree.get(path);
    if (!entry || entry.startsWith(GITLINK)) continue;
    const text = contentOf(checkout, entry).toString('latin1');
    if (entry.startsWith(LINK)) files.add(join(dirname(path), text));
    else for (const script of scriptsStartedBy(path, text)) files.add(script);
  }
  return [...files];
}

/** Only Markdown imports count. Instructions often import `package.json`, which the agent needs as the head has it. */
function referencesOf(checkout: Checkout, path: GitPath, entry: string): GitPath[] {
  const text = (): string => contentOf(checkout, entry).toString('latin1');
  if (entry.startsWith(LINK)) return [text()];
  if (!path.endsWith('.md')) return [];
  return text().match(/(?<=(?:^|\s)@)\S+\.md\b/g) ?? [];
}

function parsed(records: string[], format: RegExp): Tree {
  return new Map(
    records.flatMap((record) => {
      const [, mode, object = '', path = ''] = format.exec(record) ?? [];
      return mode ? [[path, `${mode} ${object}`]] : [];
    }),
  );
}
