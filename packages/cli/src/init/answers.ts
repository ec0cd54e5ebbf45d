/** What init needs to know, and the one table from which come both its flags and its questions. */
import { list, wholeNumber } from '@agent-board/core/formats/options';
import { isApp, type Login } from '@agent-board/core/model/account';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import {
  followedScope,
  login,
  loginOrTeam,
  repository,
  type IssueAddress,
} from '@agent-board/core/settings/fields';
import { InvalidArgumentError } from 'commander';
import { parserOf } from '../flags.js';
import { AGENT_NAMES, type AgentName } from './recipes.js';

export interface Answers {
  /** Logins, and each team as `@org/team`. */
  operator: string[];
  agent: AgentName[];
  ci: string[];
  command?: string;
  /** Left out, the first operator's own token writes. */
  bot?: Login;
  follow?: string[];
  approvers?: string[];
  setup?: string;
  gates?: string;
  byRepository?: Record<Repository, Pick<Answers, 'setup' | 'gates'>>;
  environment?: string;
  supervisor?: boolean;
  requestsIssue?: number;
  logIssue?: number;
  probe?: string;
  wake?: Repository;
  repository?: Repository;
  hasDependabot?: boolean;
  /** The issue that `setup` has opened for it. */
  page?: IssueAddress;
}

export interface Topic {
  key: Exclude<keyof Answers, 'byRepository' | 'page'>;
  /** As commander takes it. */
  flag: string;
  help: string;
  /** Throws `InvalidArgumentError`. `earlier` is what the same flag gave before. */
  parse?: (text: string, earlier: never) => unknown;
  /** A topic without one is only a flag. */
  question?: string;
  askIf?: (answers: Partial<Answers>) => boolean;
  /** The question is asked until it has an answer. */
  required?: boolean;
}

interface Field {
  safeParse(text: string): { data?: string };
  meta(): { title?: string } | undefined;
}

function one(field: Field): (text: string) => string {
  return (text) => {
    const { data } = field.safeParse(text);
    if (data !== undefined) return data;
    throw new InvalidArgumentError(`"${text}" is not ${field.meta()?.title ?? 'valid'}.`);
  };
}

function several<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...new Set([...earlier, ...(list().parse(text) ?? []).map(parse)])];
}

function people(text: string): string {
  const name = one(loginOrTeam)(text);
  if (isApp(name)) throw new InvalidArgumentError('The operator is a person, not an App.');
  return name.includes('/') ? `@${name}` : name;
}

/** The account that writes. */
export function botOf({ bot, operator }: Answers): Login {
  const found = bot ?? operator.find((name) => !name.startsWith('@'));
  if (found) return found;
  throw new Mistake(
    '--operator names only teams, so name the account that writes with --bot. Nothing was written.',
  );
}

function agentName(text: string): AgentName {
  const name = AGENT_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`"${text}" is none of ${AGENT_NAMES.join(', ')}.`);
}

function lines(text: string, earlier?: string): string {
  return earlier ? `${earlier}\n${text}` : text;
}

export function runsAgents({ agent = [], command }: Partial<Answers>): boolean {
  return command !== undefined || agent.some((name) => name !== 'copilot');
}

/** The requests issue is locked, and GitHub lets no App comment on a locked issue. */
export function needsOwnLog({ bot, requestsIssue }: Partial<Answers>): boolean {
  return requestsIssue !== undefined && bot !== undefined && isApp(bot);
}

const runsThePoll = ({ wake }: Partial<Answers>): boolean => wake === undefined;
const hasOneCheckout = (answers: Partial<Answers>): boolean =>
  runsThePoll(answers) && runsAgents(answers) && !answers.follow;

