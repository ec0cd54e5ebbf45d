import { ownerAndRepo, type Repository } from '../model/item.js';
import { hasNextPage, type GitHub } from './client.js';
import { GitHubError } from './failure.js';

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
