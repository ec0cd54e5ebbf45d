import type { Probe } from '../probe.js';
import { headProbes } from './heads.js';
import { issueProbes } from './issues.js';
import { mergeProbes } from './merges.js';
import { ruleProbes } from './rules.js';
import { workflowProbes } from './runs.js';

export const PROBES: Probe[] = [
  ...mergeProbes,
  ...ruleProbes,
  ...headProbes,
  ...workflowProbes,
  ...issueProbes,
];
