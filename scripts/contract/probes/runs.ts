import { NotTried, type Probe } from '../probe.js';
import type { PullRequest, Scratch } from '../scratch.js';

export const WORKFLOW = 'contract.yml';
/** A pull request that adds this file starts the workflow, whose one job fails. */
export const STARTS_WORKFLOW = 'contract-probe/start-workflow.txt';

const JOB = 'fails';
const RUN_PATIENCE = 5 * 60_000;

interface Run {
  id: number;
  status: string;
  run_attempt: number;
  head_sha: string;
}

interface Head {
  statusCheckRollup: { contexts: { nodes: { name?: string }[] } } | null;
  checkSuites: { nodes: { workflowRun: { event: string } | null }[] };
}

const HEAD = `commits(last: 1) { nodes { commit {
  statusCheckRollup { contexts(first: 50) { nodes { ... on CheckRun { name } } } }
  checkSuites(first: 50) { nodes { workflowRun { event } } }
} } }`;

/** Gives the workflow's path in the REST API. */
async function requireWorkflow({ github, path }: Scratch): Promise<string> {
  const workflow = `${path}/actions/workflows/${WORKFLOW}`;
  const { status, data } = await github.attempt<{ state: string }>(`GET ${workflow}`);
  if (status === 200 && data.state === 'active') return workflow;
  throw new NotTried(`it needs an active .github/workflows/${WORKFLOW} that the token can read`);
}

async function dispatch(scratch: Scratch, ref: string): Promise<number> {
  const route = `POST ${await requireWorkflow(scratch)}/dispatches`;
  return (await scratch.github.send<{ workflow_run_id: number }>(route, { ref, return_run_details: true }))
    .workflow_run_id;
}

/** The workflow's newest runs, from the list that has no filter. */
async function listed({ github, path }: Scratch): Promise<Run[]> {
  return (await github.send<{ workflow_runs: Run[] }>(`GET ${path}/actions/workflows/${WORKFLOW}/runs`))
    .workflow_runs;
}

async function finishedRun(scratch: Scratch, { head }: PullRequest): Promise<Run> {
  const find = async (): Promise<Run[]> =>
    (await listed(scratch)).filter((run) => run.head_sha === head.sha && run.status === 'completed');
  const [run] = await scratch.watch(find, (runs) => runs.length > 0, RUN_PATIENCE);
  if (!run) throw new Error('no run of the workflow finished in five minutes');
  return run;
}

async function failedPullRequest(scratch: Scratch): Promise<{ pr: PullRequest; run: Run }> {
  await requireWorkflow(scratch);
  const pr = await scratch.pullRequest({ path: STARTS_WORKFLOW });
  return { pr, run: await finishedRun(scratch, pr) };
}

async function whereShown(scratch: Scratch, pr: PullRequest, event: string): Promise<object> {
  const look = async (): Promise<{ rollup: boolean; suites: boolean }> => {
    const { commits } = await scratch.github.read<{ commits: { nodes: [{ commit: Head }] } }>(
      pr,
      'PullRequest',
      HEAD,
    );
    const { statusCheckRollup, checkSuites } = commits.nodes[0].commit;
    return {
      rollup: statusCheckRollup?.contexts.nodes.some(({ name }) => name === JOB) ?? false,
      suites: checkSuites.nodes.some(({ workflowRun }) => workflowRun?.event === event),
    };
  };
  return scratch.watch(look, ({ rollup, suites }) => rollup && suites);
}

export const workflowProbes: Probe[] = [
  {
    name: 'ci-in-rollup',
    belief: "A `pull_request` run's job is in the rollup, and its annotation has a file and a line.",
    expected: { rollup: true, suites: true, lines: [2] },
    async observe(scratch) {
      const { github, path } = scratch;
      const { pr, run } = await failedPullRequest(scratch);
      const { jobs } = await github.send<{ jobs: [{ id: number }] }>(
        `GET ${path}/actions/runs/${run.id}/jobs`,
      );
      const annotations = await github.send<{ path: string; start_line: number }[]>(
        `GET ${path}/check-runs/${jobs[0].id}/annotations`,
      );
      const lines = annotations
        .filter((each) => each.path === STARTS_WORKFLOW)
        .map((each) => each.start_line);
      return { ...(await whereShown(scratch, pr, 'pull_request')), lines };
    },
  },
  {
    name: 'manual-run',
    belief: "A manual run on the head is among its check suites, and not in its pull request's rollup.",
    expected: { rollup: false, suites: true },
    async observe(scratch) {
      const pr = await scratch.pullRequest();
      await dispatch(scratch, pr.head.ref);
      await finishedRun(scratch, pr);
      return whereShown(scratch, pr, 'workflow_dispatch');
    },
  },
  {
    name: 'rerun',
    belief: 'A re-run of failed jobs is the second attempt of the same run.',
    expected: 2,
    async observe(scratch) {
      const route = `${scratch.path}/actions/runs/${(await failedPullRequest(scratch)).run.id}`;
      await scratch.github.send(`POST ${route}/rerun-failed-jobs`);
      const isRerun = (run: Run): boolean => run.run_attempt > 1 && run.status === 'completed';
      return (await scratch.watch(() => scratch.github.send<Run>(`GET ${route}`), isRerun, RUN_PATIENCE))
        .run_attempt;
    },
  },
  {
    name: 'dispatch-listed',
    belief: 'A dispatch names its run, and the unfiltered list has it within ten seconds.',
    expected: true,
    async observe(scratch) {
      const id = await dispatch(scratch, scratch.base);
      return scratch.watch(async () => (await listed(scratch)).some((run) => run.id === id), Boolean, 10_000);
    },
  },
  {
    name: 'dispatch-refused',
    belief: 'A dispatch with an undeclared input answers 422.',
    expected: 422,
    async observe(scratch) {
      const route = `POST ${await requireWorkflow(scratch)}/dispatches`;
      return (await scratch.github.attempt(route, { ref: scratch.base, inputs: { undeclared: 'yes' } }))
        .status;
    },
  },
];
