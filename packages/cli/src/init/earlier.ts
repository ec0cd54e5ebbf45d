/** The answers that the files of an earlier `init` or `setup` hold. A workflow that is added later must agree with them. */
import { workflowPath } from '@agent-board/core/model/run';
import { Mistake } from '@agent-board/core/model/mistake';
import { issueAddress } from '@agent-board/core/settings/fields';
import { jsonFile } from '@agent-board/core/settings/file';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { InvalidArgumentError } from 'commander';
import { parseDocument } from 'yaml';
import * as z from 'zod';
import { TOPICS, type Answers } from './answers.js';
import { textAt } from './files.js';
import { AGENT_NAMES } from './recipes.js';
import { fileOf } from './workflows.js';

const words = z
  .union([z.string(), z.array(z.string())])
  .transform((value) => [value].flat())
  .catch([]);

/** The keys that are named as the flags are. */
const FLAG_KEYS = ['operator', 'bot', 'follow', 'approvers'];

const otherKeys = z.object({
  fixPools: words,
  agents: z.array(z.object({ mention: z.string().optional() }).catch({})).catch([]),
  page: issueAddress.optional().catch(undefined),
});

/** What cannot be read gives no answer. `doctor` says what is wrong with it. */
export function earlierAnswers(root: string): Partial<Answers> {
  const settings = settingsIn(root);
  const { fixPools, agents, page } = otherKeys.parse(settings);
  const agent = AGENT_NAMES.filter(
    (name) => fixPools.includes(name) || agents.some(({ mention }) => mention === `@${name}`),
  );
  const environment = environmentOfPoll(root);
  return {
    ...Object.fromEntries(FLAG_KEYS.flatMap((key) => asFlag(key, words.parse(settings[key])))),
    ...(agent.length > 0 && { agent }),
    ...(environment && { environment }),
    ...(page && { page }),
  };
}

/** The environment whose secrets the poll's caller reads. */
export function environmentOfPoll(root: string): string | undefined {
  const caller = parseDocument(textAt(root, workflowPath(fileOf('poll'))) ?? '');
  return z
    .string()
    .min(1)
    .safeParse(caller.getIn(['jobs', 'poll', 'with', 'environment'])).data;
}

function settingsIn(root: string): Record<string, unknown> {
  try {
    const { data } = jsonFile(DEFAULT_PATHS.config, textAt(root, DEFAULT_PATHS.config) ?? '{}');
    return z.record(z.string(), z.unknown()).catch({}).parse(data);
  } catch (thrown) {
    if (thrown instanceof Mistake) return {};
    throw thrown;
  }
}

function asFlag(key: string, values: string[]): [string, unknown][] {
  const { parse } = TOPICS.find((topic) => topic.key === key) ?? {};
  try {
    return parse && values.length > 0 ? [[key, parse(values.join(','), undefined as never)]] : [];
  } catch (thrown) {
    if (thrown instanceof InvalidArgumentError) return [];
    throw thrown;
  }
}
