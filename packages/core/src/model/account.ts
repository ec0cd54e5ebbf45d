/**
 * An account in one spelling: a user's login, or an App's `slug[bot]`. The gateway adds the suffix that GraphQL
 * drops, so an App never matches a user of the same name. Compare with `sameAccount`, never `===`.
 */
export type Login = string;

/** What every workflow's own token acts as. */
export const ACTIONS_BOT: Login = 'github-actions[bot]';
export const ACTIONS_BOT_ID = 41898282;

const COPILOT_AGENT = 'copilot-swe-agent[bot]';
const COPILOT_SPELLINGS = ['copilot', 'copilot[bot]', 'copilot-swe-agent'];

function canonical(login: Login): string {
  // The gh command line spells an App `app/slug`.
  const lower = login.toLowerCase().replace(/^app\/(.+)$/, '$1[bot]');
  return COPILOT_SPELLINGS.includes(lower) ? COPILOT_AGENT : lower;
}

/** A deleted account (`null`) matches nobody. */
export function sameAccount(a: Login | null | undefined, b: Login | null | undefined): boolean {
  return a != null && b != null && canonical(a) === canonical(b);
}

export function isAmong(login: Login | null | undefined, logins: readonly Login[]): boolean {
  return logins.some((other) => sameAccount(login, other));
}

export function isApp(login: Login): boolean {
  return canonical(login).endsWith('[bot]');
}

/** What GitHub's pages and its REST API call the hosted Claude and Codex. A person can have such a login too. */
const HOSTED_AGENTS = new Map([
  ['Claude', 'anthropic-code-agent[bot]'],
  ['Codex', 'openai-code-agent[bot]'],
]);

/** The hosted agent that goes by this name, in just these capitals, or by its slug. */
export function hostedAgentNamed(name: string): Login | undefined {
  return (
    HOSTED_AGENTS.get(name) ?? [...HOSTED_AGENTS.values()].find((app) => sameAccount(app, `${name}[bot]`))
  );
}

/** An account as REST and events give it. There the hosted agents have no suffix, and `Claude` is not `claude[bot]`. */
export function restLoginOf(user: { login: string; type?: string } | null | undefined): Login | null {
  if (!user) return null;
  const { login, type } = user;
  return type !== 'Bot' || login.endsWith('[bot]') ? login : (hostedAgentNamed(login) ?? `${login}[bot]`);
}

/** The bot, and each account whose every branch is an agent's. An entry of `agents` with branches may be a person. */
export function machineAccounts({ bot, machines }: { bot?: Login; machines: readonly Login[] }): Login[] {
  return bot === undefined ? [...machines] : [bot, ...machines];
}
