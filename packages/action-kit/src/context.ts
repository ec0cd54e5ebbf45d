import { carrierName } from '@agent-board/core/carrier';
import { createHost, HOST, type HostOptions } from '@agent-board/core/commands/host';
import type { Host } from '@agent-board/core/context';
import { Mistake } from '@agent-board/core/model/mistake';
import { artifactCarrier } from './artifact-carrier.js';
import { readInputs, secret } from './inputs.js';
import { log } from './log.js';
import { readRunner } from './runner.js';

/** Each action declares in its action.yml those of these inputs that it uses. */
const INPUTS = { token: secret, dispatchToken: secret.optional(), ...HOST };

/** What an action hands to its command. `action` is its short name, such as `poll`. */
export function actionContext(
  action: string,
  { shard, deadlineSeconds }: Pick<HostOptions, 'shard' | 'deadlineSeconds'> = {},
): Host {
  const { token, dispatchToken, ...options } = readInputs(INPUTS);
  const runner = readRunner();
  const { repository, run } = runner;
  const settingsRepository =
    options.configSource === 'workspace' ? undefined : (repository ?? noRepository());
  const host = createHost(
    action,
    { ...options, shard, deadlineSeconds },
    { ...runner, token, dispatchToken, settingsRepository, log },
  );

  // An artifact is trusted only if this workflow uploaded it, so the workflow must be known.
  if (options.stateDir || !repository || !run?.workflow) return host;
  const origin = { repository, workflow: run.workflow, carrier: carrierName(action, shard) };
  return { ...host, carrier: artifactCarrier(host.github, origin, log) };
}

function noRepository(): never {
  throw new Mistake(
    'GITHUB_REPOSITORY is not set, so there is no default branch to read settings from. Set it, or set config-source to "workspace".',
  );
}
