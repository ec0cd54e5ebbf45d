/** The names of a workstation's goals. It holds no state: each name only leads to a working directory. */
import { mkdirSync, readdirSync, readFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import * as z from 'zod';
import { jsonIn } from './agents/adapter.js';
import type { Environment } from './environment.js';
import { FILES, Folder } from './store/folder.js';
import { lockHolder } from './store/lock.js';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}$/u;

const schema = z.object({ name: z.string(), group: z.string().optional(), workingDirectory: z.string() });
export type NamedGoal = z.infer<typeof schema>;

export function checkName(flag: string, name: string | undefined): void {
  if (name === undefined || NAME.test(name)) return;
  throw new Mistake(
    `${flag} must be at most 64 letters, digits, "_", "." and "-", and begin with neither of the last two.`,
  );
}

export class Registry {
  private readonly folder: string;

  constructor(env: Environment) {
    this.folder = join(
      env.XDG_STATE_HOME || join(env.HOME ?? homedir(), '.local/state'),
      'agent-board/goals',
    );
  }

  /** In order of name. A goal whose folder is gone is not among them. */
  all(): NamedGoal[] {
    return this.entries().filter(({ workingDirectory }) => new Folder(workingDirectory).has(FILES.state));
  }

  /** A folder keeps the name and the group that it has, unless others are given. A new one is named `fallback`. */
  add(given: Partial<NamedGoal> & { workingDirectory: string }, fallback: string): NamedGoal {
    const { workingDirectory } = given;
    const earlier = this.entries().find((goal) => goal.workingDirectory === workingDirectory);
    const others = this.all().filter((goal) => goal.workingDirectory !== workingDirectory);
    const holderOf = (name: string): NamedGoal | undefined => others.find((goal) => goal.name === name);
    let free = fallback.slice(0, 60);
    for (let count = 2; holderOf(free); count++) free = `${fallback.slice(0, 60)}-${count}`;

    const goal = {
      name: given.name ?? earlier?.name ?? free,
      group: given.group ?? earlier?.group,
      workingDirectory,
    };
    const holder = holderOf(goal.name);
    if (holder && lockHolder(new Folder(holder.workingDirectory)) !== undefined) {
      throw new Mistake(
        `The goal "${goal.name}" is running in ${holder.workingDirectory}. Choose another name.`,
      );
    }
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(this.fileOf(goal), JSON.stringify(goal));
    if (earlier && earlier.name !== goal.name) rmSync(this.fileOf(earlier), { force: true });
    return goal;
  }

  private entries(): NamedGoal[] {
    const files = existsSync(this.folder)
      ? readdirSync(this.folder).filter((file) => file.endsWith('.json'))
      : [];
    return files
      .flatMap((file) => schema.safeParse(jsonIn(readFileSync(join(this.folder, file), 'utf8'))).data ?? [])
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  private fileOf({ name }: NamedGoal): string {
    return join(this.folder, `${name}.json`);
  }
}
