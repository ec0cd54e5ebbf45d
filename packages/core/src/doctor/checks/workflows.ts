import type { DoctorFacts } from './facts.js';
import { fail, ok, untold, warn, type Finding } from './finding.js';

export function checkWorkflows({ config: { dispatchRepo }, workflows }: DoctorFacts): Finding[] {
  return workflows.map(({ key, file, state }) => {
    if (!state.known) return untold(`whether ${file} is enabled: ${state.cause}`);
    if (state.value === 'active') return ok(`${file} is enabled.`);
    // The starter has the supervisor's settings even where the supervisor was not chosen.
    if (state.value === 'absent' && key === 'supervisorWorkflow') {
      return warn(
        `${dispatchRepo} has no ${file}, so the supervisor does not run.`,
        `If you want it, run "agent-board init --supervisor", or correct "${key}".`,
      );
    }
    return state.value === 'disabled'
      ? fail(`${file} is disabled.`, `gh workflow enable ${file} --repo ${dispatchRepo}`)
      : fail(
          `"${key}" names ${file}, and ${dispatchRepo} has no such workflow.`,
          `Push it to the default branch, or correct "${key}".`,
        );
  });
}
