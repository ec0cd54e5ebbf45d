import { isUtf8 } from 'node:buffer';
import type { Commit } from '../world/commit.js';
import type { Repository } from '../world/repository.js';
import { bypasses, mayPush, requiredChecks } from '../world/rules.js';
import { blobSha, entriesIn, MODES } from '../world/tree.js';
import { actor } from './accounts.js';
import { addressed, connection, page, same, type Fields, type Paging, type Types } from './fields.js';

const LONGEST_TEXT = 512 * 1024;
const LONGEST_HEADLINE = 72;

export function refOf(repository: Repository | null, qualifiedName: string): object | null {
  const name = qualifiedName.replace(/^refs\/(heads|tags)\//, '');
  const branch = qualifiedName.startsWith('refs/tags/') ? undefined : repository?.branches.get(name);
  const target = branch ?? (qualifiedName.startsWith('refs/heads/') ? undefined : repository?.tags.get(name));
  if (!repository || !target) return null;
  return {
    id: `Ref_${repository.id}_${name}`,
    name,
    prefix: branch ? 'refs/heads/' : 'refs/tags/',
    target,
    repository,
  };
}

export function pullRequestCommit(commit: Commit): object {
  return { typename: 'PullRequestCommit', id: `PullRequestCommit_${commit.id}`, commit };
}

/** What `REF` or `REF:PATH` names. Null, with no error, where there is nothing. */
export function gitObject(repository: Repository, expression: string): object | null {
  const colon = expression.indexOf(':');
  if (colon < 0) return repository.resolve(expression) ?? abbreviated(repository, expression) ?? null;
  const commit = repository.resolve(expression.slice(0, colon));
  return commit ? objectAt(commit, commit.tree, expression.slice(colon + 1)) : null;
}

function abbreviated({ commits }: Repository, start: string): Commit | undefined {
  const [only, ...others] = [...commits.values()].filter(({ sha }) => sha.startsWith(start));
  return start.length >= 7 && others.length === 0 ? only : undefined;
}

const FOLDER_MODE = '040000';

/** A submodule's commit is in another repository, so it has an entry and no object. */
function objectAt(commit: Commit, tree: Map<string, Buffer>, path: string): object | null {
  const bytes = tree.get(path);
  if (bytes) return commit.kindOf(path) === 'submodule' ? null : blob(bytes);
  const entries = entriesIn(tree, path).map((entry) => {
    const kind = entry.bytes && commit.kindOf(entry.path);
    return {
      name: entry.name,
      path: entry.path,
      type: kind ? (kind === 'submodule' ? 'commit' : 'blob') : 'tree',
      mode: parseInt(kind ? MODES[kind] : FOLDER_MODE, 8),
      oid: kind === 'submodule' ? String(entry.bytes) : blobSha(entry.bytes ?? Buffer.from(entry.path)),
      object: () => objectAt(commit, tree, entry.path),
    };
  });
  return entries.length > 0 ? { typename: 'Tree', entries } : null;
}

/** UTF-16 holds zero bytes, so it counts as binary and has no text. */
function blob(bytes: Buffer): object {
  const isBinary = bytes.includes(0) || !isUtf8(bytes);
  return {
    typename: 'Blob',
    oid: blobSha(bytes),
    byteSize: bytes.length,
    isBinary,
    isTruncated: !isBinary && bytes.length > LONGEST_TEXT,
    text: isBinary ? null : bytes.subarray(0, LONGEST_TEXT).toString(),
  };
}

function headline(message: string): string {
  const [line = ''] = message.split('\n');
  return line.length > LONGEST_HEADLINE ? `${line.slice(0, LONGEST_HEADLINE - 3)}…` : line;
}

const gitActor = ({ author, committedAt }: Commit): object => ({
  name: author.login,
  date: committedAt,
  user: actor(author),
});

const CommitFields: Fields<Commit> = {
  ...addressed,
  ...same('message', 'repository'),
  id: ({ nodeId }) => nodeId,
  oid: ({ sha }) => sha,
  abbreviatedOid: ({ sha }) => sha.slice(0, 7),
  commitUrl: ({ url }) => url,
  messageHeadline: ({ message }) => headline(message),
  messageBody: ({ message }) => message.split('\n').slice(1).join('\n').trim(),
  committedDate: ({ committedAt }) => committedAt,
  authoredDate: ({ committedAt }) => committedAt,
  author: gitActor,
  committer: gitActor,
  signature: ({ signed }) =>
    signed
      ? { typename: 'GpgSignature', isValid: true, state: 'VALID', wasSignedByGitHub: signed === 'by-github' }
      : null,
  parents: connection(({ parents }) => parents),
  associatedPullRequests: connection((commit) =>
    commit.repository.pullRequests.filter(
      ({ mergeRecord, commits }) => mergeRecord?.commit === commit || commits.includes(commit),
    ),
  ),
  history: ({ history }, args: Paging & { since?: string | null; path?: string | null }, call) => {
    const { since, path } = args;
    const matching = history.filter(
      ({ committedAt, changes }) =>
        (!since || committedAt >= Date.parse(since)) && (!path || changes.has(path)),
    );
    return page(matching, args, call);
  },
};

const Ref: Fields<{ name: string; repository: Repository }> = {
  // Classic protection as it binds the viewer. It needs no admin.
  refUpdateRule: ({ name, repository }, _args, { account }) => {
    const rules = repository.rulesFor(name).find(({ source }) => source === 'classic');
    if (!rules) return null;
    const binding = bypasses(account, rules, repository) ? undefined : rules;
    return {
      pattern: rules.branch,
      requiredApprovingReviewCount: binding?.approvals ?? 0,
      requiredStatusCheckContexts: requiredChecks(binding ? [binding] : []).map(({ context }) => context),
      requiresCodeOwnerReviews: binding?.codeOwners !== undefined,
      requiresConversationResolution: binding?.resolveThreads ?? false,
      requiresLinearHistory: binding?.linearHistory ?? false,
      requiresSignatures: binding?.signatures ?? false,
      viewerCanPush: repository.canPush(account) && mayPush(account, rules, repository),
    };
  },
};

export const commitTypes: Types = { Commit: CommitFields, Ref };
