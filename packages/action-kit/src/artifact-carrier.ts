import { join } from 'node:path';
import { writeFolder } from '@agent-board/core/carrier';
import type { CarriedFiles, Carrier } from '@agent-board/core/context';
import { readRun } from '@agent-board/core/github/actions/runs';
import {
  downloadArtifact,
  readArtifactPage,
  type Artifact,
} from '@agent-board/core/github/actions/workflows';
import type { GitHub } from '@agent-board/core/github/client/client';
import { readRepository } from '@agent-board/core/github/repositories/repositories';
import type { Repository } from '@agent-board/core/model/item';
import { known, unknown } from '@agent-board/core/model/known';
import type { Log } from '@agent-board/core/model/log';
import { messageOf } from '@agent-board/core/model/mistake';
import { workflowPath } from '@agent-board/core/model/run';
import { temporaryFolder } from './outputs.js';

const RETENTION_DAYS = 14;
const MAX_BYTES = 16 * 1024 * 1024;
const MAX_PAGES = 3;
const MAX_RUNS_READ = 5;
const TOO_MANY_NEWER = 'too many newer artifacts of its name come from other runs';

/** These events run the workflow file of the run's branch. A pull request's events run a file that its author can change. */
const TRUSTED_EVENTS = [
  'check_run',
  'check_suite',
  'issue_comment',
  'issues',
  'push',
  'repository_dispatch',
  'schedule',
  'status',
  'workflow_dispatch',
  'workflow_run',
];

/** Whose files are carried, and where. */
export interface Origin {
  repository: Repository;
  /** The workflow's file name. */
  workflow: string;
  /** The action and its shard. */
  carrier: string;
}

/** The name includes the workflow, so that two workflows that use one action each find their own artifacts. */
export function artifactName({ carrier, workflow }: Omit<Origin, 'repository'>): string {
  return `agent-board-${carrier}-${workflow.replace(/\.ya?ml$/, '').replace(/[^\w.-]/g, '_')}`;
}

/** Carries files as an artifact. Only one that this workflow uploaded on the default branch is trusted. */
export function artifactCarrier(github: GitHub, origin: Origin, log: Log): Carrier {
  return {
    async load() {
      try {
        const artifact = await newestTrusted(github, origin);
        return known(artifact ? await download(github, origin.repository, artifact) : {});
      } catch (thrown) {
        return unknown(`the last run's artifact could not be read: ${messageOf(thrown)}`);
      }
    },
    async save(files) {
      try {
        if (Object.keys(files).length > 0) await upload(artifactName(origin), files);
      } catch (thrown) {
        log.warn(
          `Nothing is carried to the next run, as the upload failed ("state-dir" needs none): ${messageOf(thrown)}`,
        );
      }
    },
  };
}

async function newestTrusted(github: GitHub, origin: Origin): Promise<Artifact | undefined> {
  const { repository, workflow } = origin;
  let defaultBranch: string | undefined;
  let runsRead = 0;
  for await (const artifact of artifactsOf(github, origin)) {
    // A fork's branch can have any name, the default branch's too.
    if (artifact.expired || !artifact.run || artifact.run.fromFork) continue;
    defaultBranch ??= (await readRepository(github, repository)).defaultBranch;
    if (artifact.run.branch !== defaultBranch) continue;

    if (++runsRead > MAX_RUNS_READ) throw new Error(TOO_MANY_NEWER);
    const run = await readRun(github, repository, artifact.run.id);
    if (run?.path === workflowPath(workflow) && TRUSTED_EVENTS.includes(run.event)) return artifact;
  }
  return undefined;
}

async function* artifactsOf(github: GitHub, origin: Origin): AsyncGenerator<Artifact> {
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { artifacts, more } = await readArtifactPage(github, origin.repository, artifactName(origin), page);
    yield* artifacts;
    if (!more) return;
  }
  throw new Error(TOO_MANY_NEWER);
}

async function download(github: GitHub, repository: Repository, { id }: Artifact): Promise<CarriedFiles> {
  const zip = await downloadArtifact(github, repository, id, MAX_BYTES);
  const { unzipSync } = await loadOnDemand();
  const entries = Object.entries(unzipSync(zip));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
}

async function upload(name: string, files: CarriedFiles): Promise<void> {
  const folder = temporaryFolder();
  await writeFolder(folder, files);
  const paths = Object.keys(files).map((file) => join(folder, file));
  const { DefaultArtifactClient } = await loadOnDemand();
  await new DefaultArtifactClient().uploadArtifact(name, paths, folder, { retentionDays: RETENTION_DAYS });
}

function loadOnDemand(): Promise<typeof import('./on-demand.js')> {
  return import(/* webpackIgnore: true */ '@agent-board/action-kit/on-demand');
}
