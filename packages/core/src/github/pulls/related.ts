/** Facts that few decisions need, and that are therefore no part of a pull request's details. */
import { closingsIn } from '../../formats/closing.js';
import { ownerAndRepo, type Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { ListedPullRequest, PullRequest, PullRequestCommit } from '../../model/pull-request.js';
import { DETAILS_PER_QUERY, nodeField, readBatched } from '../client/batch.js';
import type { GitHub } from '../client/client.js';
import { nullIfPartial, present } from '../client/failure.js';
import { nodesOf } from '../client/paging.js';
import type { ApprovalAndLabelsFragment, ClosingLabelsFragment } from '../generated/graphql.js';
import { readIssue } from '../issues/issues.js';
import { LABEL_NAMES, labelListOf, labelsOf } from '../issues/labels.js';

const APPROVAL_AND_LABELS = /* GraphQL */ `
  fragment ApprovalAndLabels on PullRequest {
    reviews(first: 1, states: [APPROVED]) {
      totalCount
    }
    labels(first: 100) {
      ...LabelNames
    }
  }
  ${LABEL_NAMES}
`;

/** Enough to tell whether each pull request is worth reading in detail. */
export function readApprovalsAndLabels(
  github: GitHub,
  listed: readonly ListedPullRequest[],
): Promise<Map<ListedPullRequest, Known<{ wasEverApproved: boolean; labels: string[] }>>> {
  return readBatched(github, listed, {
    name: 'ApprovalsAndLabels',
    size: DETAILS_PER_QUERY,
    fragments: APPROVAL_AND_LABELS,
    field: nodeField('ApprovalAndLabels'),
    fact: ({ reviews, labels }: ApprovalAndLabelsFragment) => ({
      wasEverApproved: present(reviews, 'the reviews').totalCount > 0,
      labels: labelsOf(labels),
    }),
  });
}

const CLOSING_LABELS = /* GraphQL */ `
  fragment ClosingLabels on PullRequest {
    closingIssuesReferences(first: 10) {
      totalCount
      nodes {
        labels(first: 50) {
          ...LabelNames
        }
      }
    }
  }
  ${LABEL_NAMES}
`;

/** The labels of the issues that each pull request closes. `null` past 10 issues, or 50 labels on one. */
export function readClosingLabels(
  github: GitHub,
  prs: readonly PullRequest[],
): Promise<Map<PullRequest, Known<string[] | null>>> {
  return readBatched(github, prs, {
    name: 'ClosingIssueLabels',
    size: 25,
    fragments: CLOSING_LABELS,
    field: nodeField('ClosingLabels'),
    fact: ({ closingIssuesReferences: issues }: ClosingLabelsFragment) => {
      const lists = nodesOf(issues, 'the closed issues').map(({ labels }) =>
        labelListOf(present(labels, 'the labels')),
      );
      const isWhole = lists.length === issues?.totalCount && lists.every((list) => list.isWhole);
      return isWhole ? lists.flatMap(({ names }) => names) : null;
    },
  });
}

const MAX_DESCRIBED_ISSUES = 10;

/** The labels of the issues that its description closes, of those that the token can see. `null` past ten issues. */
export async function readDescribedLabels(github: GitHub, pr: PullRequest): Promise<string[] | null> {
  const closings = closingsIn(pr.body, pr.repository);
  if (closings.length > MAX_DESCRIBED_ISSUES) return null;
  const issues = await Promise.all(closings.map(({ issue }) => readIssue(github, issue)));
  return issues.flatMap((issue) => (issue?.kind === 'issue' ? issue.labels : []));
}

/** Every path that it changes, a renamed file's old path too. `null` past a thousand files. */
export function readChangedFiles(github: GitHub, { repository, number }: Item): Promise<string[] | null> {
  return nullIfPartial(
    github.list(
      'GET /repos/{owner}/{repo}/pulls/{pull_number}/files',
      { ...ownerAndRepo(repository), pull_number: number },
      (files) =>
        files.flatMap(({ filename, previous_filename: old }) => (old ? [filename, old] : [filename])),
    ),
  );
}

/** GitHub gives no more than the first 250. */
export function readCommits(
  github: GitHub,
  { repository, number }: Item,
  maxPages?: number,
): Promise<PullRequestCommit[]> {
  return github.list(
    'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits',
    { ...ownerAndRepo(repository), pull_number: number },
    (commits) =>
      commits.map(({ sha, commit, author }) => ({
        sha,
        author: author && 'login' in author ? author.login : null,
        message: commit.message,
        isSigned: commit.verification?.verified ?? false,
      })),
    maxPages,
  );
}
