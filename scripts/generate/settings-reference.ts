import { CONFIG_TOPICS, configSchema, repositoryKeys } from '@agent-board/core/settings/config';
import { keyName } from '@agent-board/core/settings/file';
import { boundsSchema } from '@agent-board/core/settings/fix-bounds';
import { ORIGINAL_KEYS } from '@agent-board/core/settings/original';
import { poolsSchema } from '@agent-board/core/settings/pools';
import { allKeys, shapeOf, type Shape, type ShapeKey } from '@agent-board/core/settings/shape';
import { passSchema, sessionSchema, usageSchema } from '@agent-board/core/settings/side-files';
import { SUPERVISOR_TOPICS, supervisorSchema } from '@agent-board/core/settings/supervisor';
import type { Generated } from '../generate.js';
import { definitions, named, names, type Parameter } from '../reference.js';

/** The keys of docs/settings.md, and those that docs/teams.md lists. */
export default function settingsReference(): Generated[] {
  const sections = {
    config: byTopic(shapeOf(configSchema), CONFIG_TOPICS, ORIGINAL_KEYS.config),
    supervisor: byTopic(shapeOf(supervisorSchema), SUPERVISOR_TOPICS, ORIGINAL_KEYS.supervisor),
    pools: keyList(shapeOf(poolsSchema.valueType)),
    bounds: keyList(shapeOf(boundsSchema)),
    usage: keyList(shapeOf(usageSchema)),
    session: keyList(shapeOf(sessionSchema)),
    pass: keyList(shapeOf(passSchema)),
  };
  return [
    ...Object.entries(sections).map(([section, content]) => ({ path: 'docs/settings.md', section, content })),
    { path: 'docs/teams.md', section: 'keys', content: keysOfOneRepository() },
  ];
}

function keysOfOneRepository(): string {
  return `An entry may hold ${names(Object.keys(repositoryKeys).map((name) => ({ name })))}.`;
}

const FOR_THE_ORIGINAL = `### Only for the original's installation

These serve [programs that we do not ship](migrating.md#what-we-read-and-do-not-write). Leave them out unless you run those.`;

function byTopic(shape: Shape, topics: Record<string, object>, originals: string[]): string {
  const ours = without(shape, originals);
  const theirs = allKeys(shape).filter(({ path }) => originals.includes(keyName(path)));
  return [
    ...Object.entries(topics).map(
      ([topic, keys]) => `### ${topic}\n\n${keyList(ours, (key) => key in keys)}`,
    ),
    FOR_THE_ORIGINAL,
    theirs.map(entry).join('\n'),
  ].join('\n\n');
}

/** The shape less these keys, such as `pace.bot`. */
function without(shape: Shape, names: string[], above = ''): Shape {
  const kept = Object.entries(shape.properties ?? {})
    .filter(([key]) => !names.includes(above + key))
    .map(([key, inner]) => [key, without(inner, names, `${above}${key}.`)] as const);
  return { ...shape, properties: Object.fromEntries(kept) };
}

/** The bounds' `github` table only repeats `outputs`. */
function isWorthListing(key: string): boolean {
  return key !== '$schema' && key !== 'github';
}

/** A line for each key, with the keys within it indented below. */
function keyList(shape: Shape, isListed = isWorthListing): string {
  return ownKeys(shape)
    .filter(({ path }) => isListed(String(path.at(-1))))
    .map(entry)
    .join('\n');
}

function entry(key: ShapeKey): string {
  const inner = ownKeys(key.shape);
  // A repository and an issue's number need no line each.
  const namesAnIssue = inner.map(({ path }) => keyName(path)).join() === 'repository,issue';
  const meaning = [
    key.shape.description,
    ceiling(key.shape),
    namesAnIssue && 'It holds `repository` and `issue`.',
  ];
  const line = definitions([[named(parameter(key)), meaning.filter(Boolean).join(' ')]]);
  return inner.length === 0 || namesAnIssue ? line : `${line}\n${keyList(key.shape).replace(/^/gm, '  ')}`;
}

function ownKeys(shape: Shape): ShapeKey[] {
  return allKeys(shape)
    .map((key) => ({ ...key, path: key.path.filter((step) => step !== 0) }))
    .filter(({ path }) => path.length === 1);
}

/** A ceiling of 100 or more only keeps out nonsense, so it is left to the JSON Schema. */
function ceiling({ maximum = Infinity }: Shape): string | undefined {
  return maximum < 100 ? `At most ${maximum}.` : undefined;
}

function parameter({ path, shape, required }: ShapeKey): Parameter {
  // A section's own keys give its defaults.
  const hasDefault = shape.default !== undefined && shape.type !== 'object';
  return { name: keyName(path), required, fallback: hasDefault ? JSON.stringify(shape.default) : undefined };
}
