import { basename } from 'node:path/posix';
import { Reply } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import { found, Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import type { Role } from '../world/settings.js';
import { blobSha, entriesIn, type TreeEntry } from '../world/tree.js';
import { namedAccount, userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';

const LARGEST_INLINE_FILE = 1024 * 1024;
const OLD_ROLE_NAMES: Partial<Record<Role, Role>> = { triage: 'read', maintain: 'write' };

export function repositoryJson(repository: Repository): object {
  return {
    id: repository.id,
    node_id: repository.nodeId,
    name: repository.name,
    full_name: repository.fullName,
    owner: userJson(repository.owner),
    private: repository.isPrivate,
    html_url: repository.url,
    fork: repository.parent !== null,
  };
}

function detailJson(repository: Repository, call: RestCall): object {
  const { settings } = repository;
  const holds = (role: Role): boolean => repository.holds(call.account, role);
  return {
    ...repositoryJson(repository),
    clone_url: `${call.incoming.url.origin}/${repository.fullName}.git`,
    visibility: repository.visibility,
    archived: settings.archived,
    disabled: false,
    topics: settings.topics,
    default_branch: repository.defaultBranch,
    created_at: iso(repository.createdAt),
    permissions: {
      admin: holds('admin'),
      maintain: holds('maintain'),
      push: holds('write'),
      triage: holds('triage'),
      pull: true,
    },
  };
}

/** GitHub shows these only to a token that can write contents. */
function mergeSettingsJson(repository: Repository, { token }: RestCall): object {
  if (!token.allows(repository, 'contents', 'write') || !repository.canPush(token.account)) return {};
  const { mergeMethods, squashMessage, autoMerge, deleteBranchOnMerge } = repository.settings;
  return {
    allow_merge_commit: mergeMethods.includes('merge'),
    allow_squash_merge: mergeMethods.includes('squash'),
    allow_rebase_merge: mergeMethods.includes('rebase'),
    squash_merge_commit_message: squashMessage,
    allow_auto_merge: autoMerge,
    delete_branch_on_merge: deleteBranchOnMerge,
  };
}

function ownedRepositories(call: RestCall, parameter: string): object[] {
  call.lacksModelFor('sort', 'direction');
  if (!call.passes('type', 'all')) call.lacksModelFor('type');
  const owner = namedAccount(call, parameter);
  const owned = [...call.world.repositories.values()].filter(
    (each) => each.owner === owner && call.token.sees(each),
  );
  return call.page(owned).map((repository) => detailJson(repository, call));
}

function entryJson({ name, path, bytes }: TreeEntry): object {
  return {
    type: bytes ? 'file' : 'dir',
    name,
    path,
    size: bytes?.length ?? 0,
    sha: blobSha(bytes ?? Buffer.from(path)),
  };
}

function contents(call: RestCall): unknown {
  const ref = call.param('ref') ?? 'HEAD';
  const { tree } = found(call.repository('contents').resolve(ref), `No commit found for the ref ${ref}`);
  const path = call.text('path');
  const bytes = tree.get(path);
  if (!bytes) {
    const entries = entriesIn(tree, path);
    found(entries[0]);
    return entries.map(entryJson);
  }
  if (call.incoming.headers.accept?.includes('.raw')) {
    return new Reply(200, bytes, { 'content-type': 'application/vnd.github.raw; charset=utf-8' });
  }
  const inline = bytes.length <= LARGEST_INLINE_FILE;
  const content = inline ? bytes.toString('base64').replace(/.{1,60}/g, '$&\n') : '';
  return {
    ...entryJson({ name: basename(path), path, bytes }),
    encoding: inline ? 'base64' : 'none',
    content,
  };
}

export const repositoryRoutes: Routes = {
  'GET /repos/{owner}/{repo}': (call) => {
    const repository = call.repository('metadata');
    return { ...detailJson(repository, call), ...mergeSettingsJson(repository, call) };
  },

  'GET /orgs/{org}/repos': (call) => ownedRepositories(call, 'org'),
  'GET /users/{username}/repos': (call) => ownedRepositories(call, 'username'),
  'GET /repos/{owner}/{repo}/contents/{path}': contents,

  'GET /repos/{owner}/{repo}/collaborators/{username}/permission': (call) => {
    const repository = call.repository('metadata');
    if (!call.token.isInstallation && !repository.canPush(call.account)) {
      throw new Refusal(403, 'Must have push access to view collaborator permission.');
    }
    // A real login has an account, whether or not the test has mentioned it.
    const account = call.world.account(call.text('username'));
    if (account.deleted) throw new Refusal(404, `${account.login} is not a user`);
    const role =
      repository.roleOf(account) === 'none' && !repository.isPrivate ? 'read' : repository.roleOf(account);
    return { permission: OLD_ROLE_NAMES[role] ?? role, role_name: role, user: userJson(account) };
  },

  'GET /repos/{owner}/{repo}/releases/latest': (call) => {
    const { id, tag, publishedAt, url } = found(call.repository('contents').latestRelease);
    const at = iso(publishedAt);
    return {
      id,
      tag_name: tag,
      name: tag,
      html_url: url,
      draft: false,
      prerelease: false,
      created_at: at,
      published_at: at,
    };
  },
};
