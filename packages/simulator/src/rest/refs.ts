import { json, type Reply } from '../http/exchange.js';
import { moveBranch } from '../world/activity.js';
import { branchRefusal, deleteBranch, pullRequestsFrom } from '../world/branches.js';
import type { Commit } from '../world/commit.js';
import { workflowRefusal } from '../world/merging.js';
import { found, Refusal, unmodelled } from '../world/refusal.js';
import { blobSha } from '../world/tree.js';
import { namedCommit } from './branches.js';
import type { RestCall, Routes } from './call.js';

interface NewFile {
  message: string;
  content: string;
  /** The blob that it replaces. */
  sha?: string;
  branch?: string;
  committer?: { date?: string };
  author?: object;
}

function refJson(ref: string, { sha }: Commit): object {
  return { ref, object: { type: 'commit', sha } };
}

function branchIn(ref: string): string {
  if (!ref.startsWith('refs/heads/')) throw unmodelled('a ref that is no branch');
  return ref.slice('refs/heads/'.length);
}

function commitFile(call: RestCall): Reply {
  const repository = call.repository('contents', 'write');
  const { account: by, token } = call;
  const {
    message,
    content,
    sha,
    branch = repository.defaultBranch,
    committer,
    author,
  } = call.body as NewFile;
  const path = call.text('path');
  const old = found(repository.branches.get(branch), `Branch ${branch} not found`).tree.get(path);
  if (old && !sha) throw new Refusal(422, 'Invalid request.\n\n"sha" wasn\'t supplied.');
  if (old && sha !== blobSha(old)) throw new Refusal(409, `${path} does not match ${String(sha)}`);
  const forbidden = workflowRefusal([path], token);
  if (forbidden) throw new Refusal(403, forbidden);
  const refusal = branchRefusal(repository, branch, by);
  if (refusal) throw new Refusal(409, refusal);

  const commit = repository.push({
    branch,
    message,
    by,
    files: { [path]: Buffer.from(content, 'base64') },
    at: committer?.date,
    pushedAt: call.world.clock.now(),
    // GitHub signs for an App that names nobody else.
    signed: token.isInstallation && !committer && !author && 'by-github',
  });
  for (const pullRequest of pullRequestsFrom(repository, branch))
    pullRequest.moveHead(commit).afterPush({ by }, true);
  return json(old ? 200 : 201, { content: { path }, commit: { sha: commit.sha } });
}

export const refRoutes: Routes = {
  'GET /repos/{owner}/{repo}/git/ref/{ref}': (call) =>
    refJson(`refs/${call.text('ref')}`, found(call.repository('contents').resolve(call.text('ref')))),

  'GET /repos/{owner}/{repo}/git/matching-refs/{ref}': (call) => {
    const start = branchIn(`refs/${call.text('ref')}`);
    return [...call.repository('contents').branches]
      .filter(([name]) => name.startsWith(start))
      .map(([name, tip]) => refJson(`refs/heads/${name}`, tip));
  },

  'POST /repos/{owner}/{repo}/git/refs': (call) => {
    const repository = call.repository('contents', 'write');
    const { ref, sha } = call.body as { ref: string; sha: string };
    if (repository.branches.has(branchIn(ref))) throw new Refusal(422, 'Reference already exists');
    const tip = namedCommit(call, repository, sha);
    moveBranch(repository, branchIn(ref), tip, { by: call.account });
    return json(201, refJson(ref, tip));
  },

  'DELETE /repos/{owner}/{repo}/git/refs/{ref}': (call) => {
    const repository = call.repository('contents', 'write');
    const branch = branchIn(`refs/${call.text('ref')}`);
    if (!repository.branches.has(branch)) throw new Refusal(422, 'Reference does not exist');
    if (branch === repository.defaultBranch) throw new Refusal(422, 'Cannot delete the default branch');
    const refusal = branchRefusal(repository, branch, call.account);
    if (refusal) throw new Refusal(422, refusal);
    deleteBranch(repository, branch, call.account);
  },

  'PUT /repos/{owner}/{repo}/contents/{path}': commitFile,
};
