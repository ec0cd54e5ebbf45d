import { ownerAndRepo, type Repository } from '../../model/item.js';
import { readBatched, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { GitHubError, present, whole } from '../client/failure.js';
import type { FileContentFragment } from '../generated/graphql.js';

const FILE_CONTENT = /* GraphQL */ `
  fragment FileContent on GitObject {
    __typename
    ... on Blob {
      text
      isTruncated
    }
  }
`;

/**
 * Files at a commit, or with `HEAD` on the default branch, in one request. `null` means that the commit was read and
 * lacks the file; one that cannot be read throws.
 */
export async function readFiles(
  github: GitHub,
  repository: Repository,
  ref: string,
  paths: readonly string[],
): Promise<Map<string, Uint8Array | null>> {
  const reads = await readBatched(github, paths, {
    name: 'Files',
    size: 25,
    fragments: FILE_CONTENT,
    field: (path, declare) => `${repositoryField(repository, declare)} {
      commit: object(expression: ${declare('String', ref)}) { oid }
      file: object(expression: ${declare('String', `${ref}:${path}`)}) { ...FileContent }
    }`,
    fact: async (
      { commit, file }: { commit: { oid: string } | null; file: FileContentFragment | null },
      path,
    ) => {
      // A token that cannot read contents sees no file either, which must not pass for an absent one.
      const { oid } = present(commit, `the commit ${ref} of ${repository}`);
      if (file === null) return null;
      if (file.__typename !== 'Blob') throw new GitHubError('refused', `${path} is not a file`);
      // GraphQL gives no text for what it takes to be binary, as it does UTF-16.
      const isText = file.text !== null && !file.isTruncated && !file.text.includes('\uFFFD');
      return isText ? Buffer.from(file.text ?? '') : readBytes(github, repository, oid, path);
    },
  });
  return new Map(paths.map((path) => [path, whole(reads.get(path))]));
}

async function readBytes(
  github: GitHub,
  repository: Repository,
  ref: string,
  path: string,
): Promise<Uint8Array> {
  const parameters = { ...ownerAndRepo(repository), path, ref };
  const file = await github.get('GET /repos/{owner}/{repo}/contents/{path}', parameters);
  if ('encoding' in file && file.encoding === 'base64') return Buffer.from(file.content, 'base64');
  throw new GitHubError('partial', `${path} is too large to read`);
}

/** On the default branch. `null` where that lacks the file. */
export async function readWorkflowText(
  github: GitHub,
  repository: Repository,
  file: string,
): Promise<string | null> {
  const path = `.github/workflows/${file}`;
  const bytes = (await readFiles(github, repository, 'HEAD', [path])).get(path);
  return bytes ? new TextDecoder().decode(bytes) : null;
}