export const TOPICS: Topic[] = [
  {
    key: 'operator',
    flag: '--operator <names>',
    help: "whose approval and text count: logins, or @org/team (default: gh's user)",
    parse: several(people),
    question: 'Your GitHub login',
    askIf: runsThePoll,
    required: true,
  },
  {
    key: 'agent',
    flag: '--agent <names>',
    help: `the agents that open pull requests: ${AGENT_NAMES.join(', ')} (default: those that your workflows name, or claude)`,
    parse: several(agentName),
    question: `Your agents (${AGENT_NAMES.join(', ')})`,
    askIf: runsThePoll,
  },
  { key: 'command', flag: '--command <line>', help: 'run this command as the agent in their place' },
  {
    key: 'bot',
    flag: '--bot <login>',
    help: "the account that writes; an App is NAME[bot] (default: the operator's own token)",
    parse: one(login),
    question: 'The account that writes: NAME[bot] for an App, or nothing for your own token',
    askIf: runsThePoll,
  },
  {
    key: 'follow',
    flag: '--follow <repositories>',
    help: 'each OWNER/REPO, OWNER/* or !OWNER/REPO (default: this repository)',
    parse: several(one(followedScope)),
    question: 'Repositories to follow, such as OWNER/*, or nothing for this one',
    askIf: runsThePoll,
  },
  {
    key: 'approvers',
    flag: '--approvers <names>',
    help: 'who else may approve: logins, @org/team, or writers',
    // As typed, since "@writers" is one user and "writers" is everyone who can push.
    parse: several((text) => one(loginOrTeam)(text) && text),
    question: 'Who else may approve: logins, @org/team, writers, or nothing',
    askIf: ({ follow, bot }) => follow !== undefined || bot !== undefined,
  },
  {
    key: 'ci',
    flag: '--ci <name>',
    help: 'a workflow whose end wakes the poll; repeat for more (default: those that run on pull requests)',
    parse: (name, earlier: string[] = []) => [...earlier, name],
  },
  {
    key: 'setup',
    flag: '--setup <command>',
    help: "prepares an agent's checkout; repeat for more (default: found for npm, pnpm, Yarn, uv, Go and Cargo)",
    parse: lines,
    question: "A command that prepares an agent's checkout, such as npm ci",
    askIf: hasOneCheckout,
  },
  {
    key: 'gates',
    flag: '--gates <command>',
    help: "must pass before an agent's work is done; repeat for more (default: found likewise)",
    parse: lines,
    question: 'A command that its work must pass, such as npm test',
    askIf: hasOneCheckout,
  },
  {
    key: 'environment',
    flag: '--environment <name>',
    help: "the environment that holds the bot's secret",
    question: "An environment to hold the bot's secret, or nothing",
    askIf: ({ bot }) => bot !== undefined,
  },
  {
    key: 'supervisor',
    flag: '--supervisor',
    help: 'add the hourly supervisor, at 744 minutes a month and its agent',
    question: 'Add the supervisor, at 744 minutes a month and its agent? (y/N)',
    askIf: runsThePoll,
  },
  {
    key: 'requestsIssue',
    flag: '--requests-issue <number>',
    help: "a locked issue here for talking to the supervisor's agent, which is off without one",
    parse: parserOf(wholeNumber(1)),
    question: 'The number of a locked issue for talking to its agent, or nothing to leave the agent off',
    askIf: (answers) => answers.supervisor === true && runsAgents(answers),
  },
  {
    key: 'logIssue',
    flag: '--log-issue <number>',
    help: "the issue for the executor's log (default: the requests issue; an App needs another, unlocked)",
    parse: parserOf(wholeNumber(1)),
    question: "The number of another, unlocked issue for the executor's log",
    askIf: needsOwnLog,
    required: true,
  },
  {
    key: 'probe',
    flag: '--probe <command>',
    help: 'add a probe that keeps an outage issue open while this fails, at 1,488 minutes a month',
  },
  {
    key: 'wake',
    flag: '--wake <owner/name>',
    help: 'this repository is followed from that one: write only what wakes the poll there',
    parse: one(repository),
  },
];
