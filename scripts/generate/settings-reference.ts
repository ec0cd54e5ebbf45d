import { CONFIG_TOPICS, configSchema, repositoryKeys } from '@agent-board/core/settings/config';
import { keyName } from '@agent-board/core/settings/file';
import { boundsSchema } from '@agent-board/core/settings/fix-bounds';
import { poolsSchema } from '@agent-board/core/settings/pools';
import { allKeys, shapeOf, type Shape, type ShapeKey } from '@agent-board/core/settings/shape';
import { passSchema, sessionSchema, usageSchema } from '@agent-board/core/settings/side-files';
import { SUPERVISOR_TOPICS, supervisorSchema } from '@agent-board/core/settings/supervisor';
import type { Generated } from '../generate.js';
import { definitions, named, names, type Parameter } from '../reference.js';

/** The keys of docs/settings.md, and those that docs/teams.md lists. */
export default function settingsReference(): Generated[] {
  const sections = {
    config: byTopic(shapeOf(configSchema), CONFIG_TOPICS),
    supervisor: byTopic(shapeOf(supervisorSchema), SUPERVISOR_TOPICS),
    pools: keyTable(shapeOf(poolsSchema.valueType)),
    bounds: everyKey(shapeOf(boundsSchema)),
    usage: keyTable(shapeOf(usageSchema)),
    session: keyTable(shapeOf(sessionSchema)),
    pass: everyKey(shapeOf(passSchema)),
  };
  return [
    ...Object.entries(sections).map(([section, content]) => ({ path: 'docs/settings.md', section, content })),
    { path: 'docs/teams.md', section: 'keys', content: keysOfOneRepository() },
  ];
}

function keysOfOneRepository(): string {
  return `An entry may hold ${names(Object.keys(repositoryKeys).map((name) => ({ name })))}.`;
}

function byTopic(shape: Shape, topics: Record<string, object>): string {
  return Object.entries(topics)
    .map(([topic, keys]) => `### ${topic}\n\n${keyTable(shape, (key) => key in keys)}`)
    .join('\n\n');
}

/** The bounds' `github` table only repeats `outputs`. */
function isWorthListing(key: string): boolean {
  return key !== '$schema' && key !== 'github';
}

/** A line for each key at the top. The keys within it are only named, as the file's JSON Schema describes them. */
function keyTable(shape: Shape, isListed = isWorthListing): string {
  const keys = allKeys(shape).filter(({ path }) => path.length === 1 && isListed(String(path[0])));
  return definitions(
    keys.map((key) => {
      const inner = allKeys(key.shape)
        .filter(({ shape }) => allKeys(shape).length === 0)
        .map(parameter);
      const holds = inner.length > 0 ? ` It holds ${names(inner)}.` : '';
      return [named(parameter(key)), `${key.shape.description ?? ''}${holds}`];
    }),
  );
}

/** For a file that has no JSON Schema. */
function everyKey(shape: Shape): string {
  const keys = allKeys(shape).filter(({ path }) => isWorthListing(String(path[0])));
  return definitions(keys.map((key) => [named(parameter(key)), key.shape.description ?? '']));
}

function parameter({ path, shape, required }: ShapeKey): Parameter {
  const name = keyName(path.filter((step) => step !== 0));
  // A section's own keys give its defaults.
  const hasDefault = shape.default !== undefined && shape.type !== 'object';
  return { name, required, fallback: hasDefault ? JSON.stringify(shape.default) : undefined };
}
