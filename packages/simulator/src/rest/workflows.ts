import { iso } from '../world/clock.js';
import { found, Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import type { Inputs, Workflow } from '../world/workflow.js';
import type { RestCall, Routes } from './call.js';

function workflowJson({ id, nodeId, name, path, state, url, createdAt }: Workflow): object {
  return {
    id,
    node_id: nodeId,
    name,
    path,
    state,
    html_url: url,
    created_at: iso(createdAt),
    updated_at: iso(createdAt),
  };
}

export function namedWorkflow(call: RestCall, { workflows }: Repository): Workflow {
  const name = call.text('workflow_id');
  return found([...workflows.values()].find(({ file, path, id }) => [file, path, String(id)].includes(name)));
}

export const workflowRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/workflows': (call) => {
    const workflows = [...call.repository('actions').workflows.values()];
    return { total_count: workflows.length, workflows: call.page(workflows).map(workflowJson) };
  },

  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}': (call) =>
    workflowJson(namedWorkflow(call, call.repository('actions'))),

  'PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable': (call) => {
    namedWorkflow(call, call.repository('actions', 'write')).options.state = 'active';
  },

  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches': (call) => {
    const workflow = namedWorkflow(call, call.repository('actions', 'write'));
    const {
      ref,
      inputs = {},
      return_run_details: details,
    } = call.body as { ref: string; inputs?: Inputs; return_run_details?: boolean };
    if (details !== undefined && call.world.quirks.refusesRunDetails) {
      throw new Refusal(422, 'Invalid request.\n\n"return_run_details" is not a permitted key.');
    }
    const { id, url, repository } = workflow.dispatch(call.account, ref, inputs);
    const apiUrl = `${call.incoming.url.origin}/repos/${repository.fullName}/actions/runs/${id}`;
    return details ? { workflow_run_id: id, run_url: apiUrl, html_url: url } : undefined;
  },
};
