import { ownerAndRepo, type Repository } from '../model/item.js';
import type { Writer } from './client.js';
import { GitHubError, isFailure } from './failure.js';

export interface WorkflowDispatch {
  repository: Repository;
  workflow: string;
  ref: string;
  inputs: Record<string, string>;
}

/** After `refused` and `limited` no run exists. After `lost` one may, so the dispatch is never sent again. */
export type Dispatched =
  | { outcome: 'started'; run?: { id: number; url: string } }
  | { outcome: 'refused' | 'limited' | 'lost'; cause: string };

export async function dispatchWorkflow(writer: Writer, dispatch: WorkflowDispatch): Promise<Dispatched> {
  try {
    try {
      return await send(writer, dispatch, { return_run_details: true });
    } catch (thrown) {
      // GitHub Enterprise Server does not know the parameter, and then gives no run id.
      if (!isFailure(thrown, 'refused', 422)) throw thrown;
      return await send(writer, dispatch, {});
    }
  } catch (thrown) {
    return failedStart(thrown);
  }
}

/** GitHub's failure to start an agent, as an outcome. A fault of our own still throws. */
export function failedStart(thrown: unknown): Dispatched {
  if (!(thrown instanceof GitHubError)) throw thrown;
  return { outcome: thrown.kind === 'partial' ? 'lost' : thrown.kind, cause: thrown.message };
}

async function send(
  writer: Writer,
  { repository, workflow, ref, inputs }: WorkflowDispatch,
  details: { return_run_details?: true },
): Promise<Dispatched> {
  const reply = await writer.send('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', {
    ...ownerAndRepo(repository),
    workflow_id: workflow,
    ref,
    inputs,
    ...details,
  });
  // A 204 has no body.
  const { workflow_run_id: id, html_url: url } = Object(reply) as Partial<typeof reply>;
  return { outcome: 'started', run: id && url ? { id: Number(id), url } : undefined };
}
