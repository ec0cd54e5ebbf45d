/** A scripted stand-in for Claude Code. Its ticket says what it gets wrong, and it mends only what its task names. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { HOUR, MINUTE, SECOND, type Clock, type Dispatch, type Run } from '@agent-board/simulator';
import { quote } from 'shlex';
import { SAID, type Ticket } from './tickets.js';

/** What a run of each kind costs and takes. */
export const RATES = {
  implement: { usd: 1, takes: 10 * MINUTE },
  fix: { usd: 0.5, takes: 5 * MINUTE },
  review: { usd: 0.25, takes: 3 * MINUTE },
};
export const WALL_LASTS = 3 * HOUR;

/** A line of the model's bill. */
export interface Payment {
  run: Run;
  at: number;
  usd: number;
}

/** One run's agent, ready to be started with these variables. */
interface Turn {
  env: { PATH: string };
  takes: number;
}

export class Agent {
  readonly bill: Payment[] = [];
  /** When the model's quota was used up. */
  wall: { from: number; until: number } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ticketOf: (item: number) => Ticket,
    private readonly rates = RATES,
  ) {}

  isWalled(at: number): boolean {
    return this.wall !== undefined && this.wall.from <= at && at < this.wall.until;
  }

  turnFor({ run, inputs }: Dispatch, { task = '' }: Record<string, string>): Turn {
    const now = this.clock.now();
    const ticket = this.ticketOf(Number(inputs.item));
    if (ticket.trouble === 'wall') this.wall ??= { from: now, until: now + WALL_LASTS };
    if (this.wall && this.isWalled(now)) return { env: install(refusal(this.wall.until)), takes: 0 };

    const kind = inputs.kind as keyof typeof RATES;
    const { usd, takes } = this.rates[kind];
    this.bill.push({ run, at: now, usd });
    const cost = print({ type: 'result', subtype: 'success', is_error: false, total_cost_usd: usd });
    return { env: install([...{ implement, fix, review }[kind](ticket, task), cost]), takes };
  }
}

function implement({ title, path, shares, trouble }: Ticket, task: string): string[] {
  if (trouble === 'asks' && !task.includes(SAID.answer))
    return [write('.supervisor/BLOCKED', `decision: ${SAID.question}`)];
  const flaws = [...(trouble === 'fails' ? [SAID.bug] : []), ...(trouble === 'blocker' ? [SAID.fault] : [])];
  return [
    write(path, [`// ${title}`, ...flaws].join('\n')),
    ...(shares ? [write(shares, path)] : []),
    commit(title),
    ...done(`Title: ${title}\n\nThis adds ${path}.`),
  ];
}

function fix({ path }: Ticket, task: string): string[] {
  const drop = (line: string): string => `grep -vxF ${quote(line)} ${path} >.git/rest; mv .git/rest ${path}`;
  const remedies: [named: string, commands: string[]][] = [
    ['Rebase it onto the base', [KEEP_BOTH_SIDES, 'git rebase --quiet origin/main']],
    ['Merge the base branch into it', [KEEP_BOTH_SIDES, 'git merge --quiet --no-edit origin/main']],
    [SAID.failure, [drop(SAID.bug), commit('Handle an empty list')]],
    [SAID.finding, [drop(SAID.fault), commit('Escape the input')]],
    [SAID.comment, [write(path, '// The checkout needs this.'), commit('Say what it is for')]],
  ];
  const text = task.includes(SAID.query) ? SAID.reply : 'Done.';
  const replies = [...task.matchAll(/^Thread (\S+)/gm)].map(([, thread]) => ({ thread, text }));
  return [
    ...remedies.flatMap(([named, commands]) => (task.includes(named) ? commands : [])),
    ...done(replies.length > 0 ? `${text}\n\n${block('agent-board-replies', { replies })}` : text),
  ];
}

function review({ path }: Ticket, task: string): string[] {
  const isFaulty = task.includes(`+${SAID.fault}`);
  const findings = isFaulty ? [{ id: '1', severity: 'blocker', path, line: 2, text: SAID.finding }] : [];
  const resolved = !isFaulty && task.includes(SAID.finding) ? ['1'] : [];
  return done(`I have read the patch.\n\n${block('agent-board-review', { findings, resolved })}`);
}

function refusal(until: number): string[] {
  const limit = { status: 'rejected', rateLimitType: 'five_hour', resetsAt: Math.ceil(until / SECOND) };
  return [print({ type: 'rate_limit_event', rate_limit_info: limit }), 'exit 1'];
}

const KEEP_BOTH_SIDES = write('.git/info/attributes', '* merge=union');

/** Adds to the end of a file. */
function write(path: string, text: string): string {
  return `mkdir -p ${dirname(path)}; printf '%s\\n' ${quote(text)} >>${path}`;
}

function commit(message: string): string {
  return `git add --all; git commit --quiet --message ${quote(message)}`;
}

function done(answer: string): string[] {
  return [write('.supervisor/result.md', answer), 'touch .supervisor/DONE'];
}

function block(fence: string, value: object): string {
  return `\`\`\`${fence}\n${JSON.stringify(value)}\n\`\`\``;
}

function print(event: object): string {
  return `printf '%s\\n' ${quote(JSON.stringify(event))}`;
}

/** Makes these commands the program `claude`. */
function install(commands: string[]): Turn['env'] {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-agent-'));
  const author = 'export GIT_AUTHOR_NAME=Agent GIT_COMMITTER_NAME=Agent EMAIL=agent@example.com';
  const script = ['#!/bin/sh', 'set -e', 'cat >/dev/null', author, ...commands];
  writeFileSync(join(folder, 'claude'), `${script.join('\n')}\n`, { mode: 0o755 });
  return { PATH: `${folder}${delimiter}${process.env.PATH ?? ''}` };
}
