import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import { hasNextPage, type GitHub, type Writer } from '../client/client.js';
import { GitHubError, isFailure } from '../client/failure.js';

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

/** Whether a dispatch was refused as its value for this input is not among the workflow's choices. */
export function isUnknownChoice({ cause }: { cause: string }, input: string): boolean {
  return cause.includes(`for input '${input}' not in the list of allowed values`);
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

export interface Artifact {
  id: number;
  expired: boolean;
  /** The run that uploaded it, if GitHub says. */
  run: { id: number; branch: string | null; fromFork: boolean } | null;
}

/** One page of the artifacts of this name, newest first. Anyone whose run uploads can choose the name. */
export async function readArtifactPage(
  github: GitHub,
  repository: Repository,
  name: string,
  page: number,
): Promise<{ artifacts: Artifact[]; more: boolean }> {
  const parameters = { ...ownerAndRepo(repository), name, per_page: 100, page };
  const { data, headers } = await github.reply('GET /repos/{owner}/{repo}/actions/artifacts', parameters);
  const artifacts = data.artifacts.map(({ id, expired, workflow_run: run }): Artifact => {
    if (run?.id === undefined) return { id, expired, run: null };
    const fromFork = run.repository_id === undefined || run.head_repository_id !== run.repository_id;
    return {
      id,
      expired,
      run: { id: run.id, branch: run.head_branch ?? null, fromFork },
    };
  });
  return { artifacts: artifacts.sort((a, b) => b.id - a.id), more: hasNextPage(headers) };
}

/** An artifact's zip archive. */
export async function downloadArtifact(
  github: GitHub,
  repository: Repository,
  id: number,
  maxBytes: number,
): Promise<Uint8Array> {
  const route = 'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}';
  const parameters = { ...ownerAndRepo(repository), artifact_id: id, archive_format: 'zip' };
  const { bytes, whole } = await github.download(route, parameters, maxBytes);
  if (!whole) throw new GitHubError('partial', `artifact ${id} is larger than ${maxBytes} bytes`);
  return bytes;
}
