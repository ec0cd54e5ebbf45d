import { configSchema } from '@agent-board/core/config/board';
import { poolsSchema } from '@agent-board/core/config/pools';
import { sessionSchema } from '@agent-board/core/config/session';
import { type Shape, shapeOf } from '@agent-board/core/config/shape';
import { supervisorSchema } from '@agent-board/core/config/supervisor';
import { usageSchema } from '@agent-board/core/config/usage';
import type { Generated } from '../generate.js';

/** The JSON Schemas with which editors complete and check the settings files. */
export default function settingsSchemas(): Generated[] {
  const shapes: Record<string, Shape> = {
    'agent-board': shapeOf(configSchema),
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
