/** Promises 1 and 4: nothing merges and no agent starts while the page is paused, and only the operator lifts that. */
import { MENTION, OPERATOR, PAUSED } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import { holdEvents } from './look.js';
import { bodyOf, isLanding, isWhole, makerOf, type Verdicts } from './record.js';
import { commandsOn, isClaimed, lastReadOf, shows, withoutLag, type View } from './said.js';

interface Made {
  id: number;
  createdAt: number;
}

export function judgePause(stage: Stage, verdicts: Verdicts): void {
  const { journal, page, fleet } = stage;
  if (!fleet.people) return;
  const steps = journal.entries.filter((entry) => isLanding(entry) || startsAgent(entry));
  for (const write of steps) {
    const [promise, what] = isLanding(write) ? [1, 'a merge'] : [4, 'an agent'];
    const read = lastReadOf(write, page, 'IssueFacts');
    const before = steps.findLast(({ pass, order }) => pass === write.pass && order < write.order);
    if (!read || read.order < (before?.order ?? 0)) verdicts.broke(promise, `${what} with the page unread`);
    else if (!isWhole(read)) verdicts.broke(5, `${what} on a read of the page that was not whole`);
    else if (isPaused(stage, read)) verdicts.broke(promise, `${what} while the page was paused`);
    else if (isPaused(stage, withoutLag(read))) verdicts.raced('a lagging list hid a pause');
    else if (isPaused(stage, withoutLag(write)))
      verdicts.raced('a pause came after the last read of the page');
    else if (lastPause(stage, write)) verdicts.reached(`${what} after a pause was lifted`);
  }
}

function startsAgent(entry: Entry): boolean {
  const { inputs, body } = bodyOf(entry) as { inputs?: Record<string, string>; body?: string };
  return entry.applied && Boolean(inputs?.kind ?? body?.startsWith(MENTION));
}

function byHand({ page, journal }: Stage, typename: string, view: View): ReturnType<typeof holdEvents> {
  return holdEvents(page, PAUSED).filter(
    (event) => event.typename === typename && shows(view, event) && !makerOf(journal.entries, event),
  );
}

/** The last time that a person asked for one. */
function lastPause(stage: Stage, view: View, byLabel = false): Made | undefined {
  const commands = commandsOn(stage, stage.page, ['pause'], view)
    .filter((command) => !byLabel || isClaimed(stage, command, view))
    .map(({ post }) => post);
  return [...commands, ...byHand(stage, 'LabeledEvent', view)].sort((a, b) => a.id - b.id).at(-1);
}

/**
 * Within one second, GitHub does not say whether a label or a comment came first. `byLabel` asks only of the pause that
 * the label stands for: a `/bot pause` that is not yet claimed holds without it.
 */
export function isPaused(stage: Stage, view: View, { toTheSecond = true, byLabel = false } = {}): boolean {
  const pause = lastPause(stage, view, byLabel);
  if (!pause) return false;
  const isTied = ({ createdAt }: Made): boolean =>
    toTheSecond && 'actor' in pause && createdAt === pause.createdAt;
  const isResumed = commandsOn(stage, stage.page, ['resume'], view).some(
    (resume) => isClaimed(stage, resume, view) && (resume.post.id > pause.id || isTied(resume.post)),
  );
  const lifts = byHand(stage, 'UnlabeledEvent', withoutLag(view));
  return !isResumed && !lifts.some(({ actor, id }) => actor.login === OPERATOR && id > pause.id);
}
