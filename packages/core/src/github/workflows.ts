import { ownerAndRepo, type Repository } from '../model/item.js';
import type { Instant } from '../model/time.js';
import type { GitHub } from './client.js';

export interface WorkflowState {
  isActive: boolean;
  /** When it was added, or last switched on or off. */
  changedAt: Instant;
}

export async function readWorkflowState(
  github: GitHub,
  repository: Repository,
  file: string,
): Promise<WorkflowState> {
  const { state, updated_at } = await github.get(
    'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}',
    {
      ...ownerAndRepo(repository),
      workflow_id: file,
    },
  );
  return { isActive: state === 'active', changedAt: Date.parse(updated_at) };
}
