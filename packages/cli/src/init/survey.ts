/** What a repository's own workflows say about it. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@agent-board/core/model/mistake';
import { workflowPath } from '@agent-board/core/model/run';
import { parse } from 'yaml';
import * as z from 'zod';
import { AGENT_NAMES, RECIPES, type AgentName } from './recipes.js';

export interface Survey {
  /** The names of the workflows that put checks on a pull request. */
  ci: string[];
  agents: AgentName[];
  /** Secrets that a workflow already reads. */
  secrets: string[];
  hasDependabot: boolean;
  warnings: string[];
}

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];

const filters = z.record(z.string(), z.unknown()).catch({});
const events = z.union([z.string(), z.array(z.string())]);
const workflow = z.object({
  name: z.coerce.string().nullish(),
  on: z.union([
    events.transform((names) => Object.fromEntries([names].flat().map((name) => [name, {}]))),
    z.record(z.string(), filters),
  ]),
});

export function survey(root: string): Survey {
  const hasDependabot = ['yml', 'yaml'].some((type) => existsSync(join(root, `.github/dependabot.${type}`)));
  const found: Survey = { ci: [], agents: [], secrets: [], hasDependabot, warnings: [] };
  for (const path of othersWorkflows(root)) {
    try {
      const text = readFileSync(join(root, path), 'utf8');
      const read = workflow.safeParse(parse(text, { logLevel: 'error' })).data;
      if (!read) throw new Error('it has no "on"');
      // GitHub calls a workflow with no name by its path.
      if (checksPullRequests(read.on)) found.ci.push(read.name || path);
      found.agents.push(...AGENT_NAMES.filter((name) => RECIPES[name].sign.test(`${path}\n${text}`)));
      found.secrets.push(...(text.match(/(?<=^[^#\n]*\bsecrets\.)\w+/gm) ?? []));
    } catch (thrown) {
      found.warnings.push(`${path} is left out: ${messageOf(thrown).replace(/:?\n.*/s, '')}`);
    }
  }
  return { ...found, ci: [...new Set(found.ci)], agents: [...new Set(found.agents)] };
}

function othersWorkflows(root: string): string[] {
  const folder = join(root, workflowPath(''));
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.filter((file) => /\.ya?ml$/.test(file) && !file.startsWith('agent-board-')).map(workflowPath);
}

/** A push to tags or to named branches is a release or a deployment, and each needless wake bills a minute. */
function checksPullRequests(on: Record<string, Record<string, unknown>>): boolean {
  if (PULL_REQUEST_EVENTS.some((event) => event in on)) return true;
  const { push } = on;
  if (!push) return false;
  if ('branches' in push) return JSON.stringify(push.branches).includes('*');
  return 'branches-ignore' in push || !('tags' in push || 'tags-ignore' in push);
}
