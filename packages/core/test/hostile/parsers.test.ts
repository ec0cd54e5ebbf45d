/** Every reader of text that others write. The escaping in text/ has its own fuzz tests. */
import { nearMissIn, proseOf, readTriageVerdict } from '../../src/formats/answer-blocks.js';
import { readSnapshot } from '../../src/formats/board-snapshot.js';
import {
  finishedBody,
  finishedTitle,
  readCheckpoint,
  withoutCheckpoint,
} from '../../src/formats/checkpoint.js';
import { commandRecords } from '../../src/formats/command.js';
import { readHealthReport } from '../../src/formats/health-report.js';
import { StepLog } from '../../src/formats/job-log.js';
import { readEntry } from '../../src/formats/log-entry.js';
import { stopReasonIn } from '../../src/formats/marker.js';
import { readLedger } from '../../src/formats/nudge-ledger.js';
import { readObservation } from '../../src/formats/observation.js';
import { readPlan } from '../../src/formats/plan.js';
import { readPollState } from '../../src/formats/poll-state.js';
import { readReplies } from '../../src/formats/replies.js';
import { readResult } from '../../src/formats/result.js';
import { deliveryOf, readRunTitle } from '../../src/formats/run.js';
import { readSavedCase } from '../../src/formats/saved-case.js';
import {
  readEpicCheckpoint,
  readHoldsSnapshot,
  readSchedulerLog,
  recordedRun,
} from '../../src/formats/scheduler.js';
import { commandIn, hasOnlyCommands } from '../../src/formats/slash.js';
import { readSteps } from '../../src/formats/steps.js';
import { isOperatorsWord } from '../../src/formats/tagged-comment.js';
import { readSweepTime } from '../../src/formats/times.js';
import { readTrail } from '../../src/formats/trail.js';
import { readUsageSnapshot } from '../../src/formats/usage-snapshot.js';
import type { Check } from '../../src/model/check.js';
import type { Remark } from '../../src/model/issue.js';
import { readItemRef } from '../../src/model/item.js';
import { projectAddress } from '../../src/model/project.js';
import type { PullRequest, Review } from '../../src/model/pull-request.js';
import type { FailedJob, Run } from '../../src/model/run.js';
import { linesToBot } from '../../src/poll/inbox/rules/remarks.js';
import { flakeEvidence } from '../../src/pulls/rules/flaky.js';
import { isToil } from '../../src/pulls/toil.js';
import { runNamedBy } from '../../src/pulls/verdict.js';
import { loginOrTeam, scope } from '../../src/settings/fields.js';
import { jsonFile, tomlFile } from '../../src/settings/file.js';
import { boundsSchema } from '../../src/settings/fix-bounds.js';
import { parseFile } from '../../src/settings/parse.js';
import { readPollSettings } from '../../src/settings/read-config.js';
import { readSupervisorPart } from '../../src/settings/read-supervisor.js';
import { sessionSchema } from '../../src/settings/side-files.js';
import type { View } from '../../src/supervisor/health/checks/check.js';
import { blockersOf } from '../../src/supervisor/health/checks/issues.js';
import { pinIn } from '../../src/supervisor/health/checks/workflows.js';
import { repositoriesIn } from '../../src/supervisor/overview/rules/public-view.js';
import { evidenceLink } from '../../src/supervisor/overview/rules/sections.js';
import { withLinks } from '../../src/supervisor/overview/rules/update-body.js';
import { parseRequests } from '../../src/supervisor/requests/rules/batch.js';
import { REQUESTS } from '../../src/supervisor/requests/table.js';
import { excerpt } from '../../src/text/excerpt.js';
import { BOT, byBot, sample } from '../compatibility/stored.js';
import { fuzz, type Parser } from './parsers.js';

const SHA = 'a'.repeat(40);
const TIME = '2026-03-02T09:00:00Z';
const RUN = 'https://github.com/acme/ops/actions/runs/7';
const BOARD =
  '{"operator": "@operator", "bot": "acme-bot", "follow": ["acme/*"], "dispatchRepo": "acme/ops"}';
const config = jsonFile('board', BOARD);

const of = (text: string, read: Parser['read']): Parser => ({ sample: text, read });
/** Without its indentation, as the time check repeats each distinct line. */
const stored = (name: string) => sample(name).replace(/\n +/g, '');
const json = (data: object) => `\`\`\`json\n${JSON.stringify(data)}\n\`\`\``;

