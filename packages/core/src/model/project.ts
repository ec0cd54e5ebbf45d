import type { Login } from './account.js';
import type { IssueState, IssueSummary } from './issue.js';
import type { Item } from './item.js';

/** A Projects v2 board, without its items. */
export interface Project {
  /** Its node id. */
  id: string;
  url: string;
  title: string;
  isPublic: boolean;
  fields: ProjectField[];
}

export interface ProjectField {
  name: string;
  /** GitHub's name for its type, such as `SINGLE_SELECT`. */
  type: string;
  /** A single select's options, in the board's order. */
  options: string[];
}

/** The issue or pull request behind a board item. */
export interface ProjectContent extends IssueSummary {
  isDraft: boolean;
  /** Only some of them where the item's `unread` names `labels`. */
  labels: string[];
  /** The people whose review is still asked for. */
  reviewers: Login[];
}

export interface BoardPullRequest extends Item {
  state: IssueState;
}

export interface ProjectItem {
  id: string;
  /** A redacted item is one that the token may not see. */
  kind: ProjectContent['kind'] | 'draft' | 'redacted';
  /** `null` for a draft and for a redacted item. */
  content: ProjectContent | null;
  /** Its text and single-select values, by field name. */
  values: Record<string, string>;
  linked: BoardPullRequest[];
  /** The lists above that GitHub gave only in part, such as `labels`. */
  unread: string[];
}

/** A project with all of its items but the archived ones. */
export interface Board extends Project {
  items: ProjectItem[];
}

/** The fields of this name, in any letter case. More than one is ambiguous. */
export function fieldsNamed({ fields }: Project, name: string): ProjectField[] {
  return fields.filter((field) => field.name.toLowerCase() === name.toLowerCase());
}

export function fieldValue({ values }: ProjectItem, name: string): string | undefined {
  return Object.entries(values).find(([field]) => field.toLowerCase() === name.toLowerCase())?.[1];
}

export interface ProjectAddress {
  owner: string;
  number: number;
}

/** Reads `https://HOST/orgs/OWNER/projects/N` or `/users/…`, with or without a view after it. */
export function projectAddress(url: string): ProjectAddress | undefined {
  const [, owner, number] =
    /^https?:\/\/[^/]+\/(?:orgs|users)\/([\w-]+)\/projects\/([1-9]\d{0,8})(?:[/?#].*)?$/.exec(url) ?? [];
  return owner && number ? { owner, number: Number(number) } : undefined;
}

export function sameProject(a: string, b: string): boolean {
  const bare = (url: string): string => url.toLowerCase().replace(/(\/projects\/\d+).*$/, '$1');
  return bare(a) === bare(b);
}
