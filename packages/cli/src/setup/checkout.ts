/** The files in the user's working copy. */
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sameRepository, type Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import { workflowPath } from '@agent-board/core/model/run';
import type { Config } from '@agent-board/core/settings/config';
import { withKey } from '@agent-board/core/settings/edit';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { workspaceSource, type SettingsSource } from '@agent-board/core/settings/sources';
import type { Answers } from '../init/answers.js';
import { environmentOfPoll } from '../init/earlier.js';
import { stateOf, textAt } from '../init/files.js';
import { init } from '../init/init.js';
import { workflowsIn } from '../init/survey.js';
import { fileOf } from '../init/workflows.js';

const CALL_OF_POLL = /\/agent-board(\/action-poll|\/\.github\/workflows\/poll\.yml)?@/;

/** What `init` would do. */
export interface Starter {
  answers: Partial<Answers>;
  /** The text of each file that is not there yet, by path. */
  missing: Map<string, string>;
  /** The files that are there, and are not what these answers give. */
  differing: string[];
  /** The commands that must pass before an agent's work is done, a line each. */
  gates?: string;
  warnings: string[];
}

export class Checkout {
  readonly files: SettingsSource;

  constructor(readonly root: string) {
    this.files = workspaceSource(root);
  }

  text(path: string): string | undefined {
    return textAt(this.root, path);
  }

  /** Whether a workflow runs the poll, under any name. The preview does not count. */
  hasPoll(): boolean {
    const others = workflowsIn(this.root).filter((path) => path !== workflowPath(fileOf('preview')));
    return others.some((path) => CALL_OF_POLL.test(this.text(path) ?? ''));
  }

  /** Whether the starter's poll is here without the starter's run workflow, to which it dispatches. */
  lacksRunCaller({ dispatchWorkflow, dispatchRepo }: Config, repository: Repository): boolean {
    const has = (caller: 'poll' | 'run'): boolean => this.text(workflowPath(fileOf(caller))) !== undefined;
    const isNeeded = dispatchWorkflow === fileOf('run') && sameRepository(dispatchRepo, repository);
    return isNeeded && has('poll') && !has('run');
  }

  /** The environment whose secrets the poll reads. Once there is a caller, that decides. */
  environment(wanted: string | undefined): string | undefined {
    const path = workflowPath(fileOf('poll'));
    if (this.text(path) === undefined) return wanted;
    const environment = environmentOfPoll(this.root);
    if (wanted === undefined || wanted === environment) return environment;
    throw new Mistake(
      `${path} does not read the environment ${wanted}. Give each caller the input "environment: ${wanted}", or delete the callers to have them written anew.`,
    );
  }

  async starter(answers: Partial<Answers>): Promise<Starter> {
    const missing = new Map<string, string>();
    const { files, gates, warnings } = await init(answers, {
      ask: false,
      root: this.root,
      save: (root, path, text) => {
        const state = stateOf(root, path, text);
        if (state === 'written') missing.set(path, text);
        return state;
      },
    });
    const differing = files.filter(({ state }) => state === 'differs').map(({ path }) => path);
    return { answers, missing, differing, gates, warnings };
  }

  /** The files as they will be once the starter is written. */
  filesWith({ missing }: Starter): SettingsSource {
    const planned = [...missing].map(([path, text]) => [path, Buffer.from(text)] as const);
    return { read: async (paths) => new Map([...(await this.files.read(paths)), ...planned]) };
  }

  async write({ answers }: Starter): Promise<void> {
    await init(answers, { ask: false, root: this.root });
  }

  /** Sets one key of agent-board.json. The file is replaced whole, so an interruption cannot leave half of it. */
  set(key: string, value: unknown, comment: string): void {
    const before = this.text(DEFAULT_PATHS.config) ?? '{}\n';
    const after = withKey(before, key, value, comment);
    if (after === before) return;
    const file = join(this.root, DEFAULT_PATHS.config);
    writeFileSync(`${file}.new`, after);
    renameSync(`${file}.new`, file);
  }
}
