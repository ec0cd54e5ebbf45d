/** What only the user can put on GitHub. */
import { isApp } from '@agent-board/core/model/account';
import { inScope, isExclusion, sameRepository } from '@agent-board/core/model/item';
import { botOf, runsAgents, type Answers } from './answers.js';
import { recipesOf } from './recipes.js';
import { BOT, permissionNames, READER } from './roles.js';

export interface ToAdd {
  kind: 'secret' | 'variable';
  name: string;
  holds: string;
  environment?: string;
}

/** `inUse` are the secrets that the repository's workflows read already. */
export function toAdd(answers: Answers, inUse: string[]): ToAdd[] {
  const { wake, environment } = answers;
  if (wake) {
    const holds = `a fine-grained token that can write to the Actions of ${wake}, and do nothing else`;
    return [{ kind: 'secret', name: 'AGENT_BOARD_WAKE_TOKEN', holds, environment }];
  }
  return [...forWriting(answers), ...forReading(answers), ...forModels(answers, inUse)];
}

export function followsOthers({ follow = [], repository }: Pick<Answers, 'follow' | 'repository'>): boolean {
  return follow.some((scope) => !isExclusion(scope) && !sameRepository(scope, repository));
}

export function isFollowed({ follow, repository }: Answers): boolean {
  return !follow || (repository !== undefined && inScope(repository, follow));
}

function forWriting(answers: Answers): ToAdd[] {
  const { agent, environment } = answers;
  const bot = botOf(answers);
  const secret = (name: string, holds: string): ToAdd => ({ kind: 'secret', name, holds, environment });
  if (!isApp(bot)) {
    const scopes = 'with the scopes repo and workflow (a fine-grained one cannot read checks)';
    return [secret('AGENT_BOARD_TOKEN', `a classic token of ${bot}'s ${scopes}`)];
  }
  const mention = secret('AGENT_BOARD_MENTION_TOKEN', "a person's token, as Copilot answers no App");
  return [
    { kind: 'variable', name: 'AGENT_BOARD_APP_CLIENT_ID', holds: `the client id of ${bot}` },
    secret(
      'AGENT_BOARD_APP_KEY',
      `its private key; it must write to ${permissionNames(BOT, 'write')}, and read ${permissionNames(BOT, 'read')}`,
    ),
    ...(agent.includes('copilot') ? [mention] : []),
  ];
}

function forReading(answers: Answers): ToAdd[] {
  if (!followsOthers(answers) || !(runsAgents(answers) || answers.supervisor)) return [];
  const holds = 'the client id of a second App, through which agents read other private repositories';
  return [
    { kind: 'variable', name: 'AGENT_BOARD_READ_APP_CLIENT_ID', holds },
    {
      kind: 'secret',
      name: 'AGENT_BOARD_READ_APP_KEY',
      holds: `its private key; it must only read ${permissionNames(READER, 'read')}`,
    },
  ];
}

function forModels({ agent, command }: Answers, inUse: string[]): ToAdd[] {
  if (command)
    return [{ kind: 'secret', name: 'AGENT_API_KEY', holds: 'the key that your command reads, if any' }];
  return recipesOf(agent).flatMap(({ name: recipe, keys }): ToAdd[] => {
    const [name, other] = keys;
    if (!name || keys.some((key) => inUse.includes(key))) return [];
    return [{ kind: 'secret', name, holds: `the key for ${recipe}${other ? `; or set ${other}` : ''}` }];
  });
}
