/** What a terminal knows of GitHub: its address, a token, and the repository of the working directory. */
import { execFileSync } from 'node:child_process';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import { mask } from './terminal.js';

export function addresses(): { apiUrl: string; serverUrl: string } {
  const server = address('GITHUB_SERVER_URL');
  const apiUrl = address('GITHUB_API_URL') ?? apiOf(server ?? 'https://github.com');
  return { apiUrl, serverUrl: server ?? 'https://github.com' };
}

/** `gh` is asked for the API's own host, so that github.com's token is never sent to another. */
export function findToken(): string {
  const host = new URL(addresses().apiUrl).host.replace(/^api\./, '');
  const token =
    secret('GH_TOKEN') ?? secret('GITHUB_TOKEN') ?? answerOf('gh', 'auth', 'token', '--hostname', host);
  if (!token) throw new Mistake('There is no token. Set GH_TOKEN or GITHUB_TOKEN, or run "gh auth login".');
  mask(token);
  return token;
}

/** A variable that holds a token. It is masked from here on. */
export function secret(name: string): string | undefined {
  const value = variable(name);
  if (value) mask(value);
  return value;
}

/** GITHUB_REPOSITORY, or else the `origin` of the working directory if that is on this GitHub. */
export function findRepository(): Repository | undefined {
  const named = variable('GITHUB_REPOSITORY');
  if (named) return named;
  const origin = answerOf('git', 'remote', 'get-url', 'origin') ?? '';
  const [, host, repository] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin) ?? [];
  return host?.toLowerCase() === new URL(addresses().serverUrl).hostname ? repository : undefined;
}

/** The top of the checkout that holds the working directory, or else that directory. */
export function findRoot(): string {
  return answerOf('git', 'rev-parse', '--show-toplevel') ?? process.cwd();
}

/** Whether git would leave a file out of a commit. One that it tracks is never ignored. */
export function isIgnored(root: string, path: string): boolean {
  return answerOf('git', '-C', root, 'check-ignore', '--', path) !== undefined;
}

/** Who `gh` is logged in as. It answers from its own settings, with no request. */
export function findLogin(): string | undefined {
  return answerOf('gh', 'config', 'get', 'user', '--host', new URL(addresses().serverUrl).host) || undefined;
}

function apiOf(serverUrl: string): string {
  const { host } = new URL(serverUrl);
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${serverUrl}/api/v3`;
}

function address(name: string): string | undefined {
  const url = variable(name)?.replace(/\/$/, '');
  if (url === undefined || (/^https?:\/\//.test(url) && URL.canParse(url))) return url;
  throw new Mistake(`${name} is "${url}", but must be an address that starts with https:// or http://.`);
}

function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** What a program prints, or nothing if it is missing or fails. */
function answerOf(program: string, ...args: string[]): string | undefined {
  try {
    return execFileSync(program, args, {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 10 * SECOND,
    }).trim();
  } catch {
    return undefined;
  }
}
