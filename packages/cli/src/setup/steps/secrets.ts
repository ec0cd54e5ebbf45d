/** The secrets that come from the person: the models' keys, and tokens. */
import { setSecret } from '@agent-board/core/github/actions/secrets';
import { connect, type GitHub } from '@agent-board/core/github/client/client';
import { isFailure } from '@agent-board/core/github/client/failure';
import { readAccess, readToken, type TokenFacts } from '@agent-board/core/github/repositories/access';
import { sameAccount } from '@agent-board/core/model/account';
import { Mistake } from '@agent-board/core/model/mistake';
import { everyConfig } from '@agent-board/core/settings/overrides';
import { mentionsIn } from '@agent-board/core/settings/people';
import { AGENT_NAMES, recipesOf } from '../../init/recipes.js';
import { mask } from '../../terminal.js';
import { BOT_TOKEN, READ_TOKEN, type Facts } from '../facts.js';
import { nameBot } from './files.js';
import type { Step, Work } from './step.js';

interface Wanted {
  /** Any one of these will do. */
  names: string[];
  holds: string;
  /** It is kept in the bot's environment, if there is one. */
  isBots?: boolean;
  /** It is stored if the shell has it, and never asked for. */
  isOptional?: boolean;
  /** Runs before it is stored, and throws a `Mistake` for a value that cannot work. */
  accept?(value: string, work: Work): Promise<void> | void;
}

/** With the question whether to go ahead, that makes three. */
const MAX_QUESTIONS = 2;
/** Both Anthropic's keys and OpenAI's begin with it. */
const MODEL_KEY_PREFIX = 'sk-';
const SUBSCRIPTION = { prefix: 'sk-ant-oat', name: 'CLAUDE_CODE_OAUTH_TOKEN' };

/** `shell` gives the value of an environment variable. */
export function secretSteps(
  facts: Facts,
  shell: (name: string) => string | undefined,
  hasTerminal: boolean,
): Step[] {
  const { secrets, botSecrets } = facts.home;
  let questions = 0;
  return wantedSecrets(facts).flatMap((wanted) => {
    const { names, holds, isBots, isOptional } = wanted;
    if (names.some((name) => (isBots ? botSecrets : secrets).includes(name))) return [];
    const inShell = names.find((name) => shell(name));
    if (inShell) {
      return {
        says: `Store ${inShell}, which is set in this shell, as a secret`,
        take: (work: Work) => store(work, facts, wanted, inShell, shell(inShell) ?? ''),
      };
    }
    if (isOptional) return [];
    const mayAsk = hasTerminal && ++questions <= MAX_QUESTIONS;
    return {
      says: mayAsk
        ? `Ask for ${holds}, and store it as the secret ${names[0]}`
        : `Leave ${names[0]} for the next run, as this shell does not have it`,
      take: (work: Work) => askAndStore(work, facts, wanted, mayAsk ? work.person.ask : undefined),
    };
  });
}

function wantedSecrets(facts: Facts): Wanted[] {
  const { apps, needsReader, settings } = facts;
  const agents = Object.values(settings.pools).map(
    ({ agent, command }) => agent ?? (command ? 'command' : 'claude'),
  );
  const recipes = recipesOf(AGENT_NAMES.filter((name) => agents.includes(name)));
  const [mention] = mentionsIn(everyConfig(settings.config));
  const hasApp = apps.length > 0;
  const wanted: (Wanted | false)[] = [
    !hasApp && {
      names: [BOT_TOKEN],
      holds: "the bot's classic token, with the scopes repo and workflow",
      isBots: true,
      accept: (token, work) => acceptBotToken(work, facts, token),
    },
    ...recipes.map(({ name, keys }) => ({
      names: keys,
      holds: `the model's key for ${name}`,
      accept: (key: string) => acceptModelKey(key, keys),
    })),
    recipes.length < new Set(agents).size && {
      names: ['AGENT_API_KEY'],
      holds: "your agent's key",
      isOptional: true,
    },
    hasApp &&
      mention !== undefined && {
        names: ['AGENT_BOARD_MENTION_TOKEN', BOT_TOKEN],
        holds: `a person's token for comments to ${mention}, which answers no App`,
        isBots: true,
      },
    !hasApp &&
      needsReader && {
        names: [READ_TOKEN],
        holds: 'a token with which agents can only read the other repositories',
        accept: (token, work) => acceptReadToken(work, facts, token),
      },
  ];
  return wanted.filter((one) => one !== false);
}

