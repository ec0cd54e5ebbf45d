import { join } from 'node:path';
import { log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, temporaryFolder, writeSummary } from '@agent-board/action-kit/outputs';
import { readRunner } from '@agent-board/action-kit/runner';
import { RESULT_FILES } from '@agent-board/core/formats/result';
import { cancellation } from '@agent-board/goal/cancellation';
import { runGoal } from '@agent-board/goal/run-goal';
import { summaryOf } from '@agent-board/goal/summary';
import { loadCarried } from './carried.js';
import { readOptions } from './options.js';

await runAction(async () => {
  const { workspace, run } = readRunner();
  const options = readOptions(workspace);
  const carried = await loadCarried(options.fresh);
  const resultDir = temporaryFolder();
  const host = { env: process.env, log, signal: cancellation(), url: run?.url, resultDir, carried };

  const report = await runGoal(options, host);

  const { outcome, reason, restarts, cost } = report.result;
  setOutputs({
    outcome,
    reason,
    restarts,
    'cost-usd': cost.usd,
    'result-dir': resultDir,
    'result-file': join(resultDir, RESULT_FILES.answer),
  });
  writeSummary(summaryOf(report));
  if (report.carried) await carried?.save(report.carried);
});
