import { Mistake } from '@agent-board/core/model/mistake';
import { stringify } from 'yaml';
import { readManifest } from '../actions.js';
import type { Generated } from '../generate.js';

const SOURCE = 'action-poll';
const MAX_DESCRIPTION = 124;

/** The Marketplace lists only a repository's root `action.yml`, so that one is the poll. */
export default function marketplace(): Generated {
  const { description, inputs, outputs, runs } = readManifest(SOURCE);
  if (description.trim().length > MAX_DESCRIPTION) {
    throw new Mistake(
      `${SOURCE}/action.yml: the Marketplace takes a description of ${MAX_DESCRIPTION} characters at most.`,
    );
  }
  const listing = {
    // It must be the name of no other listing, account or category.
    name: 'agent-board for coding agents',
    description: description.trim(),
    branding: { icon: 'git-merge', color: 'purple' },
    inputs,
    outputs,
    runs: { ...runs, main: `${SOURCE}/${runs.main}` },
  };
  const header = `# Generated from ${SOURCE}/action.yml by "npm run generate".\n`;
  return { path: 'action.yml', content: header + stringify(listing, { lineWidth: 0 }) };
}
