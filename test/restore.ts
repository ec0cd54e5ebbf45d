/** Test files share a process, so each test ends with its mocks undone, even if it failed. */
import { afterEach, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs();
});
