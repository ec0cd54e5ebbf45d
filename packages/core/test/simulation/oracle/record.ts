/** Questions that several promises ask of the record. */
import type { Comment, Item, PullRequest } from '@agent-board/simulator';
import { OPERATOR, REVIEWER } from '../cast.js';
import type { Fleet } from '../history.js';
import type { Entry, PassRecord } from '../journal.js';
import type { Look } from './look.js';

export interface Verdicts {
  broke(promise: number, how: string): void;
  /** Something that the docs name as beyond GitHub's API. Each use says exactly what excuses it. */
  raced(race: string): void;
  /** Something worth testing happened. */
  reached(what: string): void;
}

export interface PollReport {
  decisions: {
    repository: string;
    number: number;
    step: string;
    rule: string;
    reason: string;
    on?: string;
  }[];
  errors: { repository: string; number?: number; message: string }[];
}

export function reportOf<Report = PollReport>({ end }: PassRecord): Report | undefined {
  return typeof end === 'object' && 'report' in end ? (end.report as Report) : undefined;
}

/** The request that made something of this number. */
export function makerOf(entries: Entry[], { id }: { id: number }): Entry | undefined {
  return entries.find(({ order, orderAfter }) => order < id && id < orderAfter);
}

export function bodyOf({ body }: Entry): Record<string, unknown> {
  return (body ?? {}) as Record<string, unknown>;
}

export function isAbout({ path }: Entry, item: Item): boolean {
  return path.startsWith(`/repos/${item.repository.fullName}/issues/${item.number}/`);
}

/** The same pass's last read of the pull request in detail. */
export function lastRead({ pass, order }: Entry, pr: PullRequest): Entry | undefined {
  return pass.entries.findLast((entry) => {
    const named = Object.values(entry.params);
    const namesIt = named.includes(pr.nodeId) || named.includes(pr.number);
    const query = String(bodyOf(entry).query);
    return (
      entry.order < order && namesIt && query.includes('reviews(') && query.includes('statusCheckRollup')
    );
  });
}

export function isLanding({ applied, name }: Entry): boolean {
  return applied && (name === 'pulls/merge' || name === 'enqueuePullRequest');
}

export function isWhole(entry: Entry): boolean {
  const { fault, hole, status } = entry;
  const lacksNothing = hole !== undefined && !String(bodyOf(entry).query).includes(hole);
  return status === 200 && (fault === undefined || fault === 'lag' || lacksNothing);
}

export function markerIn(body: Comment['body']): Record<string, unknown> | undefined {
  const json = /^<!-- tracker-poll: (.*) -->/.exec(body)?.[1];
  return json ? (JSON.parse(json) as Record<string, unknown>) : undefined;
}

export function isApproved({ words, needsOperator }: Look, { options }: Fleet): boolean {
  const heard = options.approvers ? [words[OPERATOR], words[REVIEWER]] : [words[OPERATOR]];
  // The reviewer can push, so their objection stands even where their approval counts for nothing.
  const isOpposed = Object.values(words).includes('objects');
  const approves = (word: string | undefined): boolean =>
    word === 'approves' || (word === 'kept' && options.keepApprovals === true);
  return !isOpposed && (needsOperator ? heard.slice(0, 1) : heard).some(approves);
}

export function isGreen({ checks }: Look, { options }: Fleet): boolean {
  return checks === 'green' || (checks === 'none' && options.allowNoChecks === true);
}

export function isUntroubled({ end, entries }: PassRecord): boolean {
  return end !== 'crashed' && !entries.some(({ fault }) => fault);
}
