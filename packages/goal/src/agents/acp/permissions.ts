import type { PermissionOption, RequestPermissionOutcome } from '@agentclientprotocol/sdk';

const READS = ['read', 'search', 'think'];
const EDITS = ['edit', 'delete', 'move'];

/** For each permission mode, whether a tool call of some kind is allowed when the agent asks. */
export const PERMITTED: Record<string, (kind: string) => boolean> = {
  bypassPermissions: () => true,
  acceptEdits: (kind) => READS.includes(kind) || EDITS.includes(kind),
  plan: (kind) => READS.includes(kind),
};

/** By kind, as the order of the options differs. An answer for always might be saved in the agent's settings. */
export function answerPermission(options: PermissionOption[], allow: boolean): RequestPermissionOutcome {
  const verb = allow ? 'allow' : 'reject';
  const chosen =
    options.find(({ kind }) => kind === `${verb}_once`) ??
    options.find(({ kind }) => kind === `${verb}_always`);
  return chosen ? { outcome: 'selected', optionId: chosen.optionId } : { outcome: 'cancelled' };
}
