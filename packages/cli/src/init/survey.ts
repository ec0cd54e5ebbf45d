/** What a repository's own workflows say about it. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@agent-board/core/model/mistake';
import { workflowPath } from '@agent-board/core/model/run';
import { decodeText } from '@agent-board/core/text/decode';
import { parse } from 'yaml';
import * as z from 'zod';
import { AGENT_NAMES, RECIPES, type AgentName } from './recipes.js';

export interface Survey {
  /** The names of the workflows that put checks on a pull request. */
  ci: string[];
  /** Their text, less comments. */
  ciText: string;
  hasOutsideCi: boolean;
  agents: AgentName[];
  /** Secrets that a workflow already reads. */
  secrets: string[];
  hasDependabot: boolean;
  warnings: string[];
}

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];

const OUTSIDE_CI = [
  '.circleci/config.yml',
  '.buildkite/pipeline.yml',
  '.travis.yml',
  '.drone.yml',
  '.cirrus.yml',
  'azure-pipelines.yml',
  'Jenkinsfile',
];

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
  const has = (path: string): boolean => existsSync(join(root, path));
  const found: Survey = {
    ci: [],
    ciText: '',
    hasOutsideCi: OUTSIDE_CI.some(has),
    agents: [],
    secrets: [],
    hasDependabot: has('.github/dependabot.yml') || has('.github/dependabot.yaml'),
    warnings: [],
  };
  for (const path of workflowsIn(root).filter((one) => !one.startsWith(workflowPath('agent-board-')))) {
    try {
      const text = decodeText(readFileSync(join(root, path)));
      const read = workflow.safeParse(parse(text, { logLevel: 'error' })).data;
      if (!read) throw new Error('it has no "on"');
      // GitHub calls a workflow with no name by its path.
      if (checksPullRequests(read.on)) {
        found.ci.push(read.name || path);
        found.ciText += `${text.replace(/(^|\s)#.*/g, '$1')}\n`;
      }
      found.agents.push(...AGENT_NAMES.filter((name) => RECIPES[name].sign.test(`${path}\n${text}`)));
      found.secrets.push(...(text.match(/(?<=^[^#\n]*\bsecrets\.)\w+/gm) ?? []));
    } catch (thrown) {
      found.warnings.push(`${path} is left out: ${messageOf(thrown).replace(/:?\n.*/s, '')}`);
    }
  }
  return { ...found, ci: [...new Set(found.ci)], agents: [...new Set(found.agents)] };
}

export function workflowsIn(root: string): string[] {
  const folder = join(root, workflowPath(''));
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.filter((file) => /\.ya?ml$/.test(file)).map(workflowPath);
}

/** A push to tags or to named branches is a release or a deployment, and each needless wake bills a minute. */
function checksPullRequests(on: Record<string, Record<string, unknown>>): boolean {
  if (PULL_REQUEST_EVENTS.some((event) => event in on)) return true;
  const { push } = on;
  if (!push) return false;
  if ('branches' in push) return JSON.stringify(push.branches).includes('*');
  return 'branches-ignore' in push || !('tags' in push || 'tags-ignore' in push);
}
