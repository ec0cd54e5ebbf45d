import { CONFIG_TOPICS, configSchema, repositoryKeys } from '@agent-board/core/settings/config';
import { keyName } from '@agent-board/core/settings/file';
import { boundsSchema } from '@agent-board/core/settings/fix-bounds';
import { poolsSchema } from '@agent-board/core/settings/pools';
import { allKeys, expectation, shapeOf, type Shape, type ShapeKey } from '@agent-board/core/settings/shape';
import { passSchema, sessionSchema, usageSchema } from '@agent-board/core/settings/side-files';
import { SUPERVISOR_TOPICS, supervisorSchema } from '@agent-board/core/settings/supervisor';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The tables of docs/settings.md, and the keys that docs/teams.md lists. */
export default function settingsReference(): Generated[] {
  const sections = {
    config: byTopic(shapeOf(configSchema), CONFIG_TOPICS),
    supervisor: byTopic(shapeOf(supervisorSchema), SUPERVISOR_TOPICS),
    pools: keyTable(shapeOf(poolsSchema.valueType)),
    bounds: keyTable(shapeOf(boundsSchema)),
    usage: keyTable(shapeOf(usageSchema)),
    session: keyTable(shapeOf(sessionSchema)),
    pass: keyTable(shapeOf(passSchema)),
  };
  return [
    ...Object.entries(sections).map(([section, content]) => ({ path: 'docs/settings.md', section, content })),
    { path: 'docs/teams.md', section: 'keys', content: keysOfOneRepository() },
  ];
}

function keysOfOneRepository(): string {
  const rows = Object.entries(CONFIG_TOPICS).flatMap(([topic, keys]) => {
    const own = Object.keys(keys).filter((key) => key in repositoryKeys);
    return own.length > 0 ? [[topic, own.map((key) => `\`${key}\``).join(', ')]] : [];
  });
  return table(['Topic', 'Keys'], rows);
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

function keyTable(shape: Shape, isListed = isWorthListing): string {
  const keys = allKeys(shape).filter(({ path }) => isListed(String(path[0])));
  return table(['Key', 'Value', 'Default', 'Meaning'], keys.map(row));
}

function row(key: ShapeKey): string[] {
  const { path, shape } = key;
  const name = keyName(path).replaceAll('[0]', '[]');
  const value = expectation(shape).replace(
    /!?OWNER\/(REPO|\*)|@org\/team|PREFIX\/\*\*|@copilot|https:\S+/g,
    '`$&`',
  );
  return [`\`${name}\``, value, fallback(key), shape.description ?? ''];
}

function fallback({ shape, required }: ShapeKey): string {
  if (required) return 'required';
  // A section's own keys give its defaults.
  return shape.default === undefined || shape.type === 'object' ? '' : `\`${JSON.stringify(shape.default)}\``;
}
