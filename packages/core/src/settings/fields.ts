/**
 * The kinds of value that settings hold. Each takes the spellings that people write and gives one.
 * A `title` says what is expected: errors, the reference and editors all show it.
 */
import * as z from 'zod';
import { isExclusion, type Item, type Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { cut, oneLine } from '../text/line.js';

const LOGIN = /^[a-z\d][\w-]{0,99}(\[bot\])?$/i;
const TEAM = /^[a-z\d][\w-]*\/[\w.-]+$/i;
const REPOSITORY = /^[a-z\d][\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/i;
const EVERY_REPOSITORY = /^[a-z\d][\w-]{0,99}\/\*$/i;
const SERVER = /^(https?:\/\/[^/]+\/|ssh:\/\/git@[^/]+\/|git@[^:]+:|(www\.)?github\.com\/)/i;

/** Trimmed text that, once tidied, has the given form. */
export function textLike(title: string, form: RegExp, tidy = (text: string) => text): z.ZodString {
  return z
    .string()
    .overwrite((text) => tidy(text.trim()))
    .refine((text) => form.test(text))
    .meta({ title });
}

function either(...forms: RegExp[]): RegExp {
  return new RegExp(forms.map((form) => form.source).join('|'), 'i');
}

/** `@name` and a profile's URL are the login. `app/name`, as gh and an App's URL spell it, is `name[bot]`. */
export function tidyLogin(text: string): string {
  const name = text.replace(SERVER, '').replace(/\/$/, '');
  return name.replace(/^apps?\/(.+)$/, '$1[bot]').replace(/^@/, '');
}

function tidyRepository(text: string): string {
  const path = text.replace(SERVER, '').replace(/\/$/, '');
  return path.replace(/\.git$/, '');
}

export const login = textLike('a login', LOGIN, tidyLogin);
export const organization = textLike('a login, such as acme', /^[\w-]+$/, (text) =>
  tidyLogin(text).replace(/^orgs\//, ''),
);
export const loginOrTeam = textLike('a login or @org/team', either(LOGIN, TEAM), tidyLogin);
export const repository = textLike('OWNER/REPO', REPOSITORY, tidyRepository);
export const scope = textLike('OWNER/REPO or OWNER/*', either(REPOSITORY, EVERY_REPOSITORY), tidyRepository);
export const followedScope = textLike(
  'OWNER/REPO, OWNER/* or !OWNER/REPO',
  either(REPOSITORY, EVERY_REPOSITORY, new RegExp(REPOSITORY.source.replace('^', '^!'))),
  (text) => (isExclusion(text) ? `!${tidyRepository(text.slice(1).trim())}` : tidyRepository(text)),
);
export const repositoryPattern = textLike(
  'OWNER/REPO, in which * stands for any text',
  /^[\w*-]{1,100}\/[\w.*-]{1,100}$/,
  tidyRepository,
);
export const textLine = textLike('one line of text', /^[^\p{Cc}\u2028\u2029]+$/u);
export const workflowFile = textLike('a workflow file name, such as ci.yml', /^[\w. -]+\.ya?ml$/, (path) =>
  path.replace(/^(\.\/)?\.github\/workflows\//, ''),
);
export const pathInRepository = textLike(
  'a path in the repository, such as docs/reviewing.md',
  /^(?!(.*\/)?\.\.?(\/|$))[^\p{Cc}/]+(\/[^\p{Cc}/]+)*$/u,
  (path) => path.replaceAll('\\', '/').replace(/^\.?\//, ''),
);
export const poolName = textLike('a pool name', /^\w[\w.-]{0,99}$/);

/** People put a space for the `T`, and leave out the seconds or the zone's colon. None of that is ambiguous. */
function tidyTime(given: string): string {
  const [, day, minute, seconds = ':00', zone] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:[\d.]+)? ?(Z|[+-]\d\d:?\d\d)$/.exec(given.trim()) ?? [];
  return zone ? `${day ?? ''}T${minute ?? ''}${seconds}${zone.replace(/(\d\d)(\d\d)/, '$1:$2')}` : given;
}

export const time = z
  .string()
  .overwrite(tidyTime)
  .check(z.iso.datetime({ offset: true }))
  .meta({ title: 'a time with its zone, such as 2030-01-31T18:00:00Z' })
  .transform((text) => Date.parse(text));

export function whole(least: number, most?: number): z.ZodInt {
  return most === undefined ? z.int().min(least) : z.int().min(least).max(most);
}

export function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).describe(description);
}

/** Logins and repositories name the same thing in any letter case. */
export function distinct(names: string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}

export const schemaKey = z.string().optional().describe('Where editors find the JSON Schema of this file.');

export const issueKeys = {
  repository: repository.describe("The issue's repository."),
  issue: whole(1).describe("The issue's number."),
};

export const issueAddress = z.strictObject(issueKeys);

export interface IssueAddress {
  repository: Repository;
  issue: number;
}

export function itemAt({ repository, issue }: IssueAddress): Item {
  return { repository, number: issue };
}

/** An input or a flag that stands for no setting, in any spelling that a setting of its kind may have. */
export function readInput(name: string, text: string, kind: z.ZodString): string {
  const { data } = kind.safeParse(text);
  if (data !== undefined) return data;
  const expected = kind.meta()?.title ?? 'something else';
  throw new Mistake(`The input "${name}" is "${cut(oneLine(text), 200)}", but must be ${expected}.`);
}
