import { configSchema, repositoryKeys } from '@agent-board/core/settings/config';
import { poolsSchema } from '@agent-board/core/settings/pools';
import { shapeOf, type Shape } from '@agent-board/core/settings/shape';
import { sessionSchema, usageSchema } from '@agent-board/core/settings/side-files';
import { supervisorSchema } from '@agent-board/core/settings/supervisor';
import type { Generated } from '../generate.js';

/** The JSON Schemas with which editors complete and check the settings files. */
export default function settingsSchemas(): Generated[] {
  const shapes: Record<string, object> = {
    'agent-board': withOverrideKeys(shapeOf(configSchema)),
    // A pass only warns of an unknown key here, and so should an editor.
    supervisor: { ...shapeOf(supervisorSchema), additionalProperties: false },
    pools: { ...shapeOf(poolsSchema), properties: { $schema: { type: 'string' } } },
    usage: shapeOf(usageSchema),
    session: shapeOf(sessionSchema),
  };
  return Object.entries(shapes).map(([name, shape]) => ({
    path: `schemas/${name}.json`,
    content: JSON.stringify({
      title: `${name}.json`,
      allowComments: true,
      allowTrailingCommas: true,
      ...shape,
    }),
  }));
}

/** An entry of `repositories` takes each key that concerns one repository, or `false`. */
function withOverrideKeys(shape: Shape): object {
  const keys = Object.keys(repositoryKeys).map(
    (key) => [key, { anyOf: [{ $ref: `#/properties/${key}` }, { const: false }] }] as const,
  );
  const entry = { type: 'object', properties: Object.fromEntries(keys), additionalProperties: false };
  const repositories = { ...shape.properties?.repositories, additionalProperties: entry };
  return { ...shape, properties: { ...shape.properties, repositories } };
}
