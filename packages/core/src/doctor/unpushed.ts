import { known, type Known } from '../model/known.js';
import { workflowPath } from '../model/run.js';
import type { SettingsSource } from '../settings/sources.js';
import { decodeText } from '../text/decode.js';
import type { DoctorFacts } from './checks/finding.js';

/** The facts as they will be once the workflows that only `checkout` has are on the default branch. */
export async function withUnpushed(facts: DoctorFacts, checkout: SettingsSource): Promise<DoctorFacts> {
  const localText = async (file: string): Promise<string | null> => {
    const bytes = (await checkout.read([workflowPath(file)])).get(workflowPath(file));
    return bytes ? decodeText(bytes) : null;
  };
  const orLocal = async (file: string, text: Known<string | null>): Promise<Known<string | null>> =>
    text.known && text.value === null ? known(await localText(file)) : text;

  const { config, dispatchFile } = facts;
  const workflows = facts.workflows.map(async (workflow) => {
    const { file, state } = workflow;
    const isUnpushed = state.known && state.value === 'absent' && (await localText(file)) !== null;
    return isUnpushed ? { ...workflow, state: known('unpushed' as const) } : workflow;
  });
  const callers = Object.entries(facts.callers).map(
    async ([name, { file, text }]) => [name, { file, text: await orLocal(file, text) }] as const,
  );
  return {
    ...facts,
    callers: Object.fromEntries(await Promise.all(callers)),
    workflows: await Promise.all(workflows),
    dispatchFile: dispatchFile && (await orLocal(config.dispatchWorkflow ?? '', dispatchFile)),
  };
}
