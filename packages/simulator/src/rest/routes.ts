import { accountRoutes } from './accounts.js';
import { activityRoutes } from './activity.js';
import { appRoutes } from './apps.js';
import { artifactRoutes } from './artifacts.js';
import { branchRoutes } from './branches.js';
import type { Routes } from './call.js';
import { checkRoutes } from './checks.js';
import { commentRoutes } from './comments.js';
import { comparisonRoutes } from './comparisons.js';
import { eventRoutes } from './events.js';
import { issueRoutes } from './issues.js';
import { labelRoutes } from './labels.js';
import { mergeRoutes } from './merges.js';
import { notificationRoutes } from './notifications.js';
import { pullRoutes } from './pulls.js';
import { refRoutes } from './refs.js';
import { repositoryRoutes } from './repositories.js';
import { reviewRoutes } from './reviews.js';
import { rulesetRoutes } from './rulesets.js';
import { runRoutes } from './runs.js';
import { searchRoutes } from './search.js';
import { secretRoutes } from './secrets.js';
import { statusRoutes } from './statuses.js';
import { timelineRoutes } from './timeline.js';
import { workflowRoutes } from './workflows.js';

export const ROUTES: Routes = {
  ...accountRoutes,
  ...activityRoutes,
  ...appRoutes,
  ...artifactRoutes,
  ...branchRoutes,
  ...checkRoutes,
  ...commentRoutes,
  ...comparisonRoutes,
  ...eventRoutes,
  ...issueRoutes,
  ...labelRoutes,
  ...mergeRoutes,
  ...notificationRoutes,
  ...pullRoutes,
  ...refRoutes,
  ...repositoryRoutes,
  ...reviewRoutes,
  ...rulesetRoutes,
  ...runRoutes,
  ...searchRoutes,
  ...secretRoutes,
  ...statusRoutes,
  ...timelineRoutes,
  ...workflowRoutes,
};
