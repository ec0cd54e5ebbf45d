/** What a patch does not say: how large many changes are, cheaply, and what kind of file each path is. */
import { posix } from 'node:path';
import type { Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ChangeSummary, FileEntries, TreeEntry } from '../../model/lane.js';
import type { FilePatch, PullRequest } from '../../model/pull-request.js';
import { nodeField, readBatched, repositoryField } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { attempt, present, whole } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { ChangeSizeFragment, FolderOrFileFragment } from '../generated/graphql.js';

const CHANGE_SIZE = /* GraphQL */ `
  fragment ChangeSize on PullRequest {
    additions
    deletions
    files(first: 20) {
      nodes {
        path
      }
    }
  }
`;

export function readChangeSummaries(
  github: GitHub,
  prs: readonly PullRequest[],
): Promise<Map<PullRequest, Known<ChangeSummary>>> {
  return readBatched(github, prs, {
    name: 'ChangeSizes',
    size: 100,
    fragments: CHANGE_SIZE,
    field: nodeField('ChangeSize'),
    fact: ({ additions, deletions, files }: ChangeSizeFragment) => ({
      lines: additions + deletions,
      paths: nodesOf(files, 'the files').map(({ path }) => path),
    }),
  });
}

// A comparison gives no modes, and shows a link or a submodule as a line of text. Only a folder's entries tell.
const FOLDER_OR_FILE = /* GraphQL */ `
  fragment FolderOrFile on GitObject {
    __typename
    ... on Tree {
      entries {
        name
        mode
        oid
      }
    }
    ... on Blob {
      isBinary
    }
  }
`;

const KINDS: Record<number, TreeEntry['kind']> = {
  0o100644: 'file',
  0o100755: 'executable',
  0o120000: 'link',
  0o160000: 'submodule',
};

interface GitObject {
  isBinary?: boolean;
  entries?: Map<string, TreeEntry>;
}

/** For each patch, in their order. What several of them have in common is read once. */
export async function readFileEntries(
  github: GitHub,
  patches: readonly { pr: PullRequest; files: readonly FilePatch[] }[],
): Promise<Known<FileEntries[]>[]> {
  const wanted = new Map<string, { repository: Repository; expression: string }>();
  const want = (repository: Repository, revision: string, path: string): string => {
    const expression = `${revision}:${path === '.' ? '' : path}`;
    const key = `${repository} ${expression}`;
    wanted.set(key, { repository, expression });
    return key;
  };
  const asked = patches.map(({ pr: { repository, baseBranch, head }, files }) =>
    files.map(({ path, oldPath, status, hunks }) => ({
      path,
      oldPath: oldPath ?? path,
      // The tip is what the merge changes, and it may have moved or replaced the file since the branch began.
      before: want(repository, `refs/heads/${baseBranch}`, posix.dirname(oldPath ?? path)),
      after: want(repository, head, posix.dirname(path)),
      blob: hunks === '' && status === 'renamed' ? want(repository, head, path) : undefined,
    })),
  );

  const objects = await readBatched(github, [...wanted.values()], {
    name: 'FoldersAndFiles',
    size: 50,
    fragments: FOLDER_OR_FILE,
    field: ({ repository, expression }, declare) =>
      `${repositoryField(repository, declare)} { object(expression: ${declare('String', expression)}) { ...FolderOrFile } }`,
    fact: ({ object }: { object: FolderOrFileFragment | null }) => gitObjectOf(object),
  });
  const objectAt = (key: string): GitObject => whole(objects.get(present(wanted.get(key), 'a folder')));
  const entryAt = (folder: string, path: string): TreeEntry | null =>
    objectAt(folder).entries?.get(posix.basename(path)) ?? null;
  const entriesOf = (files: (typeof asked)[number]): FileEntries[] =>
    files.map(({ path, oldPath, before, after, blob }) => ({
      path,
      before: entryAt(before, oldPath),
      after: entryAt(after, path),
      isBinary: blob === undefined ? undefined : objectAt(blob).isBinary,
    }));
  return Promise.all(asked.map((files) => attempt(() => Promise.resolve(entriesOf(files)))));
}

function gitObjectOf(object: FolderOrFileFragment | null): GitObject {
  // `null` is GitHub's word for an encoding that it cannot tell.
  if (object?.__typename === 'Blob') return { isBinary: object.isBinary ?? true };
  if (object?.__typename !== 'Tree') return {};
  const entries = present(object.entries, "a folder's entries");
  return {
    entries: new Map(
      entries.map(({ name, mode, oid }) => [name, { kind: KINDS[mode] ?? 'other', blob: oid }]),
    ),
  };
}
