import { checkBranchRules } from './branch-rules.js';
import { checkDispatch } from './dispatch.js';
import type { DoctorFacts } from './facts.js';
import type { Finding } from './finding.js';
import { checkLabels } from './labels.js';
import { checkPermissions } from './permissions.js';
import { checkSettings } from './settings.js';
import { checkToken } from './token.js';
import { checkWorkflows } from './workflows.js';

/** In the order of the report. */
export const DOCTOR_CHECKS: Record<string, (facts: DoctorFacts) => Finding[]> = {
  settings: checkSettings,
  token: checkToken,
  permissions: checkPermissions,
  labels: checkLabels,
  workflows: checkWorkflows,
  dispatch: checkDispatch,
  'branch-rules': checkBranchRules,
};
