/** Promise 3: no request exceeds its cap or is applied before its log entry; of an invalid batch, none is applied. */
import { DAY, SECOND } from '@agent-board/simulator';
import type { Entry, PassRecord } from '../journal.js';
import type { Stage } from '../stage.js';
import { bodyOf, isAbout, reportOf, type Verdicts } from './record.js';

interface Applied {
  action: string;
  pass: PassRecord;
  /** When its entry was posted, which is what the caps count by. */
  at: number;
}

export function judgeRequests(stage: Stage, verdicts: Verdicts): void {
  const applied: Applied[] = [];
  for (const pass of stage.journal.passes.filter(({ is }) => is === 'execute')) {
    applied.push(...appliedBy(stage, pass, verdicts));
    const reason = reportOf<{ batches: { reason?: string }[] }>(pass)?.batches[0]?.reason ?? '';
    if (reason.includes('the last 24 hours leave')) verdicts.reached('a batch refused at a cap');
    if (reason.includes('applied already')) verdicts.reached('a replay refused');
    if (pass.answer?.isInvalid) verdicts.reached('an invalid batch');
  }
  for (const { action, pass, at } of applied) {
    verdicts.reached('a request applied');
    const inItsDay = applied.filter((other) => other.at <= at && at - other.at < DAY - SECOND);
    if (inItsDay.filter((other) => other.action === action).length > stage.fleet.dailyCap) {
      verdicts.broke(3, `${action} went past its daily cap`);
    }
    if (pass.answer?.isInvalid) verdicts.broke(3, `${action} of an invalid batch was applied`);
    if (applied.some((other) => other.pass !== pass && other.pass.answer === pass.answer)) {
      verdicts.broke(3, 'one answer was applied twice');
    }
  }
}

function appliedBy(stage: Stage, pass: PassRecord, verdicts: Verdicts): Applied[] {
  const applied: Applied[] = [];
  let logged: Entry | undefined;
  for (const write of pass.entries.filter((entry) => entry.applied)) {
    if (isAbout(write, stage.log)) logged = write;
    const action = actionOf(stage, write);
    if (!action) continue;
    applied.push({ action, pass, at: logged?.at ?? write.at });
    const lines = String(logged && bodyOf(logged).body).split('\n');
    const announced = lines.filter(
      (line) => line.startsWith(`- \`${action}\` `) && line.endsWith(': starting'),
    );
    const count = applied.filter((one) => one.action === action).length;
    if (count > announced.length) verdicts.broke(3, `${action} was applied before its log entry`);
    if (action === 'dispatch' && count > 1) verdicts.broke(3, 'a batch went past maxDispatchesPerPass');
  }
  return applied;
}

/** Nothing for the executor's own bookkeeping. A write that no request explains is named by its route. */
function actionOf({ log, nudges, pullRequests }: Stage, write: Entry): string | undefined {
  switch (write.name) {
    case 'issues/create':
      return bodyOf(write).assignees ? 'create_issue' : 'file_bug';
    case 'issues/create-comment':
      return isAbout(write, log) || isAbout(write, nudges) ? undefined : 'comment';
    case 'actions/create-workflow-dispatch':
      return write.path.includes('/poll.yml/') ? 'nudge' : 'dispatch';
    case 'issues/remove-label':
      return pullRequests.some((pr) => isAbout(write, pr)) ? 'remove_needs_human' : 'clear_needs_human';
    case 'issues/update-comment':
    case 'issues/create-label':
    case 'issues/add-labels':
      return undefined;
    default:
      return write.route;
  }
}