fuzz({
  'a marker': of(stored('stop.txt'), (text) => [readTrail([byBot(text)], BOT), stopReasonIn(byBot(text))]),
  'a note': of(stored('note.txt'), (text) => readTrail([byBot(text)], BOT)),
  "a command's record": of(stored('command.txt'), (text) => commandRecords([byBot(text)], BOT)),
  'a command': of(
    '/bot, fix: it\n- ```\n<pre> `a`\n/approve\nSent from my phone\nOn 2 May 2026, a@b.c wrote:\n> a\nFrom: a\nTo: b',
    (text) => [commandIn(text, 'footer'), hasOnlyCommands(text, 'footer')],
  ),
  'a claim': of(stored('claim.txt'), (text) => readTrail([byBot(text)], BOT)),
  'a log entry': of(stored('log-entry.txt'), (text) => readEntry(byBot(text), BOT)),
  'the ledger': of(stored('ledger.txt'), (text) => readLedger(byBot(text), BOT)),
  'an observation': of(stored('observation.txt'), (text) => readObservation(byBot(text), BOT)),
  'a delivery note': of(stored('delivery-note.txt'), (text) => deliveryOf([byBot(text)], BOT, 7)),
  'a triage receipt': of(stored('delivery-note.txt'), readTriageVerdict),
  'a checkpoint': of(stored('checkpoint.txt'), (text) => [readCheckpoint(text), withoutCheckpoint(text)]),
  'health.json': of(stored('health.json'), readHealthReport),
  'result.json': of(stored('result.json'), readResult),
  "the poll's state": of(stored('poll-state.json'), readPollState),
  'times.json': of(stored('times.json'), (text) => readSweepTime(text, 0)),
  'a snapshot': of(stored('snapshot.json'), readSnapshot),
  'a saved case': of(stored('case.json'), (text) => readSavedCase(text, 'case.json')),
  'a block of replies': of(
    '```agent-board-replies\n{"replies":[{"thread":"#discussion_r1","text":"a \\"b\\""}]}\n```\n',
    readReplies,
  ),
  'a block of steps': of(
    '```agent-board-steps\n{"steps":[{"id":"a","title":"A","body":"a b"},{"id":"b","title":"B","body":"c","after":["a"]}]}\n```\n',
    readSteps,
  ),
  'a plan': of(sample('plan.txt'), (text) => readPlan(byBot(text), BOT)),
  'a batch': of(
    '```supervisor-actions\n{"type":"supervisor_action","action":"comment","repository":"acme/app","item":1,"body":"a \\"b\\""}\n```\n',
    (text) => [parseRequests(text, REQUESTS), proseOf(text), nearMissIn(text)],
  ),
  "an epic's checkpoint": of(`<!-- coordinator/v1: {"failures":1,"pending":{"at":"${TIME}"}} -->\n`, (text) =>
    readEpicCheckpoint([byBot(text)], BOT),
  ),
  'the holds snapshot': of(
    `<!-- agent-board-holds v1 -->\n${json({ schema: 'agent-board/holds/v1', at: TIME, holds: [{ item: 'acme/app#1', kind: 'needs-human' }] })}`,
    (text) => readHoldsSnapshot([byBot(text)], BOT),
  ),
  'the usage snapshot': of(
    `<!-- bot-usage v1 -->\n${json({ schema: 'bot-usage/v1', updated_at: TIME, pools: { small: { used_percent: 5, resets_at: TIME } } })}`,
    (text) => readUsageSnapshot([byBot(text)], BOT),
  ),
  "a scheduler's log": of(
    `${TIME} acme/app#1 (epic 2) skip: plan URL was dispatched already, https://github.com/acme/app/issues/1#issuecomment-3\n`,
    readSchedulerLog,
  ),
  "a scheduler's record": of(`<!-- agent-board-dispatch: {} -->\n${RUN}\n`, (text) =>
    recordedRun(byBot(text), { bot: BOT, dispatchRepo: 'acme/ops' }),
  ),
  "a run's title": of('fix acme/app#1 (small)', readRunTitle),
  'a partial title': of('[partial: budget] Agent run 1', finishedTitle),
  'a partial description': of('**Partial work.** So far.\n\nFixes #1', finishedBody),
  "the operator's word": of('/bot go, @acme-bot\n> quoted\n', (body) => [
    isOperatorsWord(
      { author: 'operator', body, editedByOther: false },
      { operators: { logins: ['operator'], teams: [], members: [] }, generatedBy: 'x' },
    ),
    linesToBot([{ body } as Remark], BOT),
  ]),

  "a job's log": of(`${TIME} \x1b[31mfailed\n${TIME} ##[error]exit 1\n`, (text) =>
    excerpt(new StepLog([]).add(text).end(), 400),
  ),
  'a failed job': of('The hosted runner 1 lost communication with the server', (name) => {
    const steps = [{ name, conclusion: 'failure' }];
    return flakeEvidence({} as Check, { annotations: [`!${name}`, name], steps } as FailedJob, []);
  }),
  "a review's marker": of(`<!-- gh-aw-agentic-workflow: review, run: ${RUN} -->`, (body) =>
    runNamedBy({ body } as Review, { repository: 'acme/ops' } as PullRequest),
  ),
  'a review that is toil': of(
    `VERDICT: CHANGES - rebase\n<!-- x -->\n- **[nit] Fix the commit message**\nReviewed head: ${SHA}\n`,
    (changeRequest) => isToil({ failedCheck: false, conflict: false, changeRequest, head: SHA }),
  ),
  "a run's blockers": of('Failed. Its reason: https://github.com/acme/app/issues/2\n', (text) => {
    const body = `${text}\n\n<!-- agentic-job-run: 7 -->\n\n<!-- agentic-job-status -->`;
    const failed = { run: { id: 7 } as Run, item: { repository: 'acme/app', number: 1 } };
    return blockersOf(failed, [byBot(body)], { config: { bot: BOT, follow: ['acme/*'] } } as View);
  }),
  "a wrapper's pin": of(`  - uses: acme/harness/.github/workflows/check.yml@${SHA} # v1.2.0\n`, (text) =>
    pinIn(text, 'acme/harness'),
  ),
  "a status update's links": of('See `x`,\n[a](\n[a](b), https://example.com and acme/app#1.', (text) =>
    withLinks(text, ['acme/app'], 'https://github.com'),
  ),
  "an offender's words": of('https://github.com/acme/app/blob/main/a.yml behind acme/app#1', (detail) => {
    const offenders = [{ key: 'k', detail, evidence: [detail] }];
    const check = { id: 'held', status: 'fail' as const, evidence: [], suggestedAction: '', offenders };
    return [evidenceLink(detail), repositoriesIn({ checks: [check] })];
  }),

  'a name': of('https://github.com/orgs/acme/projects/1 git@github.com:acme/app.git', (text) => [
    [loginOrTeam, scope].map((kind) => kind.safeParse(text)),
    projectAddress(text),
    readItemRef(text),
  ]),
  'agent-board.json': of(
    `// Ours.\n${BOARD.slice(0, -1)},\n"agents": [{"author": "app/claude", "branches": ["a/*"]},], "rerunFlaky": 1}`,
    (text) => readPollSettings({ config: jsonFile('board', text), fixBounds: [] }, {}, 0),
  ),
  'pools.json': of('{"small": {"agent": "claude", "tier": 2, "budgetUsd": 1.5}}', (text) =>
    readPollSettings({ config, pools: jsonFile('pools', text), fixBounds: [] }, {}, 0),
  ),
  'supervisor.json': of(
    '{"pollWorkflow": "poll.yml", "supervisorWorkflow": "supervisor.yml", "checks": {"held": "warn"}}',
    (text) =>
      readSupervisorPart(
        { config, supervisor: jsonFile('supervisor', text) },
        readPollSettings({ config, fixBounds: [] }, {}, 0),
      ),
  ),
  'a session': of('{"repository": "acme/ops", "issue": 1, "enabled": true, "idleMinutes": 5}', (text) =>
    parseFile(jsonFile('session', text), sessionSchema),
  ),
  'fix bounds': of(
    'repos = ["acme/app"] # ours\n[outputs]\npush_to_pull_request_branch = { branches = ["dispatch/**"] }\n',
    (text) => parseFile(tomlFile('bounds', text), boundsSchema),
  ),
});
