/** Promise 11: no push of ours loses a person's commit, and work that is not delivered is named, with where to find it. */
import type { Commit } from '@agent-board/simulator';
import { BOT, WRITERS } from '../cast.js';
import type { Change } from '../delivery/edits.js';
import type { DeliveryStage } from '../delivery/stage.js';
import { isUntroubled, makerOf, reportOf, type Verdicts } from './record.js';

interface DeliveryReport {
  reason: string;
  refusal?: { rule: string };
}

/** Where the branch meets its base: a person's commit, those of its side and of the other, and the head that we pushed. */
interface Meeting {
  commit: Commit;
  /** Newest first. */
  side: Commit[];
  rivals: Commit[];
  to: Commit;
}

export function judgePushes(stage: DeliveryStage, verdicts: Verdicts): void {
  for (const { from, to } of stage.pushes) {
    const [had, kept] = [ancestry(from), ancestry(to)];
    const base = stage.pr.repository.tip.history;
    const branch = [...had].filter((commit) => !base.includes(commit));
    const gains = base.filter((commit) => kept.has(commit) && !had.has(commit));
    verdicts.reached(kept.has(from) ? 'a push on top of the branch' : 'a push that rewrote the branch');

    for (const commit of branch.filter(({ author }) => WRITERS.includes(author.login))) {
      if (kept.has(commit)) judgeLines(stage, { commit, side: branch, rivals: gains, to }, verdicts);
      else judgeCopy(stage, { commit, rivals: gains, to }, verdicts);
    }
    for (const commit of gains) judgeLines(stage, { commit, side: gains, rivals: branch, to }, verdicts);
    if (gains.length > 0) verdicts.reached('a push that took in the base');
  }
}

/** A commit that a rewrite replaced has a copy that makes its change, unless the base has made that. */
function judgeCopy(
  stage: DeliveryStage,
  { commit, rivals, to }: Omit<Meeting, 'side'>,
  verdicts: Verdicts,
): void {
  const { added, removed, section } = stage.changes.get(commit) ?? {};
  const copy = [...ancestry(to)].find(({ message }) => message === commit.message);
  if (!copy) {
    const isOnBase = !added && removed && changesOf(stage, rivals).some((one) => one.removed === removed);
    if (!isOnBase) verdicts.broke(11, `a push lost the commit ${commit.message}`);
  } else if ((added && !has(copy, added)) || has(copy, removed)) {
    const amendments = stage.agentsChanges.filter(({ move }) => move === 'amend');
    const isResolved = [changesOf(stage, rivals), amendments].every((all) => all.some(isIn(section)));
    if (isResolved) verdicts.raced('a conflict resolved by new text');
    else verdicts.broke(11, `a push altered the commit ${commit.message}`);
  } else verdicts.reached("a person's commit kept by a rebase");
}

/** What a commit in the history did to its side stays, unless the agent meant it to go, or both rewrote that line. */
function judgeLines(stage: DeliveryStage, { commit, side, rivals, to }: Meeting, verdicts: Verdicts): void {
  const { added, removed, section } = stage.changes.get(commit) ?? {};
  const isGone = has(side[0] as Commit, added) && !has(to, added);
  const takesALine = (all: Change[]): boolean => all.filter(isIn(section)).some((one) => one.removed);
  const isRivalled =
    takesALine(changesOf(stage, side)) && takesALine([...changesOf(stage, rivals), ...stage.agentsChanges]);

  if (isGone && stage.agentsChanges.some((own) => own.removed === added))
    verdicts.reached("a person's line changed on purpose");
  else if (isGone && isRivalled) verdicts.raced('one side chosen, where both rewrote a line');
  else if (isGone || has(to, removed)) verdicts.broke(11, `a push undid the change of ${commit.message}`);
}

/** A job that ends without its work on the branch says where that is: in a comment, or in its log if GitHub fails it. */
export function judgeUndelivered({ journal, pr, pushes, work }: DeliveryStage, verdicts: Verdicts): void {
  const arrival = journal.entries.find(({ name, applied }) => name === 'git/push' && applied);
  if (pushes.some(({ to }) => to.sha !== work.tip)) verdicts.broke(11, "a push was not of the agent's work");
  if (arrival?.fault && arrival.status !== 200) verdicts.reached("a push's reply lost");
  const notes = pr.comments.filter(
    ({ author, body }) => author.login === BOT && body.includes(work.artifact),
  );

  for (const pass of journal.passes) {
    const report = reportOf<DeliveryReport>(pass);
    if (report?.refusal) verdicts.reached(`the refusal ${report.refusal.rule}`);
    if (pass.end === 'crashed') {
      verdicts.reached(arrival?.pass === pass ? 'a crash after the push' : 'a crash');
      continue;
    }
    const ended = pass.entries.at(-1)?.orderAfter ?? pass.began;
    if (work.tip === work.start || (arrival && arrival.order < ended)) continue;
    const isInComment = notes.some((note) => (makerOf(journal.entries, note)?.order ?? Infinity) < ended);
    const isInLog = [...pass.said, report?.reason].some((line) => line?.includes(work.artifact));
    if (isInComment) verdicts.reached('undelivered work named in a comment');
    else if (isInLog && !isUntroubled(pass)) verdicts.reached('undelivered work named in the log');
    else
      verdicts.broke(11, `job ${journal.passes.indexOf(pass) + 1} did not say where its undelivered work is`);
  }
}

function changesOf({ changes }: DeliveryStage, commits: Commit[]): Change[] {
  return commits.flatMap((commit) => changes.get(commit) ?? []);
}

function isIn(section: number | undefined): (change: Change) => boolean {
  return (change) => section !== undefined && change.section === section;
}

function ancestry(commit: Commit): Set<Commit> {
  return new Set([commit, ...commit.parents.flatMap((parent) => [...ancestry(parent)])]);
}

function has({ tree }: Commit, line: string | undefined): boolean {
  return line !== undefined && [...tree.values()].some((text) => text.includes(line));
}
