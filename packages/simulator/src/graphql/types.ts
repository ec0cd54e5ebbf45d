import { accountTypes } from './accounts.js';
import { checkTypes } from './checks.js';
import { commitTypes } from './commits.js';
import type { Fields, Types } from './fields.js';
import { itemTypes } from './items.js';
import { mutationTypes } from './mutations.js';
import { projectTypes } from './projects.js';
import { pullRequestTypes } from './pull-requests.js';
import { queryTypes } from './query.js';
import { repositoryTypes } from './repositories.js';
import { reviewTypes } from './reviews.js';

const TABLES: Types[] = [
  accountTypes,
  checkTypes,
  commitTypes,
  itemTypes,
  mutationTypes,
  projectTypes,
  pullRequestTypes,
  queryTypes,
  repositoryTypes,
  reviewTypes,
];

export const TYPES = new Map<string, Fields<never>>();
for (const [type, fields] of TABLES.flatMap((table) => Object.entries(table))) {
  TYPES.set(type, { ...TYPES.get(type), ...fields });
}
