/** `repositories`: other values, in some repositories, for the keys that concern one repository. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Repository } from '../model/item.js';
import { matchesPattern } from '../text/pattern.js';
import {
  configSchema,
  repositoryKeys,
  type Config,
  type Override,
  type RepositoryKey,
  type RepositoryValues,
} from './config.js';
import { repositoryPattern } from './fields.js';
import { refuseIfAny, type Problem, type SettingsFile } from './file.js';
import { isObject, parseFile, valueAt } from './parse.js';

const valuesSchema = z.strictObject(repositoryKeys);

/** What `false` stands for. Every other key is off when it is left out. */
const OFF: Record<string, unknown> = { holdLabels: [], continuation: { rounds: 0 } };

/** The entries in the file's order. The file's outline must have been checked. */
export function readOverrides(file: SettingsFile): Override[] {
  const entries = Object.entries(valueAt(file.data, ['repositories']) ?? {});
  return entries.map(([written, given]: [string, unknown]) => {
    const locate: SettingsFile['locate'] = (path) => file.locate(['repositories', written, ...path]);
    const pattern = repositoryPattern.parse(written);
    return { written, pattern, values: readValues({ data: given, locate }, pattern) };
  });
}

function readValues(entry: SettingsFile, pattern: string): Partial<RepositoryValues> {
  if (!isObject(entry.data)) return {};
  const given = Object.entries(entry.data);
  refuseIfAny(entry, misplaced(entry.data, pattern));
  const data = Object.fromEntries(given.map(([key, value]) => [key, value === false ? off(key) : value]));
  const parsed: Record<string, unknown> = parseFile({ ...entry, data }, valuesSchema);
  return Object.fromEntries(given.map(([key]) => [key, parsed[key]]));
}

/** An unknown key keeps its value, so that it is still refused. */
function off(key: string): unknown {
  return Object.hasOwn(repositoryKeys, key) ? OFF[key] : false;
}

function misplaced(entry: Record<string, unknown>, pattern: string): Problem[] {
  const fleetWide = `holds for the whole fleet, so ${pattern} cannot have its own; move it out of "repositories"`;
  const problems = Object.entries(entry).flatMap(([key, value]): Problem | [] => {
    const path = [key];
    if (Object.hasOwn(configSchema.shape, key) && !Object.hasOwn(repositoryKeys, key))
      return { path, message: fleetWide };
    // Elsewhere a null is an absent key, but here it may as well be meant as "off".
    return value === null
      ? { path, message: 'is null; write false to switch it off, or leave it out to keep the general value' }
      : [];
  });
  const maxRuns = ['backlog', 'maxRuns'];
  return valueAt(entry, maxRuns) == null ? problems : [...problems, { path: maxRuns, message: fleetWide }];
}

export function isFor({ pattern }: Override, repository: Repository): boolean {
  return matchesPattern(repository.toLowerCase(), pattern.toLowerCase());
}

function entriesFor({ repositories }: Pick<Config, 'repositories'>, repository: Repository): Override[] {
  return repositories.filter((entry) => isFor(entry, repository));
}

/** The config in force in one repository. A key replaces the general one whole, and later entries win. */
export function configFor<C extends Config>(general: C, repository: Repository): C {
  const config = entriesFor(general, repository).reduce(
    (sofar, { values }) => ({ ...sofar, ...values }),
    general,
  );
  const { backlog } = config;
  return backlog && general.backlog
    ? { ...config, backlog: { ...backlog, maxRuns: general.backlog.maxRuns } }
    : config;
}

/** The general config, and then that of each entry's repositories. A pattern stands for the names that it matches. */
export function everyConfig<C extends Config>(general: C): [C, ...C[]] {
  return [general, ...general.repositories.map(({ pattern }) => configFor(general, pattern))];
}

/** The general values, and then each entry's own. */
export function everyValue(general: Config): Partial<RepositoryValues>[] {
  return [general, ...general.repositories.map(({ values }) => values)];
}

/** The config with the keys that `change` gives, in the general values and in each entry's. */
export function mapValues<C extends Config>(
  general: C,
  change: (values: Partial<RepositoryValues>) => Partial<RepositoryValues>,
): C {
  const repositories = general.repositories.map((entry) => ({
    ...entry,
    values: { ...entry.values, ...change(entry.values) },
  }));
  return { ...general, ...change(general), repositories };
}

/** An entry, with those of its keys that no later entry replaces. */
export interface AppliedOverride {
  pattern: string;
  keys: RepositoryKey[];
}

export function overridesOf(config: Pick<Config, 'repositories'>, repository: Repository): AppliedOverride[] {
  const entries = entriesFor(config, repository);
  return entries.flatMap((entry) => {
    const keys = (Object.keys(entry.values) as RepositoryKey[]).filter(
      (key) => giverOf(key, entries) === entry,
    );
    return keys.length > 0 ? { pattern: entry.pattern, keys } : [];
  });
}

function giverOf(key: string | number | undefined, entries: Override[]): Override | undefined {
  return entries.findLast(({ values }) => key !== undefined && key in values);
}

/** Such as `The entry acme/web-* of "repositories" sets approvers, mergeMethod.` */
export function overrideInWords({ pattern, keys }: AppliedOverride): string {
  return `The entry ${pattern} of "repositories" sets ${keys.join(', ')}.`;
}

/** What a check finds in the general config and in each entry's. A problem is put down to the entry that causes it. */
export function problemsEverywhere(general: Config, check: (config: Config) => Problem[]): Problem[] {
  const ofGeneral = check(general);
  const isGeneral = (problem: Problem): boolean =>
    ofGeneral.some((other) => isDeepStrictEqual(problem, other));
  const ofEntries = general.repositories.flatMap((entry) =>
    check(configFor(general, entry.pattern))
      .filter((problem) => !isGeneral(problem))
      .map(({ path, message }) => {
        const { written } = giverOf(path[0], entriesFor(general, entry.pattern)) ?? entry;
        return { path: ['repositories', written, ...path], message };
      }),
  );
  return [
    ...new Map([...ofGeneral, ...ofEntries].map((problem) => [JSON.stringify(problem), problem])).values(),
  ];
}