async function askAndStore(
  work: Work,
  facts: Facts,
  wanted: Wanted,
  ask: Work['person']['ask'],
): Promise<void> {
  const { names, holds } = wanted;
  const [usual = ''] = names;
  for (;;) {
    const typed = await ask?.(`Paste ${holds} (it is not shown; Enter skips it):`, { hidden: true });
    if (!typed) break;
    const isSubscription = typed.includes(SUBSCRIPTION.prefix) && names.includes(SUBSCRIPTION.name);
    try {
      await store(work, facts, wanted, isSubscription ? SUBSCRIPTION.name : usual, typed);
      return;
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      work.person.tell(`  ${thrown.message}`);
    }
  }
  work.missingSecrets.set(usual, holds);
}

async function store(work: Work, facts: Facts, wanted: Wanted, name: string, text: string): Promise<void> {
  // People copy the whole line of a shell's profile or a .env file.
  const value = text.replace(/^(export\s+)?[A-Z_]+(KEY|TOKEN)=/, '').replace(/^(["'])(.*)\1$/, '$2');
  if (!/^[!-~]+$/.test(value))
    throw new Mistake(
      `The value for ${name} has a space or a character that no key has, so it was not stored.`,
    );
  mask(value);
  await wanted.accept?.(value, work);
  const { repository, environment } = facts.home;
  await setSecret(
    work,
    { repository, environment: wanted.isBots ? environment?.name : undefined },
    name,
    value,
  );
}

/** An agent can read this secret, and no later run replaces it, so a slip must not be stored. */
function acceptModelKey(key: string, [name]: string[]): void {
  if (key.startsWith(MODEL_KEY_PREFIX)) return;
  throw new Mistake(
    `A model's key begins with ${MODEL_KEY_PREFIX}, so that was not stored. For a gateway's key, run: gh secret set ${name}`,
  );
}

/** The agent gets this token. What a fine-grained one may write cannot be read. */
async function acceptReadToken(work: Work, { home }: Facts, token: string): Promise<void> {
  const { github, login, scopes } = await tryToken(work, READ_TOKEN, token);
  if (scopes.includes('repo') && (await readAccess(github, home.repository))?.accountCanPush) {
    throw new Mistake(
      `That token can push as ${login}, and an agent would get it, so ${READ_TOKEN} was not stored. Give one of an account that can only read.`,
    );
  }
}

/** Whose the token is cannot be read once it is stored, so the settings are told first. */
async function acceptBotToken(work: Work, facts: Facts, token: string): Promise<void> {
  const { login, kind, scopes } = await tryToken(work, BOT_TOKEN, token);
  if (facts.askedBot && !sameAccount(login, facts.askedBot))
    throw new Mistake(
      `That token is ${login}'s, but --bot names ${facts.askedBot}, so ${BOT_TOKEN} was not stored.`,
    );
  if (kind !== 'classic' || !scopes.includes('repo') || !scopes.includes('workflow')) {
    throw new Mistake(
      `${BOT_TOKEN} was not stored, as it must be a classic token with the scopes repo and workflow. Make one at ${work.connection.serverUrl}/settings/tokens/new?scopes=repo,workflow,read:org`,
    );
  }
  nameBot(work.checkout, facts, login);
  work.botToken = { token };
}

async function tryToken(work: Work, name: string, token: string): Promise<TokenFacts & { github: GitHub }> {
  if (token.startsWith(MODEL_KEY_PREFIX))
    throw new Mistake(`That is a model's key and no token of GitHub's, so ${name} was not stored.`);
  const { github } = connect({ ...work.connection, token });
  try {
    return { ...(await readToken(github)), github };
  } catch (thrown) {
    if (!isFailure(thrown, 'refused')) throw thrown;
    throw new Mistake(`GitHub does not accept that token, so ${name} was not stored.`);
  }
}
