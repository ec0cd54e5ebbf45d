/** The keys that serve only the original's installation: they name what its other programs write. */
export const ORIGINAL_KEYS = {
  config: [
    'reviewWorkflow',
    'pace.repository',
    'pace.issue',
    'pace.bot',
    'pace.marginPercent',
    'epics',
    'schedule',
  ],
  supervisor: [
    'schedulerJob',
    'maxDownloadBytes',
    'releaseRepository',
    'wrapperRepository',
    'wrapperPath',
    'releaseTrainWorkflow',
    'releaseIntervalHours',
    'releaseOverdueHours',
    'usageStaleMinutes',
    'agent.passConfig',
  ],
};
