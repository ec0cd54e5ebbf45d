import { redirectTo } from '../artifacts/storage.js';
import { Artifact } from '../world/artifact.js';
import { iso } from '../world/clock.js';
import { Refusal } from '../world/refusal.js';
import type { RestCall, Routes } from './call.js';
import { namedRun } from './runs.js';

function artifactJson(artifact: Artifact): object {
  const { run } = artifact;
  return {
    id: artifact.id,
    node_id: artifact.nodeId,
    name: artifact.name,
    size_in_bytes: artifact.archive.length,
    digest: artifact.digest,
    expired: artifact.expired,
    created_at: iso(artifact.createdAt),
    updated_at: iso(artifact.createdAt),
    expires_at: iso(artifact.expiresAt),
    workflow_run: {
      id: run.id,
      repository_id: run.repository.id,
      head_repository_id: run.headRepository.id,
      head_branch: run.branch,
      head_sha: run.commit.sha,
    },
  };
}

function list(artifacts: Artifact[], call: RestCall): object {
  call.lacksModelFor('direction');
  const live = artifacts.filter(({ expired, name }) => !expired && call.passes('name', name));
  live.sort((one, other) => other.id - one.id);
  return { total_count: live.length, artifacts: call.page(live).map(artifactJson) };
}

function namedArtifact(call: RestCall, access?: 'write'): Artifact {
  call.repository('actions', access);
  return call.entity(Artifact, 'artifact_id');
}

export const artifactRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/artifacts': (call) => {
    const artifacts = call.repository('actions').runs.flatMap((run) => run.artifacts);
    return list(artifacts, call);
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts': (call) => list(namedRun(call).artifacts, call),
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}': (call) => artifactJson(namedArtifact(call)),
  'DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}': (call) =>
    namedArtifact(call, 'write').delete(),

  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}': (call) => {
    const { expired, archive } = namedArtifact(call);
    if (expired) throw new Refusal(410, 'Artifact has expired');
    return redirectTo(call, archive, 'application/zip');
  },
};
